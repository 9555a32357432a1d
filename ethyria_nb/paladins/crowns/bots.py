"""What the expansion adds to the bots: the secret Order, Muster cards, symbols and Allies."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from ethyria_nb.core.engine.moves import Move
from ethyria_nb.paladins.bots.evaluation import Goals, Outlook
from ethyria_nb.paladins.bots.mind import PaladinsMind
from ethyria_nb.paladins.bots.shortlist import Shortlist
from ethyria_nb.paladins.bots.weights import Weights
from ethyria_nb.paladins.crowns.cards import SYMBOLS
from ethyria_nb.paladins.crowns.model.state import Court, court, crowns
from ethyria_nb.paladins.crowns.rules.scoring import SECRET_POINTS, best_sets
from ethyria_nb.paladins.model.state import Cards, Player, State
from ethyria_nb.paladins.model.vocabulary import ROUNDS

if TYPE_CHECKING:
    from ethyria_nb.paladins.crowns.variant import CityOfCrowns


class CrownsOutlook(Outlook):
    rules: CityOfCrowns

    def __init__(self, rules: CityOfCrowns, weights: Weights) -> None:
        super().__init__(rules, weights)
        self._set_points = tuple(int(rules.numbers[f"set-{n + 1}"].value) for n in range(len(SYMBOLS)))
        self._extra_counts = rules.rulings["extra-workshop"] == "counts"
        self._nobles = lru_cache(1024)(self._nobles_now)

    def goals_of(self, s: State, p: Player) -> Goals:
        goals, secret = super().goals_of(s, p), self.rules.orders.get(court(p).secret)
        return (*goals, (secret.action, secret.count, SECRET_POINTS)) if secret else goals

    def counts(self, p: Player) -> tuple[int, ...]:
        own, (developed, *others) = court(p), super().counts(p)
        return developed + (own.extra_workshop and self._extra_counts), *others, len(own.musters), len(own.enlisted)

    def use_points(self, action: str, count: int) -> float:
        return count // 2 if action == "muster" else super().use_points(action, count)

    def terms(self, s: State, seat: int) -> dict[str, float]:
        terms, p = super().terms(s, seat), s.players[seat - 1]
        terms["nobles"] = self._nobles(court(p), self.chances(s, p))
        return terms

    def _nobles_now(self, own: Court, chances: int) -> float:
        rules = self.rules
        held = [rules.negotiate[card].symbol for card in own.enlisted if card in rules.negotiate]
        printed = own.symbol if rules.rulings["printed-symbol"] == "sets-too" else ""
        counts = tuple(sorted(held.count(name) + (name == printed) for name in SYMBOLS))
        sets = sum(self._set_points[size - 1] for size in best_sets(counts, self._set_points))
        steps = len(held) + held.count(own.symbol)
        income = sum(self.worth(rules.allies[name].income) for name in own.allies)
        return sets + chances / 2 * (self.w.symbol * steps / ROUNDS + self.w.ability * income)


class CrownsShortlist(Shortlist):
    rules: CityOfCrowns

    def promise(self, s: State, seat: int, move: Move, uses: dict[str, float]) -> float:
        rules, w = self.rules, self.outlook.w
        if move.verb == "stack":
            at = int(move.args[0]) - 1
            card = rules.muster[crowns(s).muster[at]]
            return self.worth(s, seat, card.reward) + w.level * card.diplomacy - abs(at - crowns(s).diplomat) / 2
        if move.verb in ("enlist", "persuade"):
            noble = rules.negotiate[rules.negotiate_row.card(s, move.args[0])]
            held = rules.symbols(s.players[seat - 1])[noble.symbol]
            worth = 1 + (held != 1) if move.verb == "enlist" else 1 + uses[noble.action] / 4
            return worth - rules.offers[move.args[0]].silver / 2
        if move.verb == "lift":
            return -uses[move.args[0]]
        return super().promise(s, seat, move, uses)


class CrownsMind(PaladinsMind):
    outlook_kind, shortlist_kind = CrownsOutlook, CrownsShortlist
    rules: CityOfCrowns

    def next_cards(self, known: State, player: int) -> Iterator[tuple[str, Cards]]:
        """COC-SET-4, COC-SET-5: a card's height in its deck tells its stage."""
        yield from super().next_cards(known, player)
        rules, table = self.rules, crowns(known)
        for n, under in enumerate(table.under, 1):
            yield f"muster.{n}", under and self.candidates(known, rules.muster_stages.kind_at(len(under)), under)
        deck = table.negotiate.deck
        yield "negotiate", deck and self.candidates(known, rules.negotiate_row.kind_on_top(known), deck)
