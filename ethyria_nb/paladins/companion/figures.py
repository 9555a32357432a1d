"""Every figure that is kept for the opponent, so that the player can put any of them right."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import permutations
from typing import Literal, NamedTuple, get_args

from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.paladins.cards.schema import Wall
from ethyria_nb.paladins.companion.crowns_targets import ally_of, noble
from ethyria_nb.paladins.companion.table import MARKER_SPACES, NO_REWARD, PLAYER, Table, board_numbers, unseen
from ethyria_nb.paladins.companion.targets import CardName, occupy_favours, spare_outsiders
from ethyria_nb.paladins.context.seats import OPPONENT
from ethyria_nb.paladins.crowns.context.components import crowns_components
from ethyria_nb.paladins.crowns.model.state import SYMBOLS, CrownsPlayer, Symbol, crowns_player
from ethyria_nb.paladins.model.crews import LARGEST_CREW
from ethyria_nb.paladins.model.rewards import StandIn
from ethyria_nb.paladins.model.tuples import remove_one, replace_at
from ethyria_nb.paladins.model.vocabulary import (
    ATTRIBUTES,
    GAP,
    HIGHEST_LEVEL,
    ROUNDS,
    SIDES,
    ActionName,
    Attribute,
    Cards,
    as_word,
)
from ethyria_nb.paladins.model.workers import pool_of
from ethyria_nb.paladins.opponent.gains import COLOURLESS
from ethyria_nb.paladins.turn.queue import Turn

Group = Literal["board", "holdings", "actions", "table", "printed"]
GROUPS: tuple[Group, ...] = get_args(Group)

_MOST = 24
ITS_LEFT_SIDE: tuple[ActionName, ...] = ("recruit", "pray", "trade", "conspire")
_NOTHING = "—"


class Figure(NamedTuple):
    name: str
    group: Group
    label: Phrase
    rule: str
    value: str
    values: Mapping[str, object]
    """What it may be, each with something that a `Voice` can put into words."""
    put: Callable[[str], None]


def figures_of(table: Table, turn: Turn) -> dict[str, Figure]:
    """By name. Putting a value changes the turn's draft of the state."""
    board = _Figures(table, turn)
    groups = (board.tracks(), board.holdings(), board.actions(), board.shared(), board.expansion(), board.printed())
    return {figure.name: figure for group in groups for figure in group}


def _number(
    name: str, group: Group, label: Phrase, rule: str, value: int, values: Iterable[int], put: Callable[[int], None]
) -> Figure:
    numbers: dict[str, object] = {str(number): number for number in values}
    numbers[str(int(value))] = value  # it may be a stand-in, or lie beyond the usual values
    return Figure(name, group, label, rule, str(int(value)), numbers, lambda text: put(int(text)))


def _label(key: str, **data: object) -> Phrase:
    return Phrase(f"companion.figure.{key}", data)


def _resized(cards: Cards, count: int, new: str = UNKNOWN) -> Cards:
    return (cards + (new,) * count)[:count]


