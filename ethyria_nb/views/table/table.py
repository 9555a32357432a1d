"""`Table`: the live board, and the one object of the kit that changes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import traitlets

from ethyria_nb.core.base.arguments import language, whole_number
from ethyria_nb.core.base.errors import speaking
from ethyria_nb.core.engine.tree import Node
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame, shown_move
from ethyria_nb.core.game import Game, salvaging
from ethyria_nb.core.output import frames, plots, replay_page
from ethyria_nb.core.output.difference import Difference
from ethyria_nb.core.storage.files import FilePath, as_path
from ethyria_nb.study.analysis.players import Bot
from ethyria_nb.study.lessons.drafting import write_draft
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.shell import check_keywords
from ethyria_nb.views.table.linked import LinkedWidget
from ethyria_nb.views.table.presenters.seats import BotsBySeat
from ethyria_nb.views.table.presenters.sitting import Sitting
from ethyria_nb.views.table.presenters.table import TablePresenter

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class Table(LinkedWidget):
    """A game to click on, with the tree of every line tried.

    >>> import ethyria_nb as eth
    >>> table = eth.Table(eth.new_game("dezanno", seed=7))
    >>> table.play("arrange FEDG", "draw", at=0)
    >>> table.log()["move"].tolist()
    ['arrange FEDG', 'draw']

    - `game` is the game that it starts with.
    - `autosave` is a file. The table resumes from it, and saves to it after every change.
    - `bots` gives seats to bots, as in `{2: "expert"}`. It may also list every seat, with None for a person.
      Left out, they are those that the autosave has.
    - `viewer` is the player whose knowledge is shown, and `reveal=True` shows the hidden cards too.
    - `lang` is the language. Other `keywords`, such as `layout`, are those of any ipywidgets widget.

    Each position in the tree is a node, and the cursor marks the one that is shown. `game` and `node` are traits:
    observe them to follow the cursor, or assign to them to move it. A game that starts differently replaces the tree.
    `bots`, `viewer`, `reveal` and `lang` are traits too.
    """

    _presenter: TablePresenter
    _has_host = False
    """Whether another widget, such as a `Home`, shows the same table."""

    bots = traitlets.Any(None)
    """The bot in each seat that has one: a bot's name, or a function of a view and a random generator."""

    @locked
    def __init__(
        self,
        game: Game,
        autosave: FilePath | None = None,
        *,
        bots: Mapping[int, str | Bot] | Sequence[str | Bot | None] | None = None,
        viewer: int | None = None,
        reveal: bool = False,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        check_keywords(Table.__init__, keywords, lang)  # before it takes an autosave from another table
        presenter = TablePresenter(game, autosave, bots=bots, viewer=viewer, reveal=reveal, lang=lang)
        super().__init__(presenter, keywords, bots=presenter.seats.given)

    @classmethod
    def _around(cls, presenter: TablePresenter, keywords: Mapping[str, object]) -> Table:
        """A widget for a table that is there already."""
        table: Table = cls.__new__(cls)
        LinkedWidget.__init__(table, presenter, keywords, bots=presenter.seats.given)
        return table

    @classmethod
    @locked
    def load(
        cls,
        path: FilePath,
        *,
        bots: Mapping[int, str | Bot] | Sequence[str | Bot | None] | None = None,
        viewer: int | None = None,
        reveal: bool = False,
        lang: str | None = None,
        **keywords: Any,
    ) -> Table:
        """Open a saved game on a new table, with its variations, its notes, its cursor and, unless given, its bots."""
        check_keywords(cls.load, keywords, lang)
        with salvaging():
            sitting = Sitting.read(path, language(lang))
        game = Game(sitting.cursor.ply)
        tree = sitting.cursor.tree
        presenter = TablePresenter(game, bots=bots, viewer=viewer, reveal=reveal, lang=lang, sitting=sitting)
        presenter.model.remember_file(path, tree)
        presenter.let_bots_move()
        return cls._around(presenter, keywords)

    def _left_behind(self) -> None:
        if not self._has_host:
            self._model.set_cut_off(True)

    # Moving

    @locked
    def play(self, *moves: str, at: int | None = None) -> None:
        """Play from the cursor, or from the node `at`. If one move is refused, none is played.

        A move that is in the tree already is followed, so a cell that gives `at` can be run twice.
        Bots answer each move. With no moves, they only take any turn that is theirs.
        """
        self._presenter.play(*moves, at=at)

    @locked
    def undo(self, n: int = 1) -> None:
        """Take back `n` decisions, and any moves of bots between them. The moves stay in the tree."""
        self._presenter.undo(n)

    @locked
    def redo(self, n: int = 1) -> None:
        """Go forward by `n` decisions, along the line that was last visited."""
        self._presenter.redo(n)

    @locked
    def goto(self, node: int) -> None:
        """Put the cursor on a node, whose id `tree()` gives. The start is node 0."""
        with self._presenter.speaking():
            self._model.go(self._model.cursor.goto(node))

    @locked
    def amend(self, step: int, move: str, *, lang: str | None = None) -> None:
        """Put another move at that step of the log, and play the later moves again.

        >>> table = eth.Table(eth.new_game("dezanno", chance="manual").play("card P", "card M"))
        >>> table.amend(1, "card F")
        >>> table.log()["move"].tolist()
        ['card F', 'card M']

        The old line stays in the tree. If a later move is no longer legal, the cursor stops before it, and
        `IllegalMove` says which and why.
        """
        self._presenter.amend(step, move, lang)

    @locked
    def again(self, same_deal: bool = False) -> None:
        """Begin a new game with the same options, rulings, names and bots, and count it as the next attempt.

        `restore` brings the old game back. With an autosave, that stays in its file, and the new one gets the next.
        """
        self._presenter.again(same_deal=bool(same_deal))

    @locked
    def adopt(self, ruling: str, reading: str) -> str:
        """Play this game on under another reading of a ruling, and say what became of its moves.

        Each line is kept, with its notes, up to the first move that the reading does not allow. `restore` brings the
        original back. With an autosave, that stays in its file, and the changed game gets the next.
        """
        return self._presenter.adopt_reading(ruling, reading)

    # Changing the tree

    @locked
    def note(self, text: str, at: int | None = None) -> None:
        """Put a note in Markdown on the cursor's node, or on the node `at`. An empty text removes the note."""
        with self._presenter.speaking():
            self._model.note(at, text)

    @locked
    def promote(self, at: int | None = None) -> None:
        """Make the line through the cursor's node, or through the node `at`, the main line."""
        with self._presenter.speaking():
            self._model.promote(at)

    @locked
    def delete(self, at: int | None = None) -> None:
        """Remove the cursor's node, or the node `at`, and all that follows it. `restore` undoes that."""
        with self._presenter.speaking():
            self._model.delete(at)

    @locked
    def restore(self) -> None:
        """Undo the last deletion. With none left, bring back the tree that another game replaced."""
        with self._presenter.speaking():
            self._model.restore()

    # Reading

    @locked
    def log(self, viewer: int | None = None, reveal: bool | None = None, *, lang: str | None = None) -> pd.DataFrame:
        """A row for each move up to the cursor, as in `Game.log`. By default it shows what this table shows."""
        return frames.log(self._model.cursor.ply, self._presenter.viewpoint(viewer, reveal, lang))

    @locked
    def events(
        self, viewer: int | None = None, reveal: bool | None = None, *, split: bool = False, lang: str | None = None
    ) -> pd.DataFrame:
        """A row for each event up to the cursor, as in `Game.events`."""
        return frames.events(self._model.cursor.ply, self._presenter.viewpoint(viewer, reveal, lang), split)

    @locked
    def tree(self, viewer: int | None = None, reveal: bool | None = None, *, lang: str | None = None) -> pd.DataFrame:
        """A row for each node of the tree, with the main line before its variations."""
        return frames.tree(self._model.cursor.tree, self._presenter.viewpoint(viewer, reveal, lang))

    @locked
    def plot(
        self,
        *figures: str,
        kind: str = "figures",
        player: int | None = None,
        ax: Axes | None = None,
        viewer: int | None = None,
        reveal: bool | None = None,
        lang: str | None = None,
    ) -> Axes:
        """A chart of the game up to the cursor, as in `Game.plot`."""
        viewpoint = self._presenter.viewpoint(viewer, reveal, lang)
        with speaking((), viewpoint.lang):
            return plots.plot(self._model.cursor.ply, viewpoint, player, figures, ax, kind)

    @locked
    def diff(
        self,
        left: int,
        right: int | None = None,
        *,
        viewer: int | None = None,
        reveal: bool | None = None,
        lang: str | None = None,
    ) -> Difference:
        """Two nodes side by side, with their differences marked. `right` is by default the cursor's."""
        viewpoint = self._presenter.viewpoint(viewer, reveal, lang)
        with speaking((), viewpoint.lang):
            left_node = self._model.cursor.tree.find(left)
            right_node = self._model.cursor.find(right)
        return _difference(left_node, right_node, viewpoint)

    def code(self) -> str:
        """The Python that rebuilds the game at the cursor. It is the referee's: it holds the seed and secret moves."""
        return self._presenter.code()

    # Keeping it

    @locked
    def save(self, path: FilePath) -> None:
        """Write a record of the whole tree, hidden cards included.

        A record of the same deal that this table did not open or write keeps its variations and notes.
        """
        with self._presenter.speaking():
            self._model.save(path, self._presenter.viewpoint().lang)

    def to_html(
        self, path: FilePath, viewer: int | None = None, reveal: bool = False, *, lang: str | None = None
    ) -> None:
        """Write a page that steps through the whole tree with its notes, showing only what the viewer knew.

        The page is for other people, so it does not follow the table's `reveal`.
        """
        replay_page.export(self._model.cursor.tree, self._presenter.viewpoint(viewer, bool(reveal), lang), path)

    def to_lesson(self, path: FilePath, *, since: int = 0) -> None:
        """Write the line up to the cursor as a draft lesson, with the notes as its text. It never overwrites.

        The lesson starts at the step `since`.
        """
        with self._presenter.speaking():
            cursor = self._model.cursor
            first = whole_number(since, "since", 0, cursor.step)
            write_draft(cursor, as_path(path), self._presenter.voice(), first)

    # Traits

    @traitlets.validate("bots")
    def _check_bots(self, proposal: traitlets.Bunch) -> BotsBySeat:
        return self._presenter.check_bots(proposal["value"])

    @traitlets.observe("bots")
    def _bots_assigned(self, _: object) -> None:
        self._presenter.set_bots(self.bots)


def _difference(left: Node, right: Node, viewpoint: Viewpoint) -> Difference:
    say = left.ply.origin.voice(viewpoint.lang)

    def title(node: Node) -> str:
        move = shown_move(node.ply, viewpoint) or say("ui.start")
        return say("ui.node-move", node=node.id, move=move)

    sides = (VisibleGame(left.ply, viewpoint), VisibleGame(right.ply, viewpoint))
    return Difference(sides, (title(left), title(right)))
