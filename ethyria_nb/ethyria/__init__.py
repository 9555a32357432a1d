"""Legends of Ethyria: the base game and its solo scenarios."""

from ..core.registry import register
from .base import Ethyria
from .degodass import Degodass
from .dezanno import Dezanno
from .kingdom import Kingdom
from .pudugruen import Pudugruen
from .shagratt import Shagratt

for _variant in (Ethyria, Dezanno, Degodass, Shagratt, Pudugruen):
    register(_variant)

__all__ = ["Kingdom"]
