"""The variant, which puts the game's parts together. An expansion swaps each `..._kind` for a subclass."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any, ClassVar

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.base.spelling import names_of
from ethyria_nb.core.base.words import Phrase, Voice
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.drills import DrillKind
from ethyria_nb.core.engine.ledger import Entry
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.engine.variant import CardText, Variant
from ethyria_nb.paladins.bots.mind import PaladinsMind
from ethyria_nb.paladins.cards.reading import read_tables
from ethyria_nb.paladins.cards.schema import ROW_KINDS, Row
from ethyria_nb.paladins.cards.tables import DATA, Tables, our_tables
from ethyria_nb.paladins.context.abilities import Abilities
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.context.dealer import Dealer
from ethyria_nb.paladins.context.seats import Seats
from ethyria_nb.paladins.drawing.art import ICONS, event_icon
from ethyria_nb.paladins.drawing.card_texts import card_texts
from ethyria_nb.paladins.drawing.faces import Faces
from ethyria_nb.paladins.drawing.scene import Scene
from ethyria_nb.paladins.drawing.tabletop import Tabletop
from ethyria_nb.paladins.drills import BASE_DRILLS
from ethyria_nb.paladins.editor.draft import PaladinsDraft, Workbench
from ethyria_nb.paladins.model.crews import LARGEST_CREW
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import WORKERS, move_of
from ethyria_nb.paladins.model.workers import as_workers, in_order
from ethyria_nb.paladins.narration.accounting import Accountant
from ethyria_nb.paladins.narration.chores import with_chores
from ethyria_nb.paladins.narration.facts import Facts
from ethyria_nb.paladins.narration.look_alikes import look_alikes
from ethyria_nb.paladins.narration.names import CardNames
from ethyria_nb.paladins.narration.story import Narrator
from ethyria_nb.paladins.opponent.schemes import Opponent
from ethyria_nb.paladins.positions.reading import PositionReader, players_in
from ethyria_nb.paladins.positions.writing import PositionWriter
from ethyria_nb.paladins.rules.engine import Engine, legal_moves, refuse_move
from ethyria_nb.paladins.rules.rounds import Rounds
from ethyria_nb.paladins.rules.scoring import Scorer
from ethyria_nb.paladins.score_pad import Pad


class Paladins(Variant[State]):
    name = "paladins"
    texts: ClassVar[tuple[Path, ...]] = tuple(
        DATA / f"{name}.toml"
        for name in (
            *("words", "table", "rules", "cards", "pad", "editor"),
            *("bots", "search", "claims", "drills", "companion"),
        )
    )
    player_counts: ClassVar[Sequence[int]] = (2, 1, 3, 4)
    option_names = ("difficulty", "cards")
    setup_keys: ClassVar[Collection[str]] = PositionReader.keys
    categories: ClassVar[Collection[str]] = Scorer.categories
    figures: ClassVar[Mapping[str, str]] = dict.fromkeys(Facts.figures, "int64")
    counted: ClassVar[Collection[str]] = Accountant.counted
    also_counted: ClassVar[Collection[str]] = Accountant.also_counted
    drills: ClassVar[Sequence[DrillKind]] = BASE_DRILLS
    clock = ("round",)
    _icons = ICONS
    _editable = True

    row_kinds: ClassVar[tuple[type[Row], ...]] = ROW_KINDS
    sets: ClassVar[tuple[Path, ...]] = (DATA / "base",)

    components_kind: ClassVar[type[Components]] = Components
    abilities_kind: ClassVar[type[Abilities]] = Abilities
    dealer_kind: ClassVar[type[Dealer]] = Dealer
    scorer_kind: ClassVar[type[Scorer]] = Scorer
    rounds_kind: ClassVar[type[Rounds]] = Rounds
    opponent_kind: ClassVar[type[Opponent]] = Opponent
    reader_kind: ClassVar[type[PositionReader]] = PositionReader
    writer_kind: ClassVar[type[PositionWriter]] = PositionWriter
    facts_kind: ClassVar[type[Facts]] = Facts
    names_kind: ClassVar[type[CardNames]] = CardNames
    narrator_kind: ClassVar[type[Narrator]] = Narrator
    accountant_kind: ClassVar[type[Accountant]] = Accountant
    tabletop_kind: ClassVar[type[Tabletop]] = Tabletop
    mind_kind: ClassVar[type[PaladinsMind]] = PaladinsMind
    pad_kind: ClassVar[type[Pad]] = Pad
    draft_kind: ClassVar[type[PaladinsDraft]] = PaladinsDraft

    def __init__(self, players: int, rulings: Mapping[str, str], **options: Any) -> None:
        super().__init__(players, rulings, **options)
        self.tables: Tables = options["cards"]
        seats = Seats(players, options.get("difficulty", ""))
        components = self.components_kind(self.tables, seats)
        abilities = self.abilities_kind(components, self.rulings)
        self.dealer = self.dealer_kind(components, seats)
        self.context = Context(seats, self.rulings, components, abilities, self.dealer)

        self.actions = self.rounds_kind.action_decision.actions
        self.scorer = self.scorer_kind(self.context)
        self.opponent = self.opponent_kind(self.context, self.actions)
        self.rounds = self.rounds_kind(self.context, self.scorer, self.opponent)
        self.engine = Engine(self.context, self.rounds, self.opponent.substitutes)
        self.narrator = self.narrator_kind(self.context, self.scorer)
        self._accountant = self.accountant_kind(self.context)
        self._facts = self.facts_kind(self.context)

    @property
    def seats(self) -> int:
        return self.context.seats.count

    # Options

    @classmethod
    @cache
    def our_tables(cls) -> Tables:
        return our_tables(cls.row_kinds, cls.sets)

    @classmethod
    def read_options(cls, players: int, given: Mapping[str, object]) -> dict[str, Hashable]:
        difficulty = given.get("difficulty")
        if players > 1 and difficulty is not None:
            raise error("difficulty-solo")
        tables = cls.our_tables()
        if given.get("cards") is not None:
            tables = read_tables(given["cards"], tables)
        if players > 1:
            return {"cards": tables}
        if difficulty is None:
            difficulty = cls.opponent_kind.default_difficulty
        difficulties = list(cls.opponent_kind.difficulties)
        names = partial(names_of, cls.texts)
        return {"cards": tables, "difficulty": one_of(difficulty, "difficulty", difficulties, names)}

    @classmethod
    def _difficulties(cls, say: Voice) -> dict[str, str]:
        return {level: say(f"table.level.{level}") for level in cls.opponent_kind.difficulties}

    def plain_options(self, *, defaults: bool) -> dict[str, Any]:
        options: dict[str, Any] = {}
        if self.context.seats.difficulty:
            options["difficulty"] = self.context.seats.difficulty
        left_out = {} if defaults else self.our_tables().lines
        cards = {name: list(lines) for name, lines in self.tables.lines.items() if lines != left_out.get(name)}
        if cards:
            options["cards"] = cards
        return options

    def _plays_alike(self, other: Variant[Any], option: str) -> bool:
        if option == "cards" and isinstance(other, Paladins):
            return self.tables.values() == other.tables.values()
        return super()._plays_alike(other, option)

    def _has_stand_ins(self) -> bool:
        return any(row.stand_in for row in self.tables.rows())

    # Starting

    @classmethod
    def players_in(cls, setup: Setup) -> int | None:
        return players_in(setup)

    def start(self, setup: Setup) -> State:
        return self.reader_kind(self.context, self.actions, self.opponent).read(setup)

    def position(self, state: State) -> dict[str, Any]:
        return self.writer_kind(self.context).write(state)

    def _draft(self, state: State | None) -> PaladinsDraft:
        reader = self.reader_kind(self.context, self.actions, self.opponent)
        bench = Workbench(self.context, reader, self.writer_kind(self.context), self.scorer, self._faces)
        return self.draft_kind.of(bench, state)

    def deal(self, state: State, step: Step) -> State:
        return self.dealer.deal(state, step)

    def begin(self, state: State, step: Step) -> State:
        return self.engine.begin(state, step)

    # Playing

    def spellings(self) -> Iterator[str]:
        for decision in self.rounds.decisions():
            yield from decision.spellings(self.context.components)
        for cards in self.dealer.box.values():
            for card in cards:
                yield f"card {card}"

    def read_move(self, text: str) -> Move | None:
        """Workers may come in any order."""
        verb, *rest = text.casefold().split() or [""]
        takes_crew = verb in self.actions or verb == "keep"
        if takes_crew and len(rest) <= LARGEST_CREW and set(rest) <= set(WORKERS):
            return move_of(verb, *in_order(as_workers(rest)))
        return super().read_move(text)

    def player(self, state: State) -> int:
        return self.context.seats.deciding(state)

    def turn(self, state: State) -> int:
        return state.turn_number

    def starts_turn(self, state: State) -> bool:
        return self.rounds.starts_turn(state)

    def legal_moves(self, state: State) -> tuple[Move, ...]:
        return legal_moves(self.context, state)

    def refusal(self, state: State, move: Move) -> Refusal | None:
        return refuse_move(self.context, state, move)

    def play(self, state: State, move: Move, step: Step) -> State:
        return self.engine.play(state, move, step)

    def tally(self, state: State, player: int, tally: Tally) -> None:
        self.scorer.tally(self.scorer.sheet(state, player), tally)

    def winners(self, state: State) -> tuple[int, ...]:
        return self.scorer.result(state).winners

    def pieces(self, state: State) -> Iterable[str]:
        return self.dealer.pieces(state)

    def score_pad(self) -> Pad:
        return self.pad_kind(self.context, self.scorer, self.texts)

    # Hiding

    def hide(self, state: State, viewer: int | None) -> State:
        return self.dealer.hide(state, viewer).sealed()

    def is_secret(self, move: Move) -> bool:
        return move.verb in self.context.components.paladin_fates

    # Thinking

    @cached_property
    def mind(self) -> PaladinsMind:
        return self.mind_kind(self, self.context, self.rounds)

    # Showing

    @cached_property
    def words(self) -> Mapping[str, Mapping[str, str]]:
        return self.names_kind(self.context).by_language(self.texts)

    def facts(self, state: State) -> dict[str, Any]:
        return self._facts.of_table(state)

    def player_facts(self, state: State, player: int) -> dict[str, Any]:
        return self._facts.of_player(state, player)

    def sketch(self, state: State) -> str:
        return self._facts.sketch(state)

    def event_text(self, event: LoggedEvent, say: Voice) -> str:
        return self.narrator.event_text(event, say)

    def account(self, event: LoggedEvent, entry: Entry[State]) -> None:
        self._accountant.account(event, entry)

    def _event_clause(self, event: LoggedEvent, say: Voice) -> str:
        return self.narrator.news_clause(event, say)

    def _event_icon(self, event: LoggedEvent) -> str:
        return event_icon(event)

    def _with_chores(self, events: Sequence[LoggedEvent], before: State, after: State) -> list[LoggedEvent]:
        return list(with_chores(self.context, events, before, after))

    def _spot_asked(self, what: Phrase) -> str:
        return self.tabletop_kind.spot_asked(what)

    @cached_property
    def _look_alikes(self) -> Mapping[str, Phrase]:
        return look_alikes(self.tables, self.words)

    def _told_apart(self, card: str) -> str | Phrase:
        return self._look_alikes.get(card, card)

    def _card_texts(self, say: Voice) -> Iterable[CardText]:
        return card_texts(self._faces(say), self.texts)

    def _faces(self, say: Voice) -> Faces:
        return self.tabletop(self._undealt, Canvas(say, "", live=True)).faces

    def _seat_name(self, seat: int, say: Voice) -> str:
        return self.context.seats.name(seat, say)

    def story(self, events: Sequence[LoggedEvent], mover: int | None, say: Voice) -> list[str]:
        return self.narrator.story(events, mover, say)

    def prompt(self, state: State, say: Voice) -> str:
        return self.narrator.prompt(state, say)

    def prompt_after(self, pick: str, say: Voice) -> str | None:
        return self.tabletop_kind.prompt_after(pick, say)

    def tabletop(self, state: State, canvas: Canvas) -> Tabletop:
        return self.tabletop_kind(Scene(self.context, self.actions, self.scorer, state, canvas))

    def draw(self, state: State, canvas: Canvas) -> None:
        self.tabletop(state, canvas).draw()
