"""What a table and the views linked to it share: one cursor in one tree, and how it is looked at."""

from __future__ import annotations

from contextlib import ExitStack
from typing import Any, NamedTuple, Protocol
from weakref import WeakKeyDictionary, WeakSet

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.tree import Cut, Tree
from ethyria_nb.core.engine.variant import Variant
from ethyria_nb.core.engine.visibility import Viewpoint, viewpoint_for
from ethyria_nb.core.game import salvaging
from ethyria_nb.core.storage.autosave import Autosave
from ethyria_nb.core.storage.files import FilePath, FixedPath
from ethyria_nb.core.storage.saving import save_tree
from ethyria_nb.views.base.presenters.page import PageData


class Watcher(Protocol):
    """A presenter that shows a model."""

    def repaint(self) -> None: ...

    def refresh(self) -> None: ...

    def cursor_moved(self) -> None:
        """It is called once every watcher has been refreshed, so a user's observers may run in it."""


class Lit(NamedTuple):
    """The spots of one player that every picture lights up."""

    player: int = 1
    spots: tuple[str, ...] = ()


class _Shelved(NamedTuple):
    """A tree that another game replaced, with its deleted branches."""

    cursor: Cursor
    cuts: list[Cut]


_autosaving: WeakSet[TableModel] = WeakSet()
"""The models of this kernel that keep a file, so that a newer one can take the file over."""


