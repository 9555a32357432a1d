"""Paladins of the West Kingdom."""

from ..core.registry import register
from .base import Paladins

register(Paladins)
