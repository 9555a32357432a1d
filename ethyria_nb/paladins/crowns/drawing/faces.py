"""The faces of Muster cards, Negotiate cards and Allies."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.core.base.words import capital, phrase
from ethyria_nb.paladins.cards.schema import Row
from ethyria_nb.paladins.crowns.cards import Ally, MusterCard, NegotiateCard
from ethyria_nb.paladins.crowns.context.components import CrownsComponents
from ethyria_nb.paladins.crowns.model.state import SYMBOLS
from ethyria_nb.paladins.drawing.cards import Face, Line
from ethyria_nb.paladins.drawing.faces import CardKind, Faces
from ethyria_nb.paladins.drawing.signs import THEN, Signs, amount, beside_space, gains, gift, icons, star, starred

OCHRE = "#85600d"
TEAL = "#1f6b60"


class Half(NamedTuple):
    """One way to use a Negotiate card."""

    takes: Signs
    gives: Signs


def requirement(card: MusterCard | NegotiateCard) -> Signs:
    return starred(amount(int(card.needs), card.attribute, "≥"), card, "needs", "attribute")


def persuading(card: NegotiateCard) -> Half:
    action = starred(icons(card.action), card, "action")
    bonus = starred(gains(card.bonus, "+"), card, "bonus")
    return Half(amount(card.diplomacy, "diplomacy", "≥"), action + bonus)


def _symbol(card: NegotiateCard) -> Signs:
    return starred(icons(f"symbol-{card.symbol}"), card, "symbol")


def enlisting(card: NegotiateCard) -> Half:
    """COC-NEG-3"""
    return Half(requirement(card), _symbol(card) + amount(1, "diplomacy", "+"))


class CrownsFaces(Faces):
    components: CrownsComponents

    def kinds(self) -> list[CardKind]:
        return [
            *super().kinds(),
            (self.components.muster, self.muster),
            (self.components.negotiate, self.noble),
            (self.components.allies, self.ally),
        ]

    def face(self, card: str) -> Face | None:
        """From the real box, the symbol on a board extension is named as a card is."""
        if card in SYMBOLS:
            return Face(capital(self.say(f"symbol.{card}")), TEAL, "", (Line(icons(f"symbol-{card}")),))
        return super().face(card)

    def tell(self, card: str) -> str:
        if card in SYMBOLS:
            return capital(self.say(f"symbol.{card}"))
        return super().tell(card)

    def to_name(self, card: str, face: Face) -> Face:
        """Away from a table, a lesson or a typed move calls a card with no name by its number."""
        if not self.canvas._folded and (card in self.components.muster or card in self.components.negotiate):
            return face._replace(title=card)
        return face

    def muster(self, card: MusterCard) -> Face:
        space = (*icons(card.worker), *beside_space(card))
        taking = (*requirement(card), THEN, *amount(card.diplomacy, "diplomacy"))
        return Face(capital(self.say.word("muster")), OCHRE, "muster", (Line(space), Line(gift(card)), Line(taking)))

    def noble(self, card: NegotiateCard) -> Face:
        takes, gives = persuading(card)
        upper = (Line(takes, "persuade"), Line((THEN, *gives)))
        lower = Line((*requirement(card), THEN, *_symbol(card)), "enlist")
        return Face(capital(self.say.word(card.action)), TEAL, "negotiate", (*upper, lower))

    def ally(self, card: Ally) -> Face:
        lines = (Line(gift(card)), Line((*icons("pass"), THEN, *gift(card, "income"))))
        return Face(self.scene.words("ally") + star(card, "symbol"), TEAL, f"symbol-{card.symbol}", lines)

    def details(self, row: Row) -> dict[str, object]:
        if isinstance(row, NegotiateCard | Ally):
            return {"sign": phrase(f"symbol.{row.symbol}")}
        return super().details(row)
