"""`Table`: the live board, and the one object of the kit that changes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import traitlets

from ..core import frames, marks, picture, plots, records, replay
from ..core.difference import Difference
from ..core.errors import error, quoted, speaking
from ..core.files import FilePath, as_path
from ..core.game import Game
from ..core.history import Ply
from ..core.markup import Html, button, tag
from ..core.moves import Refusal
from ..core.options import language, whole_number
from ..core.place import Place
from ..core.prose import cited, markdown
from ..core.referee import Text
from ..core.script import script
from ..core.sight import Sight, shown_move
from ..core.words import Voice, capital
from ..study.drafting import write_draft
from ..study.players import Bot, BotFailed
from .desk import Desk
from .hinting import Hint, hint_for
from .linked import Linked
from .pane import Action, Page
from .seats import Seats

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

_PACE = 800
"""Milliseconds between the moves of a bot."""


class Table(Linked):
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

    def __init__(
        self,
        game: Game,
        autosave: FilePath | None = None,
        *,
        bots: Mapping[int, str | Bot] | Sequence[str | Bot | None] | None = None,
        viewer: int | None = None,
        reveal: bool = False,
        lang: str | None = None,
    ) -> None:
        with speaking((), language(lang)):
            if not isinstance(game, Game):
                raise error("not-a-game", value=quoted(game))
            self._seats = Seats(None, game.players)
            bots = Seats(bots, game.players).given
        desk, eyes = Desk(Place.after(game._ply)), game._sight(viewer, lang=lang).eyes
        if autosave is not None:
            with speaking((), eyes.lang):
                desk.save_to(autosave, eyes.lang)
        self._pick = self._code = ""
        self._hint = Hint()
        self._unseen: list[Ply] = []
        """The positions that the page has yet to show, on its way to the cursor after the bots' moves."""
        self._picks: set[str] = set()
        self._refusals: dict[str, Refusal] = {}
        super().__init__(desk, viewer, bool(reveal), lang)
        self.bots = bots

    @classmethod
    def load(cls, path: FilePath, *, viewer: int | None = None, reveal: bool = False, lang: str | None = None) -> Table:
        """A table with the variations, notes and cursor of a record."""
        tree, cursor = records.read(path, language(lang))
        table = cls(Game(tree[0].ply), viewer=viewer, reveal=reveal, lang=lang)
        table._desk.go(Place.at(tree, cursor))
        return table

    @property
    def _place(self) -> Place:
        return self._desk.place

    # Moving

    def play(self, *moves: str, at: int | None = None) -> None:
        """Play from the cursor, or from the node `at`. If one move is refused, none is played.

        A move that is in the tree already is followed, so a cell that gives `at` can be run twice.
        Bots answer each move. With no moves, they only take any turn that is theirs.
        """
        with self._speaking():
            place = self._place.goto(self._place.find(at).id)
            unseen: list[Ply] = []
            try:
                for move in (None, *moves):
                    place = place if move is None else place.play([move], self.lang)
                    unseen = [place.ply]
                    for place in self._seats.answers(place):  # noqa: B020 (each answer is the new place)
                        unseen.append(place.ply)
            except BotFailed:  # the moves before it stand
                self._desk.go(place)
                raise
            self._desk.go(place)
        if len(unseen) > 1:
            self._unseen = unseen[:-1]
            self._paint()

    def undo(self, n: int = 1) -> None:
        """Step back, past any moves of bots. The moves stay in the tree."""
        with self._speaking():
            steps = self._seats.steps_to_decision(self._place, whole_number(n, "n", 0, 10**9), -1)
            self._desk.go(self._place.undo(steps))

    def redo(self, n: int = 1) -> None:
        """Step forward along the line that was last visited."""
        with self._speaking():
            steps = self._seats.steps_to_decision(self._place, whole_number(n, "n", 0, 10**9), 1)
            self._desk.go(self._place.redo(steps))

    def goto(self, node: int) -> None:
        """Put the cursor on a node, whose id `tree()` gives. The start is node 0."""
        with self._speaking():
            self._desk.go(self._place.goto(node))

    # Changing the tree. Each works on the cursor's node, or on the node `at`.

    def note(self, text: str, at: int | None = None) -> None:
        """Put a note in Markdown on a node. An empty text removes it."""
        with self._speaking():
            self._desk.go(self._place.noted(at, text))

    def promote(self, at: int | None = None) -> None:
        """Make the line through a node the main line."""
        with self._speaking():
            self._desk.go(self._place.promoted(at))

    def delete(self, at: int | None = None) -> None:
        """Remove a node and all that follows it. `restore` undoes that."""
        with self._speaking():
            self._desk.delete(at)

    def restore(self) -> None:
        """Undo the last deletion. With none left, bring back the tree that another game replaced."""
        with self._speaking():
            self._desk.restore()

    # Reading

    def log(self, viewer: int | None = None, reveal: bool | None = None, *, lang: str | None = None) -> pd.DataFrame:
        """`Game.log` up to the cursor, by default as this table shows it."""
        return frames.log(self._place.ply, self._eyes(viewer, reveal, lang))

    def events(self, viewer: int | None = None, reveal: bool | None = None, *, lang: str | None = None) -> pd.DataFrame:
        """`Game.events` up to the cursor."""
        return frames.events(self._place.ply, self._eyes(viewer, reveal, lang))

    def tree(self, viewer: int | None = None, reveal: bool | None = None, *, lang: str | None = None) -> pd.DataFrame:
        """A row per node, with the main line before its variations."""
        return frames.tree(self._place.tree, self._eyes(viewer, reveal, lang))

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
        one, other = (Sight(node.ply, eyes) for node in nodes)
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

    def save(self, path: FilePath) -> None:
        """Write a record of the whole tree, hidden cards included."""
        place, lang = self._place, self._eyes().lang
        if (autosave := self._desk.autosave) is None:
            records.save(place.tree, place.node.id, path, lang)
        else:
            with self._speaking():
                autosave.save(place, path, lang)
            self._desk.repaint()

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

    # The page

    @traitlets.validate("bots")
    def _check_bots(self, proposal: Any) -> object:
        with self._speaking():
            return Seats(proposal["value"], self.game.players).given

    @traitlets.observe("bots")
    def _bots_changed(self, _: object) -> None:
        before, self._seats = self._seats.only_person(self._place.ply), Seats(self.bots, self.game.players)
        if self.viewer == before:
            self.viewer = self._seats.only_person(self._place.ply)
        if self._seats.waits_for_bot(self._place.ply):
            self.play()

    @traitlets.observe("viewer", "reveal", "lang")
    def _eyes_changed(self, _: object) -> None:
        desk = self._desk
        desk.viewer, desk.reveal, desk.lang, desk.seat = self.viewer, bool(self.reveal), self.lang, None
        desk.refresh()

    def _refresh(self) -> None:
        self._pick = self._code = ""
        self._hint, self._unseen = Hint(), []
        super()._refresh()

    def _bar(self, say: Voice, story: str) -> Html:
        place = self._place
        return tag(
            "div.bar",
            button(say("ui.undo"), "undo", disabled=not place.step),
            button(say("ui.redo"), "redo", disabled=place.step == len(place.line) - 1),
            tag("div.status", self._alert() or tag("p", cited(story) if story else say("ui.how"), tabindex=-1)),
            self._help_button(say),
            button(say("ui.code"), "code", aria_expanded=str(bool(self._code)).lower()),
            self._language_button(say),
        )

    def _may_hint(self) -> bool:
        """A hint draws on the mover's secrets, so it is for the mover's eyes."""
        ply, eyes = self._place.ply, self._screen_eyes()
        if ply.player is None:
            return not ply.over
        return eyes.may_see(ply.player) or (not eyes.viewer and len(self._sight().moves) == len(ply.legal_moves()))

    def _help_button(self, say: Voice) -> Html:
        if self._seats.waits_for_bot(self._place.ply):
            return button(say("hinting.bot-move"), "bot")
        expanded = str(bool(self._hint.drawer)).lower()
        return button(say("hinting.button"), "hint", aria_expanded=expanded, disabled=not self._may_hint())

    def _toggle_hint(self, action: Action) -> None:
        self._require_position(action)
        if self._hint.drawer or not self._may_hint():
            self._hint = Hint()
        else:
            self._hint, self._unseen = hint_for(self.game._sight(self.game.player, lang=self._voice().lang)), []

    def _hot_seat(self, sight: Sight) -> Html:
        """At a shared screen, a player's secrets wait behind a button."""
        ply, say = self._place.ply, sight.say
        if (player := ply.decider) is None or self._eyes().viewer or sight.eyes.reveal or self._unseen:
            return Html()
        if self._seats.waits_for_bot(ply):
            return Html()
        if self._desk.seat:
            return tag("div.seat", tag("p", say("ui.seated", player=player)), button(say("ui.leave-seat"), "seat", ""))
        if len(sight.moves) < len(ply.legal_moves()):
            take = button(say("ui.take-seat", player=player), "seat", player)
            return tag("div.seat.urgent", tag("p", say("ui.pass-screen", player=player)), take)
        if sight.variant.hide(ply.state, player) != sight.state:
            return tag("div.seat", button(say("ui.peek", player=player), "seat", player))
        return Html()

    def _page(self, say: Voice) -> Page:
        desk, behind = self._desk, len(self._unseen)
        sight = Sight(self._unseen[0], self._screen_eyes()) if behind else self._sight()
        canvas = picture.draw(sight, live=True, pick=self._pick, playable=not behind)
        marks.highlight(canvas, self._hint.spots, 0)
        marks.highlight(canvas, desk.lit[1], desk.lit[0])
        self._refusals, self._picks = canvas.refusals, set(canvas.picks.values())
        story, prompt, note = sight.told(), sight.prompt(self._pick), self._place.node.note
        trouble = desk.autosave and desk.autosave.trouble
        code = [tag("pre", self._code, tabindex=0), tag("p", say("ui.code-tells")), button(say("ui.copy"), "copy")]
        regions = {
            "bar": self._bar(say, sight.told(cite=True)),
            "autosave": tag("p.alert.banner", say(trouble.key, **trouble.data), role="alert") if trouble else Html(),
            "code": tag("div.drawer", code) if self._code else Html(),
            "hint": self._hint.drawer,
            "seat": self._hot_seat(sight),
            "prompt": tag("p.prompt", prompt),
            "board": Html(canvas.svg()),
            "note": tag("div.note", markdown(note)) if note else Html(),
        }
        data = desk.where() | {"pick": self._pick, "keys": replay.KEYS} | ({"forward": 1} if self._pick else {})
        data |= {"tick": _PACE if behind else 0, "behind": behind} | (
            {"step": sight.step, "forward": 1} if behind else {}
        )
        return Page(regions, data, f"{story}. {prompt}" if story and not self._pick else prompt)

    def _still(self) -> dict[str, str]:
        return picture.bundle(picture.draw(Sight(self._place.ply, self._eyes())))

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        return {
            **super()._actions(),
            **dict.fromkeys(("move", "pick", "why"), self._click),
            "code": lambda _: setattr(self, "_code", "" if self._code else self.code()),
            "seat": self._take_seat,
            "hint": self._toggle_hint,
            "bot": lambda _: self.play(),
            "tick": lambda _: self._unseen and self._unseen.pop(0),
            "undo": lambda _: self.undo(min(1, self._place.step)),
            "redo": lambda _: self.redo(min(1, len(self._place.line) - 1 - self._place.step)),
        }

    def _take_seat(self, action: Action) -> None:
        self._require_position(action)
        self._desk.seat = self._place.ply.decider if action.value else None
        self._desk.refresh()

    def _click(self, action: Action) -> None:
        self._require_position(action)
        if action.do == "move":
            self.play(action.value)
        elif action.do == "pick" and action.value in self._picks:
            self._pick = action.value
        elif action.do == "why" and action.value in self._refusals:
            self._message = f"{capital(self._refusals[action.value].text(self._voice()))}."
        else:
            raise error("stale-click")
