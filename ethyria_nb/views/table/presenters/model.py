"""What linked widgets share: one place in one tree, and how it is looked at."""

from __future__ import annotations

from contextlib import ExitStack
from typing import Protocol
from weakref import WeakKeyDictionary, WeakSet

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.tree import Cut, Tree
from ethyria_nb.core.engine.visibility import Viewpoint, viewpoint_for
from ethyria_nb.core.storage.autosave import Autosave
from ethyria_nb.core.storage.files import FilePath, FixedPath
from ethyria_nb.core.storage.saving import save_tree


class Watcher(Protocol):
    def _paint(self) -> None: ...

    def _refresh(self) -> None: ...

    def _catch_up(self) -> None: ...


_saving: WeakSet[TableModel] = WeakSet()


class TableModel:
    def __init__(self, place: Cursor) -> None:
        self.place = place
        self.epoch = 0
        """Counts the trees that this desk has held, since each has a node 0."""
        self.forward = False
        """Whether the last change was one step on, which is when cards slide."""
        self.viewer: int | None = None
        self.reveal = False
        self.lang: str | None = None
        self.seat: int | None = None
        """The player who has taken a shared screen to see their secrets."""
        self.lit: tuple[int, tuple[str, ...]] = (1, ())
        """A player, and the spots of theirs to light up."""
        self.rule = ""
        """The id that was last clicked at this position."""
        self.clicks = 0
        """Counts the clicks on ids, so that a card follows a second click on the same one."""
        self.autosave: Autosave | None = None
        self._known: dict[str, Tree] = {}
        """By file, the tree that this desk last read from it or saved to it."""
        self.watchers: WeakKeyDictionary[Watcher, None] = WeakKeyDictionary()
        self._cuts: list[Cut] = []
        self._shelf: list[tuple[Cursor, list[Cut]]] = []
        """The trees that other games replaced, each with its deletions. The next to come back is last."""

    @property
    def at(self) -> str:
        """Names the position that a click was meant for."""
        return f"{self.epoch}:{self.place.node.id}"

    def where(self) -> dict[str, str | int]:
        return {"at": self.at, "node": self.place.node.id, "step": self.place.step, "forward": int(self.forward)}

    def eyes(self, viewer: int | None, reveal: bool | None, lang: str | None, *, screen: bool = False) -> Viewpoint:
        """A widget's own choices, or else the table's.

        Only the live `screen` shows the secrets of whoever has taken the seat. A cell's output would keep them.
        """
        ply = self.place.ply
        if reveal is None:  # asking what one player knows must not inherit the table's open cards
            reveal = self.reveal and viewer is None
        chosen = (viewer, self.viewer, self.seat if screen else None)
        viewer = next((player for player in chosen if player and player <= ply.origin.variant.players), None)
        return viewpoint_for(ply, viewer, reveal, lang or self.lang)

    def voice(self, lang: str | None) -> Voice:
        origin = self.place.ply.origin
        return origin.variant.voice(lang or self.lang or origin.lang)

    def save_to(self, path: FilePath, lang: str | None) -> None:
        autosave = Autosave(path)
        self.place = autosave.resume(self.place, lang)
        for other in list(_saving):
            if other.autosave and other.autosave.path.real == autosave.path.real:
                other.autosave.stop("taken")
                other.repaint()
        self.autosave = autosave
        _saving.add(self)

    def opened(self, path: FilePath, place: Cursor) -> None:
        self._known[FixedPath(path).real] = place.tree
        self.go(place)

    def save(self, path: FilePath, lang: str | None) -> None:
        file = FixedPath(path)
        if not (self.autosave and self.autosave.save_if_own(self.place, file)):
            save_tree(self.place, file, lang, self._known.get(file.real))
            self._known[file.real] = self.place.tree
        self.repaint()

    def cite(self, rule: str) -> None:
        if rule:
            self.rule, self.clicks = rule, self.clicks + 1
            self.repaint()

    def repaint(self) -> None:
        for watcher in list(self.watchers):
            watcher._paint()

    def refresh(self) -> None:
        """Repaint, dropping messages and half-made moves."""
        for watcher in list(self.watchers):
            watcher._refresh()

    def go(self, place: Cursor) -> None:
        before, self.place = self.place, place
        self.forward = place.ply.parent is before.ply
        self.lit, self.rule = (1, ()), ""
        if self.seat != place.ply.decider:
            self.seat = None
        if self.autosave:
            self.autosave.keep(place, self.lang or place.ply.origin.lang)
        self.refresh()
        with ExitStack() as later:  # a user's observer may raise, and every other widget must still follow
            for watcher in reversed(list(self.watchers)):
                later.callback(watcher._catch_up)

    def show(self, ply: Ply) -> None:
        """Go to a game. One that starts otherwise puts the tree on the shelf, and takes down its own if it has one."""
        if (place := self.place.graft(ply)) is not None:
            self.go(place)
            return
        self._shelf.append((self.place, self._cuts))
        for n, (shelved, cuts) in enumerate(self._shelf):
            if (place := shelved.graft(ply)) is not None:
                del self._shelf[n]
                self._swap(place, cuts)
                return
        self._swap(Cursor.after(ply), [])

    def _swap(self, place: Cursor, cuts: list[Cut]) -> None:
        self._cuts, self.epoch, self.seat = cuts, self.epoch + 1, None
        self.go(place)

    def delete(self, node: object) -> None:
        place, cut = self.place.without(node)
        self._cuts.append(cut)
        self.go(place)

    @property
    def can_restore(self) -> bool:
        return bool(self._cuts or self._shelf)

    def restore(self) -> None:
        if self._cuts:
            tree, top = self.place.tree.restored(self._cuts[-1])
            self._cuts.pop()
            self.go(Cursor.at(tree, top))
        elif self._shelf:
            self._shelf.insert(0, (self.place, self._cuts))
            self._swap(*self._shelf.pop())
        else:
            raise error("nothing-deleted")
