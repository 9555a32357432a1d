"""The expansion's own card tables."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from ethyria_nb.paladins.cards.cells import Gift, Positive, Small, gains, number, word
from ethyria_nb.paladins.cards.schema import ROW_KINDS, Favour, Row, Slot
from ethyria_nb.paladins.crowns.model.state import SYMBOLS, Symbol
from ethyria_nb.paladins.model.rewards import Reward
from ethyria_nb.paladins.model.vocabulary import ATTRIBUTES, RIGHT_SIDE, ActionName, Attribute

AttributeCell = Annotated[Attribute, word(ATTRIBUTES)]
SymbolCell = Annotated[Symbol, word(SYMBOLS)]


@dataclass(frozen=True)
class MusterCard(Favour):
    """`worker` and `cost` are its space's."""

    table = "muster"
    stage: Annotated[int, number(1, 3)]
    attribute: AttributeCell
    needs: Small
    diplomacy: Positive


@dataclass(frozen=True)
class NegotiateCard(Row):
    """`diplomacy`, `action` and `bonus` are its upper half, and the rest its lower."""

    table = "negotiate"
    stage: Annotated[int, number(1, 4)]
    diplomacy: Small
    action: Annotated[ActionName, word((*RIGHT_SIDE, "muster"))]
    bonus: Annotated[Reward, gains(ATTRIBUTES, choice=False, most=1)]
    attribute: AttributeCell
    needs: Small
    symbol: SymbolCell


@dataclass(frozen=True)
class Offer(Slot):
    """The price of a place in the Negotiate row."""

    table = "offers"


@dataclass(frozen=True)
class Ally(Row):
    table = "allies"
    symbol: SymbolCell
    reward: Gift
    income: Gift


CROWNS_ROW_KINDS: tuple[type[Row], ...] = (*ROW_KINDS, MusterCard, NegotiateCard, Offer, Ally)
