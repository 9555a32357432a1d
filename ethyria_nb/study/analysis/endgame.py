"""Searching a move out to the end of the game, over every card that may come to light."""

from __future__ import annotations

from itertools import count
from typing import Any, NamedTuple

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.engine.history import MANUAL
from ethyria_nb.core.engine.step import Question, Step, Unanswered
from ethyria_nb.core.engine.variant import Variant

_DEEPEST = 12
_FORCED = 0.25
"""A move with no alternative takes up this much of the depth."""


class Bounds(NamedTuple):
    """What is proved about a chance to win, with the best play on all sides."""

    low: float
    high: float

    @property
    def is_exact(self) -> bool:
        return self.high - self.low < 1e-9


OPEN = Bounds(0.0, 1.0)


class Endgame:
    """It plays on what the player knows, as a game from the real box is played, and tries each answer to a question."""

    def __init__(self, variant: Variant[Any], player: int, tries: int) -> None:
        self._variant = variant
        self._player = player
        self._tries = tries

    def bounds(self, known: object, move: Move) -> Bounds:
        """It looks ever deeper, until the chance is exact or it has tried as many moves as it may."""
        proved = OPEN
        for depth in count():
            if proved.is_exact or self._tries <= 0 or depth > _DEEPEST:
                break
            found = self._after(known, move, depth)
            proved = Bounds(max(proved.low, found.low), min(proved.high, found.high))
        return proved

    def _after(self, state: object, move: Move, depth: float, answers: tuple[str, ...] = ()) -> Bounds:
        if self._tries <= 0:
            return OPEN
        self._tries -= 1
        try:
            after = self._variant.play(state, move, Step(MANUAL, 0, answers))
        except Unanswered as stop:
            question = stop.question
        else:
            return self._position(after, depth)
        return self._over_cards(question, state, move, depth, answers)

    def _over_cards(
        self, question: Question, state: object, move: Move, depth: float, answers: tuple[str, ...]
    ) -> Bounds:
        if question.owner not in (None, self._player) or not question.options:  # the player would not see it
            return OPEN
        odds = None if answers else self._variant.mind._odds_of(question, state)
        found = {}
        for card in question.options:
            found[card] = self._after(state, move, depth, (*answers, card))
            if odds is None and found[card] == OPEN:
                return OPEN
        widest = Bounds(min(each.low for each in found.values()), max(each.high for each in found.values()))
        if odds is None or widest.is_exact:
            return widest
        low = sum(odds.get(card, 0) * each.low for card, each in found.items())
        lost = sum(odds.get(card, 0) * (1 - each.high) for card, each in found.items())
        return Bounds(low, 1 - lost)

    def _position(self, state: object, depth: float) -> Bounds:
        variant = self._variant
        moves = variant.legal_moves(state)
        if not moves:
            result = float(self._player in variant.winners(state))
            return Bounds(result, result)
        depth -= _FORCED if len(moves) == 1 else 1
        is_own_turn = variant.player(state) == self._player
        if depth < 0 or (not is_own_turn and any(map(variant.is_secret, moves))):
            return OPEN
        lows = []
        highs = []
        for move in moves:
            low, high = self._after(state, move, depth)
            if is_own_turn and low == 1:
                return Bounds(1.0, 1.0)
            lows.append(low)
            highs.append(high)
        if is_own_turn:
            return Bounds(max(lows), max(highs))
        # One of several rivals may not care to stop this player.
        return Bounds(min(lows), min(highs) if variant.seats == 2 else max(highs))
