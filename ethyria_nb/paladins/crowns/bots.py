"""What the expansion adds to the bots: the secret Order, Muster cards, symbols and Allies."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import ClassVar

from ethyria_nb.core.base.moves import Move
from ethyria_nb.paladins.bots.evaluation import Counts, FutureUses, Goal, Goals, Outlook
from ethyria_nb.paladins.bots.mind import PaladinsMind
from ethyria_nb.paladins.bots.shortlist import Shortlist
from ethyria_nb.paladins.bots.weights import Weights
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.crowns.context.components import CrownsComponents
from ethyria_nb.paladins.crowns.model.state import SYMBOLS, crowns_player, crowns_state
from ethyria_nb.paladins.crowns.rules.actions.muster import ChooseStack, stack_of
from ethyria_nb.paladins.crowns.rules.actions.negotiate import ChooseNoble
from ethyria_nb.paladins.crowns.rules.rewards import LiftWorkshop, SetDownWorkshop
from ethyria_nb.paladins.crowns.rules.scoring import SECRET_ORDER_POINTS, best_sets
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import ROUNDS, ActionName, Cards
from ethyria_nb.paladins.turn.tasks import Decision


class CrownsOutlook(Outlook):
    components: CrownsComponents

    def __init__(self, context: Context, weights: Weights) -> None:
        super().__init__(context, weights)
        self._extra_workshop_counts = context.rulings["extra-workshop"] == "counts"
        self._printed_symbol_counts = context.rulings["printed-symbol"] == "sets-too"
        self._nobles = lru_cache(1024)(self._find_nobles)

    def goals(self, state: State, player: Player) -> Goals:
        goals = super().goals(state, player)
        secret = self.components.orders.get(crowns_player(player).secret_order)
        if secret:
            goals += (Goal(secret.action, secret.count, SECRET_ORDER_POINTS),)
        return goals

    def counts(self, player: Player) -> Counts:
        player = crowns_player(player)
        developed, *others = super().counts(player)
        if player.has_extra_workshop and self._extra_workshop_counts:
            developed += 1
        return developed, *others, len(player.musters), len(player.enlisted)

    def use_points(self, action: ActionName, count: int) -> float:
        if action == "muster":
            return count // 2
        return super().use_points(action, count)

    def terms(self, state: State, seat: int) -> dict[str, float]:
        terms = super().terms(state, seat)
        player = crowns_player(state.player(seat))
        chances = self.chances(state, player)
        terms["nobles"] = self._nobles(player.enlisted, player.printed_symbol, player.allies, chances)
        return terms

    def _find_nobles(self, enlisted: Cards, printed_symbol: str, allies: Cards, chances: int) -> float:
        held: list[str] = [*self.components.symbols(enlisted)]
        in_sets = [*held, printed_symbol] if self._printed_symbol_counts else held
        counts = tuple(sorted(in_sets.count(symbol) for symbol in SYMBOLS))
        points = self.components.set_points
        sets = sum(points[size - 1] for size in best_sets(counts, points))
        steps = len(held) + held.count(printed_symbol)
        income = sum(self.worth(self.components.allies[ally].income) for ally in allies)
        return sets + chances / 2 * (self.weights.symbol * steps / ROUNDS + self.weights.ability * income)


class CrownsShortlist(Shortlist):
    lengths: ClassVar[Mapping[type[Decision], int]] = {**Shortlist.lengths, LiftWorkshop: 1, SetDownWorkshop: 1}
    components: CrownsComponents

    def promise(self, state: State, decision: Decision, move: Move, uses: FutureUses) -> float:
        player = crowns_player(state.player(decision.seat))
        if isinstance(decision, ChooseStack):
            card = self.components.muster_card(state, stack_of(move))
            distance = abs(stack_of(move) - crowns_state(state).diplomat)
            return self.worth(player, card.reward) + self.outlook.weights.level * card.diplomacy - distance / 2
        if isinstance(decision, ChooseNoble):
            noble = self.components.negotiate_card(state, move.args[0])
            price = self.components.offers[move.args[0]].silver / 2
            if move.verb == "persuade":
                return 1 + uses[noble.action] / 4 - price
            held = self.components.symbols(player.enlisted).count(noble.symbol)
            return 1 + (held != 1) - price
        if move.verb == "lift":
            return -uses[move.args[0]]
        return super().promise(state, decision, move, uses)


class CrownsMind(PaladinsMind):
    outlook_kind = CrownsOutlook
    shortlist_kind = CrownsShortlist
    components: CrownsComponents

    def next_cards(self, known: State, player: int) -> Iterator[tuple[str, Cards]]:
        """COC-SET-4, COC-SET-5: a card's height in its deck tells its stage."""
        yield from super().next_cards(known, player)
        known = crowns_state(known)
        for place, deck in enumerate(known.muster_decks, 1):
            if deck:
                kind = self.components.muster_stages.kind_at(len(deck))
                yield f"muster.{place}", self.top_cards(known, kind, deck)
        if known.negotiate.deck:
            kind = self.components.negotiate_row.kind_on_top(known)
            yield "negotiate", self.top_cards(known, kind, known.negotiate.deck)
