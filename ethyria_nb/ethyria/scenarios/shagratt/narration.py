"""How a game of Shagratt reads: its figures, prompts and previews. The rules are in shagratt.py."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ethyria_nb.core.base.words import Voice
from ethyria_nb.ethyria.board.cards import GOBLIN, NAMES
from ethyria_nb.ethyria.board.shape import DIRECTIONS
from ethyria_nb.ethyria.rules.state import START, State
from ethyria_nb.ethyria.scenarios.shagratt.pieces import BRIBE, TRIBE, bribe_price, goblin
from ethyria_nb.ethyria.solo.rules import Solo
from ethyria_nb.ethyria.solo.tokens import TOKENS, worth


class RaidShowing(Solo):
    def facts(self, state: State) -> dict[str, Any]:
        return {"phase": state.phase, "ending": state.ending}

    def player_facts(self, state: State, player: int) -> dict[str, Any]:
        raid, grid, names = state.extra, state.kingdom, state.kingdom.shape.names
        return {
            "weapons": len(raid.weapons),
            "companions": raid.companions,
            "hand": len(raid.hand),
            "gems": worth(raid.held),
            "tokens": raid.face_down.bit_count(),
            "goblin": names[goblin(grid)] if GOBLIN in grid.cells else "",
            "face_down": grid.face_down.bit_count(),
            **{f"held.{token}": raid.held.count(token) for token in TOKENS},
            **{f"card.{name}": cell for name, cell in zip(names, grid.cells, strict=True)},
            **{f"token.{name}": token for name, token in zip(names, raid.tokens, strict=True)},
        }

    def outlook(self, before: State, after: State, say: Voice) -> Iterator[str]:
        """A preview stops at an unknown token, but the card beneath it is known."""
        if before.phase == START and "card" in after.extra.agenda:
            card = after.kingdom.cells[after.extra.behind]
            yield say("outlook.meets-card", card=card, effect=say(f"effect.{card}", price=bribe_price(after.kingdom)))
        elif before.phase == START and after.phase in (TRIBE, BRIBE):
            yield say(f"outlook.{after.phase}", price=bribe_price(after.kingdom))

    def decision(self, state: State, say: Voice) -> str:
        if state.phase != START:
            met = state.kingdom.cells[state.extra.behind]
            return say(f"prompt.{state.phase}", card=met, price=bribe_price(state.kingdom))
        verbs = {move.verb for move in self.legal_moves(state)}
        extras = [say(f"prompt.may-{verb}") for verb in ("peek", "griffin", "trade") if verb in verbs]
        first = [say("prompt.first", options=extras)] if extras else []
        return " ".join([say("prompt.go" if "go" in verbs else "prompt.rest"), *first])

    def prompt_after(self, pick: str, say: Voice) -> str:
        return say(f"prompt.picked-{'card' if pick in NAMES else 'way' if pick in DIRECTIONS else pick}")

    def result(self, state: State, say: Voice) -> str:
        return say(f"result.{state.ending}", weapons=len(state.extra.weapons))
