"""Practice for Shagratt."""

from __future__ import annotations

from random import Random
from typing import Any

from ethyria_nb.core.engine.drills import DrillKind, DrillQuestion
from ethyria_nb.ethyria.board.cards import GOBLIN
from ethyria_nb.ethyria.board.shape import DIRECTIONS
from ethyria_nb.ethyria.drills import Position, scattered
from ethyria_nb.ethyria.scenarios.shagratt.pieces import ShagrattState, goblin
from ethyria_nb.ethyria.scenarios.shagratt.walking import STRIDE_OF


class GoblinWays(DrillKind):
    name = "goblin-ways"
    rules = ("SHA-3",)

    def position(self, variant: object, rng: Random) -> Position:
        kingdom = scattered(rng, GOBLIN, "PFMHED" * 2 + "SO", 6, width=5, height=5)
        return {"kingdom": kingdom, "hand": "".join(rng.sample("DMSSHPEF", rng.randint(2, 3)))}

    def ask(self, variant: Any, state: ShagrattState, question: DrillQuestion) -> bool:
        shape = state.kingdom.shape
        strides = [STRIDE_OF[move] for move in variant.legal_moves(state) if move in STRIDE_OF]
        is_open = []
        for way in DIRECTIONS:
            end = shape.beside(goblin(state.kingdom), way)
            if end is None:
                continue
            cards = [stride.card for stride in strides if stride.way == way]
            name = shape.names[end]
            question.pick(name, bool(cards), "SHA-3", "open" if cards else "shut", way=way, square=name, cards=cards)
            is_open.append(bool(cards))
        return len(is_open) > 2 and any(is_open) and not all(is_open)
