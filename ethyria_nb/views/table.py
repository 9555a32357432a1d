"""`Table`: the live board, and the one object of the kit that changes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

import traitlets

from ..core import frames, picture, records
from ..core.errors import error, quoted, speaking
from ..core.files import FilePath
from ..core.game import Game
from ..core.markup import Html, button, tag
from ..core.moves import Refusal
from ..core.options import language
from ..core.place import Place
from ..core.sight import Eyes, Sight, eyes_for
from ..core.words import Voice, capital
from .pane import Action, Page, Pane

if TYPE_CHECKING:
    import pandas as pd


def checked_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise error("not-a-game", value=quoted(game))
    return game


class Table(Pane):
    """A game to click on, with the tree of every line tried.

    >>> import ethyria_nb as eth
    >>> table = eth.Table(eth.new_game("dezanno", seed=7))
    >>> table.play("arrange FEDG", "draw", at=0)
    >>> table.log()["move"].tolist()
    ['arrange FEDG', 'draw']

    `game` and `node` are traits: observe them, or assign to them to move the cursor. A game that
    starts otherwise replaces the tree. `viewer`, `reveal` and `lang` are traits too.
    """

    game = traitlets.Any(help="The `Game` at the cursor.")
    node = traitlets.Any(0, help="The id of the node at the cursor.")
    viewer = traitlets.Any(None, help="The player whose knowledge is shown.")
    reveal = traitlets.Bool(False, help="Whether hidden cards are shown.")

    def __init__(self, game: Game, *, viewer: int | None = None, reveal: bool = False, lang: str | None = None) -> None:
        with speaking((), language(lang)):
            self._place = Place.after(checked_game(game)._ply)
        self._epoch = 0
        """Counts the trees that this table has held, since each has a node 0."""
        self._pick = ""
        self._picks: set[str] = set()
        self._refusals: dict[str, Refusal] = {}
        self._forward = False
        super().__init__(lang=lang, viewer=viewer, reveal=bool(reveal), game=game, node=game.step)
        self._paint()

    @classmethod
    def load(cls, path: FilePath, *, viewer: int | None = None, reveal: bool = False, lang: str | None = None) -> Table:
        """A table with the variations, notes and cursor of a record."""
        tree, cursor = records.read(path, language(lang))
        table = cls(Game(tree[0].ply), viewer=viewer, reveal=reveal, lang=lang)
        table._go(Place.at(tree, cursor))
        return table

    # Moving

    def play(self, *moves: str, at: int | None = None) -> None:
        """Play from the cursor, or from the node `at`. If one move is refused, none is played.

        A move that is in the tree already is followed, so a cell that gives `at` can be run twice.
        """
        with self._speaking():
            self._go(self._place.goto(self._place.find(at).id).play(moves, self.lang))

    def undo(self, n: int = 1) -> None:
        """Step back. The moves stay in the tree."""
        with self._speaking():
            self._go(self._place.undo(n))

    def redo(self, n: int = 1) -> None:
        """Step forward along the line that was last visited."""
        with self._speaking():
            self._go(self._place.redo(n))

    def goto(self, node: int) -> None:
        """Put the cursor on a node, whose id `tree()` gives. The start is node 0."""
        with self._speaking():
            self._go(self._place.goto(node))

    def note(self, text: str, at: int | None = None) -> None:
        """Put a note on the cursor's node, or on the node `at`. An empty text removes it."""
        with self._speaking():
            self._go(self._place.noted(at, text))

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

    def save(self, path: FilePath) -> None:
        """Write a record of the whole tree, hidden cards included."""
        records.save(self._place.tree, self._place.node.id, path, self._eyes().lang)

    def __repr__(self) -> str:
        return f"Table({self._place.ply.origin.variant.name!r}, node={self._place.node.id}, step={self._place.step})"

    # Keeping the traits, the place and the page in step

    def _eyes(self, viewer: int | None = None, reveal: bool | None = None, lang: str | None = None) -> Eyes:
        viewer, reveal = self.viewer if viewer is None else viewer, self.reveal if reveal is None else reveal
        return eyes_for(self._place.ply, viewer, reveal, lang or self.lang)

    def _voice(self) -> Voice:
        origin = self._place.ply.origin
        return Voice(origin.variant.texts, self.lang or origin.lang)

    def _speaking(self) -> AbstractContextManager[None]:
        return speaking((), self._voice().lang)

    def _go(self, place: Place) -> None:
        before, self._place = self._place, place
        self._forward = place.node.parent == before.node.id
        self._pick = self._message = ""
        self._paint()
        with self.hold_trait_notifications():  # so that an observer of one finds the other up to date
            self.game, self.node = Game(place.ply), place.node.id

    @traitlets.validate("game")
    def _check_game(self, proposal: Any) -> Game:
        with self._speaking():
            game = checked_game(proposal["value"])
            eyes_for(game._ply, self.viewer)
            return game

    @traitlets.validate("node")
    def _check_node(self, proposal: Any) -> int:
        with self._speaking():
            return self._place.tree.find(proposal["value"]).id

    @traitlets.validate("viewer")
    def _check_viewer(self, proposal: Any) -> int | None:
        return None if proposal["value"] is None else self._eyes(proposal["value"]).viewer

    @traitlets.observe("game")
    def _game_assigned(self, _: object) -> None:
        if (ply := self.game._ply) is not self._place.ply:
            place = self._place.graft(ply)
            self._epoch += place is None
            self._go(place or Place.after(ply))

    @traitlets.observe("node")
    def _node_assigned(self, _: object) -> None:
        if self.node != self._place.node.id:
            self.goto(self.node)

    @traitlets.observe("viewer", "reveal")
    def _eyes_changed(self, _: object) -> None:
        self._pick = ""
        self._refresh()

    # The page

    def _at(self) -> str:
        return f"{self._epoch}:{self._place.node.id}"

    def _page(self, say: Voice) -> Page:
        place = self._place
        sight = Sight(place.ply, self._eyes())
        canvas = picture.draw(sight, live=True, pick=self._pick)
        self._refusals, self._picks = canvas.refusals, set(canvas.picks.values())
        story, prompt, other = told(sight), sight.prompt(self._pick), "ru" if say.lang == "en" else "en"
        bar = tag(
            "div.bar",
            button(say("ui.undo"), "undo", disabled=not place.step),
            button(say("ui.redo"), "redo", disabled=place.step == len(place.line) - 1),
            tag("div.status", self._alert() or tag("p", story or say("ui.how"))),
            button(Voice((), other)("ui.language"), "lang", other, lang=other),
        )
        where: dict[str, str | int] = {"at": self._at(), "node": place.node.id, "step": place.step}
        return Page(
            {"bar": bar, "prompt": tag("p.prompt", prompt), "board": Html(canvas.svg())},
            where | {"pick": self._pick, "forward": int(self._forward)},
            f"{story}. {prompt}" if story and not self._pick else prompt,
        )

    def _still(self) -> dict[str, str]:
        return picture.bundle(picture.draw(Sight(self._place.ply, self._eyes())))

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        return {
            **dict.fromkeys(("move", "pick", "why"), self._click),
            "spot": lambda _: None,
            "undo": lambda _: self.undo(min(1, self._place.step)),
            "redo": lambda _: self.redo(min(1, len(self._place.line) - 1 - self._place.step)),
            "lang": lambda action: setattr(self, "lang", action.value),
        }

    def _click(self, action: Action) -> None:
        if action.at != self._at():
            raise error("stale-click")
        if action.do == "move":
            self.play(action.value)
        elif action.do == "pick" and action.value in self._picks:
            self._pick, self._forward = action.value, True
        elif action.do == "why" and action.value in self._refusals:
            self._message = f"{capital(self._refusals[action.value].text(self._voice()))}."
        else:
            raise error("stale-click")


def told(sight: Sight) -> str:
    """What the last step did, and who did it."""
    story = sight.story()
    if story and sight.mover is not None and sight.variant.players > 1:
        return sight.say("ui.player-did", player=sight.mover, story=story)
    return capital(story)
