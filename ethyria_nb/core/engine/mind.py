"""How a game's bots think. This one needs only the rules, and a game may give a subclass that knows more."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Generic, Protocol, TypeVar

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.chance import Seeded
from ethyria_nb.core.engine.rules import Rules
from ethyria_nb.core.engine.step import Question, Step

S = TypeVar("S")

Estimates = dict[Move, list[float]]
"""For each move, its value in each sample. All moves meet the same samples, so that they can be compared in pairs."""

BOT_NAMES = ("random", "greedy", "expert")
LARGEST_BUDGET = 10**6

_LONGEST_TURN = 3
_WIN = 10.0


class RandomSource(Protocol):
    def random(self) -> float: ...


def fresh_chance(rng: RandomSource) -> Seeded:
    return Seeded(int(rng.random() * 2**53))


def mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


class Mind(Generic[S]):
    """How a game's bots think. `known` has always been through `hide` for `player`, who is to move.

    >>> class Cautious(Mind):
    ...     def evaluate(self, state, player):
    ...         return self.rules.score(state, player)

    Return one from `Variant.mind`.

    All chance comes from `rng.random()`, and budgets count samples, so a choice is the same on any machine.
    """

    samples: ClassVar[int] = 8
    """The expert's budget."""
    hint_samples: ClassVar[int] = 64
    unit: ClassVar[str] = "points"
    """What a value is: `points`, or a `chance` to win from 0 to 1."""
    doubt: ClassVar[float] = 0.0
    """The uncertainty that no budget removes, for a mind that works from exact odds, whose samples often all agree.

    Measure it in self-play: the mean distance from the best move's value to that at the same player's next decision.
    """

    def __init__(self, rules: Rules[S]) -> None:
        self.rules = rules

    def evaluate(self, state: S, player: int) -> float:
        """How good a position is: here, the lead over the best of the others, with a bonus for having won."""
        rules = self.rules
        scores = [rules.score(state, seat) for seat in range(1, rules.seats + 1)]
        own_score = scores.pop(player - 1)
        lead = own_score - max(scores, default=0)
        if rules.legal_moves(state):
            return lead
        if player in rules.winners(state):
            return lead + _WIN
        return lead - _WIN

    def deals(self, known: S, rng: RandomSource, samples: int) -> Iterator[tuple[S, Seeded]]:
        """Ways that the hidden cards may lie, each with the chance for its later shuffles."""
        for _ in range(samples):
            chance = fresh_chance(rng)
            yield self.rules.deal(known, Step(chance, 0)), chance

    def turn_value(self, state: S, move: Move, player: int, chance: Seeded, depth: int = 1) -> float:
        """The value after a move and what then seems the best way to finish its turn."""
        rules = self.rules
        turn = rules.turn(state)
        state = rules.play(state, move, Step(chance, depth))
        moves = rules.legal_moves(state)
        if not moves or depth >= _LONGEST_TURN or rules.turn(state) != turn or rules.player(state) != player:
            return self.evaluate(state, player)
        # The next move is chosen on another deal, because the player will not know this one.
        guessed = Seeded(chance.seed + depth)
        guess = state
        if len(moves) > 1:
            guess = rules.deal(rules.hide(state, player), Step(guessed, 0))
        best = max(moves, key=lambda other: self.turn_value(guess, other, player, guessed, depth + 1))
        return self.turn_value(state, best, player, chance, depth + 1)

    def estimate(self, known: S, player: int, rng: RandomSource, samples: int) -> Estimates:
        """Every legal move's values. Hints and reviews are made from them."""
        found: Estimates = {move: [] for move in self.rules.legal_moves(known)}
        for state, chance in self.deals(known, rng, samples):
            for move, values in found.items():
                values.append(self.turn_value(state, move, player, chance))
        return found

    def _compare(self, known: S, player: int, played: Move, rng: RandomSource, samples: int) -> Estimates:
        """For a review, which needs only the move that was played and those that may be better."""
        return self.estimate(known, player, rng, samples)

    def _chance_of(self, value: float) -> float | None:
        """The chance to win that a value stands for, if this mind thinks in chances."""
        return value if self.unit == "chance" else None

    def _odds_of(self, question: Question, state: S) -> Mapping[str, float] | None:
        """The exact chance of each answer to a question that a move from this state raises, if it is known."""
        return None

    def greedy(self, known: S, player: int, rng: RandomSource) -> Move:
        """The first move of the best turn, on one guess at the hidden cards."""
        ((state, chance),) = self.deals(known, rng, 1)
        moves = self.rules.legal_moves(known)
        return max(moves, key=lambda move: (self.turn_value(state, move, player, chance), rng.random()))

    def expert(self, known: S, player: int, rng: RandomSource, samples: int) -> Move:
        """The move with the best mean value over that many samples."""
        found = self.estimate(known, player, rng, samples)
        return max(found, key=lambda move: (mean(found[move]), rng.random()))

    def reason(self, known: S, player: int, move: Move, say: Voice) -> str:
        """Why a player might want the move, beyond what it does at once. It may be empty."""
        return ""

    def odds(self, known: S, player: int) -> Mapping[str, Mapping[str, float]]:
        """For each pile, the chance of each card being the next to come from it."""
        return {}
