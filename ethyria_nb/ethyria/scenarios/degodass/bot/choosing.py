"""Degodass's bots. They play a turn out on the visible grid, with exact odds for the card that is revealed."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.chance import Seeded
from ethyria_nb.core.engine.mind import Estimates, RandomSource
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.core.engine.step import Step
from ethyria_nb.ethyria.board.cards import DWARF, ELF, FOREST, GOBLIN, HUMAN, INDEX, KINDS, PLAIN, PORTAL
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import BIT, legend_mask, legend_names
from ethyria_nb.ethyria.bots.odds import CardCounter
from ethyria_nb.ethyria.bots.outcomes import Outcomes, expected, spread
from ethyria_nb.ethyria.rules.state import ARRANGE, CLAIM, DRAWN, FLY, OVER, START, State
from ethyria_nb.ethyria.scenarios.degodass.bot.dragons import runway
from ethyria_nb.ethyria.scenarios.degodass.bot.legends import Prospect, chances
from ethyria_nb.ethyria.scenarios.degodass.bot.value import promise
from ethyria_nb.ethyria.scenarios.degodass.flight import flights

if TYPE_CHECKING:
    from ethyria_nb.ethyria.scenarios.degodass.rules import Degodass

POINTS = 100
"""The value of a won game."""
_OPENINGS, _OPENING_BONUS = ("F-E-", "-E-F"), 0.05
"""The bottom rows that won most often in trials."""
_USEFUL = ELF + HUMAN + DWARF + GOBLIN + PORTAL
_FRAGILE_FIRST = ("goblin-vs-elf", "elf-vs-dwarf", "two-elves", "human-elf", "three-forests", "four-tribes")


def _seen(unseen: tuple[int, ...], card: str) -> tuple[int, ...]:
    n = INDEX[card]
    return (*unseen[:n], max(unseen[n] - 1, 0), *unseen[n + 1 :])


def _face_down_odds(unseen: tuple[int, ...]) -> list[tuple[float, str]]:
    """A plain stands for every card that no Legend needs."""
    total = sum(unseen) - unseen[INDEX[FOREST]]
    odds = [(unseen[INDEX[card]] / total, card) for card in _USEFUL if unseen[INDEX[card]]]
    return [*odds, (max(1 - sum(chance for chance, _ in odds), 0), PLAIN)]


class DegodassMind(CardCounter):
    rules: Degodass
    samples: ClassVar[int] = 14
    """How many of the likeliest actions the expert follows through the dragon's move."""
    hint_samples: ClassVar[int] = 512
    doubt: ClassVar[float] = 2.8

    def prospect(self, state: State) -> Prospect:
        known = self.rules.hide(state, 1)
        pool, wanted, grid = self.rules.dealer.unseen(known), legend_mask(known.legends), known.kingdom
        turns = len(known.deck) + (grid.face_down.bit_count() // 2 if self._reveals_on else 0)
        grid = grid._replace(watched=wanted, met=grid.met & wanted)
        return Prospect(grid, wanted, tuple(map(pool.count, KINDS)), len(known.deck), turns)

    @property
    def _reveals_on(self) -> bool:
        return self.rules.rulings["empty-deck"] == "reveal"

    def evaluate(self, state: State, player: int) -> float:
        if state.phase == OVER:
            return POINTS * self.rules.goal_met(state)
        return POINTS * promise(self.prospect(state))

    def _wins(self, now: Prospect) -> bool:
        """DEG-9: whether all the Legends that are left can be claimed at once."""
        return self.rules.rulings["sixth-legend"] == "met" and not now.wanted & ~now.grid.met

    def _promise(self, now: Prospect) -> float:
        return 1.0 if self._wins(now) else promise(now)

    def _flown(self, now: Prospect) -> float:
        """After the best of the dragons' moves."""
        if self._wins(now):
            return 1.0
        grid, rest = now.grid, now[1:]
        if not now.wanted or not (ways := flights(grid, self.rules.rulings)):
            return promise(now)
        safe = [grid.swap(flight.start, flight.end) for flight in ways.values() if not flight.burns]
        return max((self._promise(Prospect(flown, *rest)) for flown in safe), default=0)

    def _acted(self, now: Prospect, may_claim: bool, flies: bool) -> float:
        if may_claim and (met := now.grid.met & now.wanted):
            now = now._replace(wanted=now.wanted ^ next(BIT[name] for name in _FRAGILE_FIRST if BIT[name] & met))
        return self._flown(now) if flies else self._promise(now)

    def _action(self, known: State, now: Prospect, move: Move, *, flies: bool) -> Outcomes:
        grid, wanted, unseen, deck, turns = now
        square, may_claim = grid.shape.numbers[move.args[0]], not known.has_claimed
        turns -= not known.drawn
        if move.verb == "reveal":
            return [
                (p, self._acted(Prospect(grid.put(square, c), wanted, _seen(unseen, c), deck, turns), may_claim, flies))
                for p, c in _face_down_odds(unseen)
            ]
        laid = grid.put(square, known.drawn)
        return [(1, self._acted(Prospect(laid, wanted, unseen, deck, turns), may_claim, flies))]

    def _shortlist(self, known: State, now: Prospect, count: int) -> list[Move]:
        """The actions that look best before any dragon moves."""
        moves = [move for move in self.rules.legal_moves(known) if move.verb != "claim"]
        if len(moves) <= count:
            return moves

        def glance(move: Move) -> float:
            return expected(self._action(known, now, move, flies=False))

        useless = known.drawn not in _USEFUL + FOREST and any(move.verb == "reveal" for move in moves)
        return sorted([m for m in moves if not useless or m.verb == "reveal"], key=glance, reverse=True)[:count]

    def _best(self, known: State) -> float:
        """The value of a turn that is under way."""
        if known.phase == OVER:
            return float(self.rules.goal_met(known))
        now = self.prospect(known)
        if known.phase == FLY:
            return self._flown(now)
        moves = self._shortlist(known, now, self.samples)
        return max((expected(self._outcomes(known, now, move)) for move in moves), default=0)

    def _outcomes(self, known: State, now: Prospect, move: Move) -> Outcomes:
        if move.verb in ("place", "reveal"):
            return self._action(known, now, move, flies=True)
        if move.verb == "dragon":
            flight = flights(now.grid, self.rules.rulings)[move]
            flown = now._replace(grid=now.grid.swap(flight.start, flight.end))
            return [(1, 0 if flight.burns else self._promise(flown))]
        if move.verb == "decline":
            return [(1, self._flown(now))]
        if move.verb == "draw":
            drawn = known.but(deck=known.deck[1:], phase=DRAWN)
            return [(p, self._best(drawn.but(drawn=card))) for card, p in self.odds(known, 1)["deck"].items() if p]
        if known.phase == CLAIM:
            return [(1, self._flown(now._replace(wanted=now.wanted ^ BIT[move.args[0]])))]
        after = self._after(known, move)
        if known.phase == ARRANGE:
            return [(1, self.evaluate(after, 1) / POINTS + _OPENING_BONUS * (move.args[0] in _OPENINGS))]
        if after.phase == OVER:
            return [(1, self.evaluate(after, 1) / POINTS)]
        if after.phase == START and after.deck:
            return self._outcomes(after, now, Move("draw"))
        return [(1, self._best(after))]

    def _after(self, known: State, move: Move) -> State:
        """For a move that turns up no card."""
        return self.rules.play(known, move, Step(Seeded(0), 0))

    def estimate(self, known: State, player: int, rng: RandomSource, samples: int) -> Estimates:
        now, offset = self.prospect(known), rng.random()
        return {
            move: [POINTS * value for value in spread(self._outcomes(known, now, move), offset, samples)]
            for move in self.rules.legal_moves(known)
        }

    def greedy(self, known: State, player: int, rng: RandomSource) -> Move:
        return self.expert(known, player, rng, 1)

    def expert(self, known: State, player: int, rng: RandomSource, samples: int) -> Move:
        moves, now = self.rules.legal_moves(known), self.prospect(known)
        if known.phase in (START, DRAWN):
            if claims := [move for move in moves if move.verb == "claim"]:
                return min(claims, key=lambda move: _FRAGILE_FIRST.index(move.args[0]))
            moves = tuple(self._shortlist(known, now, samples))
        if len(moves) == 1:
            return moves[0]
        return max(moves, key=lambda move: expected(self._outcomes(known, now, move)))

    def reason(self, known: State, player: int, move: Move, say: Voice) -> str:
        now = self.prospect(known)
        grid = now.grid
        if move.verb in ("claim", "draw"):
            return say(f"why.{move.verb}")
        if move.verb == "decline":
            return ""
        if move.verb == "arrange":
            return say("why.runway", n=round(runway(self._after(known, move).kingdom)))
        if move.verb == "dragon":
            flight = flights(grid, self.rules.rulings)[move]
            return "" if flight.burns else _change(now, grid.swap(flight.start, flight.end), 1, say)
        square = grid.shape.numbers[move.args[0]]
        if move.verb == "place":
            return _change(now, grid.put(square, known.drawn), 0, say)
        met = {card: grid.put(square, card).met & ~grid.met for card in _USEFUL if now.unseen[INDEX[card]]}
        if cards := [card for card in met if met[card]]:
            return say("why.may-meet", cards=cards)
        return say("why.by-elf" if grid.adjacent(square) & grid.showing(ELF) else "why.far")


def _change(now: Prospect, after: Grid, moves_spent: int, say: Voice) -> str:
    """The largest difference between two grids, in words."""
    if broken := legend_names(now.grid.met & ~after.met):
        return say("why.breaks", legend=broken[0])
    if runway(now.grid) - runway(after) > moves_spent + 1.5:
        return say("why.cramps")
    if made := legend_names(after.met & ~now.grid.met):
        return say("why.meets", legend=made[0])
    before, later = chances(now, now.turns)[0], chances(now._replace(grid=after), now.turns)[0]
    gains = {name: later[name] - before[name] for name in later}
    name = max(gains, key=lambda name: abs(gains[name]), default="")
    if name and abs(gains[name]) > 0.02:
        return say("why.helps" if gains[name] > 0 else "why.hinders", legend=name)
    return say("why.runway", n=round(runway(after)))
