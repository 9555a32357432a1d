"""What a board promises: its score, and what its pieces should add in the rounds that are left."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from ethyria_nb.paladins.bots.rehearsal import average
from ethyria_nb.paladins.bots.weights import Weights
from ethyria_nb.paladins.cards.schema import Level
from ethyria_nb.paladins.model.state import OVER, Cards, Player, State
from ethyria_nb.paladins.model.vocabulary import ATTRIBUTES, HIGHEST, INDEX, ROUNDS, WORKERS, Reward
from ethyria_nb.paladins.rules.scoring import ORDER_POINTS, PAID, UNPAID

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins

Goals = tuple[tuple[str, int, int], ...]
"""For each Order that applies: its action, its count and its points."""
Count = Callable[[Player, tuple[int, ...], Goals], int]

_MOST = 12
"""No count of an action is looked at beyond this."""
_RATES = {"develop": 0.35, "pay-debt": 0.4, "pass": 1.0, "inquisition": 0.6, "inquisition-clean": 0.2}
"""How often a round a trigger comes, where that does not follow from the board."""
_RARE = 0.3
_DEEDS = {"debt": -2.0, "pay-debt": 2.0, "destroy-debt": 1.5, "free-recruit": 2.5, "develop": 3.0, "pass": -1.0}


@lru_cache(maxsize=4096)
def projected(points: tuple[float, ...], chances: int, chance: float, effort: float) -> tuple[float, ...]:
    """What each step of a track is worth to one who has some more chances to move up it."""
    if not chances:
        return points
    later = projected(points, chances - 1, chance, effort)
    return tuple(
        here + chance * max(0.0, up - here - effort) for here, up in zip(later, (*later[1:], later[-1]), strict=True)
    )


class Outlook:
    """Once a player has passed in the last round, it is exactly their score."""

    def __init__(self, rules: Paladins, weights: Weights) -> None:
        self.rules, self.w = rules, weights
        self.counted = ("develop", *rules.right_side)
        self._places = [INDEX[name] for name in rules.right_side]
        self._limits = [len(rules.uses.get(name, ())) or _MOST for name in self.counted]
        self._track = tuple(float(rules.tables[Level][str(n)].points) for n in range(HIGHEST + 1))
        self._wall_points = {name: int(wall.points) for name, wall in rules.walls.items()}
        self._blank_wall = average(self._wall_points[card] for card in rules.dealer.boxes["walls"])
        self._worths = {
            **_DEEDS,
            **dict.fromkeys(WORKERS, weights.worker + weights.colour),
            **dict.fromkeys(ATTRIBUTES, weights.level),
            **dict.fromkeys(("silver", "tax"), 1 / 3 + weights.silver * weights.hoard**2),
            "provision": 1 / 3 + weights.provision * weights.hoard**2,
            "labourer": weights.worker,
            "remove-suspicion": weights.suspicion,
        }
        self.abilities = {name: (row.trigger, self.worth(row.ability)) for name, row in rules.townsfolk.items()}
        self._knights = {
            name: (row.action, sum(gain.n for gain in row.workers.gains()) - 2) for name, row in rules.paladins.items()
        }
        # Most moves change few parts of a board, so each part is remembered.
        self.goals = lru_cache(256)(self._goals)
        self._ladder = lru_cache(1024)(self._ladder_now)
        self._scoring = lru_cache(256)(self._scoring_now)
        self.engine = lru_cache(4096)(self._engine)
        self._attributes = lru_cache(4096)(self._attributes_now)

    def worth(self, reward: Reward) -> float:
        """Roughly, and whatever the board."""
        worths = self._worths
        return max((sum(worths.get(g.kind, 1.0) * g.n for g in option) for option in reward.options), default=0.0)

    def _goals(self, orders: Cards) -> Goals:
        rows = self.rules.orders
        paying = zip(orders, ORDER_POINTS, strict=False)
        return tuple((rows[card].action, rows[card].count, points) for card, points in paying if card in rows)

    def goals_of(self, s: State, p: Player) -> Goals:
        return self.goals(s.open_orders)

    def counts(self, p: Player) -> tuple[int, ...]:
        """In the order of `counted`."""
        return p.developed, *map(len, (p.monks, p.walls, p.outposts, p.jars, p.attacked, p.converted))

    def use_points(self, action: str, count: int) -> float:
        uses = self.rules.uses.get(action)
        return uses[min(count, len(uses)) - 1].points if uses and count else 0

    def _attributes_now(self, levels: tuple[int, ...], chances: int) -> float:
        track, access = projected(self._track, chances, self.w.growth, 0.0), self.w.access * chances / (2 * ROUNDS)
        return sum(track[level] + access * level for level in levels[: len(self.rules.attributes)])

    def _ladder_now(self, action: str, goals: Goals, chances: int) -> tuple[float, ...]:
        points = (
            self.use_points(action, n) + sum(worth for name, needs, worth in goals if name == action and n >= needs)
            for n in range(max([_MOST, *(needs for _, needs, _ in goals)]) + 1)
        )
        return projected(tuple(points), chances, self.w.pace, self.w.effort)

    def _engine(
        self, counts: tuple[int, ...], shops: tuple[int, ...], goals: Goals, chances: int
    ) -> tuple[float, float, dict[str, float]]:
        """What counted actions should score, what Workshops save, and how often each action is still to come."""
        w, wanted = self.w, {name: needs for name, needs, _ in goals}
        progress = saved = 0.0
        uses = {name: rate * chances / 2 for name, rate in _RATES.items()}
        for name, count, limit in zip(self.counted, counts, self._limits, strict=True):
            ladder, covered = self._ladder(name, goals, chances), shops[INDEX[name]].bit_count()
            progress += ladder[min(count, len(ladder) - 1)]
            rate = _RATES.get(name, w.habit) + w.order_pull * (name in wanted) + w.shop_pull * covered
            uses[name] = min(rate * chances / 2, max(0, limit - count))
            # The left space asks for a colour, so it is the better one to cover.
            saved += uses[name] * (covered + w.colour * (shops[INDEX[name]] & 1))
        return progress, w.workshop * saved, uses

    def chances(self, s: State, p: Player) -> int:
        """Halves of a round that are left. The last round has one while workers remain."""
        return 0 if s.phase == OVER else 2 * (ROUNDS - s.round) or int(not p.passed and sum(p.pool) > 2)

    def uses(self, s: State, p: Player) -> dict[str, float]:
        return self.engine(self.counts(p), p.shops, self.goals_of(s, p), self.chances(s, p))[2]

    def terms(self, s: State, seat: int) -> dict[str, float]:
        """The parts of the outlook. Each name has a reason in the catalogue."""
        w, p = self.w, s.players[seat - 1]
        chances, counts, goals, workers = self.chances(s, p), self.counts(p), self.goals_of(s, p), sum(p.pool)
        now = 0.0 if p.passed or s.phase == OVER else min(1.0, workers / 6)
        live = 1.0 if chances > 1 else now
        progress, saved, uses = self.engine(counts, p.shops, goals, chances)
        goods, pool = p.silver + p.provisions, p.pool
        spending = w.silver * (1 - w.hoard**p.silver) + w.provision * (1 - w.hoard**p.provisions)
        colours = 4 - pool[1:5].count(0) + 2 * pool[5]
        ahead = min(1.0, (chances + now) / 6)
        risk = 0.0
        if held := len(p.suspicion):
            most = max(len(other.suspicion) for other in s.players[: seat - 1] + s.players[seat:])
            risk = (w.suspicion * held + w.accused * (held >= most)) * min(1.0, chances / 4 + now / 2)
        income = 0.0
        for card in p.hired:
            trigger, worth = self.abilities.get(card, ("", 0.0))
            income += worth * uses.get(trigger, _RARE * chances / 2)
        vacant = 0
        if now:
            for at in self._places:
                if not p.placed[at]:
                    vacant += 1 + p.shops[at].bit_count()
        return {
            "attributes": self._attributes(p.levels, chances),
            "progress": progress + sum([self._wall_points.get(card, self._blank_wall) for card in p.walls]),
            "workshops": saved,
            "townsfolk": w.ability * income,
            "outsiders": self._outsiders(p, counts, goals, chances),
            "workers": w.worker * workers + w.colour * colours if live else 0.0,
            "goods": goods / 3 + live * spending / (1 - w.hoard) if live else goods // 3,
            "debts": UNPAID * p.debts + PAID * p.paid_debts + w.redemption * ahead * 3 * (1 - (2 / 3) ** p.debts),
            "suspicion": -risk,
            "vacancy": w.vacancy * now * vacant,
            "paladin": self._paladins(p, uses, chances, now),
        }

    def value(self, s: State, seat: int) -> float:
        return sum(self.terms(s, seat).values())

    def _paladins(self, p: Player, uses: dict[str, float], chances: int, now: float) -> float:
        """This round's, and the one that waits on top of the deck."""
        merit = 0.0
        for card, share in ((p.paladin, now), (p.retinue.top[0] if p.retinue.top else "", chances > 1)):
            if share and card in self._knights:
                action, spare_workers = self._knights[card]
                merit += share * (2 * uses.get(action, 0.0) / (chances or 1) + spare_workers)
        return self.w.paladin * merit

    def _outsiders(self, p: Player, counts: tuple[int, ...], goals: Goals, chances: int) -> float:
        if not p.converted:
            return 0.0
        total = 0.0
        for plus, per, growth, count in self._scoring(p.converted):
            now = count(p, counts, goals)
            total += plus + ((now + growth * chances / 2) / per if chances else now // per)
        return total

    def _scoring_now(self, converted: Cards) -> list[tuple[int, int, float, Count]]:
        cards = [self.rules.outsiders[card] for card in converted if card in self.rules.outsiders]
        mercenaries = sum(card.scores == "mercenaries" for card in cards)
        return [(card.plus, card.per, *self._counter(card.scores, mercenaries)) for card in cards]

    def _counter(self, what: str, mercenaries: int) -> tuple[float, Count]:
        """How fast a round the thing that an Outsider scores for grows, and how to count it."""
        rate, at = self.w.outsider, {name: n for n, name in enumerate(self.counted)}
        if what in at:
            return rate, lambda p, counts, goals: counts[at[what]]
        if what in ATTRIBUTES:
            return 2 * rate, lambda p, counts, goals: p.levels[INDEX[what]]
        people = {name for name, row in self.rules.outsiders.items() if row.people == what}
        others: dict[str, Count] = {
            "townsfolk": lambda p, counts, goals: len(p.hired),
            "orders": lambda p, counts, goals: sum(counts[at[name]] >= n for name, n, _ in goals if name in at),
            "mercenaries": lambda p, counts, goals: mercenaries,
            "debts": lambda p, counts, goals: p.debts,
            "paid_debts": lambda p, counts, goals: p.paid_debts,
            "suspicion": lambda p, counts, goals: len(p.suspicion),
        }
        count = others.get(what, lambda p, counts, goals: len(people.intersection(p.attacked)))
        return rate if what == "townsfolk" else rate / 3, count
