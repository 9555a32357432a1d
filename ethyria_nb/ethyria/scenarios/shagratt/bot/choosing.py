"""Shagratt's bot. It plans a walk over the cards seen so far, and values a face-down token at its average."""

from __future__ import annotations

from typing import ClassVar

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.mind import Estimates, RandomSource
from ethyria_nb.ethyria.bots.bot import Bot, Values, best_move, square_of
from ethyria_nb.ethyria.bots.odds import Odds, shares
from ethyria_nb.ethyria.bots.outcomes import certain, spread
from ethyria_nb.ethyria.rules.words import has_verb, verb_of
from ethyria_nb.ethyria.scenarios.shagratt.bargains import gems_offered
from ethyria_nb.ethyria.scenarios.shagratt.bot.errands import errand, profit, traded
from ethyria_nb.ethyria.scenarios.shagratt.bot.plan import Walk, WalkPlanner, ease_of_sparing, options
from ethyria_nb.ethyria.scenarios.shagratt.bot.weights import WEIGHTS, stock, token_value
from ethyria_nb.ethyria.scenarios.shagratt.pieces import HAND, Raid, ShagrattState, goblin
from ethyria_nb.ethyria.scenarios.shagratt.rules import ShagrattRules
from ethyria_nb.ethyria.scenarios.shagratt.walking import STRIDE_OF
from ethyria_nb.ethyria.solo.tokens import TRUCE, WEAPONS, Hidden, as_token

_DEPTH = 12
_RESTLESS = 120
"""From this turn on, some moves are random."""
_RECKLESS = 400
"""By this turn all are, so that every game ends."""
_NUDGE = 0.02
"""What parts moves whose plans are worth the same."""


def _answer_value(raid: Raid, move: Move) -> float:
    """What is held after an answer to a card or a token."""
    match verb_of(move):
        case "yield":
            raid = raid.replace(companions=raid.companions - 1)
        case "trade":
            raid = traded(raid, move)
        case "truce":
            raid = raid.discarding(TRUCE)
        case "bribe":
            raid = raid.discarding(*gems_offered(move))
        case "give":
            raid = raid.discarding(as_token(move.args[0]))
    if not raid.companions:
        return stock(raid) - WEIGHTS.end
    return stock(raid)


def _first_step(planner: WalkPlanner, move: Move) -> Walk:
    """The walk that is just this `go` or `rest`."""
    start = planner.start
    if verb_of(move) == "rest":
        return planner.rested(start)
    stride = STRIDE_OF[move]
    return planner.enter(start, stride.end(planner.shape, start.square), start.hand.replace(stride.card, "", 1))


def _best_walk(planner: WalkPlanner, depth: int, width: int) -> tuple[Move, Walk]:
    """The best walk, after the move that starts it."""
    start = planner.start
    moves = {option.square: option.stride.move for option in options(planner.shape, start.square, start.hand)}
    if not moves:
        return Move("rest"), planner.best([planner.rested(start)], depth, width)
    walk = planner.best([_first_step(planner, move) for move in moves.values()], depth, width)
    return moves[walk.path[0]], walk


def _token_taken(known: ShagrattState, move: Move) -> Hidden | None:
    grid = known.kingdom
    match verb_of(move):
        case "go":
            return known.raid.tokens[STRIDE_OF[move].end(grid.shape, goblin(grid))]
        case "griffin":
            return known.raid.tokens[square_of(known, move)]
        case _:
            return None


def _luck(raid: Raid, offset: float, samples: int) -> list[float]:
    """Samples of what an unknown token is worth above the average."""
    finds = [(chance, token_value(as_token(token), raid)) for token, chance in shares(raid.unnamed()).items()]
    values = spread(finds or certain(0), offset, samples)
    average = sum(values) / samples
    return [value - average for value in values]


