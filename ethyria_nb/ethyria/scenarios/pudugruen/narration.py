"""Pudugruen's facts, prompts and previews."""

from __future__ import annotations

from collections.abc import Iterator

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.ledger import Entry
from ethyria_nb.ethyria.board.cards import MOUNTAIN
from ethyria_nb.ethyria.narration import Facts
from ethyria_nb.ethyria.scenarios.pudugruen import events
from ethyria_nb.ethyria.scenarios.pudugruen.pieces import PudugruenState
from ethyria_nb.ethyria.scenarios.pudugruen.rules import PudugruenRules, open_digs
from ethyria_nb.ethyria.solo.events import DeckRanOut
from ethyria_nb.ethyria.solo.narration import SoloNarration
from ethyria_nb.ethyria.solo.tokens import worth


class PudugruenNarration(SoloNarration[PudugruenState]):
    rules: PudugruenRules

    def player_facts(self, state: PudugruenState, player: int) -> Facts:
        mines = state.mines
        facts = super().player_facts(state, player)
        facts["gems"] = worth(mines.held)
        facts["mountains"] = mines.sites.bit_count()
        for square, name in enumerate(state.kingdom.shape.names):
            facts[f"gems.{name}"] = worth(mines.gems_on(square))
            facts[f"stack.{name}"] = len(mines.stack_on(square).tokens) if mines.has_stack(square) else 0
        facts["epilogue"] = self.rules.epilogue(state) if state.phase == "over" else ""
        return facts

    def account(self, event: LoggedEvent, entry: Entry[PudugruenState]) -> None:
        super().account(event, entry)
        if events.StackLaid.read(event):
            entry.add("mountains", 1)
        elif dug := events.Dug.read(event):
            entry.card = dug.token
            entry.add("gems", worth([dug.token]))
        elif robbed := events.Robbed.read(event):
            entry.card = robbed.token[0]
            entry.add("gems", -worth(robbed.token))
        elif lost := events.GemsLost.read(event):
            entry.add("gems", -lost.worth)
        elif DeckRanOut.read(event):  # PUD-7: the rest of the kingdom is turned up
            entry.reach("face_down", 0)

    def decision(self, state: PudugruenState, say: Voice) -> str:
        if state.drawn == MOUNTAIN or self.rules.must_take_mountain(state):
            return say("prompt.mountain")
        return super().decision(state, say)

    def preview(self, before: PudugruenState, after: PudugruenState, say: Voice) -> Iterator[str]:
        yield from super().preview(before, after, say)
        digs = open_digs(after.mines)
        if digs and before.phase != "dig":
            yield say("outlook.digs", count=len(digs))
