"""What the expansion's events change in a player's facts."""

from __future__ import annotations

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.engine.ledger import Entry
from ethyria_nb.paladins.crowns.context.components import CrownsComponents
from ethyria_nb.paladins.crowns.model.state import SYMBOLS, crowns_player
from ethyria_nb.paladins.crowns.rules.actions.muster import Mustered
from ethyria_nb.paladins.crowns.rules.actions.negotiate import Enlisted, Persuaded, WonAlly
from ethyria_nb.paladins.crowns.rules.actions.visit import Visited
from ethyria_nb.paladins.crowns.rules.penalty import LostDiplomacy, LostHonour
from ethyria_nb.paladins.crowns.rules.rewards import LiftedWorkshop
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.narration.accounting import Accountant, card_at


class CrownsAccountant(Accountant):
    counted = (*Accountant.counted, "diplomacy", "muster", "negotiate", "allies")
    also_counted = (
        *Accountant.also_counted,
        "workshops.muster",
        "workshops.negotiate",
        *(f"symbols.{symbol}" for symbol in SYMBOLS),
    )
    components: CrownsComponents

    def account(self, event: LoggedEvent, entry: Entry[State]) -> None:
        super().account(event, entry)
        player = crowns_player(entry.after.player(entry.player))
        if mustered := Mustered.read(event):
            entry.add("muster", 1)
            entry.card = card_at(player.musters, entry.held("muster"))
            entry.spot = f"muster.{mustered.place}"
        elif Enlisted.read(event):
            entry.add("negotiate", 1)
            entry.card = card_at(player.enlisted, entry.held("negotiate"))
            if entry.card:
                entry.add(f"symbols.{self.components.negotiate[entry.card].symbol}", 1)
        elif persuaded := Persuaded.read(event):
            self._opponent_takes(entry, persuaded.action)
        elif WonAlly.read(event):
            entry.add("allies", 1)
        elif visited := Visited.read(event):
            self._add(entry, visited.worker, -1)
            entry.spot = f"visit.{visited.place}"
        elif lifted := LiftedWorkshop.read(event):
            entry.add(f"workshops.{lifted.action}", -1)
        elif LostDiplomacy.read(event):
            entry.add("diplomacy", -1)
            entry.card = None
        elif LostHonour.read(event):
            entry.card = None
