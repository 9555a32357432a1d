"""COC-SCORE-1 and COC-SCORE-2."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING, ClassVar

from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.paladins.crowns.cards import SYMBOLS
from ethyria_nb.paladins.crowns.model.state import court
from ethyria_nb.paladins.model.state import OVER, State
from ethyria_nb.paladins.model.vocabulary import DIPLOMACY
from ethyria_nb.paladins.rules.scoring import Scorer, Sheet, add

if TYPE_CHECKING:
    from ethyria_nb.paladins.crowns.variant import CityOfCrowns

SECRET_POINTS = 6


@lru_cache(maxsize=1 << 14)
def best_sets(counts: tuple[int, ...], points: tuple[int, ...]) -> tuple[int, ...]:
    """COC-OWN-9: the sizes of the sets that score most. An owner's values need not favour the largest."""
    held = [n for n, count in enumerate(counts) if count]
    ways = [
        (size, *best_sets(tuple(sorted(count - (n in used) for n, count in enumerate(counts))), points))
        for size in range(len(held), 0, -1)
        for used in combinations(held, size)
    ]
    return max(ways, key=lambda sizes: sum(points[size - 1] for size in sizes), default=())


class CrownsScorer(Scorer):
    rules: CityOfCrowns
    order_rules: ClassVar[Mapping[str, str]] = {**Scorer.order_rules, "secret": "COC-SCORE-1"}

    def __init__(self, rules: CityOfCrowns) -> None:
        super().__init__(rules)
        self.counters = (*(name for name in self.counters if name != "negotiate"), *(f"symbol_{s}" for s in SYMBOLS))
        self._set_points = [rules.numbers[f"set-{size}"].value for size in range(1, len(SYMBOLS) + 1)]

    def sheet(self, s: State, seat: int) -> Sheet:
        rules, sheet, p = self.rules, super().sheet(s, seat), s.players[seat - 1]
        symbols, own = rules.symbols(p), court(p)
        sheet = sheet._replace(counts={**sheet.counts, **{f"symbol_{name}": symbols[name] for name in SYMBOLS}})
        # The secret Order is counted once it is face up, so that everyone sees the same score.
        secret = own.secret if s.phase == OVER else ""
        return self.with_own(sheet, own.symbol, secret, extra_workshop=own.extra_workshop)

    def with_own(self, sheet: Sheet, symbol: str, secret: str, *, extra_workshop: bool) -> Sheet:
        """With what a player got at setup."""
        rules, counts = self.rules, dict(sheet.counts)
        if symbol and rules.rulings["printed-symbol"] == "sets-too":
            counts[f"printed_{symbol}"] = 1
        if extra_workshop and rules.rulings["extra-workshop"] == "counts":
            counts["develop"] += 1
        order = [(rules.orders[secret], SECRET_POINTS, "secret")] if secret in rules.orders else []
        return sheet._replace(counts=counts, orders=[*sheet.orders, *order])

    def tally(self, sheet: Sheet, tally: Tally) -> None:
        """A count `printed_<symbol>` is a symbol that joins the sets and is no card."""
        counts = sheet.counts
        cards = [counts[f"symbol_{name}"] for name in SYMBOLS]
        super().tally(sheet._replace(counts={**counts, "negotiate": sum(cards)}), base := Tally())
        rule = "COC-AI-12" if sheet.robot else "COC-SCORE-1"
        own_rules: dict[tuple[str, ...], str] = {(c.id,): "COC-SCORE-2" for c in sheet.converted if c.set != "base"}
        own_rules[DIPLOMACY,] = rule
        for item in base:
            tally.append(item if item.rule == "P-AI-38" else item._replace(rule=own_rules.get(item.spots, item.rule)))
        add(tally, "muster", counts["muster"] // 2, rule, "muster", "muster", n=counts["muster"])
        symbols = sorted(n + counts.get(f"printed_{name}", 0) for name, n in zip(SYMBOLS, cards, strict=True))
        for size in best_sets(tuple(symbols), tuple(map(int, self._set_points))):
            add(tally, "sets", self._set_points[size - 1], rule, "set", "negotiate", n=size)
