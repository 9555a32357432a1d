"""What each card shows, in signs and in words."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ethyria_nb.core.base.words import capital, phrase
from ethyria_nb.core.drawing.canvas import Box, Rect
from ethyria_nb.paladins.cards import schema
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.scene import Part, Scene, cells
from ethyria_nb.paladins.drawing.signs import (
    NONE,
    OR,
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
from ethyria_nb.paladins.model.vocabulary import GAP

BAND = 19
_COUNTED = {"townsfolk": "recruit", "paid_debts": "paid", "debts": "debt"}
"""What an Outsider scores for, where its icon has another name."""


class Line(NamedTuple):
    signs: Signs
    lead: str = ""
    """The icon of the way in which the card is used."""


class Face(NamedTuple):
    title: str
    colour: str
    emblem: str
    lines: tuple[Line, ...]
    """The last is what still matters once a player holds the card."""


class Faces(Part):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._kinds = self.kinds()

    def kinds(self) -> list[tuple[Mapping[str, schema.Row], Callable[[Any], Face]]]:
        rules = self.rules
        return [
            *((rules.townsfolk, self.townsfolk), (rules.outsiders, self.outsider), (rules.paladins, self.paladin)),
            *((rules.walls, self.wall), (rules.taverns, self.tavern), (rules.suspicion, self.suspicion)),
            *((rules.orders, self.order), (rules.favours, self.favour), (rules.schemes, self.scheme)),
        ]

    def row(self, card: str) -> schema.Row | None:
        return next((rows[card] for rows, _ in self._kinds if card in rows), None)

    def face(self, card: str) -> Face | None:
        """None for an unknown card."""
        return next((make(rows[card]) for rows, make in self._kinds if card in rows), None)

    # Signs

    def _named(self, row: schema.Named) -> str:
        return f"{getattr(row, self.say.lang)}{star(row, self.say.lang)}"

    def townsfolk(self, row: schema.Townsfolk) -> Face:
        ability = (*starred(icons(row.trigger), row, "trigger"), THEN, *gift(row, "ability"))
        lines = Line(gift(row, "discard"), "discard"), Line(gift(row, "hire"), "hire"), Line(ability)
        return Face(self._named(row), art.WOOD, "", lines)

    def outsider(self, row: schema.Outsider) -> Face:
        each = Sign(str(int(row.per)) if row.per > 1 else "", _COUNTED.get(row.scores, row.scores))
        plus = (Sign(f"+{int(row.plus)}", "points"),) if row.plus else ()
        scores = starred((each, THEN, Sign("1", "points"), *plus), row, "scores", "per", "plus")
        lines = Line(gift(row, "attack"), "attack"), Line(gift(row, "convert"), "convert"), Line(scores)
        title = f"{star(row, 'people')} {self._named(row)}".strip()
        return Face(title, art.PEOPLES[row.people], row.people, lines)

    def paladin(self, row: schema.Paladin) -> Face:
        bonus = tuple(s for name in self.rules.attributes if (n := getattr(row, name)) for s in amount(n, name, "+"))
        ability: Signs = ()
        if row.action:
            ability = (*icons(row.action), THEN)
            if row.discount == schema.FULL_DISCOUNT:
                ability += (Sign(self.say("table.free")),)
            elif row.discount:
                ability += (Sign(self.say("table.cheaper", n=int(row.discount))),)
            ability += gift(row) if row.reward.options else ()
        if row.borrows:
            ability += (*icons("silver", "provision"), THEN, *icons("debt"))
        ability = starred(ability or (NONE,), row, "action", "discount", "borrows")
        return Face(self._named(row), art.NIGHT, "paladin", (Line(gift(row, "workers")), Line(bonus), Line(ability)))

    def wall(self, row: schema.Wall) -> Face:
        reward = gift(row) if row.reward.options or star(row, "reward") else ()
        rewards = (*amount(row.strength, "strength"), *((Sign("("), *reward, Sign(")")) if OR in reward else reward))
        points = amount(row.points, "points") if row.points or star(row, "points") else ()
        return Face(self.scene.words("wall"), art.STONE, "fortify", (Line((*rewards, *points)),))

    def tavern(self, row: schema.Tavern) -> Face:
        return Face(self.scene.words("tavern"), art.WOOD, "tavern", (Line(gift(row, "workers")),))

    def suspicion(self, row: schema.Suspicion) -> Face:
        return Face(self.scene.words("icon.suspicion"), art.PLUM, "suspicion", (Line(amount(row.tax, "tax")),))

    def order(self, row: schema.Order) -> Face:
        title = capital(self.say.word(row.action)) + star(row, "action")
        return Face(title, art.ROYAL, "orders", (Line((Sign(f"{figure(row.count)}×", row.action),)),))

    def favour(self, row: schema.Favour) -> Face:
        space = (*icons(row.worker), *beside_space(row))
        return Face(self.scene.words("favour"), art.ROYAL, "favour", (Line(space), Line(gift(row))))

    def scheme(self, row: schema.Scheme) -> Face:
        icon = {"order": "orders", "rest": "pass"}.get(row.action, row.action)
        return Face(capital(self.say.word(row.action)) + star(row, "action"), art.STONE, "scheme", (Line(icons(icon)),))

    # Words

    def details(self, row: schema.Row) -> dict[str, Any]:
        """What a card's sentence needs beside its columns."""
        if isinstance(row, schema.Townsfolk):
            key = f"table.when.{row.trigger}"
            return {"when": phrase(key if self.say.knows(key) else "table.when.action", action=row.trigger)}
        if isinstance(row, schema.Outsider):
            more = self.say("table.tip.plus", n=row.plus) if row.plus else ""
            rate = phrase("table.tip.each" if row.per == 1 and not star(row, "per") else "table.tip.every", n=row.per)
            return {"counter": phrase(f"counter.{row.scores}"), "rate": rate, "more": more}
        if isinstance(row, schema.Paladin):
            levels = {name: getattr(row, name) for name in self.rules.attributes}
            powers = {
                "free": row.action and row.discount == schema.FULL_DISCOUNT,
                "cheaper": row.action and 0 < row.discount < schema.FULL_DISCOUNT,
                "reward": row.action and row.reward.options,
                "borrows": row.borrows,
            }
            return {
                "bonus": [phrase("table.tip.level", attribute=name, n=n) for name, n in levels.items() if n],
                "powers": [phrase(f"table.power.{key}", **vars(row)) for key, has in powers.items() if has],
            }
        return {}

    def stand_ins(self, row: schema.Row) -> str:
        """A sentence to add to a tip. Numbers and gains say so themselves, and words cannot."""
        hushed = [c for c in row.stand_in if self.say.knows(f"table.column.of-{c}")] if self.canvas.live else []
        names = list(dict.fromkeys(self.say(f"table.column.of-{column}") for column in hushed))
        return f" {self.scene.tip('stand-ins', columns=names)}" if names else ""

    def tell(self, card: str) -> str:
        if not self.canvas.live:
            return ""
        if (row := self.row(card)) is None:
            return self.scene.tip("gap" if card in (GAP, "") else "face-down")
        return self.scene.tip(row.table, **vars(row) | self.details(row)) + self.stand_ins(row)

    # Drawing

    def head(self, face: Face, box: Rect) -> Box:
        """A card with its title. Returns the room under that."""
        x, y, w, h = box
        self.pen.tile(box)
        self.pen.band(box, BAND, face.colour)
        indent = 21 if face.emblem else 5
        if face.emblem:
            self.pen.emblem(face.emblem, x + 11, y + BAND / 2, 13)
        self.pen.name(face.title, (x + indent, y + 1, w - indent - 3, BAND - 2), 11, "#fff")
        return Box(x + 3, y + BAND + 2, w - 6, h - BAND - 4)

    def paint(self, face: Face, box: Rect) -> None:
        rooms = cells(self.head(face, box), 1, len(face.lines), 1)
        for n, (line, (x, y, w, h)) in enumerate(zip(face.lines, rooms, strict=True)):
            if n and n == len(face.lines) - 1:
                self.canvas.rect((x, y, w, h), art.WELL, radius=4)
            indent = 17 if line.lead else 0
            if line.lead:
                self.pen.icon(line.lead, x + 7, y + h / 2, 13)
                self.canvas.rect((x + 15.5, y + 3, 0.8, h - 6), art.EDGE, radius=0)
            self.pen.signs(line.signs, (x + indent + 1, y + 1, w - indent - 2, h - 2), 19 if n or indent else 22)

    def back(self, box: Rect, colour: str, emblem: str, caption: str = "") -> None:
        area = Box(*box)
        self.canvas.rect(area, colour, art.EDGE)
        self.canvas.rect(area.inset(4), "none", "#ffffff66", radius=4)
        x, y = area.centre
        self.pen.emblem(emblem, x, y - 7 * bool(caption), min(22, area.h / 2.6))
        if caption:
            self.canvas.text(caption, x, y + 20, 10.5, "#fff", anchor="middle", bold=True, room=area.w - 12)

    def draw(self, card: str, box: Rect, colour: str = art.STONE, emblem: str = "scheme") -> None:
        """`colour` and `emblem` are its back's."""
        if face := self.face(card):
            self.paint(face, box)
        elif card in (GAP, ""):
            self.pen.gap(box)
        else:
            self.back(box, colour, emblem)
