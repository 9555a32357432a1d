"""What a table and the views linked to it share: one cursor in one tree, and how it is looked at."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from typing import Any, NamedTuple, Protocol
from weakref import WeakKeyDictionary, WeakSet

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.adopting import Adoption, adopted
from ethyria_nb.core.engine.amending import Amendment, amended
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.history import Ply, first_ply
from ethyria_nb.core.engine.origins import dealt_afresh, under
from ethyria_nb.core.engine.tree import ROOT, Tree
from ethyria_nb.core.engine.variant import Variant
from ethyria_nb.core.engine.visibility import Viewpoint, named_card, viewpoint_for
from ethyria_nb.core.game import salvaging
from ethyria_nb.core.storage.autosave import Autosave
from ethyria_nb.core.storage.details import Details, KeptBot
from ethyria_nb.core.storage.files import FilePath, FixedPath
from ethyria_nb.core.storage.saving import save_tree
from ethyria_nb.views.base.presenters.page import PageData
from ethyria_nb.views.table.presenters.sitting import NewFile, Series, Sitting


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


_autosaving: WeakSet[TableModel] = WeakSet()
"""The models of this kernel that keep a file, so that a newer one can take the file over."""


class TableModel:
    def __init__(self, cursor: Cursor) -> None:
        self.sitting = Sitting(cursor)
        self.tree_number = 0
        """Counts the trees that this model has held. A node's id alone is not enough, since each has a node 0."""
        self.stepped_forward = False
        self.viewer: int | None = None
        self.reveal = False
        self.lang: str | None = None
        self.seat: int | None = None
        """The player who has taken a shared screen to see their secrets."""
        self.lit = Lit()
        self.can_correct = False
        """Whether a table shows this model, and can ask again for a card that was named."""
        self.correcting: Ply | None = None
        """The step whose card it is asking for."""
        self.notice = ""
        """What the last action achieved, where the position does not show it."""
        self.clicked_rule = ""
        """The id that was last clicked at this position."""
        self.rule_clicks = 0
        """Counts the clicks on ids, so that a rule card follows a second click on the same one."""
        self.new_file: NewFile | None = None
        """Where the next game is saved."""
        self.is_cut_off = False
        """Whether a newer table has taken the place of this model's."""
        self._bots: Mapping[int, KeptBot] | None = None
        """The table's, in any game. None if nobody has said."""
        self._series: Series | None = None
        self._tree_in_file: dict[str, Tree] = {}
        """By file, the tree that this model last read from it or saved to it."""
        self._watchers: WeakKeyDictionary[Watcher, None] = WeakKeyDictionary()
        """A set that keeps its order, and keeps no watcher alive."""
        self.shelf: list[Sitting] = []
        """The games that others have replaced. The next to come back is last."""

    # Looking

    @property
    def cursor(self) -> Cursor:
        return self.sitting.cursor

    @property
    def autosave(self) -> Autosave | None:
        return self.sitting.autosave

    @property
    def bot_seats(self) -> tuple[int, ...]:
        return tuple(self.sitting.details.bots or ())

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
        viewpoint = viewpoint_for(self.cursor.ply, self._first_in_game(candidates), reveal, lang or self.lang)
        return viewpoint._replace(bots=self.bot_seats) if live else viewpoint

    def _first_in_game(self, candidates: list[int | None]) -> int | None:
        """A viewer may have been chosen for an earlier game with more players."""
        for player in candidates:
            if player and player <= self.variant.players:
                return player
        return None

    def voice(self, lang: str | None) -> Voice:
        origin = self.cursor.ply.origin
        return origin.voice(lang or self.lang or origin.lang, self.bot_seats)

    def warning(self, say: Voice) -> str:
        """Why what is done here would not be kept, for the views that are linked to the table."""
        if self.is_cut_off:
            return say("ui.cut-off")
        if self.autosave is not None and self.autosave.trouble is not None:
            return say.value(self.autosave.trouble)
        return ""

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

    def set_cut_off(self, is_cut_off: bool) -> None:
        if is_cut_off != self.is_cut_off:
            self.is_cut_off = is_cut_off
            self.repaint()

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
        self.pass_through(cursor)
        with ExitStack() as later:  # a user's observer may raise, and every other watcher must still follow
            for watcher in reversed(list(self._watchers)):
                later.callback(watcher.cursor_moved)

    def pass_through(self, cursor: Cursor) -> None:
        """Save and show a position, but tell no observer. A call of `go` must follow."""
        self.stepped_forward = cursor.ply.parent is self.cursor.ply
        self.sitting.cursor = cursor
        self.lit = Lit()
        self.clicked_rule = ""
        self.correcting = None
        self.notice = ""
        if self.seat != cursor.ply.decider:
            self.seat = None
        self.keep()
        self.refresh()

    # Changing the game

    def show(self, ply: Ply) -> None:
        """Go to a game. One that starts otherwise puts the tree on the shelf, and takes down its own if it has one."""
        cursor = self.cursor.graft(ply)
        if cursor is not None:
            self.go(cursor)
            return
        for sitting in reversed(self.shelf):
            cursor = sitting.cursor.graft(ply)
            if cursor is not None:
                self.shelf.remove(sitting)
                self.shelf.append(self.sitting)
                self._put_on_table(sitting, cursor)
                return
        self.shelf.append(self.sitting)
        # It shares the autosave, which then says that it is keeping another game.
        sitting = Sitting(Cursor.after(ply), autosave=self.autosave)
        self._put_on_table(sitting, sitting.cursor)

    def again(self, *, same_deal: bool) -> None:
        """Put the game on the shelf, and begin another like it. If that cannot have a file, nothing changes."""
        start = self.cursor.tree[ROOT].ply
        if not same_deal:
            start = first_ply(dealt_afresh(start.origin))
        self._begin(Sitting(Cursor.after(start), Details(attempt=self._next_attempt())))

    def adopt(self, ruling: str, reading: str) -> Adoption:
        """Put the game on the shelf, and go on with a copy under another reading, in a file of its own."""
        adoption = adopted(self.cursor, under(self.cursor.ply.origin, ruling, reading))
        self._begin(Sitting(adoption.cursor, Details(attempt=self.sitting.details.attempt)))
        return adoption

    def change_rules(self, adoption: Adoption) -> None:
        """Go on with the game under other rules, in the same file. If that would lose a move, it gets another."""
        if adoption.lost or self.sitting.cuts:
            self._begin(Sitting(adoption.cursor, Details(attempt=self.sitting.details.attempt)))
            return
        self.keep()  # so that the autosave knows the file for its own
        if self.autosave is not None and self.autosave.keeps(self.cursor):
            self.autosave.adopt(adoption.cursor.tree, self.autosave.details)
        self.go(adoption.cursor)

    def _begin(self, sitting: Sitting) -> None:
        if self.new_file is not None:
            sitting.save_into(self.new_file(sitting))
        self.shelf.append(self.sitting)
        self._put_on_table(sitting, sitting.cursor)

    def _next_attempt(self) -> int:
        """It follows the newest game of this kind, even if an older one is back on the table."""
        alike = [each for each in (self.sitting, *self.shelf) if each.kind == self.sitting.kind]
        newest = max(alike, key=lambda each: each.order)
        return 1 if newest.was_won() else (newest.details.attempt or 1) + 1

    def bring_back(self) -> None:
        """Change the game for the last on the shelf. Doing so again goes round them all."""
        if not self.shelf:
            raise error("nothing-deleted")
        sitting = self.shelf.pop()
        self.shelf.insert(0, self.sitting)
        self._put_on_table(sitting, sitting.cursor)

    def _put_on_table(self, sitting: Sitting, cursor: Cursor) -> None:
        """The bots belong to the table, so they play on in the seats that this game has."""
        if self._bots is None:
            self._bots = self.sitting.details.bots
        self.sitting = sitting
        if self._bots is not None or sitting.details.bots:
            self._seat_bots()
        self.tree_number += 1
        self.seat = None
        if self._series is not None:
            self._series.now_playing(sitting, self._language())
        self.go(cursor)

    def set_bots(self, bots: Mapping[int, KeptBot]) -> None:
        self._bots = bots
        self._seat_bots()
        self.keep()

    def _seat_bots(self) -> None:
        seated = {seat: bot for seat, bot in (self._bots or {}).items() if seat <= self.variant.players}
        self.sitting.details = self.sitting.details._replace(bots=seated)

    # Changing the tree. A node of None is the cursor's.

    def note(self, node: object, text: object) -> None:
        self.go(self.cursor.noted(node, text))

    def promote(self, node: object) -> None:
        self.go(self.cursor.promoted(node))

    def begin_correction(self, step: int | None, viewpoint: Viewpoint) -> None:
        """Have the table ask again for the card that this step named. None gives that up."""
        ply = None
        if step is not None:
            ply = self.cursor.tree[self.cursor.line[min(step, len(self.cursor.line) - 1)]].ply
            if ply.step != step or not named_card(ply, viewpoint):
                raise error("stale-click")
        self.correcting = ply
        self.notice = ""
        self.refresh()

    def amend(self, step: object, move: object, lang: str | None) -> Amendment:
        """Correct the cursor's whole line, and stay at this step."""
        old = self.cursor
        amendment = amended(old.tree[old.line[-1]].ply, step, move, lang)
        self.go_along(amendment, max(old.step, whole_number(step, "step", 1, len(old.line))))
        return amendment

    def go_along(self, amendment: Amendment, step: int) -> None:
        """Go to a step of a corrected line, which becomes the main one. If it falls short, go to its end."""
        cursor = self.cursor.redone(amendment.last)
        if self.cursor.on_main_line and cursor.step >= step:
            cursor = cursor.promoted(None)
        self.go(cursor._replace(step=min(step, cursor.step)))

    def tell(self, notice: str) -> None:
        self.notice = notice
        self.repaint()

    def delete(self, node: object) -> None:
        cursor, cut = self.cursor.without(node)
        self.sitting.cuts.append(cut)
        self.go(cursor)

    @property
    def can_restore(self) -> bool:
        return bool(self.sitting.cuts or self.shelf)

    def restore(self) -> None:
        """Bring back the last deleted branch, or with none left, the last tree on the shelf."""
        if self.sitting.cuts:
            tree, top = self.cursor.tree.restored(self.sitting.cuts[-1])
            self.sitting.cuts.pop()  # only now, since restoring may be refused
            self.go(Cursor.at(tree, top))
        else:
            self.bring_back()

    # Files

    def _language(self) -> str | None:
        return self.lang or self.cursor.ply.origin.lang

    def keep(self) -> None:
        self.sitting.keep(self._language())

    def start_autosave(self, path: FilePath, lang: str | None) -> None:
        """Resume from the file, and from those of any later games."""
        with salvaging():
            self._series = Series(path, self.cursor, lang)
            *self.shelf, self.sitting = self._series.resume(lang)
        self.new_file = self._series.new_file
        self.take_over_files()

    def take_over_files(self) -> None:
        """Any other table that saves to one of them stops."""
        files = {autosave.path.real for autosave in self._autosaves()}
        for other in list(_autosaving):
            taken = [autosave for autosave in other._autosaves() if autosave.path.real in files]
            for autosave in taken:
                autosave.stop("taken")
            if other.autosave in taken:
                other.set_cut_off(True)
        _autosaving.add(self)

    def _autosaves(self) -> list[Autosave]:
        return [each.autosave for each in (self.sitting, *self.shelf) if each.autosave is not None]

    def remember_file(self, path: FilePath, tree: Tree) -> None:
        """The tree was read from this file, so saving there may drop what is deleted from now on."""
        self._tree_in_file[FixedPath(path).real] = tree

    def save(self, path: FilePath, lang: str | None) -> None:
        file = FixedPath(path)
        autosaved = self.autosave is not None and self.autosave.save_if_own(self.cursor, file)
        if not autosaved:
            details = self.sitting.details._replace(series=None)
            save_tree(self.cursor, details, file, lang, self._tree_in_file.get(file.real))
            self._tree_in_file[file.real] = self.cursor.tree
        self.repaint()