class TableModel:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.tree_number = 0
        """Counts the trees that this model has held. A node's id alone is not enough, since each has a node 0."""
        self.stepped_forward = False
        self.viewer: int | None = None
        self.reveal = False
        self.lang: str | None = None
        self.seat: int | None = None
        """The player who has taken a shared screen to see their secrets."""
        self.lit = Lit()
        self.clicked_rule = ""
        """The id that was last clicked at this position."""
        self.rule_clicks = 0
        """Counts the clicks on ids, so that a rule card follows a second click on the same one."""
        self.autosave: Autosave | None = None
        self._tree_in_file: dict[str, Tree] = {}
        """By file, the tree that this model last read from it or saved to it."""
        self._watchers: WeakKeyDictionary[Watcher, None] = WeakKeyDictionary()
        """A set that keeps its order, and keeps no watcher alive."""
        self._cuts: list[Cut] = []
        self._shelf: list[_Shelved] = []
        """The next tree to come back is last."""

    # Looking

    @property
    def variant(self) -> Variant[Any]:
        return self.cursor.ply.origin.variant

    @property
    def at(self) -> str:
        """Names the position that a click was meant for."""
        return f"{self.tree_number}:{self.cursor.node.id}"

    def page_data(self) -> PageData:
        return {
            "at": self.at,
            "node": self.cursor.node.id,
            "step": self.cursor.step,
            "forward": int(self.stepped_forward),
        }

    def viewpoint(self, viewer: int | None, reveal: bool | None, lang: str | None, *, live: bool = False) -> Viewpoint:
        """A view's own choices, or else the table's.

        Only a `live` screen shows the secrets of whoever has taken the seat. A cell's output would keep them.
        """
        if reveal is None:  # asking what one player knows must not inherit the table's open cards
            reveal = self.reveal and viewer is None
        candidates = [viewer, self.viewer]
        if live:
            candidates.append(self.seat)
        return viewpoint_for(self.cursor.ply, self._first_in_game(candidates), reveal, lang or self.lang)

    def _first_in_game(self, candidates: list[int | None]) -> int | None:
        """A viewer may have been chosen for an earlier game with more players."""
        for player in candidates:
            if player and player <= self.variant.players:
                return player
        return None

    def voice(self, lang: str | None) -> Voice:
        origin = self.cursor.ply.origin
        return origin.variant.voice(lang or self.lang or origin.lang)

    # Watchers

    def add_watcher(self, watcher: Watcher) -> None:
        self._watchers[watcher] = None

    def remove_watcher(self, watcher: Watcher) -> None:
        self._watchers.pop(watcher, None)

    def repaint(self) -> None:
        for watcher in list(self._watchers):
            watcher.repaint()

    def refresh(self) -> None:
        """Repaint, dropping messages and half-made moves."""
        for watcher in list(self._watchers):
            watcher.refresh()

    def light(self, lit: Lit) -> None:
        self.lit = lit
        self.repaint()

    def cite(self, rule: str) -> None:
        """Tell the rule cards that an id was clicked."""
        if rule:
            self.clicked_rule = rule
            self.rule_clicks += 1
            self.repaint()

    # Moving the cursor

    def go(self, cursor: Cursor) -> None:
        """Every change of the cursor or the tree ends here."""
        self.stepped_forward = cursor.ply.parent is self.cursor.ply
        self.cursor = cursor
        self.lit = Lit()
        self.clicked_rule = ""
        if self.seat != cursor.ply.decider:
            self.seat = None
        if self.autosave:
            self.autosave.keep(cursor, self.lang or cursor.ply.origin.lang)
        self.refresh()
        with ExitStack() as later:  # a user's observer may raise, and every other watcher must still follow
            for watcher in reversed(list(self._watchers)):
                later.callback(watcher.cursor_moved)

    def show(self, ply: Ply) -> None:
        """Go to a game. One that starts otherwise puts the tree on the shelf, and takes down its own if it has one."""
        cursor = self.cursor.graft(ply)
        if cursor is not None:
            self.go(cursor)
            return
        self._shelf.append(_Shelved(self.cursor, self._cuts))
        for index, shelved in enumerate(self._shelf):
            cursor = shelved.cursor.graft(ply)
            if cursor is not None:
                del self._shelf[index]
                self._change_tree(cursor, shelved.cuts)
                return
        self._change_tree(Cursor.after(ply), [])

    def _change_tree(self, cursor: Cursor, cuts: list[Cut]) -> None:
        self._cuts = cuts
        self.tree_number += 1
        self.seat = None
        self.go(cursor)

    # Changing the tree. A node of None is the cursor's.

    def note(self, node: object, text: object) -> None:
        self.go(self.cursor.noted(node, text))

    def promote(self, node: object) -> None:
        self.go(self.cursor.promoted(node))

    def delete(self, node: object) -> None:
        cursor, cut = self.cursor.without(node)
        self._cuts.append(cut)
        self.go(cursor)

    @property
    def can_restore(self) -> bool:
        return bool(self._cuts or self._shelf)

    def restore(self) -> None:
        """Bring back the last deleted branch, or with none left, the last tree on the shelf."""
        if self._cuts:
            tree, top = self.cursor.tree.restored(self._cuts[-1])
            self._cuts.pop()  # only now, since restoring may be refused
            self.go(Cursor.at(tree, top))
        elif self._shelf:
            shelved = self._shelf.pop()
            self._shelf.insert(0, _Shelved(self.cursor, self._cuts))
            self._change_tree(shelved.cursor, shelved.cuts)
        else:
            raise error("nothing-deleted")

    # Files

    def start_autosave(self, path: FilePath, lang: str | None) -> None:
        """Resume from the file, and take it over from any other table."""
        autosave = Autosave(path)
        with salvaging():
            self.cursor = autosave.resume(self.cursor, lang)
        for other in list(_autosaving):
            if other.autosave and other.autosave.path.real == autosave.path.real:
                other.autosave.stop("taken")
                other.repaint()
        self.autosave = autosave
        _autosaving.add(self)

    def show_record(self, path: FilePath, cursor: Cursor) -> None:
        """Go to a tree that was read from this file. Saving there may then drop what has been deleted since."""
        self._tree_in_file[FixedPath(path).real] = cursor.tree
        self.go(cursor)

    def save(self, path: FilePath, lang: str | None) -> None:
        file = FixedPath(path)
        autosaved = self.autosave is not None and self.autosave.save_if_own(self.cursor, file)
        if not autosaved:
            save_tree(self.cursor, file, lang, self._tree_in_file.get(file.real))
            self._tree_in_file[file.real] = self.cursor.tree
        self.repaint()
