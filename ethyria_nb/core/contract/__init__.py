"""The contract that every variant must keep, checked on random games."""

from ethyria_nb.core.contract.checks import check_game, check_variant
from ethyria_nb.core.contract.hiding import twins

__all__ = ["check_game", "check_variant", "twins"]
