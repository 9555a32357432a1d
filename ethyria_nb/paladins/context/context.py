"""All that a rule may consult beside the state."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ethyria_nb.paladins.context.abilities import Abilities
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.dealer import Dealer
from ethyria_nb.paladins.context.seats import Seats


@dataclass(frozen=True, slots=True)
class Context:
    seats: Seats
    rulings: Mapping[str, str]
    """The reading of each ruling that this game is played by."""
    components: Components
    abilities: Abilities
    dealer: Dealer
