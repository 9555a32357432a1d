"""Where a game's parts are put together, as the `Variant` that the engine talks to."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, ClassVar, Generic

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.base.words import Phrase, Voice, capital
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.ledger import Entry
from ethyria_nb.core.engine.mind import Mind
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.engine.variant import CardText, Variant
from ethyria_nb.ethyria.board.cards import BASE_TEXTS, KINDS
from ethyria_nb.ethyria.board.legends import LEGENDS
from ethyria_nb.ethyria.board.scoring import CATEGORIES
from ethyria_nb.ethyria.bots.rivals import RivalBot
from ethyria_nb.ethyria.drawing.art import ICONS
from ethyria_nb.ethyria.drawing.tabletop import Tabletop
from ethyria_nb.ethyria.drills import BASE_DRILLS
from ethyria_nb.ethyria.editor.draft import KingdomDraft
from ethyria_nb.ethyria.kingdom import Kingdom
from ethyria_nb.ethyria.narration import BaseNarration, Facts, Measure, Narration
from ethyria_nb.ethyria.rules.base_game import BaseRules
from ethyria_nb.ethyria.rules.opening import read_arrangement
from ethyria_nb.ethyria.rules.positions import BasePositions, Position, Positions, players_in
from ethyria_nb.ethyria.rules.rulings import Rulings
from ethyria_nb.ethyria.rules.state import S, State

_PILES_ASKED = {"question.drawn": "deck", "question.discard": "discard", "question.replaced": "discard"}
"""The piles on which the cards of these questions lie."""


@dataclass(frozen=True)
class Parts(Generic[S]):
    """What one game is made of. The rules know none of the other parts."""

    rules: BaseRules[S]
    positions: Positions[S]
    narration: Narration[S]
    tabletop: Callable[[S, Canvas], Tabletop[S]]
    """Makes the object that draws one state."""
    bot: Mind[S]
    draft: type[KingdomDraft] = KingdomDraft
    """The kind of position that the Editor builds."""


class EthyriaVariant(Variant[S]):
    """Hands each question of the engine to the part that answers it."""

    figures: ClassVar[Mapping[str, str]] = {"legends": "int64", "face_down": "int64", "deck": "int64"}
    categories: ClassVar[Collection[str]] = CATEGORIES
    counted: ClassVar[Collection[str]] = ("legends", "face_down")
    _icons = ICONS
    _editable = True

    def __init__(self, players: int, rulings: Mapping[str, str], **options: Any) -> None:
        super().__init__(players, rulings, **options)
        self.parts = self.assemble()
        self.rules = self.parts.rules

    @abstractmethod
    def assemble(self) -> Parts[S]:
        """The parts for this number of players and these rulings and options."""

    # Positions

    @classmethod
    def players_in(cls, setup: Setup) -> int | None:
        return players_in(setup)

    def start(self, setup: Setup) -> S:
        return self.parts.positions.read(setup)

    def position(self, state: S) -> Position:
        written = self.parts.positions.write(state)
        return {key: value for key, value in written.items() if key in self.setup_keys}

    def _draft(self, state: S | None) -> KingdomDraft:
        blank = self.parts.draft.blank(self.parts.positions)
        return blank if state is None else blank.copying(state)

    # Notation

    def spellings(self) -> Iterator[str]:
        for action in self.rules.actions.values():
            yield from action.spellings()
        for name in (*KINDS, *LEGENDS, *self.rules.components.tokens):
            yield f"card {name}"

    def read_move(self, text: str) -> Move | None:
        if "arrange" in self.rules.actions:
            return read_arrangement(text) or super().read_move(text)
        return super().read_move(text)

    # Rules

    def deal(self, state: S, step: Step) -> S:
        return self.rules.deal(state, step)

    def begin(self, state: S, step: Step) -> S:
        return self.rules.begin(state, step)

    def player(self, state: S) -> int:
        return state.player

    def turn(self, state: S) -> int:
        return state.turn

    def starts_turn(self, state: S) -> bool:
        return self.rules.starts_turn(state)

    def legal_moves(self, state: S) -> tuple[Move, ...]:
        return self.rules.legal_moves(state)

    def refusal(self, state: S, move: Move) -> Refusal | None:
        return self.rules.refusal(state, move)

    def play(self, state: S, move: Move, step: Step) -> S:
        return self.rules.play(state, move, step)

    def tally(self, state: S, player: int, tally: Tally) -> None:
        self.rules.tally(state, player, tally)

    def score(self, state: S, player: int) -> int:
        return self.rules.score(state, player)

    def winners(self, state: S) -> tuple[int, ...]:
        return self.rules.winners(state)

    def pieces(self, state: S) -> Iterable[str]:
        return self.rules.pieces(state)

    def hide(self, state: S, viewer: int | None) -> S:
        return self.rules.hide(state)

    # Narration

    def facts(self, state: S) -> Facts:
        return self.parts.narration.facts(state)

    def player_facts(self, state: S, player: int) -> Facts:
        return self.parts.narration.player_facts(state, player)

    def measure(self, state: S, player: int, name: str) -> Measure | None:
        return self.parts.narration.measure(state, player, name)

    def outlook(self, before: S, after: S, say: Voice) -> Iterable[str]:
        return self.parts.narration.preview(before, after, say)

    def prompt(self, state: S, say: Voice) -> str:
        return self.parts.narration.prompt(state, say)

    def prompt_after(self, pick: str, say: Voice) -> str | None:
        return self.parts.narration.prompt_after(pick, say)

    def account(self, event: LoggedEvent, entry: Entry[S]) -> None:
        self.parts.narration.account(event, entry)

    def _event_icon(self, event: LoggedEvent) -> str:
        return self.parts.narration.event_icon(event)

    def _spot_asked(self, what: Phrase) -> str:
        if "square" in what.data and what.key != "question.replaced":
            return f"p{what.data['player']}.{what.data['square']}" if self.players > 1 else str(what.data["square"])
        return _PILES_ASKED.get(what.key, "")

    def sketch(self, state: S) -> str:
        return self.parts.narration.sketch(state)

    # Drawing and the bot

    def _card_texts(self, say: Voice) -> Iterator[CardText]:
        """The Legends. They are worth no points in a scenario."""
        key = "search.legend" if self.players > 1 else "search.solo-legend"
        for legend in self.rules.components.legends:
            text = say(key, legend=legend, points=LEGENDS[legend].points)
            yield CardText(legend, capital(say.word(legend)), text, ("E-LEG-1",), say("source.online"))

    def draw(self, state: S, canvas: Canvas) -> None:
        self.parts.tabletop(state, canvas).draw()

    def player_board(self, state: S, player: int, lang: str | None) -> Kingdom:
        return Kingdom(str(state.kingdoms[player - 1]), lang=lang)

    @cached_property
    def mind(self) -> Mind[S]:
        return self.parts.bot


AnyVariant = EthyriaVariant[Any]


class Ethyria(EthyriaVariant[State]):
    """The base game, for two to four players."""

    name = "ethyria"
    drills = BASE_DRILLS
    counted = ("legends",)
    also_counted = ("face_down",)  # the one event that ends the game turns up every player's cards
    texts: ClassVar[tuple[Path, ...]] = BASE_TEXTS
    player_counts: ClassVar[Sequence[int]] = (2, 3, 4)
    setup_keys: ClassVar[Collection[str]] = (
        *("kingdom", "kingdoms", "centres", "deck", "discard", "reshuffled"),
        *("legends", "legend_deck", "claimed", "player", "turn", "ended"),
    )

    def assemble(self) -> Parts[State]:
        rules: BaseRules[State] = BaseRules(self.players, Rulings.read(self.rulings))
        return Parts(
            rules=rules,
            positions=BasePositions(rules),
            narration=BaseNarration(rules),
            tabletop=partial(Tabletop, rules),
            bot=RivalBot(self, rules),
        )
