"""What each card shows, in signs and in words."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from ethyria_nb.core.base.words import capital, phrase
from ethyria_nb.core.drawing.canvas import Rect
from ethyria_nb.paladins.cards.schema import (
    FULL_DISCOUNT,
    Favour,
    Named,
    Order,
    Outsider,
    Paladin,
    Row,
    Scheme,
    Suspicion,
    Tavern,
    Townsfolk,
    Wall,
)
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.cards import Face, Line, back, paint
from ethyria_nb.paladins.drawing.scene import Part, Scene
from ethyria_nb.paladins.drawing.signs import (
    NONE,
    THEN,
    Sign,
    Signs,
    amount,
    beside_space,
    figure,
    gift,
    icons,
    star,
    starred,
)
from ethyria_nb.paladins.model.vocabulary import GAP, Attribute

COUNTER_ICONS = {"townsfolk": "recruit", "paid_debts": "paid", "debts": "debt"}
"""What an Outsider scores for, where its icon has another name."""


CardKind = tuple[Mapping[str, Row], Callable[[Any], Face]]
"""A table of cards, and the method that makes the face of one of its rows."""


class Faces(Part):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._kinds = self.kinds()

    def kinds(self) -> list[CardKind]:
        components = self.components
        return [
            (components.townsfolk, self.townsfolk),
            (components.outsiders, self.outsider),
            (components.paladins, self.paladin),
            (components.walls, self.wall),
            (components.taverns, self.tavern),
            (components.suspicion, self.suspicion),
            (components.orders, self.order),
            (components.favours, self.favour),
            (components.schemes, self.scheme),
        ]

    def row(self, card: str) -> Row | None:
        for rows, _ in self._kinds:
            if card in rows:
                return rows[card]
        return None

    def face(self, card: str) -> Face | None:
        """None for an unknown card."""
        return self.scene.remembered(("face", card), partial(self._make_face, card))

    def _make_face(self, card: str) -> Face | None:
        for rows, make_face in self._kinds:
            if card in rows:
                return make_face(rows[card])
        return None

    def to_name(self, card: str, face: Face) -> Face:
        """How a card is offered to somebody who has turned one up in the real box."""
        return face

    # Signs

    def _name(self, row: Named) -> str:
        return row.name(self.say.lang) + star(row, row.name_column(self.say.lang))

    def townsfolk(self, row: Townsfolk) -> Face:
        ability = (*starred(icons(row.trigger), row, "trigger"), THEN, *gift(row, "ability"))
        lines = (Line(gift(row, "discard"), "discard"), Line(gift(row, "hire"), "hire"), Line(ability))
        return Face(self._name(row), art.WOOD, "", lines)

    def outsider(self, row: Outsider) -> Face:
        per = str(int(row.per)) if row.per > 1 else ""
        scores: Signs = (Sign(per, COUNTER_ICONS.get(row.scores, row.scores)), THEN, Sign("1", "points"))
        if row.plus:
            scores += (Sign(f"+{int(row.plus)}", "points"),)
        scores = starred(scores, row, "scores", "per", "plus")
        lines = (Line(gift(row, "attack"), "attack"), Line(gift(row, "convert"), "convert"), Line(scores))
        title = row.name(self.say.lang) + star(row, row.name_column(self.say.lang), "people")
        return Face(title, art.PEOPLES[row.people], row.people, lines)

    def _bonuses(self, row: Paladin) -> dict[Attribute, int]:
        return {attribute: row.bonus(attribute) for attribute in self.components.attributes if row.bonus(attribute)}

    def paladin(self, row: Paladin) -> Face:
        bonuses: Signs = ()
        for attribute, bonus in self._bonuses(row).items():
            bonuses += amount(bonus, attribute, "+")
        ability: Signs = ()
        if row.action:
            ability = (*icons(row.action), THEN)
            if row.discount == FULL_DISCOUNT:
                ability += (Sign(self.say("table.free")),)
            elif row.discount:
                ability += (Sign(self.say("table.cheaper", n=int(row.discount))),)
            if row.reward.options:
                ability += gift(row)
        if row.borrows:
            ability += (*icons("silver", "provision"), THEN, *icons("debt"))
        ability = starred(ability or (NONE,), row, "action", "discount", "borrows")
        return Face(self._name(row), art.NIGHT, "paladin", (Line(gift(row, "workers")), Line(bonuses), Line(ability)))

    def wall(self, row: Wall) -> Face:
        signs = amount(row.strength, "strength")
        if len(row.reward.options) > 1:
            signs += (Sign("("), *gift(row), Sign(")"))
        elif row.reward.options or star(row, "reward"):
            signs += gift(row)
        if row.points or star(row, "points"):
            signs += amount(row.points, "points")
        return Face(self.scene.words("wall"), art.STONE, "fortify", (Line(signs),))

    def tavern(self, row: Tavern) -> Face:
        return Face(self.scene.words("tavern"), art.WOOD, "tavern", (Line(gift(row, "workers")),))

    def suspicion(self, row: Suspicion) -> Face:
        return Face(self.scene.words("icon.suspicion"), art.PLUM, "suspicion", (Line(amount(row.tax, "tax")),))

    def order(self, row: Order) -> Face:
        title = capital(self.say.word(row.action)) + star(row, "action")
        return Face(title, art.ROYAL, "orders", (Line((Sign(f"{figure(row.count)}×", row.action),)),))

    def favour(self, row: Favour) -> Face:
        space = (*icons(row.worker), *beside_space(row))
        return Face(self.scene.words("favour"), art.ROYAL, "favour", (Line(space), Line(gift(row))))

    def scheme(self, row: Scheme) -> Face:
        title = capital(self.say.word(row.action)) + star(row, "action")
        icon = art.ALIASES.get(row.action, row.action)
        return Face(title, art.STONE, "scheme", (Line(icons(icon)),))

    # Words

    def details(self, row: Row) -> dict[str, object]:
        """What a card's sentence needs beside its columns."""
        if isinstance(row, Townsfolk):
            key = f"table.when.{row.trigger}"
            if not self.say.knows(key):
                key = "table.when.action"
            return {"when": phrase(key, action=row.trigger)}
        if isinstance(row, Outsider):
            more = self.say("table.tip.plus", n=row.plus) if row.plus else ""
            rate = "table.tip.each" if row.per == 1 and not star(row, "per") else "table.tip.every"
            return {"counter": phrase(f"counter.{row.scores}"), "rate": phrase(rate, n=row.per), "more": more}
        if isinstance(row, Paladin):
            bonuses = self._bonuses(row).items()
            return {
                "bonus": [phrase("table.tip.level", attribute=attribute, n=bonus) for attribute, bonus in bonuses],
                "powers": [phrase(f"table.power.{power}", **vars(row)) for power in _powers(row)],
            }
        return {}

    def stand_ins(self, row: Row) -> str:
        """A sentence to add to a tip. Numbers and gains say so themselves, and words cannot."""
        if not self.canvas.live or not row.stand_in:
            return ""
        keys = [f"table.column.of-{column}" for column in row.stand_in]
        names = list(dict.fromkeys(self.say(key) for key in keys if self.say.knows(key)))
        if not names:
            return ""
        return f" {self.scene.tip('stand-ins', columns=names)}"

    def tell(self, card: str) -> str:
        if not self.canvas.live:
            return ""
        return self.scene.remembered(("card", card), partial(self._describe, card))

    def _describe(self, card: str) -> str:
        row = self.row(card)
        if row is None:
            return self.scene.tip("gap" if card in (GAP, "") else "face-down")
        return self.scene.words(f"tip.{row.table}", **vars(row) | self.details(row)) + self.stand_ins(row)

    # Drawing

    def draw(self, card: str, box: Rect, colour: str = art.STONE, emblem: str = "scheme") -> None:
        """`colour` and `emblem` are its back's."""
        face = self.face(card)
        if face:
            paint(self.pen, face, box)
        elif card in (GAP, ""):
            self.pen.gap(box)
        else:
            back(self.pen, box, colour, emblem)


def _powers(paladin: Paladin) -> Iterator[str]:
    if paladin.action:
        if paladin.discount == FULL_DISCOUNT:
            yield "free"
        elif paladin.discount:
            yield "cheaper"
        if paladin.reward.options:
            yield "reward"
    if paladin.borrows:
        yield "borrows"
