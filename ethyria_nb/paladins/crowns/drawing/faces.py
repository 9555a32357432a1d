"""The faces of Muster cards, Negotiate cards and Allies."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from ethyria_nb.core.base.words import capital, phrase
from ethyria_nb.paladins.cards.schema import Row
from ethyria_nb.paladins.crowns.cards import SYMBOLS, Ally, Muster, Negotiate
from ethyria_nb.paladins.drawing.faces import Face, Faces, Line
from ethyria_nb.paladins.drawing.signs import THEN, Signs, amount, beside_space, gains, gift, icons, star, starred
from ethyria_nb.paladins.model.vocabulary import DIPLOMACY

if TYPE_CHECKING:
    from ethyria_nb.paladins.crowns.variant import CityOfCrowns

OCHRE, TEAL = "#85600d", "#1f6b60"


def requirement(row: Muster | Negotiate) -> Signs:
    return starred(amount(int(row.needs), row.attribute, "≥"), row, "needs", "attribute")


def upper_half(row: Negotiate) -> tuple[Signs, Signs]:
    """What persuading takes, and what it gives."""
    action = (*starred(icons(row.action), row, "action"), *starred(gains(row.bonus, "+"), row, "bonus"))
    return amount(row.diplomacy, DIPLOMACY, "≥"), action


def lower_half(row: Negotiate) -> tuple[Signs, Signs]:
    """COC-NEG-3"""
    return requirement(row), (*starred(icons(f"symbol-{row.symbol}"), row, "symbol"), *amount(1, DIPLOMACY, "+"))


class CrownsFaces(Faces):
    rules: CityOfCrowns

    def kinds(self) -> list[tuple[Mapping[str, Row], Callable[[Any], Face]]]:
        rules = self.rules
        return [*super().kinds(), (rules.muster, self.muster), (rules.negotiate, self.noble), (rules.allies, self.ally)]

    def face(self, card: str) -> Face | None:
        """From the real box, the symbol on a board extension is named as a card is."""
        if card in SYMBOLS:
            return Face(capital(self.say(f"symbol.{card}")), TEAL, "", (Line(icons(f"symbol-{card}")),))
        return super().face(card)

    def tell(self, card: str) -> str:
        return capital(self.say(f"symbol.{card}")) if card in SYMBOLS else super().tell(card)

    def muster(self, row: Muster) -> Face:
        space = (*icons(row.worker), *beside_space(row))
        taking = (*requirement(row), THEN, *amount(row.diplomacy, DIPLOMACY))
        return Face(row.id, OCHRE, "muster", (Line(space), Line(gift(row)), Line(taking)))

    def noble(self, row: Negotiate) -> Face:
        (ask, action), (needs, symbol) = upper_half(row), lower_half(row)
        lines = Line((*ask, THEN, *action), "persuade"), Line((*needs, THEN, *symbol[:-1]), "enlist")
        return Face(row.id, TEAL, "negotiate", lines)

    def ally(self, row: Ally) -> Face:
        lines = Line(gift(row)), Line((*icons("pass"), THEN, *gift(row, "income")))
        return Face(self.scene.words("ally") + star(row, "symbol"), TEAL, f"symbol-{row.symbol}", lines)

    def details(self, row: Row) -> dict[str, Any]:
        return {"sign": phrase(f"symbol.{row.symbol}")} if isinstance(row, Negotiate | Ally) else super().details(row)