class _Figures:
    def __init__(self, table: Table, turn: Turn) -> None:
        self.table = table
        self.components = table.components
        self.turn = turn
        self.state = turn.state
        self.opponent = turn.player(OPPONENT)

    # Its tracks and workers

    def tracks(self) -> Iterator[Figure]:
        opponent = self.opponent
        for each in self.components.attributes:
            label = phrase(f"counter.{each}")
            levels = range(HIGHEST_LEVEL + 1)
            yield _number(each, "board", label, "P-AI-2", opponent.level(each), levels, partial(self._put_level, each))
        stacks = {
            "+".join(order): phrase("companion.stack", order=order) for order in permutations(opponent.attribute_order)
        }
        stack = "+".join(opponent.attribute_order)
        yield Figure("stack", "board", _label("stack"), "P-AI-2", stack, dict(sorted(stacks.items())), self._put_stack)
        spaces = range(1, self.components.marker_spaces + 1)
        yield _number("marker", "board", _label("marker"), "P-AI-13", opponent.marker + 1, spaces, self._put_marker)
        workers = opponent.workers(COLOURLESS)
        yield _number("workers", "board", _label("workers"), "P-AI-10", workers, range(_MOST), self._put_workers)
        answers = {"no": phrase("companion.no"), "yes": phrase("companion.yes")}
        passed = "yes" if opponent.passed else "no"
        yield Figure("passed", "board", _label("passed"), "P-AI-20", passed, answers, self._put_passed)

    def _put_level(self, attribute: Attribute, level: int) -> None:
        self.opponent.set_level(attribute, level)
        self.opponent.attribute_order = (*remove_one(self.opponent.attribute_order, attribute), attribute)

    def _put_stack(self, text: str) -> None:
        self.opponent.attribute_order = tuple(as_word(word, ATTRIBUTES) for word in text.split("+"))

    def _put_marker(self, space: int) -> None:
        self.opponent.marker = space - 1

    def _put_workers(self, count: int) -> None:
        self.opponent.pool = pool_of((COLOURLESS,) * count)

    def _put_passed(self, answer: str) -> None:
        self.opponent.passed = answer == "yes"

    # What it has won

    def holdings(self) -> Iterator[Figure]:
        opponent = self.opponent
        yield self._pile("suspicion", "suspicion", "P-SUS-1", _MOST)
        for name in ("debts", "paid_debts"):
            put = partial(setattr, opponent, name)
            label = phrase(f"counter.{name}")
            yield _number(name, "holdings", label, "P-DEBT-1", getattr(opponent, name), range(_MOST), put)
        uses = self.components.uses
        yield self._pile("monks", "commission", "P-AI-27", len(uses["commission"]))
        yield self._pile("outposts", "garrison", "P-AI-27", len(uses["garrison"]))
        yield self._pile("jars", "absolve", "P-AI-28", len(uses["absolve"]))
        yield self._pile("walls", "fortify", "P-AI-29", len(uses["fortify"]))
        if opponent.walls:
            walls = self.components.walls
            points = sum(walls[card].points for card in opponent.walls if card in walls)
            label = phrase("counter.wall_points")
            yield _number("wall_points", "holdings", label, "P-AI-38", points, range(_MOST), self._put_wall_points)
        yield self._pile("attacked", "attack", "P-AI-30", _MOST)
        for index in range(min(len(opponent.converted) + 1, len(uses["convert"]))):
            yield self._converted(index)

    def _pile(self, field: str, counter: str, rule: str, most: int) -> Figure:
        """Pieces or cards of which only the number matters."""
        cards = getattr(self.opponent, field)

        def put(count: int) -> None:
            setattr(self.opponent, field, _resized(cards, count))

        return _number(field, "holdings", phrase(f"counter.{counter}"), rule, len(cards), range(most + 1), put)

    def _put_wall_points(self, points: int) -> None:
        first = self.table.describe(Wall, copies=1, strength=0, reward=NO_REWARD, points=points)
        self.opponent.walls = (first, *unseen(len(self.opponent.walls) - 1))

    def _converted(self, index: int) -> Figure:
        """The place after its last Outsider adds one."""
        held = self.opponent.converted
        outsiders = self.table.ours.outsiders
        card = held[index] if index < len(held) else GAP
        names: dict[str, object] = {GAP: _NOTHING}
        for spare in spare_outsiders(outsiders, held):
            is_namesake = card != GAP and spare.en == outsiders[card].en
            if not is_namesake:
                names[spare.id] = CardName(spare.id)
        if card != GAP:
            names[card] = CardName(card)

        def put(new: str) -> None:
            kept = () if new == GAP else (self.table.keep(outsiders[new]),)
            self.opponent.converted = held[:index] + kept + held[index + 1 :]

        label = _label("converted", n=index + 1)
        return Figure(f"converted-{index + 1}", "holdings", label, "P-AI-31", card, names, put)

    # Its actions

    def actions(self) -> Iterator[Figure]:
        for action in (*self.components.right_side, *ITS_LEFT_SIDE):
            placed = len(self.opponent.placed_on(action))
            counts = range(2 if action in ITS_LEFT_SIDE else LARGEST_CREW + 1)
            put = partial(self._put_placed, action)
            yield _number(
                f"placed-{action}", "actions", _label("placed", action=action), "P-AI-17", placed, counts, put
            )
        for action in self.components.right_side:
            built = len(self.opponent.workshops_on(action))
            label = _label("workshops", action=action)
            put = partial(self._put_workshops, action)
            yield _number(f"workshops-{action}", "actions", label, "P-AI-17", built, range(len(SIDES) + 1), put)

    def _put_placed(self, action: ActionName, count: int) -> None:
        self.opponent.place(action, (COLOURLESS,) * count)

    def _put_workshops(self, action: ActionName, count: int) -> None:
        self.opponent.set_workshops(action, SIDES[:count])

    # The shared table

    def shared(self) -> Iterator[Figure]:
        state = self.state
        if not state.round:
            return
        put_round = partial(setattr, state, "round")
        yield _number("round", "table", _label("round"), "P-GEN-1", state.round, range(1, ROUNDS + 1), put_round)
        orders = self.components.orders
        for index, card in enumerate(state.open_orders):
            names = {order.id: CardName(order.action) for order in orders.values()}
            put = partial(self._put_order, index)
            yield Figure(f"order-{index + 1}", "table", _label("order", n=index + 1), "P-ROUND-2", card, names, put)
            if "count" in self.table.ours.orders[card].stand_in:
                label = _label("order-count", n=index + 1)
                put_count = partial(self._put_order_count, card)
                yield _number(f"count-{card}", "table", label, "P-KING-1", orders[card].count, range(1, 9), put_count)
        if state.open_favours:
            used = len([worker for worker in state.on_favours if worker != GAP])
            counts = range(len(state.open_favours) + 1)
            yield _number(
                "favours", "table", _label("favours"), "P-KING-2", used, counts, partial(occupy_favours, state)
            )
        spots = self.turn.player(PLAYER).monks
        if spots:
            forget = partial(self._put_spots, spots)
            yield _number("spots", "table", _label("spots"), "P-SPOT-1", len(spots), [0], forget)

    def _put_order(self, index: int, card: str) -> None:
        """An Order that lay elsewhere changes places with this one."""
        orders = self.state.orders
        if card in orders:
            orders = replace_at(orders, orders.index(card), orders[index])
        self.state.orders = replace_at(orders, index, card)

    def _put_order_count(self, card: str, count: int) -> None:
        self.table.keep(replace(self.components.orders[card], count=count))

    def _put_spots(self, spots: Cards, count: int) -> None:
        self.turn.player(PLAYER).monks = spots[:count]

    # City of Crowns

    def expansion(self) -> Iterator[Figure]:
        if not isinstance(self.opponent, CrownsPlayer):
            return
        yield self._pile("musters", "muster", "COC-AI-7", _MOST)
        held = crowns_components(self.components).symbols(self.opponent.enlisted)
        for symbol in SYMBOLS:
            label = phrase(f"counter.symbol_{symbol}")
            put = partial(self._put_symbols, symbol)
            yield _number(f"symbol_{symbol}", "holdings", label, "COC-AI-8", held.count(symbol), range(13), put)
        owners = {GAP: _NOTHING, str(PLAYER): phrase("companion.you"), str(OPPONENT): phrase("who.opponent")}
        for symbol in SYMBOLS:
            ally = ally_of(self.table, symbol).id
            holders = [
                str(seat) for seat in self.state.seats() if ally in crowns_player(self.state.player(seat)).allies
            ]
            label = phrase(f"name.ally-{symbol}")
            owner = holders[0] if holders else GAP
            yield Figure(f"ally-{symbol}", "table", label, "COC-NEG-4", owner, owners, partial(self._put_ally, ally))

    def _put_symbols(self, symbol: Symbol, count: int) -> None:
        opponent = crowns_player(self.opponent)
        cards = crowns_components(self.components).negotiate
        others = [card for card in opponent.enlisted if cards[card].symbol != symbol]
        opponent.enlisted = (*others, *[noble(self.table, symbol=symbol)] * count)

    def _put_ally(self, ally: str, owner: str) -> None:
        for seat in self.state.seats():
            player = crowns_player(self.turn.player(seat))
            others = tuple(card for card in player.allies if card != ally)
            player.allies = (*others, ally) if owner == str(seat) else others

    # The numbers of the boards that we could only guess

    def printed(self) -> Iterator[Figure]:
        numbers = board_numbers(self.components)
        for name, ours in board_numbers(self.table.ours).items():
            if isinstance(ours, StandIn):
                kind, _, which = name.partition("-")
                values = range(2, 13) if name == MARKER_SPACES else range(21)
                put = partial(self._put_printed, name)
                yield _number(
                    name, "printed", _label(f"printed-{kind}", n=which), "P-AI-35", numbers[name], values, put
                )

    def _put_printed(self, name: str, number: int) -> None:
        self.table.printed[name] = number
        if name == MARKER_SPACES:
            self.opponent.marker = min(self.opponent.marker, number - 1)
