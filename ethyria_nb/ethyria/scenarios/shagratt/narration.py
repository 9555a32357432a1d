"""Shagratt's facts, prompts and previews."""

from __future__ import annotations

from collections.abc import Iterator

from ethyria_nb.core.base.words import Voice
from ethyria_nb.ethyria.board.cards import GOBLIN, NAMES
from ethyria_nb.ethyria.board.shape import DIRECTIONS
from ethyria_nb.ethyria.narration import Facts, Narration, card_facts
from ethyria_nb.ethyria.rules.words import Verb
from ethyria_nb.ethyria.scenarios.shagratt.pieces import ShagrattState, goblin
from ethyria_nb.ethyria.scenarios.shagratt.rules import ShagrattRules
from ethyria_nb.ethyria.solo.tokens import GEMS, TOKENS, worth

_BEFORE_MOVING: tuple[Verb, ...] = ("peek", "griffin", "trade")


class ShagrattNarration(Narration[ShagrattState]):
    rules: ShagrattRules

    def facts(self, state: ShagrattState) -> Facts:
        return {"phase": state.phase, "ending": state.ending or ""}

    def player_facts(self, state: ShagrattState, player: int) -> Facts:
        raid = state.raid
        grid = state.kingdom
        names = grid.shape.names
        return {
            "weapons": len(raid.weapons),
            "companions": raid.companions,
            "hand": len(raid.hand),
            "gems": worth(raid.held),
            "tokens": raid.face_down.bit_count(),
            "goblin": names[goblin(grid)] if GOBLIN in grid.cells else "",
            "face_down": grid.face_down.bit_count(),
            **{f"held.{token}": raid.held.count(token) for token in TOKENS},
            **card_facts(grid),
            **{f"token.{name}": token or "" for name, token in zip(names, raid.tokens, strict=True)},
        }

    def decision(self, state: ShagrattState, say: Voice) -> str:
        if state.phase != "start":
            return say(f"prompt.{state.phase}", card=state.entered, price=self.rules.prices.on(state.kingdom))
        verbs = self.legal_verbs(state)
        text = say("prompt.go" if "go" in verbs else "prompt.rest")
        if options := [say(f"prompt.may-{verb}") for verb in _BEFORE_MOVING if verb in verbs]:
            text += " " + say("prompt.first", options=options)
        return text

    def prompt_after(self, pick: str, say: Voice) -> str:
        if pick in NAMES:
            return say("prompt.picked-card")
        if pick in DIRECTIONS:
            return say("prompt.picked-way")
        if pick in GEMS:
            return say("prompt.picked-gem")
        return say(f"prompt.picked-{pick}")

    def result(self, state: ShagrattState, say: Voice) -> str:
        return say(f"result.{state.ending}", weapons=len(state.raid.weapons))

    def preview(self, before: ShagrattState, after: ShagrattState, say: Voice) -> Iterator[str]:
        """A preview stops at an unknown token, but the card beneath it is known."""
        if before.phase != "start":
            return
        price = self.rules.prices.on(after.kingdom)
        if "card" in after.raid.agenda:
            yield say("outlook.meets-card", card=after.entered, effect=say(f"effect.{after.entered}", price=price))
        elif after.in_phase("tribe", "bribe"):
            yield say(f"outlook.{after.phase}", price=price)
