"""Who plays."""

from __future__ import annotations

from ethyria_nb.core.base.words import Voice
from ethyria_nb.paladins.model.state import State

OPPONENT = 2
"""The seat of the opponent in a solo game."""


class Seats:
    def __init__(self, players: int, difficulty: str = "") -> None:
        self.players = players
        """How many people or bots play."""
        self.solo = players == 1
        self.opponent = OPPONENT if self.solo else None
        """The seat of the solo opponent, whom the rules run."""
        self.difficulty = difficulty
        self.count = max(2, players)

    def turn_order(self, state: State) -> list[int]:
        """The players from the start player on, without the solo opponent."""
        return [*range(state.start_player, self.players + 1), *range(1, state.start_player)]

    def deciding(self, state: State) -> int:
        """The player who is to move or, at the end, who moved last."""
        if state.queue:
            seat = state.queue[0].seat
            if 1 <= seat <= self.players:
                return seat
        return min(state.active_seat, self.players)

    def name(self, seat: int, say: Voice) -> str:
        if seat == self.opponent:
            return say("who.opponent")
        return say._player(seat)
