"""Paladins of the West Kingdom, and its expansion City of Crowns."""

from ..core.registry import register
from .base import Paladins
from .crowns.variant import CityOfCrowns

register(Paladins)
register(CityOfCrowns)
