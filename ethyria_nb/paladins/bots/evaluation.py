"""What a board promises: its score, and what its pieces should add in the rounds that are left.

Time is counted in "chances", which are halves of a round.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from ethyria_nb.paladins.bots.rehearsal import average
from ethyria_nb.paladins.bots.weights import Weights
from ethyria_nb.paladins.cards.schema import Outsider
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.player import Player, WorkshopBits, covered_sides
from ethyria_nb.paladins.model.rewards import Option, Reward
from ethyria_nb.paladins.model.state import ORDER_POINTS, State
from ethyria_nb.paladins.model.vocabulary import (
    ACTION_INDEX,
    ATTRIBUTES,
    HIGHEST_LEVEL,
    ROUNDS,
    WORKERS,
    ActionName,
    Cards,
    RewardWord,
    as_word,
)
from ethyria_nb.paladins.rules.scoring import PAID_DEBT_POINTS, UNPAID_DEBT_POINTS


class Goal(NamedTuple):
    """An Order that applies to a player."""

    action: ActionName
    needs: int
    points: int


Goals = tuple[Goal, ...]
Counts = tuple[int, ...]
"""How often a player has taken each of `Components.counted_actions`."""
FutureUses = dict[str, float]
"""How often each action, or other trigger, is still to come."""
Counting = Callable[[Player, Counts, Goals], int]


class Prospects(NamedTuple):
    progress: float
    """What the counted actions should score."""
    savings: float
    """What the Workshops should save."""
    uses: FutureUses


class OutsiderScoring(NamedTuple):
    card: Outsider
    growth: float
    """How fast a round the thing that it scores for grows."""
    count_now: Counting


_HIGHEST_COUNT = 12
"""No count of an action is looked at beyond this."""
_RATES = {"develop": 0.35, "pay-debt": 0.4, "pass": 1.0, "inquisition": 0.6, "inquisition-clean": 0.2}
"""How often a round a trigger comes, where that does not follow from the board."""
_RARE = 0.3
_DEED_WORTHS: dict[RewardWord, float] = {
    "debt": -2.0,
    "pay-debt": 2.0,
    "destroy-debt": 1.5,
    "free-recruit": 2.5,
    "develop": 3.0,
    "pass": -1.0,
}
_OTHER_WORTH = 1.0


@lru_cache(maxsize=4096)
def projected(points: tuple[float, ...], chances: int, likelihood: float, effort: float) -> tuple[float, ...]:
    """What each step of a track is worth to one who has some more chances to move up it."""
    if not chances:
        return points
    later = projected(points, chances - 1, likelihood, effort)
    one_step_up = (*later[1:], later[-1])
    return tuple(here + likelihood * max(0.0, up - here - effort) for here, up in zip(later, one_step_up, strict=True))


def _word_worths(weights: Weights) -> dict[str, float]:
    worths: dict[str, float] = {}
    for word, worth in _DEED_WORTHS.items():
        worths[word] = worth
    for worker in WORKERS:
        worths[worker] = weights.worker + weights.colour
    for attribute in ATTRIBUTES:
        worths[attribute] = weights.level
    worths["labourer"] = weights.worker
    worths["silver"] = 1 / 3 + weights.silver * weights.hoard**2
    worths["tax"] = worths["silver"]
    worths["provision"] = 1 / 3 + weights.provision * weights.hoard**2
    worths["remove-suspicion"] = weights.suspicion
    return worths


class Outlook:
    """Once a player has passed in the last round, it is exactly their score."""

    def __init__(self, context: Context, weights: Weights) -> None:
        components = context.components
        self.components = components
        self.weights = weights
        self._right_side = [ACTION_INDEX[action] for action in components.right_side]
        self._track = tuple(float(components.level_points(level)) for level in range(HIGHEST_LEVEL + 1))
        self._wall_points = {wall.id: int(wall.points) for wall in components.walls.values()}
        self._average_wall = average(self._wall_points[card] for card in context.dealer.box["walls"])
        self._word_worths = _word_worths(weights)
        self._abilities = {card.id: (card.trigger, self.worth(card.ability)) for card in components.townsfolk.values()}
        self._extra_workers = {card.id: card.workers.workers() - 2 for card in components.paladins.values()}

        # Most moves change few parts of a board, so each part is remembered.
        self._goals = lru_cache(256)(self._find_goals)
        self._ladder = lru_cache(1024)(self._find_ladder)
        self._prospects = lru_cache(4096)(self._find_prospects)
        self._attributes = lru_cache(4096)(self._find_attributes)
        self._scorings = lru_cache(256)(self._find_scorings)

    def value(self, state: State, seat: int) -> float:
        return sum(self.terms(state, seat).values())

    def terms(self, state: State, seat: int) -> dict[str, float]:
        """The parts of the outlook. Each name has a reason in the catalogue."""
        player = state.players[seat - 1]
        chances = self.chances(state, player)
        counts = self.counts(player)
        goals = self.goals(state, player)
        progress, savings, uses = self._prospects(counts, player.workshops, goals, chances)
        round_left = 0.0  # the share of this round that the player still has before them
        if not player.passed and state.phase != "over":
            round_left = min(1.0, sum(player.pool) / 6)
        spendable = 1.0 if chances > 1 else round_left
        walls = sum([self._wall_points.get(card, self._average_wall) for card in player.walls])
        return {
            "attributes": self._attributes(player.levels, chances),
            "progress": progress + walls,
            "workshops": savings,
            "townsfolk": self._townsfolk(player, uses, chances),
            "outsiders": self._outsiders(player, counts, goals, chances),
            "workers": self._workers(player) if spendable else 0.0,
            "goods": self._goods(player, spendable),
            "debts": self._debts(player, chances + round_left),
            "suspicion": -self._risk(state, seat, chances, round_left),
            "vacancy": self._vacancy(player, round_left),
            "paladin": self._paladins(player, uses, chances, round_left),
        }

    def worth(self, reward: Reward) -> float:
        """Roughly, and whatever the board."""
        return max(map(self._option_worth, reward.options), default=0.0)

    def _option_worth(self, option: Option) -> float:
        return sum(self._word_worths.get(gain.kind, _OTHER_WORTH) * gain.amount for gain in option)

    def chances(self, state: State, player: Player) -> int:
        """The last round has one while workers remain."""
        if state.phase == "over":
            return 0
        if state.round < ROUNDS:
            return 2 * (ROUNDS - state.round)
        return int(not player.passed and sum(player.pool) > 2)

    def future_uses(self, state: State, player: Player) -> FutureUses:
        goals = self.goals(state, player)
        return self._prospects(self.counts(player), player.workshops, goals, self.chances(state, player)).uses

    # Counted actions and Orders

    def goals(self, state: State, player: Player) -> Goals:
        return self._goals(state.open_orders)

    def _find_goals(self, cards: Cards) -> Goals:
        goals = []
        for card, points in zip(cards, ORDER_POINTS, strict=False):
            order = self.components.orders.get(card)
            if order:
                goals.append(Goal(order.action, order.count, points))
        return tuple(goals)

    def counts(self, player: Player) -> Counts:
        return (
            player.developed,
            len(player.monks),
            len(player.walls),
            len(player.outposts),
            len(player.jars),
            len(player.attacked),
            len(player.converted),
        )

    def use_points(self, action: ActionName, count: int) -> float:
        uses = self.components.uses.get(action)
        if not uses or not count:
            return 0
        return uses[min(count, len(uses)) - 1].points

    def _find_ladder(self, action: ActionName, goals: Goals, chances: int) -> tuple[float, ...]:
        """What it is worth to have taken an action no times, once, twice and so on."""
        highest = max([_HIGHEST_COUNT, *(goal.needs for goal in goals)])
        points = []
        for count in range(highest + 1):
            from_orders = sum(goal.points for goal in goals if goal.action == action and count >= goal.needs)
            points.append(self.use_points(action, count) + from_orders)
        return projected(tuple(points), chances, self.weights.pace, self.weights.effort)

    def _find_prospects(
        self, counts: Counts, workshops: tuple[WorkshopBits, ...], goals: Goals, chances: int
    ) -> Prospects:
        weights = self.weights
        ordered = {goal.action for goal in goals}
        progress = 0.0
        saved = 0.0
        uses = {trigger: rate * chances / 2 for trigger, rate in _RATES.items()}
        for action, count in zip(self.components.counted_actions, counts, strict=True):
            ladder = self._ladder(action, goals, chances)
            progress += ladder[min(count, len(ladder) - 1)]

            covered = covered_sides(workshops[ACTION_INDEX[action]])
            rate = _RATES.get(action, weights.habit) + weights.order_pull * (action in ordered)
            rate += weights.shop_pull * len(covered)
            limit = len(self.components.uses.get(action, ())) or _HIGHEST_COUNT
            uses[action] = min(rate * chances / 2, max(0, limit - count))
            # The left space asks for a colour, so it is the better one to cover.
            saved += uses[action] * (len(covered) + weights.colour * ("left" in covered))
        return Prospects(progress, weights.workshop * saved, uses)

    # The other terms

    def _find_attributes(self, levels: tuple[int, ...], chances: int) -> float:
        track = projected(self._track, chances, self.weights.growth, 0.0)
        access = self.weights.access * chances / (2 * ROUNDS)
        return sum(track[level] + access * level for level in levels[: len(self.components.attributes)])

    def _townsfolk(self, player: Player, uses: FutureUses, chances: int) -> float:
        income = 0.0
        for card in player.hired:
            if card in self._abilities:
                trigger, worth = self._abilities[card]
                income += worth * uses.get(trigger, _RARE * chances / 2)
        return self.weights.ability * income

    def _workers(self, player: Player) -> float:
        _, *coloured, criminals = player.pool
        colours = len(coloured) - coloured.count(0) + 2 * criminals
        return self.weights.worker * sum(player.pool) + self.weights.colour * colours

    def _goods(self, player: Player, spendable: float) -> float:
        goods = player.silver + player.provisions
        if not spendable:
            return goods // 3
        weights = self.weights
        silver = weights.silver * (1 - weights.hoard**player.silver)
        provisions = weights.provision * (1 - weights.hoard**player.provisions)
        return goods / 3 + spendable * (silver + provisions) / (1 - weights.hoard)

    def _debts(self, player: Player, time_left: float) -> float:
        points = UNPAID_DEBT_POINTS * player.debts + PAID_DEBT_POINTS * player.paid_debts
        hope = min(1.0, time_left / 6)
        return points + self.weights.redemption * hope * 3 * (1 - (2 / 3) ** player.debts)

    def _risk(self, state: State, seat: int, chances: int, round_left: float) -> float:
        held = len(state.players[seat - 1].suspicion)
        if not held:
            return 0.0
        holds_most = held == max([len(player.suspicion) for player in state.players])
        danger = self.weights.suspicion * held + self.weights.accused * holds_most
        return danger * min(1.0, chances / 4 + round_left / 2)

    def _vacancy(self, player: Player, round_left: float) -> float:
        vacant = 0
        if round_left:
            for index in self._right_side:
                if not player.placed[index]:
                    vacant += 1 + player.workshops[index].bit_count()
        return self.weights.vacancy * round_left * vacant

    def _paladins(self, player: Player, uses: FutureUses, chances: int, round_left: float) -> float:
        """This round's, and the one that waits on top of the deck."""
        merit = 0.0
        if round_left:
            merit += round_left * self._paladin(player.paladin, uses, chances)
        if chances > 1 and player.paladins.top:
            merit += self._paladin(player.paladins.top[0], uses, chances)
        return self.weights.paladin * merit

    def _paladin(self, card: str, uses: FutureUses, chances: int) -> float:
        paladin = self.components.paladins.get(card)
        if paladin is None:
            return 0.0
        return 2 * uses.get(paladin.action, 0.0) / (chances or 1) + self._extra_workers[card]

    # Converted Outsiders

    def _outsiders(self, player: Player, counts: Counts, goals: Goals, chances: int) -> float:
        if not player.converted:
            return 0.0
        total = 0.0
        for card, growth, count_now in self._scorings(player.converted):
            count = count_now(player, counts, goals)
            if chances:
                total += card.plus + (count + growth * chances / 2) / card.per
            else:
                total += card.plus + count // card.per
        return total

    def _find_scorings(self, converted: Cards) -> list[OutsiderScoring]:
        outsiders = self.components.outsiders
        cards = [outsiders[card] for card in converted if card in outsiders]
        mercenaries = sum(card.scores == "mercenaries" for card in cards)
        return [
            OutsiderScoring(card, self._growth(card.scores), self._counting(card.scores, mercenaries)) for card in cards
        ]

    def _growth(self, what: str) -> float:
        if what in self.components.counted_actions or what == "townsfolk":
            return self.weights.outsider
        if what in ATTRIBUTES:
            return 2 * self.weights.outsider
        return self.weights.outsider / 3

    def _counting(self, what: str, mercenaries: int) -> Counting:
        """How to count the thing that an Outsider scores for."""
        index: dict[str, int] = {action: index for index, action in enumerate(self.components.counted_actions)}
        if what in index:
            return lambda player, counts, goals: counts[index[what]]
        if what in ATTRIBUTES:
            attribute = as_word(what, ATTRIBUTES)
            return lambda player, counts, goals: player.level(attribute)

        def goals_met(player: Player, counts: Counts, goals: Goals) -> int:
            return sum(counts[index[goal.action]] >= goal.needs for goal in goals if goal.action in index)

        countings: dict[str, Counting] = {
            "orders": goals_met,
            "townsfolk": lambda player, counts, goals: len(player.hired),
            "mercenaries": lambda player, counts, goals: mercenaries,
            "debts": lambda player, counts, goals: player.debts,
            "paid_debts": lambda player, counts, goals: player.paid_debts,
            "suspicion": lambda player, counts, goals: len(player.suspicion),
        }
        if what in countings:
            return countings[what]
        people = {card.id for card in self.components.outsiders.values() if card.people == what}
        return lambda player, counts, goals: len(people.intersection(player.attacked))
