"""The bots' choices, and the hints' values, reasons and odds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, ClassVar

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.mind import Estimates, Mind, RandomSource
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.paladins.bots.evaluation import Outlook
from ethyria_nb.paladins.bots.planning import Line, Planner
from ethyria_nb.paladins.bots.rehearsal import Rehearsal, average
from ethyria_nb.paladins.bots.shortlist import Shortlist, aim
from ethyria_nb.paladins.bots.weights import Weights
from ethyria_nb.paladins.model.state import OVER, Cards, State
from ethyria_nb.paladins.model.vocabulary import ROUNDS
from ethyria_nb.paladins.model.vocabulary import move as move_of

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins

_ENDLESS = 500
"""An owner's cards may allow a round without end, so after this many turns a head the bots pass."""
_NOTABLE = 0.2
_HINT_WIDTH = 3
_WHOLE_ROUND = 12
_PASS = move_of("pass")


class PaladinsMind(Mind[State]):
    """It plans with an average card in place of each hidden one, so no choice can lean on a card not yet seen."""

    samples: ClassVar[int] = 3
    """The expert draws no samples: its budget is how many lines it keeps after each turn."""
    horizon: ClassVar[int] = 3
    """How many turns it looks beyond this one."""
    hint_samples: ClassVar[int] = 200
    weights: ClassVar[Weights] = Weights()
    outlook_kind: ClassVar[type[Outlook]] = Outlook
    shortlist_kind: ClassVar[type[Shortlist]] = Shortlist
    rules: Paladins

    def __init__(self, rules: Paladins) -> None:
        super().__init__(rules)
        self.outlook = self.outlook_kind(rules, self.weights)
        self.rehearsal, self.shortlist = Rehearsal(rules), self.shortlist_kind(self.outlook)

    def evaluate(self, state: State, player: int) -> float:
        """The lead in outlook over the best of the others."""
        if state.phase == OVER:
            return super().evaluate(state, player)
        return self.outlook.value(state, player) - self._best_rival(state, player)

    def _best_rival(self, state: State, player: int) -> float:
        return max(self.outlook.value(state, seat) for seat in range(1, self.rules.seats + 1) if seat != player)

    # Choosing

    def _openings(self, known: State, player: int) -> tuple[Planner, list[Line]]:
        planner = Planner(self.rehearsal, self.shortlist, player)
        moves = self.shortlist.moves(known, player, wide=True)
        if known.turn > _ENDLESS * self.rules.players and _PASS in moves:
            moves = [_PASS]
        return planner, planner.openings(known, moves)

    def greedy(self, known: State, player: int, rng: RandomSource) -> Move:
        return max(self._openings(known, player)[1], key=lambda line: line.value).first

    def expert(self, known: State, player: int, rng: RandomSource, samples: int) -> Move:
        kind = known.queue[0].kind
        if kind in self.rules.paladin_fates:  # it changes nothing in this round
            return self.greedy(known, player, rng)
        planner, lines = self._openings(known, player)
        # In the last round only the score at the pass is true, so it looks that far.
        horizon = _WHOLE_ROUND if known.round == ROUNDS else self.horizon
        if kind not in ("paladin", "tavern"):
            return planner.best(lines, samples, horizon, hasty=True).first
        # What these are good for shows only some turns later, so each gets a search of its own.
        apart = {line.first: line for line in sorted(lines, key=lambda line: line.value)}
        plans = (planner.best([line], -(-samples // 3), horizon + 1) for line in apart.values())
        return max(plans, key=lambda plan: plan.merit).first

    # Advising

    def estimate(self, known: State, player: int, rng: RandomSource, samples: int) -> Estimates:
        """The lead at the end of the best round found. Samples differ in the Walls and Suspicion that it draws."""
        planner, moves = Planner(self.rehearsal, self.shortlist, player), self.rules.legal_moves(known)
        lines = {move: planner.openings(known, [move]) for move in moves}
        at_once = {move: max(line.value for line in found) for move, found in lines.items()}
        tried = self.shortlist.moves(known, player, wide=True)
        # Large pools make long rounds with many choices, and those get a narrower search.
        width = _HINT_WIDTH if len(tried) * sum(known.players[player - 1].pool) <= 80 else 1
        plans = {move: planner.best(lines[move], width, _WHOLE_ROUND) for move in tried}
        siblings = {aim(move): move for move in tried}
        piles = self._surprises(known)
        luck = [[sorted(pile, key=lambda _: rng.random()) for pile in piles] for _ in range(samples)]
        rival, before, found = self._best_rival(known, player), known.players[player - 1], {}
        for move in moves:
            like = move if move in plans else siblings[aim(move)]
            # Another crew for the same action is judged by the workers that it leaves.
            value = plans[like].merit - rival + min(0.0, at_once[move] - at_once[like])
            after = plans[like].state.players[player - 1]
            drawn, suspected = len(after.walls) - len(before.walls), after.suspicion.count(UNKNOWN)
            found[move] = [value + sum(walls[:drawn]) + sum(taxes[:suspected]) for walls, taxes in luck]
        return found

    def _surprises(self, known: State) -> tuple[list[float], list[float]]:
        """By how much each unseen Wall, and each unseen Suspicion card, beats the average."""
        rules, w = self.rules, self.outlook.w
        rows = [rules.walls[card] for card in rules.dealer.could_be(known, "walls")]
        walls = [row.points + w.level * row.strength + self.outlook.worth(row.reward) for row in rows]
        taxes = [rules.suspicion[card].tax * (1 / 3 + w.silver) for card in rules.dealer.could_be(known, "suspicion")]
        return [worth - average(walls) for worth in walls], [worth - average(taxes) for worth in taxes]

    def reason(self, known: State, player: int, move: Move, say: Voice) -> str:
        """The largest gain and the largest loss of the move's turn."""
        lines = Planner(self.rehearsal, self.shortlist, player).openings(known, [move])
        after = self.outlook.terms(max(lines, key=lambda line: line.value).state, player)
        changes = {name: after[name] - value for name, value in self.outlook.terms(known, player).items()}
        gain, loss = max(changes, key=changes.__getitem__), min(changes, key=changes.__getitem__)
        good = say(f"mind.gain.{gain}") if changes[gain] > _NOTABLE else ""
        bad = say(f"mind.loss.{loss}") if changes[loss] < -_NOTABLE else ""
        return say("mind.but", good=good, bad=bad) if good and bad else good or bad

    def odds(self, known: State, player: int) -> Mapping[str, Mapping[str, float]]:
        piles = {name: cards for name, cards in self.next_cards(known, player) if cards}
        return {name: {card: n / len(cards) for card, n in Counter(cards).items()} for name, cards in piles.items()}

    def candidates(self, known: State, kind: str, deck: Cards) -> Cards:
        """What a deck's top card may be, each as likely as the next."""
        return tuple(self.rules.dealer.could_be(known, kind)) if deck[:1] == (UNKNOWN,) else deck[:1]

    def next_cards(self, known: State, player: int) -> Iterator[tuple[str, Cards]]:
        for name in ("townsfolk", "outsiders", "walls"):
            yield name, self.candidates(known, name, getattr(known, name).deck)
        for name in ("taverns", "suspicion", *(["schemes"] if self.rules.robot else [])):
            pile = getattr(known, name)  # an empty one is made anew from its discards
            yield name, self.candidates(known, name, pile.deck) or pile.discard
        yield "orders", self.candidates(known, "orders", known.orders[len(known.open_orders) :])
        yield "favours", self.candidates(known, "favours", known.favours[len(known.open_favours) :])
        own = known.players[player - 1].retinue
        yield "paladins", self.candidates(known, f"paladins/{player}", own.top + own.deck + own.bottom)
