"""The course of a game: whose turn comes next, and what happens between rounds."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import ClassVar, Protocol

from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.player import NOTHING_PLACED, Player
from ethyria_nb.paladins.model.rewards import Reward
from ethyria_nb.paladins.model.state import FIRST_FAVOUR_ROUND, State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.tuples import replace_at
from ethyria_nb.paladins.model.vocabulary import GAP, ROUNDS, Cards, Phase
from ethyria_nb.paladins.rules.actions.absolve import PlaceJar
from ethyria_nb.paladins.rules.actions.choosing import ChooseAction
from ethyria_nb.paladins.rules.actions.develop import PlaceWorkshop
from ethyria_nb.paladins.rules.actions.outsiders import ChooseOutsider
from ethyria_nb.paladins.rules.actions.passing import KeepWorkers
from ethyria_nb.paladins.rules.actions.pray import ClearAction
from ethyria_nb.paladins.rules.actions.recruit import FREE_RECRUIT, ChooseTownsfolk, DraftTownsfolk
from ethyria_nb.paladins.rules.actions.spots import ChooseSpot
from ethyria_nb.paladins.rules.card_rows import refresh_row
from ethyria_nb.paladins.rules.inquisition import ChooseWitness
from ethyria_nb.paladins.rules.open_cards import reveal_each, reveal_open_cards
from ethyria_nb.paladins.rules.paladins import AssignPaladin, DrawPaladins, ShowPaladin
from ethyria_nb.paladins.rules.paying import PayOrBorrow
from ethyria_nb.paladins.rules.scoring import Scorer
from ethyria_nb.paladins.rules.taverns import ChooseTavern, clear_taverns, lay_out_taverns
from ethyria_nb.paladins.turn.events import PlayerEvent, TableEvent
from ethyria_nb.paladins.turn.gaining import ChooseReward
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Decision


class SoloOpponent(Protocol):
    """What the rounds ask of the opponent in a solo game."""

    def set_difficulty(self, turn: Turn, orders: Cards) -> None: ...

    def start_round(self, turn: Turn) -> None: ...

    def turn_tasks(self, seat: int) -> list[Task]: ...


def opens_turn(task: Task) -> bool:
    """Whether a decision is the first of a player's turn."""
    if isinstance(task, AssignPaladin):
        return task.name == "paladin"
    return isinstance(task, (ChooseAction, ChooseTavern, DraftTownsfolk))


class BecameStartPlayer(PlayerEvent, key="start-player"):
    pass


class RoundBegan(TableEvent, key="round"):
    n: int


class OrderOpened(TableEvent, key="order"):
    card: str


class FavourOpened(TableEvent, key="new-favour"):
    place: int
    reward: Reward


class GameEnded(TableEvent, key="game-over"):
    pass


class Won(PlayerEvent, key="win"):
    n: int


class SharedWin(PlayerEvent, key="shared-win"):
    n: int


