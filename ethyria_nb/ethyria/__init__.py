"""Legends of Ethyria: the base game and its solo scenarios."""

from ..core.registry import register
from .base import Ethyria
from .dezanno import Dezanno
from .kingdom import Kingdom

for _variant in (Ethyria, Dezanno):
    register(_variant)

__all__ = ["Kingdom"]
