"""Shagratt's facts, prompts and previews."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.ledger import Entry
from ethyria_nb.ethyria.board.cards import GOBLIN, NAMES
from ethyria_nb.ethyria.board.shape import DIRECTIONS
from ethyria_nb.ethyria.narration import Facts, Narration, card_facts
from ethyria_nb.ethyria.rules.words import Verb
from ethyria_nb.ethyria.scenarios.shagratt import events
from ethyria_nb.ethyria.scenarios.shagratt.pieces import FULL_HAND, ShagrattState, goblin
from ethyria_nb.ethyria.scenarios.shagratt.rules import ShagrattRules
from ethyria_nb.ethyria.solo.tokens import GEMS, GRIFFIN, SMUGGLER, THIEF, TOKENS, TRUCE, WEAPONS, Token, worth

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
            **{f"token.{name}": "?" for name in grid.shape.named(raid.unsure)},
        }

    def account(self, event: LoggedEvent, entry: Entry[ShagrattState]) -> None:
        super().account(event, entry)
        entry.card = entry.card or event.data.get("token") or event.data.get("ware")
        if events.Scouted.read(event):
            entry.add("face_down", -1)
        elif events.Went.read(event):
            entry.add("hand", -1)
        elif events.HandRefreshed.read(event) or events.Rested.read(event):
            entry.reach("hand", len(FULL_HAND))
        elif events.CompanionLost.read(event):
            entry.add("companions", -1)
        else:
            self._account_for_tokens(event, entry)

    def _account_for_tokens(self, event: LoggedEvent, entry: Entry[ShagrattState]) -> None:
        if found := events.Found.read(event):
            _exchange(entry, gained=[found.token])
            if event.rule != "SHA-11":  # a griffin that is picked up again lay face up
                entry.add("tokens", -1)
        elif fetched := events.Fetched.read(event):
            _exchange(entry, gained=[fetched.token], lost=[GRIFFIN])
            entry.add("tokens", -1)
        elif events.TruceMade.read(event):
            _exchange(entry, lost=[TRUCE])
        elif bribed := events.Bribed.read(event):
            _exchange(entry, lost=bribed.tokens)
        elif robbed := events.Robbed.read(event):
            _exchange(entry, lost=[robbed.token])
        elif traded := events.Traded.read(event):
            _exchange(entry, gained=[traded.ware], lost=[traded.gem, SMUGGLER])
        elif event.key in (events.NothingToTrade.key, events.TradeDeclined.key):
            _exchange(entry, lost=[] if self.rules.rulings.smuggler == "keep" else [SMUGGLER])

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


def _exchange(entry: Entry[ShagrattState], gained: Sequence[Token] = (), lost: Sequence[Token] = ()) -> None:
    entry.add("gems", worth(gained) - worth(lost))
    for token in TOKENS:
        amount = gained.count(token) - lost.count(token)
        if token in WEAPONS:
            entry.add("weapons", amount)
        if token != THIEF:  # SHA-8: he is gone at once
            entry.add(f"held.{token}", amount)
