"""Shagratt's bots. They plan a walk over the cards seen so far, and value a face-down token at its average."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.mind import Estimates, Mind, RandomSource
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.ethyria.board.cards import NAMES
from ethyria_nb.ethyria.board.shape import squares_in
from ethyria_nb.ethyria.bots.odds import Odds, face_down_odds, shares
from ethyria_nb.ethyria.bots.outcomes import Outcomes, spread
from ethyria_nb.ethyria.rules.state import ARRANGE, OVER, START, State
from ethyria_nb.ethyria.scenarios.shagratt.bot.plan import (
    WEIGHTS,
    Planner,
    Walk,
    judged,
    spare,
    steps,
    stock,
    token_value,
)
from ethyria_nb.ethyria.scenarios.shagratt.pieces import HAND, Raid, goblin
from ethyria_nb.ethyria.solo.tokens import GRIFFIN, TRUCE, WEAPONS

if TYPE_CHECKING:
    from ethyria_nb.ethyria.scenarios.shagratt.rules import Shagratt

_CARDS = {name: card for card, name in NAMES.items()}
_DEPTH = 12
_RESTLESS, _RECKLESS = 120, 400
"""From the first of these turns some moves are random, and by the second all are, so that every game ends."""
_NUDGE = 0.02
"""What parts moves whose plans are worth the same."""


def _answered(raid: Raid, move: Move) -> Raid:
    """What is held after an answer to a card or a token."""
    if move.verb == "yield":
        return raid.but(companions=raid.companions - 1)
    if move.verb == "trade":
        return raid.discarding(move.args[0]).gaining(move.args[1])
    paid = {"truce": [TRUCE], "bribe": [f"gem-{value}" for value in move.args], "give": list(move.args)}
    return raid.discarding(*paid.get(move.verb, ()))


def _profit(raid: Raid, trade: Move) -> float:
    """From using a smuggler that was kept."""
    return stock(_answered(raid, trade)) - stock(raid) - WEIGHTS.smuggler


class ShagrattMind(Mind[State]):
    rules: Shagratt
    samples: ClassVar[int] = 3
    """How many walks to each square the expert keeps."""
    hint_samples: ClassVar[int] = 512
    doubt: ClassVar[float] = 0.9

    def evaluate(self, state: State, player: int) -> float:
        if state.phase == OVER:
            return stock(state.extra) + (WEIGHTS.end if self.rules.goal_met(state) else -WEIGHTS.end)
        return stock(state.extra)

    def _first(self, planner: Planner, move: Move) -> Walk:
        start = planner.start
        if move.verb == "rest":
            return planner.rested(start)
        there = planner.shape.beside(start.square, move.args[0]) or 0
        return planner.enter(start, there, start.hand.replace(_CARDS[move.args[1]], "", 1))

    def _walk(self, planner: Planner, depth: int, width: int) -> tuple[Move, Walk]:
        start = planner.start
        ways = {
            to: Move(f"go {way} {NAMES[card]}") for way, card, to, _ in steps(planner.shape, start.square, start.hand)
        }
        if not ways:
            return Move("rest"), planner.best([planner.rested(start)], depth, width)
        walk = planner.best([self._first(planner, move) for move in ways.values()], depth, width)
        return ways[walk.path[0]], walk

    def _errand(self, known: State, planner: Planner, move: Move, walk: Walk) -> Move | None:
        """A trade, a look or a griffin's flight that is worth making before the walk."""
        raid, names, legal = known.extra, planner.shape.names, self.rules.legal_moves(known)
        if trades := [other for other in legal if other.verb == "trade" and _profit(raid, other) > 0]:
            return max(trades, key=lambda trade: _profit(raid, trade))
        if not any(other.verb in ("peek", "griffin") for other in legal):
            return None
        tolls, start = planner.tolls(), planner.start
        unknown = [n for n, token in enumerate(raid.tokens) if token == UNKNOWN and planner.weapon_odds]
        weapons = [n for n, token in enumerate(raid.tokens) if token in WEAPONS]
        griffins, danger = raid.held.count(GRIFFIN), start.tribes | start.dragons
        if griffins >= start.missing == len(weapons):
            return Move(f"griffin {names[weapons[0]]}")
        if unknown and Move(f"peek {names[unknown[0]]}") in legal:
            # A look is best spent on a token that would be dear to try, and soon.
            soon = [n for n in walk.path if n in unknown and danger >> n & 1]
            square = soon[0] if soon else min(unknown, key=lambda n: (tolls[n] < 1, tolls[n]))
            return Move(f"peek {names[square]}")
        if not griffins:
            return None
        if others := [n for n in squares_in(raid.seen) if raid.tokens[n] == GRIFFIN and tolls[n] >= 1]:
            return Move(f"griffin {names[others[0]]}")
        first = self._first(planner, move)
        pays = first.companions < start.companions or first.truces < start.truces or first.gems < start.gems
        if not walk.missing and (walk.companions or len(walk.path) == 1 or not pays):
            return None
        if pays and weapons:
            return Move(f"griffin {names[max(weapons, key=tolls.__getitem__)]}")
        if unknown and (not first.companions or (pays and not walk.companions) or len(unknown + weapons) <= griffins):
            return Move(f"griffin {names[max(unknown, key=tolls.__getitem__)]}")
        return None

    def _choose(self, known: State, rng: RandomSource, depth: int, width: int) -> Move:
        moves = self.rules.legal_moves(known)
        if known.phase == ARRANGE:
            return moves[0]
        if known.phase != START:
            return max(moves, key=lambda move: self._answer_value(known, move))
        if known.turn > _RESTLESS and rng.random() * (_RECKLESS - _RESTLESS) < known.turn - _RESTLESS:
            return moves[int(rng.random() * len(moves))]
        planner = Planner(known, self.rules.rulings)
        move, walk = self._walk(planner, depth, width)
        return self._errand(known, planner, move, walk) or move

    def _answer_value(self, known: State, move: Move) -> float:
        raid = _answered(known.extra, move)
        return stock(raid) - (0 if raid.companions else WEIGHTS.end)

    def greedy(self, known: State, player: int, rng: RandomSource) -> Move:
        moves = self.rules.legal_moves(known)
        if known.phase != START or known.turn > _RESTLESS:
            return self._choose(known, rng, 0, 1)
        planner = Planner(known, self.rules.rulings)
        walks = {move: self._first(planner, move) for move in moves if move.verb in ("go", "rest")}
        move = max(walks, key=lambda move: (walks[move].value, rng.random()))
        return self._errand(known, planner, move, walks[move]) or move

    def expert(self, known: State, player: int, rng: RandomSource, samples: int) -> Move:
        return self._choose(known, rng, _DEPTH, samples)

    def _values(self, known: State) -> dict[Move, float]:
        """For the start of a turn: what each move adds to the stock, with the walk that follows it."""
        raid, moves, planner = known.extra, self.rules.legal_moves(known), Planner(known, self.rules.rulings)
        values, walks = {}, {}
        for move in moves:
            if move.verb in ("go", "rest"):
                walk = walks[move] = planner.best([self._first(planner, move)], _DEPTH, self.samples)
                ways, cover = spare(_CARDS[move.args[1]], raid.hand) if move.args else (0, 0)
                values[move] = max(judged(walk), -2 * WEIGHTS.end) + _NUDGE * (ways + cover / len(HAND))
        best = max(values, key=values.__getitem__)
        top, errand = values[best], self._errand(known, planner, best, walks[best])
        for move in moves:
            if move.verb == "peek":
                values[move] = top + _NUDGE
            elif move.verb == "trade":
                values[move] = top + min(_profit(raid, move), 0) - _NUDGE
            elif move.verb == "griffin":
                loss = WEIGHTS.griffin - planner.worth[planner.shape.numbers[move.args[0]]]
                values[move] = top - max(loss, _NUDGE)
        if errand:
            values[errand] = top + 2 * _NUDGE
        return values

    def estimate(self, known: State, player: int, rng: RandomSource, samples: int) -> Estimates:
        """The samples differ in the token that a move turns up."""
        raid, moves = known.extra, self.rules.legal_moves(known)
        if known.phase != START:
            return {move: [self._answer_value(known, move)] * samples for move in moves}
        odds, offset, now = shares(raid.unnamed()), rng.random(), stock(raid)
        finds: Outcomes = [(chance, token_value(token, raid)) for token, chance in odds.items()]
        luck = spread(finds or [(1, 0)], offset, samples)
        luck = [value - sum(luck) / samples for value in luck]
        return {
            move: [now + value + (extra if self._finds(known, move) == UNKNOWN else 0) for extra in luck]
            for move, value in self._values(known).items()
        }

    def _finds(self, known: State, move: Move) -> str:
        """The token that a move takes."""
        shape, tokens = known.kingdom.shape, known.extra.tokens
        if move.verb == "go":
            return str(tokens[shape.beside(goblin(known.kingdom), move.args[0])])
        return str(tokens[shape.numbers[move.args[0]]]) if move.verb == "griffin" else ""

    def odds(self, known: State, player: int) -> dict[str, Odds]:
        raid = known.extra
        tokens = shares(raid.unnamed()) if UNKNOWN in raid.tokens else {}
        piles = {"face-down": face_down_odds(self.rules.dealer, known), "tokens": tokens}
        return {name: pile for name, pile in piles.items() if pile}

    def reason(self, known: State, player: int, move: Move, say: Voice) -> str:
        if known.phase != START:
            return say(f"why.{move.verb}")
        planner = Planner(known, self.rules.rulings)
        start, names = planner.start, planner.shape.names
        if move.verb in ("peek", "griffin"):
            dear = planner.tolls()[planner.shape.numbers[move.args[0]]] >= 1
            return say(f"why.{move.verb}-{'dear' if dear else 'cheap'}")
        first = self._first(planner, move)
        if not first.companions:
            return say("why.last-companion") if first.missing else ""
        walk = planner.best([first], _DEPTH, self.samples)
        ahead = walk.path[len(first.path) :]
        if weapons := [n for n in ahead if planner.tokens[n] in WEAPONS]:
            return say("why.to-weapon", square=names[weapons[0]])
        if finds := (start.tokens & ~walk.tokens).bit_count():
            losses = start.companions - walk.companions
            return say("why.costly-route" if losses else "why.route", n=finds)
        return say("why.waits" if planner.learning and walk.useful else "why.nowhere")
