"""`setup=`: a mapping as a state. `boards.py` reads what belongs to each player."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import ClassVar

from ethyria_nb.core.base.errors import quoted
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.context.dealer import family, paladins_of
from ethyria_nb.paladins.model.state import FAVOUR_COUNT, FIRST_FAVOUR_ROUND, ORDER_POINTS, PILES, Pile, State
from ethyria_nb.paladins.model.vocabulary import GAP, PHASES, ROUNDS, ActionName, Cards, Phase, as_word
from ethyria_nb.paladins.opponent.schemes import Opponent
from ethyria_nb.paladins.positions.boards import BoardReader
from ethyria_nb.paladins.positions.lists import is_given, read_names, read_occupants, read_row, read_words
from ethyria_nb.paladins.positions.writing import PILES_WITH_ROWS, piles_in_play
from ethyria_nb.paladins.rules.actions.action import Action

_LAST_TURN = 10**6


def given_boards(setup: Setup) -> list[Setup]:
    one = setup.mapping("board")
    several = setup.mappings("boards")
    if one is None:
        return several or []
    if several is not None:
        raise setup.refuse("board-twice")
    return [one]


def players_in(setup: Setup) -> int | None:
    boards = given_boards(setup)
    if boards:
        return len(boards)
    if is_given(setup, "opponent"):
        return 1
    return None


def _read_round_and_phase(setup: Setup) -> tuple[int, Phase]:
    """Either may be left out, and then follows from the other."""
    phase = setup.choice("phase", PHASES)
    usual_round = {None: 0, "draft": 0, "over": ROUNDS}.get(phase, 1)
    round_number = setup.number("round", usual_round, 0, ROUNDS)
    if phase is None:
        phase = "actions" if round_number else "draft"
    if (phase == "draft") != (round_number == 0) or (phase == "over" and round_number != ROUNDS):
        raise setup.refuse("phase-round", phase=phase, round=round_number)
    return round_number, as_word(phase, PHASES)


class PositionReader:
    keys: ClassVar[tuple[str, ...]] = (
        *("round", "phase", "player", "start_player", "turn", "tax", "orders", "favours", "on_favours"),
        *PILES_WITH_ROWS,
        *(f"{name}_{part}" for name in PILES for part in ("deck", "discard")),
        *("board", "boards", "opponent"),
    )
    state_kind: ClassVar[type[State]] = State
    board_reader_kind: ClassVar[type[BoardReader]] = BoardReader

    def __init__(self, context: Context, actions: Mapping[ActionName, Action], opponent: Opponent) -> None:
        self.seats = context.seats
        self.components = context.components
        self.dealer = context.dealer
        self.board_reader = self.board_reader_kind(context, actions, opponent)

    def read(self, setup: Setup) -> State:
        state = self._read_table(setup)
        if any(worker != GAP for worker in state.on_favours[len(state.open_favours) :]):
            raise setup.refuse("on-closed-favour")
        boards = self._read_players(setup, state)
        self._place_on_spots(boards, state)
        self._check_counts(setup, state)
        self.finish(setup, state)
        self.fill_decks(setup, boards, state)
        return state.sealed()

    # The middle of the table

    def _read_table(self, setup: Setup) -> State:
        components = self.components
        players = self.seats.players
        round_number, phase = _read_round_and_phase(setup)
        start_player = setup.number("start_player", 1, 1, players)
        first_to_move = start_player
        lots: Cards = ()
        if phase == "draft":  # P-SET-9: the last player drafts first
            first_to_move = (start_player - 2) % players + 1
            if players > 1 and not is_given(setup, "start_player") and not is_given(setup, "player"):
                lots = (UNKNOWN,)
        taverns = self._tavern_places(setup, phase)
        full_tax = int(components.full_tax)
        return self.state_kind(
            players=(),
            townsfolk=self.read_pile(setup, "townsfolk", len(components.townsfolk_row.places)),
            outsiders=self.read_pile(setup, "outsiders", len(components.outsider_row.places)),
            walls=self.read_pile(setup, "walls"),
            taverns=self.read_pile(setup, "taverns", taverns),
            suspicion=self.read_pile(setup, "suspicion"),
            schemes=self.read_pile(setup, "schemes")._replace(row=self._schemes_aside(round_number)),
            orders=read_row(setup, "orders", components.orders, len(ORDER_POINTS), UNKNOWN),
            favours=read_row(setup, "favours", components.favours, FAVOUR_COUNT, UNKNOWN),
            on_favours=read_occupants(setup, "on_favours", FAVOUR_COUNT),
            tax=setup.number("tax", full_tax, 1, full_tax),
            round=round_number,
            phase=phase,
            start_player=start_player,
            active_seat=setup.number("player", first_to_move, 1, players),
            turn_number=setup.number("turn", int(phase != "draft"), 0, _LAST_TURN),
            lots=lots,
        )

    def read_pile(self, setup: Setup, name: str, places: int = 0) -> Pile:
        box = self.dealer.box[name]
        row = read_row(setup, name, box, places, UNKNOWN, GAP) if places else ()
        deck = read_names(setup, f"{name}_deck", box, UNKNOWN)
        discard = read_names(setup, f"{name}_discard", box, UNKNOWN)
        return Pile(row, deck, discard)

    def _tavern_places(self, setup: Setup, phase: Phase) -> int:
        laid_out = self.seats.players + 1
        if phase in ("paladins", "taverns"):
            return laid_out
        given = len(read_words(setup, "taverns") or ())
        if given and phase == "draft":
            raise setup.refuse("taverns-in-draft")
        return min(given, laid_out)

    def _schemes_aside(self, round_number: int) -> Cards:
        """P-AI-8: a Favour Scheme joins the opponent's cards with each Favour that opens."""
        if not self.seats.solo:
            return ()
        schemes = self.components.schemes
        aside = tuple(card for card in self.dealer.box["schemes"] if schemes[card].action == "favour")
        open_favours = max(0, round_number - FIRST_FAVOUR_ROUND + 1)
        return aside[open_favours:]

    # The players

    def _read_players(self, setup: Setup, state: State) -> list[Setup]:
        """Put the players into the state, and return each one's part of the position."""
        boards = given_boards(setup) or [Setup({})] * self.seats.players
        for seat, board in enumerate(boards, 1):
            state.players += (self.board_reader.read_player(board, state, seat),)
        if self.seats.solo:
            board = setup.mapping("opponent") or Setup({})
            boards.append(board)
            state.players += (self.board_reader.read_opponent(board, state),)
        elif any(setup.value(key) for key in ("opponent", "schemes_deck", "schemes_discard")):
            raise setup.refuse("no-opponent")
        return boards

    def _place_on_spots(self, boards: list[Setup], state: State) -> None:
        """Monks and Outposts given as a number take the last vacant spots, which are the least in the way."""
        spots = self.components.open_spots
        pieces: Cards = ()
        for player, board in zip(state.players, boards, strict=True):
            player.monks = read_names(board, "monks", spots, UNKNOWN)
            player.outposts = read_names(board, "outposts", spots, UNKNOWN)
            pieces += player.monks + player.outposts
        named = [spot for spot in pieces if spot != UNKNOWN]
        if len(set(named)) < len(named) or len(pieces) > len(spots):
            raise boards[0].refuse("used-twice", key="monks, outposts")

        vacant = [spot for spot in spots if spot not in named]
        for player in state.players:
            player.monks = _with_spots(player.monks, vacant)
            player.outposts = _with_spots(player.outposts, vacant)

    def _check_counts(self, setup: Setup, state: State) -> None:
        for player in state.players:
            for action, uses in self.components.uses.items():
                if player.count(action) > len(uses):
                    raise setup.refuse("too-often", action=action, most=len(uses))

    def finish(self, setup: Setup, state: State) -> None:
        """What can be read only once the players are in the state."""
        for seat, board in enumerate(given_boards(setup), 1):
            self.board_reader.count_developments(board, state.player(seat), seat)

    # The cards that are left

    def spare_cards(self, setup: Setup, state: State) -> dict[str, int]:
        """How many cards of each family the position has not used. It refuses more than the box holds."""
        census = self.dealer.census(state)
        spare = {}
        for kind in dict.fromkeys(map(family, census)):
            used = self.dealer.in_family(census, kind)
            box = self.dealer.box[kind]
            for card, count in Counter(used).items():
                if card != UNKNOWN and count > box.count(card):
                    raise setup.refuse("card-too-often", card=quoted(card), found=count, box=box.count(card))
            if len(used) > len(box):
                raise setup.refuse("kind-too-often", kind=quoted(kind), found=len(used), box=len(box))
            spare[kind] = len(box) - len(used)
        return spare

    def fill_decks(self, setup: Setup, boards: list[Setup], state: State) -> None:
        """A deck that was left out holds the rest of the box."""
        spare = self.spare_cards(setup, state)
        for name in piles_in_play(self.seats):
            if not is_given(setup, f"{name}_deck"):
                state.set_pile(name, state.pile(name)._replace(deck=(UNKNOWN,) * spare[name]))
        for seat, board in enumerate(boards[: self.seats.players], 1):
            if not is_given(board, "deck"):
                player = state.player(seat)
                player.paladins = player.paladins.replace("deck", (UNKNOWN,) * spare[paladins_of(seat)])


def _with_spots(pieces: Cards, vacant: list[str]) -> Cards:
    """Each `?` takes a spot from the end of the list."""
    return tuple(vacant.pop() if spot == UNKNOWN else spot for spot in pieces)
