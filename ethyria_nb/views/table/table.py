"""`Table`: the live board, and the one object of the kit that changes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import traitlets

from ethyria_nb.core.base.arguments import language, whole_number
from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.notation import each_move
from ethyria_nb.core.engine.referee import Text
from ethyria_nb.core.engine.visibility import VisibleGame, shown_move
from ethyria_nb.core.game import Game
from ethyria_nb.core.output import frames, plots
from ethyria_nb.core.output import replay_page as replay
from ethyria_nb.core.output.difference import Difference
from ethyria_nb.core.output.python_code import script
from ethyria_nb.core.storage import records
from ethyria_nb.core.storage.files import FilePath, as_path
from ethyria_nb.study.analysis.players import Bot, BotFailed
from ethyria_nb.study.lessons.drafting import write_draft
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.shell import check_keywords
from ethyria_nb.views.table.presenters.model import TableModel
from ethyria_nb.views.table.presenters.seats import Seats
from ethyria_nb.views.table.presenters.table import TablePage

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class Table(TablePage):
    """A game to click on, with the tree of every line tried.

    >>> import ethyria_nb as eth
    >>> table = eth.Table(eth.new_game("dezanno", seed=7))
    >>> table.play("arrange FEDG", "draw", at=0)
    >>> table.log()["move"].tolist()
    ['arrange FEDG', 'draw']

    `game` and `node` are traits: observe them, or assign to them to move the cursor. A game that
    starts otherwise replaces the tree. `viewer`, `reveal` and `lang` are traits too.

    With `autosave=path` the table resumes from that file, and saves to it after every change.
    `bots={2: "expert"}` gives seats to bots, and is a trait as well.
    """

    bots = traitlets.Any(None, help="Player → a bot's name, or a function of a view and a generator.")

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
        with speaking((), language(lang)):
            if not isinstance(game, Game):
                raise error("not-a-game", value=quoted(game))
            bots = Seats(bots, game.players).given
        desk, eyes = TableModel(Cursor.after(game._ply)), game._sight(viewer, lang=lang).eyes
        if autosave is not None:
            with speaking((), eyes.lang):
                desk.save_to(autosave, eyes.lang)
        self._seated: int | None = None
        """The viewer that the table chose itself, as the one person among bots."""
        super().__init__(desk, viewer, bool(reveal), lang, keywords)
        self.bots = bots

    @classmethod
    @locked
    def load(
        cls,
        path: FilePath,
        *,
        viewer: int | None = None,
        reveal: bool = False,
        lang: str | None = None,
        **keywords: Any,
    ) -> Table:
        """A table with the variations, notes and cursor of a record."""
        check_keywords(cls.load, keywords, lang)
        tree, cursor = records.read(path, language(lang))
        table = cls(Game(tree[0].ply), viewer=viewer, reveal=reveal, lang=lang, **keywords)
        table._desk.opened(path, Cursor.at(tree, cursor))
        return table

    # Moving

    @locked
    def play(self, *moves: str, at: int | None = None) -> None:
        """Play from the cursor, or from the node `at`. If one move is refused, none is played.

        A move that is in the tree already is followed, so a cell that gives `at` can be run twice.
        Bots answer each move. With no moves, they only take any turn that is theirs.
        """
        with self._speaking():
            place = self._place.goto(self._place.find(at).id)
            unseen: list[Ply] = []
            texts = list(each_move(place.ply.origin.variant, moves))
            try:  # with no bots to answer, the moves go at once, which keeps a long list linear
                for batch in ([], *([text] for text in texts)) if self._seats.given else (texts,):
                    place = place.play(batch, self.lang) if batch else place
                    unseen = [place.ply]
                    for place in self._seats.answers(place):  # noqa: B020 (each answer is the new place)
                        unseen.append(place.ply)
            except BotFailed:  # the moves before it stand
                self._desk.go(place)
                raise
            self._go_through(unseen[:-1], place)

    @locked
    def undo(self, n: int = 1) -> None:
        """Step back, past any moves of bots. The moves stay in the tree."""
        with self._speaking():
            steps = self._seats.steps_to_decision(self._place, whole_number(n, "n", 0, 10**9), -1)
            self._desk.go(self._place.undo(steps))

    @locked
    def redo(self, n: int = 1) -> None:
        """Step forward along the line that was last visited."""
        with self._speaking():
            steps = self._seats.steps_to_decision(self._place, whole_number(n, "n", 0, 10**9), 1)
            self._desk.go(self._place.redo(steps))

    @locked
    def goto(self, node: int) -> None:
        """Put the cursor on a node, whose id `tree()` gives. The start is node 0."""
        with self._speaking():
            self._desk.go(self._place.goto(node))

    # Changing the tree. Each works on the cursor's node, or on the node `at`.

    @locked
    def note(self, text: str, at: int | None = None) -> None:
        """Put a note in Markdown on a node. An empty text removes it."""
        with self._speaking():
            self._desk.go(self._place.noted(at, text))

    @locked
    def promote(self, at: int | None = None) -> None:
        """Make the line through a node the main line."""
        with self._speaking():
            self._desk.go(self._place.promoted(at))

    @locked
    def delete(self, at: int | None = None) -> None:
        """Remove a node and all that follows it. `restore` undoes that."""
        with self._speaking():
            self._desk.delete(at)

    @locked
    def restore(self) -> None:
        """Undo the last deletion. With none left, bring back the tree that another game replaced."""
        with self._speaking():
            self._desk.restore()

    # Reading

    @locked
    def log(self, viewer: int | None = None, reveal: bool | None = None, *, lang: str | None = None) -> pd.DataFrame:
        """`Game.log` up to the cursor, by default as this table shows it."""
        return frames.log(self._place.ply, self._eyes(viewer, reveal, lang))

    @locked
    def events(self, viewer: int | None = None, reveal: bool | None = None, *, lang: str | None = None) -> pd.DataFrame:
        """`Game.events` up to the cursor."""
        return frames.events(self._place.ply, self._eyes(viewer, reveal, lang))

    @locked
    def tree(self, viewer: int | None = None, reveal: bool | None = None, *, lang: str | None = None) -> pd.DataFrame:
        """A row per node, with the main line before its variations."""
        return frames.tree(self._place.tree, self._eyes(viewer, reveal, lang))

    @locked
    def plot(
        self,
        *figures: str,
        player: int | None = None,
        ax: Axes | None = None,
        viewer: int | None = None,
        reveal: bool | None = None,
        lang: str | None = None,
    ) -> Axes:
        """`Game.plot` up to the cursor."""
        eyes = self._eyes(viewer, reveal, lang)
        with speaking((), eyes.lang):
            return plots.plot(self._place.ply, eyes, player, figures, ax)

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
        eyes = self._eyes(viewer, reveal, lang)
        with speaking((), eyes.lang):
            nodes = self._place.tree.find(left), self._place.find(right)
        one, other = (VisibleGame(node.ply, eyes) for node in nodes)
        first, second = (
            one.say("ui.node-move", node=node.id, move=shown_move(node.ply, eyes) or one.say("ui.start"))
            for node in nodes
        )
        return Difference((one, other), (first, second))

    def code(self) -> str:
        """The Python that rebuilds the game at the cursor. It is the referee's: it holds the seed and secret moves."""
        with self._speaking():
            return Text(script(self._place.ply))

    # Keeping it

    @locked
    def save(self, path: FilePath) -> None:
        """Write a record of the whole tree, hidden cards included.

        A record of the same deal that this table did not open or write keeps its variations and notes.
        """
        with self._speaking():
            self._desk.save(path, self._eyes().lang)

    def to_html(
        self, path: FilePath, viewer: int | None = None, reveal: bool = False, *, lang: str | None = None
    ) -> None:
        """Write a page that steps through the whole tree with its notes, showing only what the viewer knew.

        The page is for other people, so it does not follow the table's `reveal`.
        """
        replay.export(self._place.tree, self._eyes(viewer, bool(reveal), lang), path)

    def to_lesson(self, path: FilePath) -> None:
        """Write the line up to the cursor as a draft lesson, with the notes as its text. It never overwrites."""
        with self._speaking():
            write_draft(self._place, as_path(path), self._voice())

    # Traits

    @traitlets.validate("bots")
    def _check_bots(self, proposal: Any) -> object:
        with self._speaking():
            return Seats(proposal["value"], self.game.players).given

    @traitlets.observe("bots")
    def _bots_changed(self, _: object) -> None:
        self._seats = Seats(self.bots, self.game.players)
        self._seat_person()
        self._refresh()
        if self._seats.waits_for_bot(self._place.ply):
            self.play()

    def _seat_person(self) -> None:
        """A viewer that the user chose stays."""
        person = self._seats.only_person(self._place.ply)
        if person != self._seated and self.viewer == self._seated:
            self.viewer = self._seated = person

    def _catch_up(self) -> None:
        self._seat_person()  # another game may have other seats
        super()._catch_up()

    @traitlets.observe("viewer", "reveal", "lang")
    def _eyes_changed(self, _: object) -> None:
        desk = self._desk
        desk.viewer, desk.reveal, desk.lang, desk.seat = self.viewer, bool(self.reveal), self.lang, None
        desk.refresh()
