"""The bots' choices, and the hints' values, reasons and odds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from math import ceil
from operator import attrgetter
from typing import ClassVar, get_args

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.mind import Estimates, Mind, RandomSource
from ethyria_nb.core.engine.rules import Rules
from ethyria_nb.paladins.bots.evaluation import Outlook
from ethyria_nb.paladins.bots.planning import Line, Planner
from ethyria_nb.paladins.bots.rehearsal import Rehearsal, average
from ethyria_nb.paladins.bots.shortlist import Shortlist, aim
from ethyria_nb.paladins.bots.weights import Weights
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.context.dealer import paladins_of
from ethyria_nb.paladins.model.state import PILES, State
from ethyria_nb.paladins.model.vocabulary import ROUNDS, Cards
from ethyria_nb.paladins.rules.actions.passing import PASS_MOVE
from ethyria_nb.paladins.rules.paladins import AssignPaladin
from ethyria_nb.paladins.rules.rounds import Rounds
from ethyria_nb.paladins.rules.taverns import ChooseTavern
from ethyria_nb.paladins.turn.queue import Reshuffled
from ethyria_nb.paladins.turn.tasks import next_decision

_ENDLESS = 500
"""An owner's cards may allow a round without end, so after this many turns a head the bots pass."""
_NOTABLE = 0.2
_HINT_WIDTH = 3
_WIDEST_CHOICE = 80
"""Large pools make long rounds with many choices. Beyond this many moves times workers, a hint searches less."""
_WHOLE_ROUND = 12
_GLANCE = 1
_REVIEWED_MOVES = 2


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

    def __init__(self, rules: Rules[State], context: Context, rounds: Rounds) -> None:
        super().__init__(rules)
        self.seats = context.seats
        self.components = context.components
        self.dealer = context.dealer
        self.outlook = self.outlook_kind(context, self.weights)
        self.shortlist = self.shortlist_kind(context, self.outlook)
        self.rehearsal = Rehearsal(context, rounds)

    def evaluate(self, state: State, player: int) -> float:
        """The lead in outlook over the best of the others."""
        if state.phase == "over":
            return super().evaluate(state, player)
        return self.outlook.value(state, player) - self._best_rival(state, player)

    def _best_rival(self, state: State, player: int) -> float:
        return max(self.outlook.value(state, seat) for seat in state.seats() if seat != player)

    def _planner(self, player: int) -> Planner:
        return Planner(self.rehearsal, self.shortlist, self.outlook, player)

    # Choosing

    def _moves_to_try(self, known: State, player: int) -> list[Move]:
        moves = self.shortlist.moves(known, player, wide=True)
        if known.turn_number > _ENDLESS * self.seats.players and PASS_MOVE in moves:
            return [PASS_MOVE]
        return moves

    def greedy(self, known: State, player: int, rng: RandomSource) -> Move:
        lines = self._planner(player).openings(known, self._moves_to_try(known, player))
        return max(lines, key=attrgetter("value")).first

    def expert(self, known: State, player: int, rng: RandomSource, samples: int) -> Move:
        decision = next_decision(known)
        if isinstance(decision, AssignPaladin) and decision.name != "paladin":  # it changes nothing in this round
            return self.greedy(known, player, rng)
        planner = self._planner(player)
        lines = planner.openings(known, self._moves_to_try(known, player))
        # In the last round only the score at the pass is true, so it looks that far.
        horizon = _WHOLE_ROUND if known.round == ROUNDS else self.horizon
        if not isinstance(decision, AssignPaladin | ChooseTavern):
            return planner.best(lines, samples, horizon, hasty=True).first

        # What these are good for shows only some turns later, so each gets a search of its own.
        best_lines: dict[Move, Line] = {line.first: line for line in sorted(lines, key=attrgetter("value"))}
        plans = [planner.best([line], ceil(samples / 3), horizon + 1) for line in best_lines.values()]
        return max(plans, key=attrgetter("merit")).first

    # Advising

    def estimate(self, known: State, player: int, rng: RandomSource, samples: int) -> Estimates:
        """The lead at the end of the best round found. Samples differ in the Walls and Suspicion that it draws."""
        planner = self._planner(player)
        moves = self.rules.legal_moves(known)
        lines = {move: planner.openings(known, [move]) for move in moves}
        tried = self.shortlist.moves(known, player, wide=True)
        width = _HINT_WIDTH if len(tried) * sum(known.player(player).pool) <= _WIDEST_CHOICE else 1
        plans = {move: planner.best(lines[move], width, _WHOLE_ROUND) for move in tried}
        return self._sampled(known, player, lines, plans, rng, samples)

    def _compare(self, known: State, player: int, played: Move, rng: RandomSource, samples: int) -> Estimates:
        """Each likely move is followed a little way. Only the best few, and the one played, go on to the pass."""
        planner = self._planner(player)
        moves = dict.fromkeys([*self.shortlist.moves(known, player, wide=True), played])
        lines = {move: planner.openings(known, [move]) for move in moves}
        glances = {move: planner.best(lines[move], 1, _GLANCE).merit for move in moves}
        kept = [*sorted(moves, key=glances.__getitem__, reverse=True)[:_REVIEWED_MOVES], played]
        plans = {move: planner.best(lines[move], 1, _WHOLE_ROUND) for move in kept}
        return self._sampled(known, player, {move: lines[move] for move in plans}, plans, rng, samples)

    def _sampled(
        self,
        known: State,
        player: int,
        lines: Mapping[Move, list[Line]],
        plans: Mapping[Move, Line],
        rng: RandomSource,
        samples: int,
    ) -> Estimates:
        before = known.player(player)
        at_once = {move: max(line.value for line in openings) for move, openings in lines.items()}
        tried_by_aim = {aim(move): move for move in plans}

        wall_luck = self._wall_luck(known)
        tax_luck = self._tax_luck(known)
        deals = [(_shuffled(wall_luck, rng), _shuffled(tax_luck, rng)) for _ in range(samples)]
        rival = self._best_rival(known, player)
        estimates = {}
        for move in lines:
            # Another crew for the same action is judged by the workers that it leaves.
            similar = move if move in plans else tried_by_aim[aim(move)]
            value = plans[similar].merit - rival + min(0.0, at_once[move] - at_once[similar])
            after = plans[similar].state.player(player)
            built = len(after.walls) - len(before.walls)
            suspected = after.suspicion.count(UNKNOWN)
            estimates[move] = [value + sum(walls[:built]) + sum(taxes[:suspected]) for walls, taxes in deals]
        return estimates

    def _wall_luck(self, known: State) -> list[float]:
        """By how much each unseen Wall beats the average."""
        worths = []
        for card in self.dealer.could_be(known, "walls"):
            wall = self.components.walls[card]
            worths.append(wall.points + self.weights.level * wall.strength + self.outlook.worth(wall.reward))
        return _above_average(worths)

    def _tax_luck(self, known: State) -> list[float]:
        taxes = [self.components.suspicion[card].tax for card in self.dealer.could_be(known, "suspicion")]
        return _above_average([tax * (1 / 3 + self.weights.silver) for tax in taxes])

    def reason(self, known: State, player: int, move: Move, say: Voice) -> str:
        """The largest gain and the largest loss of the move's turn."""
        best = max(self._planner(player).openings(known, [move]), key=attrgetter("value"))
        before = self.outlook.terms(known, player)
        after = self.outlook.terms(best.state, player)
        changes = {name: after[name] - before[name] for name in before}
        gain = max(changes, key=changes.__getitem__)
        loss = min(changes, key=changes.__getitem__)
        good = say(f"mind.gain.{gain}") if changes[gain] > _NOTABLE else ""
        bad = say(f"mind.loss.{loss}") if changes[loss] < -_NOTABLE else ""
        if good and bad:
            return say("mind.but", good=good, bad=bad)
        return good or bad

    # Odds

    def odds(self, known: State, player: int) -> Mapping[str, Mapping[str, float]]:
        odds = {}
        for name, cards in self.next_cards(known, player):
            if cards:
                odds[name] = {card: copies / len(cards) for card, copies in Counter(cards).items()}
        return odds

    def top_cards(self, known: State, kind: str, deck: Cards) -> Cards:
        """What a deck's top card may be, each as likely as the next."""
        if deck and deck[0] == UNKNOWN:
            return tuple(self.dealer.could_be(known, kind))
        return deck[:1]

    def next_cards(self, known: State, player: int) -> Iterator[tuple[str, Cards]]:
        for name in PILES:
            pile = known.pile(name)
            cards = self.top_cards(known, name, pile.deck)
            if not cards and name in get_args(Reshuffled):
                cards = pile.discard
            yield name, cards
        yield "orders", self.top_cards(known, "orders", known.face_down_orders)
        yield "favours", self.top_cards(known, "favours", known.face_down_favours)
        yield "paladins", self.top_cards(known, paladins_of(player), known.player(player).paladins.whole_deck())


def _above_average(worths: list[float]) -> list[float]:
    usual = average(worths)
    return [worth - usual for worth in worths]


def _shuffled(values: list[float], rng: RandomSource) -> list[float]:
    return sorted(values, key=lambda _: rng.random())
