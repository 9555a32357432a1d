"""What the expansion adds to the cards' names, the facts and the log."""

from __future__ import annotations

from ethyria_nb.core.base.words import Voice
from ethyria_nb.paladins.crowns.context.components import CrownsComponents
from ethyria_nb.paladins.crowns.model.state import SYMBOLS, crowns_player, crowns_state
from ethyria_nb.paladins.crowns.opponent.schemes import PickedVisit
from ethyria_nb.paladins.crowns.opponent.targets import (
    AimedAtDeck,
    PickedAttributeOnTop,
    PickedHardest,
    PickedHigherAttribute,
    PickedLeftmost,
    PickedToEnlist,
    PickedToPersuade,
)
from ethyria_nb.paladins.crowns.rules.actions.muster import Mustered
from ethyria_nb.paladins.crowns.rules.actions.negotiate import Persuaded, WonAlly
from ethyria_nb.paladins.crowns.rules.actions.visit import Visited
from ethyria_nb.paladins.crowns.rules.rounds import ShowedSecretOrder
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.narration.facts import Fact, Facts, numbered
from ethyria_nb.paladins.narration.names import CardNames
from ethyria_nb.paladins.narration.story import Narrator


class CrownsNames(CardNames):
    components: CrownsComponents

    def described(self, say: Voice) -> dict[str, str]:
        names = super().described(say)
        for muster in self.components.muster.values():
            names[muster.id] = say("name.muster", **vars(muster))
        for noble in self.components.negotiate.values():
            names[noble.id] = say("name.negotiate", sign=say(f"symbol.{noble.symbol}"), **vars(noble))
        for ally in self.components.allies.values():
            names[ally.id] = say(f"name.ally-{ally.symbol}")
        return names


class CrownsFacts(Facts):
    figures = (*Facts.figures, "diplomacy", "muster", "negotiate", "allies")
    components: CrownsComponents

    def of_table(self, state: State) -> dict[str, Fact]:
        state = crowns_state(state)
        return {
            **super().of_table(state),
            **numbered("muster", state.muster_tops),
            **numbered("on_muster", state.on_muster),
            "diplomat": state.diplomat + 1,
            "honour": state.honour,
        }

    def of_player(self, state: State, seat: int) -> dict[str, Fact]:
        player = crowns_player(state.player(seat))
        symbols = self.components.symbols(player.enlisted)
        return {
            **super().of_player(state, seat),
            **{f"symbols.{symbol}": symbols.count(symbol) for symbol in SYMBOLS},
            "allies": len(player.allies),
            "printed_symbol": player.printed_symbol,
            "secret": player.secret_order,
        }


class CrownsNarrator(Narrator):
    headlines = (
        *Narrator.headlines,
        Visited,
        Mustered,
        Persuaded,
        WonAlly,
        ShowedSecretOrder,
        PickedVisit,
        PickedHardest,
        PickedHigherAttribute,
        PickedAttributeOnTop,
        PickedLeftmost,
        PickedToEnlist,
        PickedToPersuade,
        AimedAtDeck,
    )
    asides = (
        *Narrator.asides,
        PickedVisit,
        PickedHardest,
        PickedHigherAttribute,
        PickedAttributeOnTop,
        PickedLeftmost,
        PickedToEnlist,
        PickedToPersuade,
        AimedAtDeck,
    )
