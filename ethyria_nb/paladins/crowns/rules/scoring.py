"""COC-SCORE-1 and COC-SCORE-2: Diplomacy, Muster cards, sets of symbols and the secret Order."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations

from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.crowns.context.components import CrownsComponents
from ethyria_nb.paladins.crowns.model.state import SYMBOLS, crowns_player
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.tuples import remove_one
from ethyria_nb.paladins.rules.scoring import OrderInPlay, Scorer, ScoreSheet, add_item

SECRET_ORDER_POINTS = 6


@lru_cache(maxsize=1 << 14)
def best_sets(counts: tuple[int, ...], points: tuple[int, ...]) -> tuple[int, ...]:
    """COC-OWN-9: the sizes of the sets that score most. An owner's values need not favour the largest.

    `counts` says how many there are of each symbol, and `points` what a set of each size is worth.
    """
    held = [index for index, count in enumerate(counts) if count]
    ways = []
    for size in range(len(held), 0, -1):
        for used in combinations(held, size):
            left = sorted(count - (index in used) for index, count in enumerate(counts))
            ways.append((size, *best_sets(tuple(left), points)))
    return max(ways, key=lambda sizes: sum(points[size - 1] for size in sizes), default=())


class CrownsScorer(Scorer):
    """A sheet counts the cards of each symbol as `symbol_<name>`, and the one on the board as `printed_<name>`."""

    categories = (*Scorer.categories, "muster", "sets")
    components: CrownsComponents

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.rulings = context.rulings
        symbols = [f"symbol_{symbol}" for symbol in SYMBOLS]
        self.counters = (*remove_one(self.counters, "negotiate"), *symbols)

    def counts(self, player: Player) -> dict[str, int]:
        counts = super().counts(player)
        symbols = self.components.symbols(crowns_player(player).enlisted)
        for symbol in SYMBOLS:
            counts[f"symbol_{symbol}"] = symbols.count(symbol)
        return counts

    def sheet(self, state: State, seat: int) -> ScoreSheet:
        player = crowns_player(state.player(seat))
        # The secret Order is counted once it is face up, so that everyone sees the same score.
        secret_order = player.secret_order if state.phase == "over" else ""
        sheet = super().sheet(state, seat)
        return self.with_setup(sheet, player.printed_symbol, secret_order, extra_workshop=player.has_extra_workshop)

    def with_setup(self, sheet: ScoreSheet, symbol: str, secret_order: str, *, extra_workshop: bool) -> ScoreSheet:
        """The sheet with what a player got at setup."""
        counts = dict(sheet.counts)
        if symbol and self.rulings["printed-symbol"] == "sets-too":
            counts[f"printed_{symbol}"] = 1
        if extra_workshop and self.rulings["extra-workshop"] == "counts":
            counts["develop"] += 1
        orders = list(sheet.orders)
        order = self.components.orders.get(secret_order)
        if order:
            orders.append(OrderInPlay(order, SECRET_ORDER_POINTS, "secret", "COC-SCORE-1", "secret"))
        return sheet._replace(counts=counts, orders=orders)

    def tally(self, sheet: ScoreSheet, tally: Tally) -> None:
        rule = "COC-AI-12" if sheet.is_opponent else "COC-SCORE-1"
        self._tally_as_base_game(sheet, tally, rule)
        musters = sheet.counts["muster"]
        add_item(tally, "muster", musters // 2, rule, "muster", ["muster"], n=musters)

        symbols = [sheet.counts[f"symbol_{name}"] + sheet.counts.get(f"printed_{name}", 0) for name in SYMBOLS]
        points = self.components.set_points
        for size in best_sets(tuple(sorted(symbols)), points):
            add_item(tally, "sets", points[size - 1], rule, "set", ["negotiate"], n=size)

    def _tally_as_base_game(self, sheet: ScoreSheet, tally: Tally, diplomacy_rule: str) -> None:
        """Diplomacy and the new Outsiders score in the usual way, but cite the expansion's rules."""
        enlisted = sum(sheet.counts[f"symbol_{symbol}"] for symbol in SYMBOLS)
        items = Tally()
        super().tally(sheet._replace(counts={**sheet.counts, "negotiate": enlisted}), items)
        new_outsiders = [(card.id,) for card in sheet.converted if card.set != "base"]
        for item in items:
            if item.spots == ("diplomacy",):
                item = item._replace(rule=diplomacy_rule)
            elif item.spots in new_outsiders and item.rule != "P-AI-38":
                item = item._replace(rule="COC-SCORE-2")
            tally.append(item)
