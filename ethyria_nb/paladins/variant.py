"""The variant. It holds the tables and the parts of the rules, and answers what all of them ask."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any, ClassVar

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.spelling import names_of
from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.engine.variant import Variant
from ethyria_nb.paladins.bots.mind import PaladinsMind
from ethyria_nb.paladins.cards import schema
from ethyria_nb.paladins.cards.reading import read_tables
from ethyria_nb.paladins.cards.tables import DATA, Tables, our_tables
from ethyria_nb.paladins.context.dealer import Dealer
from ethyria_nb.paladins.model.state import Player, State, Task
from ethyria_nb.paladins.model.vocabulary import ATTRIBUTES, INDEX, LEFT_SIDE, WORKERS, move
from ethyria_nb.paladins.model.workers import in_order
from ethyria_nb.paladins.narration.story import Showing
from ethyria_nb.paladins.opponent.schemes import Opponent
from ethyria_nb.paladins.positions.reading import Positions
from ethyria_nb.paladins.rules import inquisition
from ethyria_nb.paladins.rules import paladins as choosing
from ethyria_nb.paladins.rules import rewards as effects
from ethyria_nb.paladins.rules.actions import action as actions
from ethyria_nb.paladins.rules.actions import choosing as acting
from ethyria_nb.paladins.rules.actions import target as targets
from ethyria_nb.paladins.rules.actions.target import Terms
from ethyria_nb.paladins.rules.card_rows import CardRow
from ethyria_nb.paladins.rules.rewards import FREE, Price
from ethyria_nb.paladins.rules.rounds import TURNS, Rounds
from ethyria_nb.paladins.rules.scoring import Scorer
from ethyria_nb.paladins.turn import decisions as menus
from ethyria_nb.paladins.turn.queue import Effect, Turn

_TAX = ("tax-solo", "tax-two", "tax-three", "tax-four")
_PIECES = {
    "commission": "monks", "garrison": "outposts", "fortify": "walls",
    "absolve": "jars", "attack": "attacked", "convert": "converted",
}  # fmt: skip


class Paladins(Showing):
    name = "paladins"
    texts: ClassVar[tuple[Path, ...]] = tuple(
        DATA / f"{name}.toml" for name in ("words", "table", "rules", "cards", "pad", "minds")
    )
    player_counts: ClassVar[Sequence[int]] = (2, 1, 3, 4)
    categories: ClassVar[Collection[str]] = (
        *("orders", "attributes", "develop", "commission", "fortify", "garrison", "absolve"),
        *("walls", "outsiders", "debts", "resources"),
    )
    setup_keys: ClassVar[Collection[str]] = Positions.keys
    option_names = ("difficulty", "cards")

    row_kinds: ClassVar[tuple[type[schema.Row], ...]] = schema.ROW_KINDS
    sets: ClassVar[tuple[Path, ...]] = (DATA / "base",)
    attributes: ClassVar[tuple[str, ...]] = ATTRIBUTES[:3]
    action_kinds: ClassVar[tuple[type[actions.Action], ...]] = actions.BOARD
    shared_kinds: ClassVar[tuple[type[acting.SharedSpaces], ...]] = (acting.Favours,)
    menu_kinds: ClassVar[tuple[type[menus.Menu], ...]] = (
        *(acting.Act, choosing.Draft, choosing.Assign, choosing.Top, choosing.Taverns, inquisition.Use),
        *(targets.Spots, targets.Outsiders, targets.Recruit, targets.Jars, targets.Workshops),
        *(menus.Choose, menus.PayOrBorrow, menus.Clear, menus.Keep),
    )
    effects: ClassVar[Mapping[str, Effect]] = {
        **effects.EFFECTS,
        **inquisition.EFFECTS,
        **choosing.EFFECTS,
        "free-recruit": effects.asking("recruit", "P-REW-5", Terms("recruit", free=True, modes=("hire", "discard"))),
        "develop": actions.free_develop,
        "wall": actions.build_wall,
        "pass": acting.leave_round,
    }
    paladin_fates: ClassVar[tuple[str, ...]] = ("top", "bottom")
    """Where the Paladins that are drawn and not played go."""
    paladin_rule: ClassVar[str] = "P-ROUND-4"
    dealer_kind: ClassVar[type[Dealer]] = Dealer
    rounds_kind: ClassVar[type[Rounds]] = Rounds
    scorer_kind: ClassVar[type[Scorer]] = Scorer
    opponent_kind: ClassVar[type[Opponent]] = Opponent
    positions_kind: ClassVar[type[Positions]] = Positions
    mind_kind: ClassVar[type[PaladinsMind]] = PaladinsMind

    def __init__(self, players: int, rulings: Mapping[str, str], **options: Any) -> None:
        super().__init__(players, rulings, **options)
        self.difficulty: str = options.get("difficulty", "")
        self.robot = 2 if players == 1 else 0
        """The solo opponent's seat, or 0."""
        self.read_values(options["cards"])
        self.actions = {kind.name: kind(self) for kind in self.action_kinds}
        self.right_side = tuple(name for name in self.actions if name not in LEFT_SIDE)
        self.shared = {kind.name: kind(self) for kind in self.shared_kinds}
        self.openings: dict[str, acting.Opening] = {**self.actions, **self.shared, "pass": acting.Pass()}
        self.menus = {kind.kind: kind(self) for kind in self.menu_kinds}
        self.dealer, self.rounds, self.scorer = self.dealer_kind(self), self.rounds_kind(self), self.scorer_kind(self)
        self.opponent, self.positions = self.opponent_kind(self), self.positions_kind(self)

    def _plays_alike(self, other: Variant[Any], option: str) -> bool:
        if option == "cards" and isinstance(other, Paladins):
            return self.tables.values() == other.tables.values()
        return super()._plays_alike(other, option)

    def _has_stand_ins(self) -> bool:
        return any(row.stand_in for row in self.tables.rows())

    def read_values(self, tables: Tables) -> None:
        self.tables = tables
        self.paladins, self.townsfolk = tables[schema.Paladin], tables[schema.Townsfolk]
        self.outsiders, self.walls, self.taverns = tables[schema.Outsider], tables[schema.Wall], tables[schema.Tavern]
        self.suspicion, self.schemes = tables[schema.Suspicion], tables[schema.Scheme]
        self.orders, self.favours, self.bonuses = tables[schema.Order], tables[schema.Favour], tables[schema.Bonus]
        self.slots, self.numbers = tables[schema.Slot], tables[schema.Number]
        self._triggered_by: dict[str, dict[str, schema.Townsfolk]] = {}
        for row in self.townsfolk.values():
            self._triggered_by.setdefault(row.trigger, {})[row.id] = row
        self.regions = dict(sorted(tables[schema.Region].items()))
        self.spots = dict(sorted(tables[schema.Spot].items(), key=lambda item: (item[1].region, item[0])))
        self.open_spots = [name for name, spot in self.spots.items() if spot.players <= max(2, self.players)]  # P-SET-6
        self.full_tax = self.numbers[_TAX[self.players - 1]].value  # P-SET-5
        self.uses: dict[str, tuple[schema.Use, ...]] = {}
        for name, use in sorted(tables[schema.Use].items()):
            self.uses[name.partition("-")[0]] = (*self.uses.get(name.partition("-")[0], ()), use)
        slots = tuple(sorted(self.slots, key=lambda name: (name.isdigit(), name)))
        self.townsfolk_row = CardRow("townsfolk", slots, leftward=False, rule="P-ROUND-8")
        self.outsider_row = CardRow("outsiders", tuple(self.regions), leftward=True, rule="P-ROUND-9")
        self.card_rows: tuple[CardRow, ...] = (self.townsfolk_row, self.outsider_row)

    @property
    def seats(self) -> int:
        return max(2, self.players)

    @cached_property
    def mind(self) -> PaladinsMind:
        return self.mind_kind(self)

    # Options

    @classmethod
    @cache
    def our_tables(cls) -> Tables:
        return our_tables(cls.row_kinds, cls.sets)

    @classmethod
    def read_options(cls, players: int, given: Mapping[str, object]) -> dict[str, Hashable]:
        levels, level = list(cls.opponent_kind.difficulties), given.get("difficulty")
        if players > 1 and level is not None:
            raise error("difficulty-solo")
        cards = cls.our_tables() if given.get("cards") is None else read_tables(given["cards"], cls.our_tables())
        names = partial(names_of, cls.texts)
        solo = {"difficulty": levels[1] if level is None else one_of(level, "difficulty", levels, names)}
        return {"cards": cards, **(solo if players == 1 else {})}

    def plain_options(self, *, defaults: bool) -> dict[str, Any]:
        ours = {} if defaults else self.our_tables().lines
        cards = {name: list(lines) for name, lines in self.tables.lines.items() if lines != ours.get(name)}
        return {key: value for key, value in (("difficulty", self.difficulty), ("cards", cards)) if value}

    # What the parts of the rules ask

    def count(self, p: Player, action: str) -> int:
        """How often a player has taken an action that is counted."""
        return p.developed if action == "develop" else len(getattr(p, _PIECES[action]))

    def next_use(self, p: Player, action: str) -> schema.Use:
        return self.uses[action][self.count(p, action)]

    def level(self, p: Player, attribute: str, terms: Terms | None = None) -> int:
        """P-GEN-6"""
        level = p.levels[INDEX[attribute]]
        if p.shown and p.paladin in self.paladins:
            level += getattr(self.paladins[p.paladin], attribute)
        return level + terms.boost[1] if terms and terms.boost[0] == attribute else level

    def too_low(self, p: Player, terms: Terms, attribute: str, needs: int, rule: str) -> Refusal | None:
        if (have := self.level(p, attribute, terms)) >= needs:
            return None
        return Refusal(rule, "needs", action=terms.action, needs=needs, attribute=attribute, have=have)

    def paladin_for(self, p: Player, terms: Terms) -> schema.Paladin | None:
        """P-ROUND-6: the Paladin whose ability applies."""
        return self.paladins.get(p.paladin) if p.shown and terms.paladin else None

    def price(self, p: Player, terms: Terms, usual: Price) -> Price:
        if terms.free or not usual.amount:
            return FREE
        if (paladin := self.paladin_for(p, terms)) and paladin.action == terms.action and paladin.discount:
            return usual._replace(amount=max(0, usual.amount - paladin.discount))
        return usual

    def triggered(self, p: Player, seat: int, trigger: str) -> list[Task]:
        """P-REW-6, P-REC-5"""
        if not (rows := self._triggered_by.get(trigger)) or rows.keys().isdisjoint(p.hired):
            return []
        return [Task("ability", seat, "P-REW-6", (card, rows[card].ability)) for card in p.hired if card in rows]

    # The protocol

    @classmethod
    def players_in(cls, setup: Setup) -> int | None:
        boards = Positions.boards(setup)
        return len(boards) if boards else 1 if setup.value("opponent") is not None else None

    def start(self, setup: Setup) -> State:
        return self.positions.read(setup)

    def position(self, state: State) -> dict[str, Any]:
        return self.positions.write(state)

    def deal(self, state: State, step: Step) -> State:
        return self.dealer.deal(state, step)

    def begin(self, state: State, step: Step) -> State:
        return Turn(self, state, step).run(self.rounds.begin)

    def spellings(self) -> Iterator[str]:
        for menu in self.menus.values():
            yield from menu.spellings()
        yield from (f"card {card}" for cards in self.dealer.boxes.values() for card in cards)

    def read_move(self, text: str) -> Move | None:
        """Workers may come in any order."""
        verb, *rest = text.casefold().split() or [""]
        if (verb in self.actions or verb == "keep") and len(rest) <= 3 and set(rest) <= set(WORKERS):
            return move(verb, *in_order(rest))
        return super().read_move(text)

    def player(self, state: State) -> int:
        seat = state.queue[0].seat if state.queue else 0
        return seat if 0 < seat <= self.players else min(state.player, self.players)

    def turn(self, state: State) -> int:
        return state.turn

    def starts_turn(self, state: State) -> bool:
        return len(state.queue) == 1 and state.queue[0].kind in TURNS

    def legal_moves(self, state: State) -> tuple[Move, ...]:
        return self.menus[state.queue[0].kind].moves(state, state.queue[0]) if state.queue else ()

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if not state.queue:
            return Refusal("P-SCORE-1", "over")
        return self.menus[state.queue[0].kind].refusal(state, state.queue[0], move)

    def play(self, state: State, move: Move, step: Step) -> State:
        return Turn(self, state, step).run(lambda t: self.menus[state.queue[0].kind].resolve(t, t.stack.pop(), move))

    def tally(self, state: State, player: int, tally: Tally) -> None:
        self.scorer.tally(self.scorer.sheet(state, player), tally)

    def winners(self, state: State) -> tuple[int, ...]:
        return self.scorer.winners([self.scorer.sheet(state, seat) for seat in range(1, self.seats + 1)])

    def pieces(self, state: State) -> Iterable[str]:
        return self.dealer.pieces(state)

    def hide(self, state: State, viewer: int | None) -> State:
        return self.dealer.hide(state, viewer).sealed()

    def is_secret(self, move: Move) -> bool:
        return move.verb in ("paladin", *self.paladin_fates)
