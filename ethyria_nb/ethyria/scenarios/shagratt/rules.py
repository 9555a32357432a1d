"""Shagratt, the goblins' raid: SHA-1 to SHA-13. `State.extra` is its `Raid`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import Any, ClassVar

from ethyria_nb.core.engine.chance import without
from ethyria_nb.core.engine.mind import Mind
from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import DATA, DRAGON, DWARF, ELF, EMPTY, GOBLIN, HUMAN, KINDS, NAMES, SWAMP, in_order
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.shape import DIRECTIONS, Shape, squares_in
from ethyria_nb.ethyria.rules.actions import EVERYTHING, Action, Bar, Barred, Listed, menu, no_bars
from ethyria_nb.ethyria.rules.dealing import Dealer, filled
from ethyria_nb.ethyria.rules.positions import read_position
from ethyria_nb.ethyria.rules.state import ARRANGE, START, State
from ethyria_nb.ethyria.scenarios.shagratt.bot.choosing import ShagrattMind
from ethyria_nb.ethyria.scenarios.shagratt.drawing import ShagrattTabletop
from ethyria_nb.ethyria.scenarios.shagratt.narration import RaidShowing
from ethyria_nb.ethyria.scenarios.shagratt.pieces import (
    ALL_WEAPONS,
    BARTER,
    BRIBE,
    HAND,
    ROBBED,
    TRIBE,
    WAYS,
    Raid,
    bribe_price,
    bribes,
    goblin,
    read_raid,
    write_raid,
)
from ethyria_nb.ethyria.solo.rules import scenario_texts
from ethyria_nb.ethyria.solo.tokens import GEMS, GRIFFIN, PALANTIR, SMUGGLER, THIEF, TOKENS, TRUCE, worth

STEPS = tuple((way, card) for way in DIRECTIONS for card in KINDS)
_WRONG_WAY = sum(1 << n for n, (way, card) in enumerate(STEPS) if way not in WAYS.get(card, ()))


@cache
def _not_in(hand: str) -> int:
    return sum(1 << n for n, (_, card) in enumerate(STEPS) if card not in hand)


@cache
def _off_grid(shape: Shape, square: int) -> int:
    return sum(1 << n for n, (way, _) in enumerate(STEPS) if shape.beside(square, way) is None)


@lru_cache(maxsize=4096)
def _go_bars(hand: str, shape: Shape, square: int) -> tuple[Bar, ...]:
    return (
        (_not_in(hand), "SHA-3", "not-in-hand"),
        (_WRONG_WAY, "SHA-3", "wrong-way"),
        (_off_grid(shape, square), "SHA-3", "off-grid"),
    )


@cache
def _not_corners(shape: Shape) -> int:
    return sum(1 << square for square, edges in enumerate(shape.edges) if edges.bit_count() > 2)


def _offer(values: Iterable[object]) -> Move:
    return Move(" ".join(["bribe", *map(str, values)]))


class Shagratt(RaidShowing):
    name = "shagratt"
    texts = (*scenario_texts("shagratt"), DATA.parent / "scenarios/shagratt/bot/texts.toml")
    omitted_rules = ("E-*", "SOLO-*")
    setup_keys: ClassVar[Collection[str]] = (
        *RaidShowing.setup_keys,
        *("hand", "companions", "tokens", "held", "used", "seen", "griffins", "met"),
    )
    figures: ClassVar[Mapping[str, str]] = dict.fromkeys(("weapons", "companions", "hand", "gems", "tokens"), "int64")
    categories = ("weapons",)
    opening = Grid.parse("?????/?????/?????/?????/-????")
    centre = GOBLIN
    legends = ()
    tokens = TOKENS
    phases: ClassVar[Mapping[str, tuple[str, tuple[str, ...]]]] = {
        ARRANGE: ("SHA-1", ("start",)),
        START: ("SHA-3", ("go", "griffin", "peek", "rest", "trade")),
        TRIBE: ("SHA-5", ("truce", "yield")),
        BRIBE: ("SHA-7", ("bribe", "yield")),
        ROBBED: ("SHA-8", ("give",)),
        BARTER: ("SHA-9", ("decline", "trade")),
    }
    endings: ClassVar[Mapping[str, str]] = {"armed": "SHA-13", "alone": "SHA-13", "stuck": "SHA-12"}
    tabletop = ShagrattTabletop

    @cached_property
    def mind(self) -> Mind[State]:
        return ShagrattMind(self)

    def make_dealer(self) -> Dealer:
        return Dealer("".join(without(KINDS * 4, HAND + GOBLIN * 3)), "SHA-2", deals_centres=False)

    def make_actions(self) -> dict[str, Action]:
        squares = self.opening.shape.names
        offers = [_offer(values) for n in range(1, 5) for values in combinations_with_replacement("1234", n)]
        trades = [f"trade {gem} {ware}" for gem in GEMS for ware in TOKENS]
        return {
            "start": Barred(menu("start", squares), self.start_bars, self.set_out),
            "go": Barred(menu("go", tuple(f"{way} {NAMES[card]}" for way, card in STEPS)), self.go_bars, self.go),
            "peek": Barred(menu("peek", squares), self.peek_bars, self.peek),
            "griffin": Barred(menu("griffin", squares), self.griffin_bars, self.send_griffin),
            "rest": Barred(menu("rest"), self.rest_bars, self.rest),
            "truce": Barred(menu("truce"), no_bars, self.make_truce),
            "yield": Barred(menu("yield"), no_bars, self.give_way),
            "bribe": Listed(lambda: offers, self.bribe_moves, self.bad_bribe, self.bribe),
            "give": Barred(menu("give", TOKENS), self.give_bars, self.give),
            "trade": Listed(lambda: trades, self.trade_moves, self.bad_trade, self.trade),
            "decline": Barred(menu("decline"), no_bars, self.decline),
        }

    def read_move(self, text: str) -> Move | None:
        verb, _, rest = text.casefold().partition(" ")
        return super().read_move(_offer(sorted(rest.split())) if verb == "bribe" else text)

    def out_of_turn(self, state: State, move: Move) -> Refusal:
        asked = [rule for phase, (rule, verbs) in self.phases.items() if phase != ARRANGE and move.verb in verbs]
        return Refusal(asked[0], "not-asked") if asked and state.phase == START else super().out_of_turn(state, move)

    # Setting out

    def start(self, setup: Setup) -> State:
        state = read_position(self, setup)
        raid = read_raid(setup, state.kingdom, ended=bool(state.ending))
        if SMUGGLER in raid.held and self.rulings["smuggler"] != "keep":
            raise setup.refuse("held-smuggler")
        state = state.with_kingdom(state.kingdom._replace(met=0, watched=0)).but(extra=raid)  # it has no Legends
        if state.ending and state.ending != (self.exhausted(state) or "stuck"):
            raise setup.refuse("wrong-ending", ending=state.ending)
        return state

    def position(self, state: State) -> dict[str, Any]:
        return super().position(state) | write_raid(state.extra, state.kingdom)

    def deal(self, state: State, step: Step) -> State:
        state, raid = super().deal(state, step), state.extra
        return state.but(extra=raid.but(tokens=filled(raid.tokens, raid.unnamed(), "tokens", step)))

    def start_bars(self, state: State) -> Iterator[Bar]:
        yield _not_corners(state.kingdom.shape), "SHA-1", "not-a-corner"

    def set_out(self, state: State, corner: int, step: Step) -> State:
        """SHA-1. What lay in the chosen corner moves to the one that was left empty."""
        grid, hole = state.kingdom, state.kingdom.cells.index(EMPTY)
        step.tell("start", "SHA-1", square=grid.shape.names[corner])
        state = state.with_kingdom(grid.put(hole, GOBLIN).swap(hole, corner))
        raid = state.extra.swapping(hole, corner)
        return self.first_turn(state.but(extra=raid, centres=("",), turn=1, phase=START), step)

    def first_turn(self, state: State, step: Step) -> State:
        if ending := state.ending or self.exhausted(state):
            return self.finish(state, ending, step)
        return self.scout(state, step)

    def scout(self, state: State, step: Step) -> State:
        """SHA-2"""
        grid = state.kingdom
        for square in squares_in(grid.shape.edges[goblin(grid)] & grid.face_down):
            state = self.dealer.show_square(state, 1, square, step)
            step.tell("scout", "SHA-2", card=state.kingdoms[0].cells[square], square=grid.shape.names[square])
        if self.rulings["stuck"] == "lose" and state.extra.hand and not self.actions["go"].moves(state):
            return self.finish(state, "stuck", step)
        return state

    # Before moving

    def peek_bars(self, state: State) -> Iterable[Bar]:
        raid: Raid = state.extra
        if raid.looks >= raid.held.count(PALANTIR):
            return [(EVERYTHING, "SHA-10", "no-looks" if PALANTIR in raid.held else "no-palantir")]
        return (~raid.face_down, "SHA-10", "no-token"), (raid.seen, "SHA-10", "seen")

    def peek(self, state: State, square: int, step: Step) -> State:
        raid, token = state.extra, self.show_token(state, square, "SHA-10", step)
        step.tell("peek", "SHA-10", token=token, square=state.kingdom.shape.names[square])
        raid = raid.with_token(square, token).but(seen=raid.seen | 1 << square, looks=raid.looks + 1, busy=True)
        return state.but(extra=raid)

    def griffin_bars(self, state: State) -> Iterable[Bar]:
        if GRIFFIN not in state.extra.held:
            return [(EVERYTHING, "SHA-11", "no-griffin")]
        return [(~state.extra.face_down, "SHA-11", "no-token")]

    def send_griffin(self, state: State, square: int, step: Step) -> State:
        raid, token = state.extra, self.show_token(state, square, "SHA-11", step)
        step.tell("fetch", "SHA-11", token=token, square=state.kingdom.shape.names[square])
        raid = raid.with_token(square, GRIFFIN).but(
            held=tuple(without(raid.held, [GRIFFIN])),
            seen=raid.seen & ~(1 << square),
            perched=raid.perched | 1 << square,
            busy=True,
        )
        return self.resolve(state.but(extra=raid), token, step)

    def rest_bars(self, state: State) -> Iterable[Bar]:
        return [(EVERYTHING, "SHA-12", "can-move")] if self.actions["go"].moves(state) else ()

    def rest(self, state: State, _: int, step: Step) -> State:
        step.tell("rest", "SHA-12")
        return self.lose_companion(state.but(extra=state.extra.but(hand=in_order(HAND), busy=True)), "SHA-12", step)

    # Moving

    def go_bars(self, state: State) -> Iterable[Bar]:
        grid = state.kingdom
        return _go_bars(state.extra.hand, grid.shape, goblin(grid))

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if (refused := super().refusal(state, move)) and move.verb == "go":
            card = next(card for card, name in NAMES.items() if name == move.args[1])
            refused.data |= {"card": card, "ways": WAYS.get(card, ())}
        return refused

    def go(self, state: State, number: int, step: Step) -> State:
        """SHA-3, SHA-4. The token waits under the goblin until the agenda comes to it."""
        (way, card), grid, raid = STEPS[number], state.kingdom, state.extra
        here = goblin(grid)
        there = grid.shape.beside(here, way) or 0
        names, entered = grid.shape.names, grid.cells[there]
        step.tell("go", "SHA-3", card=card, way=way, origin=names[here], square=names[there], entered=entered)
        agenda = ["token", "card"] if self.rulings["token-order"] == "token-first" else ["card", "token"]
        if raid.met >> there & 1 and self.rulings["re-entry"] == "once":
            agenda.remove("card")
            step.tell("met-before", "SHA-4")
        if raid.perched >> there & 1 and self.rulings["griffin"] == "once":
            raid = raid.swapping(here, there)
        met = raid.met & ~(1 << there) | 1 << here
        raid = raid.but(hand=raid.hand.replace(card, "", 1), met=met, agenda=(*agenda, "end"), behind=here, busy=True)
        return self.proceed(state.but(kingdoms=(grid.swap(here, there),), extra=raid), step)

    def proceed(self, state: State, step: Step) -> State:
        """Go on with the goblin's move, until the player must decide something."""
        if ending := self.exhausted(state):
            return self.finish(state, ending, step)
        raid: Raid = state.extra
        if not raid.agenda:
            return state.but(phase=START)
        if (item := raid.agenda[0]) == "end":
            return self.scout(state.but(extra=raid.settled(), turn=state.turn + 1, phase=START), step)
        state = state.but(extra=raid.but(agenda=raid.agenda[1:]))
        return self.take_token(state, step) if item == "token" else self.meet(state, step)

    def show_token(self, state: State, square: int, rule: str, step: Step) -> str:
        raid: Raid = state.extra
        if (raid.seen | raid.perched) >> square & 1:
            return raid.tokens[square]
        options = lambda: sorted(raid.unnamed(), key=TOKENS.index)  # noqa: E731
        return step.turn_up(
            raid.tokens[square], state, "token", rule, options, square=state.kingdom.shape.names[square]
        )

    def take_token(self, state: State, step: Step) -> State:
        raid, square = state.extra, goblin(state.kingdom)
        if not raid.tokens[square]:
            return self.proceed(state, step)
        token, others = self.show_token(state, square, "SHA-4", step), ~(1 << square)
        step.tell("find", "SHA-11" if raid.perched & ~others else "SHA-4", token=token)
        raid = raid.with_token(square, "").but(seen=raid.seen & others, perched=raid.perched & others)
        return self.resolve(state.but(extra=raid), token, step)

    def resolve(self, state: State, token: str, step: Step) -> State:
        """SHA-8, SHA-9. Any other token is just kept."""
        raid = state.extra.gaining(token)
        if token == THIEF:
            if (raid := raid.discarding(THIEF)).loot():
                return state.but(extra=raid, phase=ROBBED)
            step.tell("no-theft", "SHA-8")
        elif token == SMUGGLER:
            if raid.trades():
                return state.but(extra=raid, phase=BARTER)
            step.tell("no-trade", "SHA-9")
            raid = self.without_trade(raid)
        return self.proceed(state.but(extra=raid), step)

    def meet(self, state: State, step: Step) -> State:
        """SHA-5, SHA-6, SHA-7"""
        raid, card = state.extra, state.kingdom.cells[state.extra.behind]
        if card in (HUMAN, ELF, DWARF):
            return state.but(phase=TRIBE) if TRUCE in raid.held else self.lose_companion(state, "SHA-5", step)
        if card == DRAGON:
            return state.but(phase=BRIBE) if self.bribe_moves(state) else self.lose_companion(state, "SHA-7", step)
        if card == SWAMP:
            step.tell("refresh", "SHA-6")
            state = state.but(extra=raid.but(hand=in_order(HAND)))
        return self.proceed(state, step)

    def lose_companion(self, state: State, rule: str, step: Step) -> State:
        left = state.extra.companions - 1
        step.tell("companion", rule, left=left)
        return self.proceed(state.but(extra=state.extra.but(companions=left)), step)

    # Answers

    def pay(self, state: State, tokens: Iterable[str], step: Step) -> State:
        return self.proceed(state.but(extra=state.extra.discarding(*tokens)), step)

    def give_way(self, state: State, _: int, step: Step) -> State:
        return self.lose_companion(state, self.phases[state.phase][0], step)

    def make_truce(self, state: State, _: int, step: Step) -> State:
        step.tell("truce", "SHA-5")
        return self.pay(state, [TRUCE], step)

    def bribe_moves(self, state: State) -> tuple[Move, ...]:
        return tuple(map(_offer, bribes(state.extra.gems, bribe_price(state.kingdom))))

    def bad_bribe(self, state: State, move: Move) -> Refusal:
        gems, price = [f"gem-{value}" for value in move.args], bribe_price(state.kingdom)
        why = "not-held" if without(gems, state.extra.held) else "too-little" if worth(gems) < price else "to-spare"
        return Refusal("SHA-7", why, price=price, tokens=without(gems, state.extra.held))

    def bribe(self, state: State, move: Move, step: Step) -> State:
        gems = tuple(f"gem-{value}" for value in move.args)
        step.tell("bribe", "SHA-7", tokens=gems)
        return self.pay(state, gems, step)

    def give_bars(self, state: State) -> Iterator[Bar]:
        for tokens, why in ((state.extra.held, "lacks"), (state.extra.loot(), "not-wanted")):
            yield sum(1 << n for n, token in enumerate(TOKENS) if token not in tokens), "SHA-8", why

    def give(self, state: State, token: int, step: Step) -> State:
        step.tell("theft", "SHA-8", token=TOKENS[token])
        return self.pay(state, [TOKENS[token]], step)

    def trade_moves(self, state: State) -> tuple[Move, ...]:
        if SMUGGLER not in state.extra.held:
            return ()
        return tuple(Move(f"trade {gem} {ware}") for gem, ware in state.extra.trades())

    def bad_trade(self, state: State, move: Move) -> Refusal:
        if lacking := without([SMUGGLER, move.args[0]], state.extra.held):
            return Refusal("SHA-9", "not-held", tokens=lacking[:1])
        return Refusal("SHA-9", "not-for-sale", ware=move.args[1])

    def trade(self, state: State, move: Move, step: Step) -> State:
        (gem, ware), raid = move.args, state.extra
        step.tell("trade", "SHA-9", gem=gem, ware=ware)
        raid = raid.but(used=tuple(without(raid.used, [ware])), busy=True).gaining(ware)
        return self.pay(state.but(extra=raid), [gem, SMUGGLER], step)

    def without_trade(self, raid: Raid) -> Raid:
        return raid if self.rulings["smuggler"] == "keep" else raid.discarding(SMUGGLER)

    def decline(self, state: State, _: int, step: Step) -> State:
        step.tell("decline", "SHA-9")
        return self.proceed(state.but(extra=self.without_trade(state.extra)), step)

    # The end

    def goal_met(self, state: State) -> bool:
        return len(state.extra.held) >= ALL_WEAPONS and len(state.extra.weapons) == ALL_WEAPONS

    def exhausted(self, state: State) -> str:
        """SHA-13"""
        return "armed" if self.goal_met(state) else "" if state.extra.companions else "alone"

    def finish(self, state: State, ending: str, step: Step) -> State:
        return super().finish(state.but(extra=state.extra.settled()), ending, step)

    def tally(self, state: State, player: int, tally: Tally) -> None:
        for weapon in state.extra.weapons:
            tally.add("weapons", 1, "SHA-13", "weapon", [weapon], token=weapon)

    # The rest of the protocol

    def starts_turn(self, state: State) -> bool:
        return not state.extra.busy

    def pieces(self, state: State) -> Iterable[str]:
        raid: Raid = state.extra
        return [*super().pieces(state), *raid.hand, *raid.spent, *filter(None, raid.tokens), *raid.held, *raid.used]

    def hide(self, state: State, viewer: int | None) -> State:
        return super().hide(state, viewer).but(extra=state.extra.hidden())