class ShagrattBot(Bot[ShagrattState]):
    ruleset: ShagrattRules
    samples: ClassVar[int] = 3
    """How many walks to each square the expert keeps."""
    hint_samples: ClassVar[int] = 512
    doubt: ClassVar[float] = 0.9

    def evaluate(self, state: ShagrattState, player: int) -> float:
        if state.phase != "over":
            return stock(state.raid)
        if self.ruleset.goal_met(state):
            return stock(state.raid) + WEIGHTS.end
        return stock(state.raid) - WEIGHTS.end

    def piles(self, known: ShagrattState) -> dict[str, Odds]:
        piles = {"face-down": self.face_down_odds(known)}
        if "?" in known.raid.tokens:
            piles["tokens"] = shares(known.raid.unnamed())
        return piles

    def _planner(self, known: ShagrattState) -> WalkPlanner:
        return WalkPlanner(known, self.ruleset)

    def _errand(self, known: ShagrattState, planner: WalkPlanner, move: Move, walk: Walk) -> Move | None:
        return errand(known.raid, self.ruleset.legal_moves(known), planner, _first_step(planner, move), walk)

    # Choosing

    def greedy(self, known: ShagrattState, player: int, rng: RandomSource) -> Move:
        if known.phase != "start" or known.turn > _RESTLESS:
            return self._choose(known, rng, depth=0, width=1)
        planner = self._planner(known)
        walks = {move: _first_step(planner, move) for move in self.legal(known, "go", "rest")}
        move = max(walks, key=lambda move: (walks[move].value, rng.random()))
        return self._errand(known, planner, move, walks[move]) or move

    def expert(self, known: ShagrattState, player: int, rng: RandomSource, samples: int) -> Move:
        return self._choose(known, rng, _DEPTH, width=samples)

    def _choose(self, known: ShagrattState, rng: RandomSource, depth: int, width: int) -> Move:
        moves = self.ruleset.legal_moves(known)
        if known.phase == "arrange":
            return moves[0]
        if known.phase != "start":
            return max(moves, key=lambda move: _answer_value(known.raid, move))
        overdue = known.turn - _RESTLESS
        if overdue > 0 and rng.random() * (_RECKLESS - _RESTLESS) < overdue:
            return moves[int(rng.random() * len(moves))]
        planner = self._planner(known)
        move, walk = _best_walk(planner, depth, width)
        return self._errand(known, planner, move, walk) or move

    # Hints

    def estimate(self, known: ShagrattState, player: int, rng: RandomSource, samples: int) -> Estimates:
        """The samples differ in the token that a move turns up."""
        raid = known.raid
        if known.phase != "start":
            return {move: [_answer_value(raid, move)] * samples for move in self.ruleset.legal_moves(known)}
        luck = _luck(raid, rng.random(), samples)
        estimates = {}
        for move, gain in self._gains(known).items():
            value = stock(raid) + gain
            if _token_taken(known, move) == "?":
                estimates[move] = [value + extra for extra in luck]
            else:
                estimates[move] = [value] * samples
        return estimates

    def _gains(self, known: ShagrattState) -> Values:
        """For the start of a turn: what each move adds to the stock, with the walk that follows it."""
        raid = known.raid
        planner = self._planner(known)
        gains = {}
        walks = {}
        for move in self.legal(known, "go", "rest"):
            walks[move] = planner.best([_first_step(planner, move)], _DEPTH, self.samples)
            gains[move] = max(walks[move].merit(), -2 * WEIGHTS.end)
            if move in STRIDE_OF:
                ways, cover = ease_of_sparing(STRIDE_OF[move].card, raid.hand)
                gains[move] += _NUDGE * (ways + cover / len(HAND))

        # The other moves leave the best walk still to come.
        best = best_move(gains)
        top = gains[best]
        for move in self.ruleset.legal_moves(known):
            match verb_of(move):
                case "peek":
                    gains[move] = top + _NUDGE
                case "trade":
                    gains[move] = top + min(profit(raid, move), 0) - _NUDGE
                case "griffin":
                    loss = WEIGHTS.griffin - planner.worth[square_of(known, move)]
                    gains[move] = top - max(loss, _NUDGE)
        if first := self._errand(known, planner, best, walks[best]):
            gains[first] = top + 2 * _NUDGE
        return gains

    def reason(self, known: ShagrattState, player: int, move: Move, say: Voice) -> str:
        if known.phase != "start" or verb_of(move) == "trade":
            return say(f"why.{move.verb}")
        planner = self._planner(known)
        if has_verb(move, "peek", "griffin"):
            cost = "dear" if planner.tolls()[square_of(known, move)] >= 1 else "cheap"
            return say(f"why.{move.verb}-{cost}")
        return self._why_walk(planner, _first_step(planner, move), say)

    def _why_walk(self, planner: WalkPlanner, first_step: Walk, say: Voice) -> str:
        if not first_step.companions:
            return say("why.last-companion") if first_step.missing else ""
        walk = planner.best([first_step], _DEPTH, self.samples)
        for square in walk.path[len(first_step.path) :]:
            if planner.tokens[square] in WEAPONS:
                return say("why.to-weapon", square=planner.shape.names[square])
        start = planner.start
        if finds := (start.tokens & ~walk.tokens).bit_count():
            return say("why.costly-route" if walk.companions < start.companions else "why.route", n=finds)
        if planner.learning and walk.useful:
            return say("why.waits")
        return say("why.nowhere")
