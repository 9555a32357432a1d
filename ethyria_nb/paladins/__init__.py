"""Paladins of the West Kingdom, and its expansion City of Crowns."""

from ethyria_nb.core.engine.registry import register
from ethyria_nb.paladins.crowns.variant import CityOfCrowns
from ethyria_nb.paladins.variant import Paladins

register(Paladins)
register(CityOfCrowns)
