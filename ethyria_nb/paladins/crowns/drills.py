"""Practice for City of Crowns."""

from __future__ import annotations

from random import Random
from typing import Any

from ethyria_nb.core.engine.drills import DrillKind, DrillQuestion
from ethyria_nb.paladins.crowns.model.state import STACKS, SYMBOLS, CrownsState, crowns_player
from ethyria_nb.paladins.crowns.rules.actions.muster import MUSTER, ChooseStack
from ethyria_nb.paladins.crowns.rules.scoring import best_sets
from ethyria_nb.paladins.drills import Position, random_board
from ethyria_nb.paladins.model.rewards import Terms


class MusterCost(DrillKind):
    name = "muster-cost"
    rules = ("COC-MUS-3", "COC-OWN-3")
    _page = "muster.1"

    def position(self, variant: Any, rng: Random) -> Position:
        cards = [card.id for card in variant.context.components.muster.values() if card.stage == 2]
        board = random_board(rng) | {"provisions": 3, "workers": "cleric labourer scout"}
        return {
            "round": 4,
            "muster": rng.sample(cards, STACKS),
            "diplomat": rng.randint(1, STACKS),
            "boards": [board, {}],
        }

    def ask(self, variant: Any, state: CrownsState, question: DrillQuestion) -> bool:
        context = variant.context
        choosing = ChooseStack(1, MUSTER.rule, Terms("muster"))
        fares = {stack: int(choosing.price(context, state, stack).amount) for stack in range(STACKS)}
        del fares[state.diplomat]
        question.note("COC-MUS-3", "diplomat", ["diplomat"], place=state.diplomat + 1)
        for tried, stack in enumerate(sorted(fares, key=fares.__getitem__)):
            card = context.components.muster_card(state, stack)
            have = context.abilities.level(state.player(1), card.attribute)
            spots = [f"muster.{stack + 1}"]
            data = {"place": stack + 1, "needs": card.needs, "attribute": card.attribute, "have": have}
            if have >= card.needs:
                question.count(fares[stack], "COC-MUS-3", "open", spots, **data)
                return tried > 0
            question.note("COC-MUS-3", "barred", spots, **data)
        return False


class SymbolSets(DrillKind):
    name = "symbol-sets"
    rules = ("COC-SCORE-1", "COC-OWN-9")

    def position(self, variant: Any, rng: Random) -> Position:
        components = variant.context.components
        cards = rng.sample(list(components.negotiate), rng.randint(5, 9))
        symbols = components.symbols(tuple(cards))
        allies = [ally.id for ally in components.allies.values() if symbols.count(ally.symbol) >= 3]
        board = {"enlisted": cards, "allies": allies, "symbol": "", "workers": "labourer"}
        return {"round": 7, "negotiate": "- - - -", "negotiate_deck": [], "boards": [board, {}]}

    def ask(self, variant: Any, state: CrownsState, question: DrillQuestion) -> bool:
        question.about([f"p1.symbol.{symbol}" for symbol in SYMBOLS])
        components = variant.context.components
        symbols = components.symbols(crowns_player(state.player(1)).enlisted)
        sizes = best_sets(tuple(sorted(map(symbols.count, SYMBOLS))), components.set_points)
        for size in sorted(sizes, reverse=True):
            points = components.set_points[size - 1]
            question.count(int(points), "COC-SCORE-1", "set" if size > 1 else "single", n=size, worth=points)
        return sum(size > 1 for size in sizes) > 1 and len(set(sizes)) > 1


CROWNS_DRILLS = (MusterCost(), SymbolSets())