class Rounds:
    draft_decision: ClassVar[type[DraftTownsfolk]] = DraftTownsfolk
    action_decision: ClassVar[type[ChooseAction]] = ChooseAction
    paladin_rule: ClassVar[str] = "P-ROUND-4"

    def __init__(self, context: Context, scorer: Scorer, opponent: SoloOpponent) -> None:
        self.seats = context.seats
        self.components = context.components
        self.scorer = scorer
        self.opponent = opponent
        self.turn_tasks = cache(self._find_turn_tasks)

    def decisions(self) -> tuple[type[Decision], ...]:
        """Every kind of decision that has moves of its own."""
        return (
            self.action_decision,
            AssignPaladin,
            ChooseTavern,
            ChooseWitness,
            ChooseSpot,
            ChooseOutsider,
            ChooseTownsfolk,
            PlaceJar,
            PlaceWorkshop,
            ChooseReward,
            PayOrBorrow,
            ClearAction,
            KeepWorkers,
        )

    # The start

    def begin(self, turn: Turn) -> None:
        """Name what lies open in a position, and open its turn."""
        state = turn.state
        lot_rule = "P-AI-5" if self.seats.solo else "P-SET-8"
        for lots in reveal_each(turn, state.lots, turn.context.dealer.lot_kind, lot_rule):
            state.lots = lots
        self.reveal_open_cards(turn)
        self._follow_lots(turn)
        has_passed = state.phase == "actions" and state.player(state.active_seat).passed
        if state.phase != "over" and not has_passed:
            turn.later(*self.turn_tasks(state.phase, state.active_seat))

    def reveal_open_cards(self, turn: Turn) -> None:
        reveal_open_cards(turn)

    def _follow_lots(self, turn: Turn) -> None:
        state = turn.state
        lots = state.lots
        state.lots = ()
        if self.seats.solo:
            self.opponent.set_difficulty(turn, lots)
        elif lots:
            state.start_player = int(lots[0].removeprefix("player-"))
            state.active_seat = self.seats.turn_order(state)[-1]
            turn.log(BecameStartPlayer(state.start_player), "P-SET-8")

    # Turns

    def starts_turn(self, state: State) -> bool:
        """Whether a position can describe this state."""
        return len(state.queue) == 1 and opens_turn(state.queue[0])

    def _find_turn_tasks(self, phase: Phase, seat: int) -> Sequence[Task]:
        """What a turn in this phase consists of."""
        if seat == self.seats.opponent:
            return self.opponent.turn_tasks(seat)
        if phase == "actions":
            return [self.action_decision(seat, "P-ROUND-7")]
        if phase == "paladins":
            rule = self.paladin_rule
            return [DrawPaladins(seat, rule), AssignPaladin(seat, rule, self.components.paladin_fates)]
        if phase == "taverns":
            return [ShowPaladin(seat, "P-ROUND-5"), ChooseTavern(seat, "P-ROUND-5")]
        return [self.draft_decision(seat, "P-SET-9", FREE_RECRUIT, ("hire",))]

    def _give_turn(self, turn: Turn, seat: int, phase: Phase) -> None:
        state = turn.state
        state.active_seat = seat
        state.phase = phase
        if phase != "draft" and seat != self.seats.opponent:
            state.turn_number += 1
        turn.later(*self.turn_tasks(phase, seat))

    def next_turn(self, turn: Turn) -> None:
        """Go on once the queue is empty."""
        if turn.state.phase == "actions":
            self._next_action(turn)
        else:
            self._next_choice(turn)

    def _next_action(self, turn: Turn) -> None:
        """P-ROUND-7, P-AI-20: turns go round until everybody has passed."""
        players = turn.state.players
        seat = turn.state.active_seat
        for _ in players:
            seat = seat % len(players) + 1
            if not players[seat - 1].passed:
                self._give_turn(turn, seat, "actions")
                return
        self.end_round(turn)

    def _next_choice(self, turn: Turn) -> None:
        """In the other phases each player has one turn. P-SET-9: the draft goes against the turn order."""
        state = turn.state
        order = self.seats.turn_order(state)
        if state.phase == "draft":
            order.reverse()
        if state.active_seat != order[-1]:
            following = order[order.index(state.active_seat) + 1]
            self._give_turn(turn, following, state.phase)
        elif state.phase == "draft":
            refresh_row(turn, self.components.townsfolk_row, 0, "P-SET-9")
            self.start_round(turn)
        elif state.phase == "paladins":
            self._give_turn(turn, state.start_player, "taverns")
        else:
            self._give_turn(turn, state.start_player, "actions")

    # Rounds

    def start_round(self, turn: Turn) -> None:
        state = turn.state
        state.round += 1
        state.phase = "paladins"
        if state.round > 1:  # P-ROUND-1, P-AI-6
            state.start_player = state.start_player % self.seats.players + 1
        state.active_seat = state.start_player
        turn.log(RoundBegan(state.round), "P-ROUND-1")
        self._open_kings_cards(turn)
        if self.seats.solo:
            self.opponent.start_round(turn)
        lay_out_taverns(turn)
        self._give_turn(turn, state.start_player, "paladins")

    def _open_kings_cards(self, turn: Turn) -> None:
        """P-ROUND-2"""
        state = turn.state
        if state.round <= len(state.orders):
            index = state.round - 1
            order = turn.reveal(state.orders[index], "orders", "P-ROUND-2", place=str(index + 1))
            state.orders = replace_at(state.orders, index, order)
            turn.log(OrderOpened(order), "P-ROUND-2")
        if state.round >= FIRST_FAVOUR_ROUND:
            index = state.round - FIRST_FAVOUR_ROUND
            favour = turn.reveal(state.favours[index], "favours", "P-ROUND-2", place=str(index + 1))
            state.favours = replace_at(state.favours, index, favour)
            turn.log(FavourOpened(index + 1, self.components.favours[favour].reward), "P-ROUND-2")

    def end_round(self, turn: Turn) -> None:
        state = turn.state
        if state.round == ROUNDS:
            self.end_game(turn)
            return
        for row in self.components.card_rows:
            if self.seats.solo:
                refresh_row(turn, row, 2, row.solo_rule)
            else:
                refresh_row(turn, row, 1, row.rule)
        clear_taverns(state)
        state.on_favours = tuple(GAP for _ in state.on_favours)  # P-ROUND-12
        for seat in state.seats():
            _reset_board(turn.player(seat))
        self.start_round(turn)

    def end_game(self, turn: Turn) -> None:
        state = turn.state
        state.phase = "over"
        state.active_seat = min(state.active_seat, self.seats.players)
        turn.log(GameEnded(), "P-SCORE-1")
        result = self.scorer.result(state)
        rule = "P-SCORE-8" if result.tied else "P-GEN-1"
        outcome = Won if len(result.winners) == 1 else SharedWin
        for seat in result.winners:
            turn.log(outcome(seat, result.scores[seat - 1]), rule)


def _reset_board(player: Player) -> None:
    """P-ROUND-6: a Paladin serves for one round."""
    if player.paladin:
        player.paladins = player.paladins.replace("played", (*player.paladins.played, player.paladin))
    player.paladin = ""
    player.paladin_shown = False
    player.passed = False
    player.placed = NOTHING_PLACED
