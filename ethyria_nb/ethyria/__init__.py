"""Legends of Ethyria: the base game and its solo scenarios."""

from ethyria_nb.core.engine.registry import register
from ethyria_nb.ethyria.kingdom import Kingdom
from ethyria_nb.ethyria.rules.base_game import Ethyria
from ethyria_nb.ethyria.scenarios.degodass.rules import Degodass
from ethyria_nb.ethyria.scenarios.dezanno.rules import Dezanno
from ethyria_nb.ethyria.scenarios.pudugruen.rules import Pudugruen
from ethyria_nb.ethyria.scenarios.shagratt.rules import Shagratt

for _variant in (Ethyria, Dezanno, Degodass, Shagratt, Pudugruen):
    register(_variant)

__all__ = ["Kingdom"]
