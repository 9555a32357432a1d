"""Degodass's bot. It plays a turn out on the visible grid, with exact odds for the card that is revealed."""

from __future__ import annotations

from typing import ClassVar

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.chance import Seeded
from ethyria_nb.core.engine.mind import Estimates, RandomSource
from ethyria_nb.core.engine.step import Step
from ethyria_nb.ethyria.board.cards import DWARF, ELF, FOREST, GOBLIN, HUMAN, KINDS, PLAIN, PORTAL
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import BIT, legend_mask, legend_names
from ethyria_nb.ethyria.bots.bot import Bot, square_of
from ethyria_nb.ethyria.bots.odds import Odds
from ethyria_nb.ethyria.bots.outcomes import Outcomes, certain, mean_value, spread
from ethyria_nb.ethyria.rules.state import State
from ethyria_nb.ethyria.rules.words import verb_of
from ethyria_nb.ethyria.scenarios.degodass.bot.dragons import runway
from ethyria_nb.ethyria.scenarios.degodass.bot.legends import Chances
from ethyria_nb.ethyria.scenarios.degodass.bot.prospect import Prospect
from ethyria_nb.ethyria.scenarios.degodass.bot.value import promise
from ethyria_nb.ethyria.scenarios.degodass.flight import flights
from ethyria_nb.ethyria.scenarios.degodass.rules import DegodassRules

POINTS = 100
"""The value of a won game. The private methods here count it as 1."""
_GOOD_OPENINGS = ("F-E-", "-E-F")
"""The bottom rows that won most often in trials."""
_OPENING_BONUS = 0.05
_USEFUL = ELF + HUMAN + DWARF + GOBLIN + PORTAL
_FRAGILE_FIRST = ("goblin-vs-elf", "elf-vs-dwarf", "two-elves", "human-elf", "three-forests", "four-tribes")
"""The order in which Legends are claimed."""


def _useful_odds(now: Prospect) -> Odds:
    """The odds of a face-down card. A plain stands for every card that no Legend needs."""
    total = sum(now.unseen.values()) - now.unseen[FOREST]
    odds = {card: now.unseen[card] / total for card in _USEFUL if now.unseen[card]}
    odds[PLAIN] = max(1 - sum(odds.values()), 0)
    return odds


