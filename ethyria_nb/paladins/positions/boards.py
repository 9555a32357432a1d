"""Reading one player's board, or the opponent's."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import ClassVar

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.base.errors import quoted
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.context.dealer import HELD, paladins_of
from ethyria_nb.paladins.model.crews import LARGEST_CREW
from ethyria_nb.paladins.model.player import PALADIN_PILES, PaladinCards, Player
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import (
    ATTRIBUTES,
    GAP,
    HIGHEST_LEVEL,
    SIDES,
    WORKERS,
    ActionName,
    Cards,
    Side,
    as_word,
)
from ethyria_nb.paladins.model.workers import COVERED, Layout, Seating, as_workers, open_spaces, pool_of, seat_workers
from ethyria_nb.paladins.opponent.gains import COLOURLESS
from ethyria_nb.paladins.opponent.schemes import Opponent
from ethyria_nb.paladins.positions.lists import LARGEST_COUNT, is_given, read_names, spelt
from ethyria_nb.paladins.rules.actions.action import Action

_COMMON_KEYS = (
    "workers",
    "debts",
    "paid_debts",
    "placed",
    "workshops",
    "monks",
    "outposts",
    "jars",
    "passed",
    "attacked",
    "converted",
    "walls",
    "suspicion",
)


def has_chosen_paladin(phase: str, *, has_had_turn: bool) -> bool:
    """P-ROUND-4: the players choose their Paladins in turn."""
    return has_had_turn if phase == "paladins" else phase != "draft"


class BoardReader:
    player_kind: ClassVar[type[Player]] = Player
    player_keys: ClassVar[tuple[str, ...]] = (
        *_COMMON_KEYS,
        "silver",
        "provisions",
        "developed",
        "hired",
        "paladin",
        *PALADIN_PILES,
    )
    opponent_keys: ClassVar[tuple[str, ...]] = (*_COMMON_KEYS, "marker", "stack")

    def __init__(self, context: Context, actions: Mapping[ActionName, Action], opponent: Opponent) -> None:
        self.seats = context.seats
        self.components = context.components
        self.dealer = context.dealer
        self.actions = actions
        self.opponent = opponent

    def cards(self, board: Setup, key: str, kind: str) -> Cards:
        return read_names(board, key, self.dealer.box[kind], UNKNOWN)

    # What a player and the opponent both have

    def read_common(self, board: Setup, player: Player, keys: Collection[str]) -> None:
        components = self.components
        board.check_keys((*keys, *components.attributes), ())
        player.silver = board.number("silver", player.silver, 0, LARGEST_COUNT)
        player.provisions = board.number("provisions", player.provisions, 0, LARGEST_COUNT)
        player.debts = board.number("debts", 0, 0, LARGEST_COUNT)
        player.paid_debts = board.number("paid_debts", 0, 0, LARGEST_COUNT)
        player.developed = board.number("developed", 0, 0, len(components.uses["develop"]))
        for attribute in components.attributes:
            player.set_level(attribute, board.number(attribute, player.level(attribute), 0, HIGHEST_LEVEL))
        for field, kind in HELD.items():
            setattr(player, field, self.cards(board, field, kind))
        self._read_workshops(board, player)
        player.passed = board.flag("passed")

    def _read_workshops(self, board: Setup, player: Player) -> None:
        workshops = board.mapping("workshops") or Setup({})
        for key in workshops.names():
            sides: list[Side] = []
            for index, word in enumerate(read_names(workshops, key, SIDES, UNKNOWN)):
                if word == UNKNOWN:
                    sides.append(SIDES[index % len(SIDES)])
                else:
                    sides.append(as_word(word, SIDES))
            if len(set(sides)) != len(sides):
                raise board.refuse("workshops", action=quoted(key))
            player.set_workshops(_action_named(key, "workshops", self.components.right_side), sides)

    # A player

    def read_player(self, board: Setup, state: State, seat: int) -> Player:
        player = self.player_kind(silver=3, provisions=1)  # P-SET-7
        self.read_common(board, player, self.player_keys)
        player.pool = pool_of(as_workers(read_names(board, "workers", WORKERS)))
        self._read_placed(board, player)
        player.jars = self._read_jars(board)
        self._read_paladins(board, player, state, seat)
        return player

    def _read_placed(self, board: Setup, player: Player) -> None:
        placed = board.mapping("placed") or Setup({})
        for key in placed.names():
            action = _action_named(key, "placed", self.components.actions)
            workers = read_names(placed, key, WORKERS, GAP)
            if workers:
                player.place(action, self._seat(board, action, workers))

    def _seat(self, board: Setup, action: ActionName, given: Cards) -> Seating:
        """Fewer workers than spaces fill a right-side action from the right. They keep their order if it fits."""
        spaces = self.actions[action].spaces
        key = f"placed.{action}"
        if len(given) > len(spaces) or set(given) == {GAP}:
            raise board.refuse("row-too-long", key=key, found=len(given), size=len(spaces))
        if action in self.components.right_side:
            given = (GAP,) * (len(spaces) - len(given)) + given
        layout: Layout = ()
        for word, space in zip(given, spaces, strict=False):
            layout += (COVERED if word == GAP else space,)
        seating = seat_workers(layout, as_workers(word for word in given if word != GAP))
        if seating is None:
            raise board.refuse("misplaced", key=key, spaces=open_spaces(layout))
        return seating

    def _read_jars(self, board: Setup) -> Cards:
        """A Jar that is `?` goes on the first vacant bonus."""
        given = read_names(board, "jars", self.components.bonuses, UNKNOWN)
        vacant = [bonus for bonus in self.components.bonuses if bonus not in given]
        jars = list(given)
        for index, bonus in enumerate(given):
            if bonus == UNKNOWN and vacant:
                jars[index] = vacant.pop(0)
        if UNKNOWN in jars or len(set(jars)) < len(jars):
            raise board.refuse("used-twice", key="jars")
        return tuple(jars)

    def _read_paladins(self, board: Setup, player: Player, state: State, seat: int) -> None:
        """What a player may hold depends on the phase, and on whether their turn in it has come."""
        order = self.seats.turn_order(state)
        has_had_turn = order.index(seat) < order.index(state.active_seat)
        is_active = seat == state.active_seat
        has_chosen = has_chosen_paladin(state.phase, has_had_turn=has_had_turn)
        hand_size = 0
        if state.phase == "paladins" and is_active:
            hand_size = len(self.components.paladin_fates)

        kind = paladins_of(seat)
        chosen = self.cards(board, "paladin", kind)
        player.paladins = PaladinCards(*[self.cards(board, pile, kind) for pile in PALADIN_PILES])
        if len(chosen) > int(has_chosen) or len(player.paladins.hand) > hand_size:
            raise board.refuse("paladin-phase", player=seat, phase=state.phase, hand=hand_size, paladin=int(has_chosen))
        if is_given(board, "paladin"):
            player.paladin = spelt(chosen)
        elif has_chosen:
            player.paladin = UNKNOWN

        has_shown = state.phase in ("actions", "over") or (state.phase == "taverns" and (has_had_turn or is_active))
        player.paladin_shown = has_shown and bool(player.paladin)

    def count_developments(self, board: Setup, player: Player, seat: int) -> None:
        """Each Workshop on an action was developed."""
        built = player.workshop_count()
        most = self.most_developments(board, player)
        if built > most:
            raise board.refuse("undeveloped", player=seat, found=built, most=most)
        player.developed = max(player.developed, built)

    def most_developments(self, board: Setup, player: Player) -> int:
        if is_given(board, "developed"):
            return player.developed
        return len(self.components.uses["develop"])

    # The opponent

    def read_opponent(self, board: Setup, state: State) -> Player:
        """Unless its Workshops are given, the state gets the lots that set its difficulty."""
        opponent = self.opponent.new_player()
        self.read_common(board, opponent, self.opponent_keys)
        due = self.opponent.workers_due(opponent, state.round) if state.round else 0
        opponent.add_workers(COLOURLESS, board.number("workers", due, 0, LARGEST_COUNT))
        placed = board.mapping("placed") or Setup({})
        for key in placed.names():
            action = _action_named(key, "placed", self.components.actions)
            opponent.place(action, (COLOURLESS,) * placed.number(key, 0, 0, LARGEST_CREW))
        opponent.jars = (GAP,) * board.number("jars", 0, 0, LARGEST_COUNT)
        opponent.marker = board.number("marker", 1, 1, int(self.components.marker_spaces)) - 1

        if is_given(board, "stack"):
            order = read_names(board, "stack", opponent.attribute_order)
            if sorted(order) != sorted(opponent.attribute_order):
                raise board.refuse("stack", names=list(opponent.attribute_order))
            opponent.attribute_order = tuple(as_word(word, ATTRIBUTES) for word in order)

        if not is_given(board, "workshops"):
            orders = self.opponent.difficulties[self.seats.difficulty]
            state.lots = (UNKNOWN,) * min(orders, len(self.components.orders))
        return opponent


def _action_named(word: str, key: str, allowed: tuple[ActionName, ...]) -> ActionName:
    return as_word(one_of(word, key, allowed), allowed)