class DegodassBot(Bot[State]):
    ruleset: DegodassRules
    samples: ClassVar[int] = 14
    """How many of the likeliest actions the expert follows through the dragon's move."""
    hint_samples: ClassVar[int] = 512
    doubt: ClassVar[float] = 2.8

    # What a position is worth

    def prospect(self, state: State) -> Prospect:
        known = self.ruleset.hide(state)
        pool = self.ruleset.dealer.unseen(known)
        wanted = legend_mask(known.legends)
        turns = len(known.deck)
        if self.ruleset.rulings.empty_deck == "reveal":
            turns += known.kingdom.face_down.bit_count() // 2
        unseen = {kind: pool.count(kind) for kind in KINDS}
        return Prospect(known.kingdom.watching(wanted), wanted, unseen, len(known.deck), turns)

    def evaluate(self, state: State, player: int) -> float:
        if state.phase == "over":
            return POINTS if self.ruleset.goal_met(state) else 0
        return POINTS * promise(self.prospect(state))

    def _wins(self, now: Prospect) -> bool:
        """DEG-9: whether all the Legends that are left can be claimed at once."""
        return self.ruleset.rulings.sixth_legend == "met" and not now.unmet

    def _promise(self, now: Prospect) -> float:
        return 1.0 if self._wins(now) else promise(now)

    def _after_flight(self, now: Prospect) -> float:
        """The value after the best of the dragons' moves."""
        if self._wins(now) or not now.wanted:
            return 1.0
        ahead = flights(now.grid, self.ruleset.rulings).values()
        if not ahead:
            return promise(now)
        safe = [now.grid.swap(flight.start, flight.end) for flight in ahead if not flight.burns]
        return max([self._promise(now.with_grid(grid)) for grid in safe], default=0)

    def _after_action(self, now: Prospect, *, may_claim: bool, flies: bool) -> float:
        met = now.grid.met & now.wanted
        if may_claim and met:
            now = now.claiming(next(BIT[name] for name in _FRAGILE_FIRST if BIT[name] & met))
        if flies:
            return self._after_flight(now)
        return self._promise(now)

    def _best(self, known: State) -> float:
        """The value of a turn that is under way."""
        now = self.prospect(known)
        if known.phase == "fly":
            return self._after_flight(now)
        moves = self._shortlist(known, now, self.samples)
        return max([mean_value(self._outcomes(known, now, move)) for move in moves], default=0)

    # What moves lead to

    def _outcomes(self, known: State, now: Prospect, move: Move) -> Outcomes:
        match verb_of(move):
            case "arrange":
                bonus = _OPENING_BONUS if move.args[0] in _GOOD_OPENINGS else 0
                return certain(self.evaluate(self._played(known, move), 1) / POINTS + bonus)
            case "draw":
                return self._draw_outcomes(known)
            case "claim":
                return self._claim_outcomes(known, now, move)
            case "decline":
                return certain(self._after_flight(now))
            case "dragon":
                flight = flights(now.grid, self.ruleset.rulings)[move]
                if flight.burns:
                    return certain(0)
                return certain(self._promise(now.with_grid(now.grid.swap(flight.start, flight.end))))
            case _:
                return self._action_outcomes(known, now, move, flies=True)

    def _played(self, known: State, move: Move) -> State:
        """For a move that turns up no card."""
        return self.ruleset.play(known, move, Step(Seeded(0), 0))

    def _draw_outcomes(self, known: State) -> Outcomes:
        outcomes = []
        for card, chance in self.deck_odds(known).items():
            if chance:
                drawn = known.replace(deck=known.deck[1:], drawn=card, phase="drawn")
                outcomes.append((chance, self._best(drawn)))
        return outcomes

    def _claim_outcomes(self, known: State, now: Prospect, move: Move) -> Outcomes:
        if known.phase == "claim":
            return certain(self._after_flight(now.claiming(BIT[move.args[0]])))
        after = self._played(known, move)
        if after.phase == "over":
            return certain(self.evaluate(after, 1) / POINTS)
        if after.phase == "start" and after.deck:
            return self._draw_outcomes(after)
        return certain(self._best(after))

    def _action_outcomes(self, known: State, now: Prospect, move: Move, *, flies: bool) -> Outcomes:
        """For a move that lays the drawn card or reveals one."""
        square = square_of(known, move)
        may_claim = not known.has_claimed
        if not known.drawn:
            now = now._replace(turns=now.turns - 1)
        if verb_of(move) == "place":
            laid = now.with_grid(now.grid.put(square, known.drawn))
            return certain(self._after_action(laid, may_claim=may_claim, flies=flies))
        outcomes = []
        for card, chance in _useful_odds(now).items():
            value = self._after_action(now.revealing(square, card), may_claim=may_claim, flies=flies)
            outcomes.append((chance, value))
        return outcomes

    # Choosing

    def _shortlist(self, known: State, now: Prospect, count: int) -> list[Move]:
        """The actions that look best before any dragon moves."""
        moves = [move for move in self.ruleset.legal_moves(known) if verb_of(move) != "claim"]
        if len(moves) <= count:
            return moves
        reveals = [move for move in moves if verb_of(move) == "reveal"]
        if reveals and known.drawn not in _USEFUL + FOREST:
            moves = reveals

        def glance(move: Move) -> float:
            return mean_value(self._action_outcomes(known, now, move, flies=False))

        return sorted(moves, key=glance, reverse=True)[:count]

    def estimate(self, known: State, player: int, rng: RandomSource, samples: int) -> Estimates:
        now = self.prospect(known)
        offset = rng.random()
        estimates = {}
        for move in self.ruleset.legal_moves(known):
            values = spread(self._outcomes(known, now, move), offset, samples)
            estimates[move] = [POINTS * value for value in values]
        return estimates

    def greedy(self, known: State, player: int, rng: RandomSource) -> Move:
        return self.expert(known, player, rng, 1)

    def expert(self, known: State, player: int, rng: RandomSource, samples: int) -> Move:
        now = self.prospect(known)
        if known.in_phase("start", "drawn"):
            if claims := self.legal(known, "claim"):
                return min(claims, key=lambda claim: _FRAGILE_FIRST.index(claim.args[0]))
            moves = self._shortlist(known, now, samples)
        else:
            moves = list(self.ruleset.legal_moves(known))
        if len(moves) == 1:
            return moves[0]
        return max(moves, key=lambda move: mean_value(self._outcomes(known, now, move)))

    # Explaining

    def reason(self, known: State, player: int, move: Move, say: Voice) -> str:
        now = self.prospect(known)
        match verb_of(move):
            case "claim" | "draw":
                return say(f"why.{move.verb}")
            case "arrange":
                return say("why.runway", n=round(runway(self._played(known, move).kingdom)))
            case "dragon":
                flight = flights(now.grid, self.ruleset.rulings)[move]
                if flight.burns:
                    return ""
                return _largest_change(now, now.grid.swap(flight.start, flight.end), say, flights_spent=1)
            case "place":
                return _largest_change(now, now.grid.put(square_of(known, move), known.drawn), say, flights_spent=0)
            case "reveal":
                return _why_reveal(now, square_of(known, move), say)
            case _:
                return ""


def _why_reveal(now: Prospect, square: int, say: Voice) -> str:
    grid = now.grid
    completing = [card for card in _USEFUL if now.unseen[card] and grid.put(square, card).met & ~grid.met]
    if completing:
        return say("why.may-meet", cards=completing)
    if grid.adjacent(square) & grid.squares_of(ELF):
        return say("why.by-elf")
    return say("why.far")


def _largest_change(now: Prospect, after: Grid, say: Voice, *, flights_spent: int) -> str:
    """The largest difference between two grids, in words."""
    if broken := legend_names(now.grid.met & ~after.met):
        return say("why.breaks", legend=broken[0])
    if runway(now.grid) - runway(after) > flights_spent + 1.5:
        return say("why.cramps")
    if made := legend_names(after.met & ~now.grid.met):
        return say("why.meets", legend=made[0])
    before = Chances(now, now.turns).of_legend
    later = Chances(now.with_grid(after), now.turns).of_legend
    gains = {legend: later[legend] - before[legend] for legend in later}
    legend = max(gains, key=lambda legend: abs(gains[legend]), default="")
    if legend and abs(gains[legend]) > 0.02:
        return say("why.helps" if gains[legend] > 0 else "why.hinders", legend=legend)
    return say("why.runway", n=round(runway(after)))
