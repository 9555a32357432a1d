"""The middle of the table: the King's cards, the regions with their Outsiders, the Townsfolk and the Taverns."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.paladins.cards.schema import Favour, Slot
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.faces import Faces, Line
from ethyria_nb.paladins.drawing.scene import FULL, GUTTER, HALF, INNER, PAD, RIGHT, TITLE, Part, Scene, cells
from ethyria_nb.paladins.drawing.signs import OR, THEN, Sign, amount, beside_space, figure, gift, icons, star, starred
from ethyria_nb.paladins.model.vocabulary import DECK, GAP, ROUNDS
from ethyria_nb.paladins.rules.scoring import ORDER_POINTS

_FIRST_FAVOUR = 3
_SPOT, _OUTSIDER, _PRICE, _TOWNSFOLK = 33, 82, 19, 86
_PER_PANEL = 5


class MainBoard(Part):
    def __init__(self, scene: Scene, faces: Faces) -> None:
        super().__init__(scene)
        self.faces = faces

    def draw(self) -> None:
        self.court()
        self.lands()
        self.town()

    # The King

    def court(self) -> None:
        scene, s, height = self.scene, self.state, 102
        scene.panel(0, height, scene.words("orders"))
        self._rounds()
        *orders, tax = cells((PAD, TITLE + 2, INNER, height - TITLE - PAD - 2), len(s.orders) + 1)
        for at, box in enumerate(orders):
            self._order(at, box)
        with scene.spot("tax", tax, scene.tip("tax", n=s.tax, full=self.rules.full_tax)):
            self.pen.tile(tax)
            self.pen.band(tax, 19, art.STONE)
            self.pen.name(scene.words("tax"), (tax.x + 6, tax.y + 1, tax.w - 10, 17), 11, "#fff")
            left = (Sign(icon="tax"), Sign(f"{s.tax} / {figure(self.rules.full_tax)}"))
            self.pen.signs(left, (tax.x + 4, tax.y + 22, tax.w - 8, tax.h - 26), 26)
        scene.panel(RIGHT, height, scene.words("favours"))
        for at, box in enumerate(cells((PAD, TITLE + 2, INNER, height - TITLE - PAD - 2), len(s.favours))):
            self._favour(at, box)
        scene.next_row(height)

    def _rounds(self) -> None:
        box, now = Box(HALF - PAD - 19 * ROUNDS, 4, 19 * ROUNDS, 18), self.state.round
        self.canvas.text(self.scene.words("round"), box.x - 4, 17, 11, "muted", anchor="end")
        with self.scene.spot("round", box, self.scene.tip("round", n=now, last=ROUNDS)):
            for n in range(1, ROUNDS + 1):
                x = box.x + 19 * n - 9.5
                if n == now:
                    self.canvas.circle(x, 13, 9, art.BRASS, art.INK)
                self.canvas.text(n, x, 17, 11, art.INK if n == now else "muted", anchor="middle", bold=n == now)

    def _order(self, at: int, box: Box) -> None:
        scene, points, shown = self.scene, ORDER_POINTS[at], at < len(self.state.open_orders)
        card = self.state.orders[at] if shown else ""
        tip = self.faces.tell(card) if shown else scene.tip("opens", n=at + 1)
        with scene.spot(f"order.{at + 1}", box, f"{tip} {scene.tip('worth', n=points)}", face=card or "back"):
            if face := self.faces.face(card):
                line = Line((*face.lines[0].signs, THEN, *amount(points, "points")))
                self.faces.paint(face._replace(lines=(line,)), box)
            else:
                self.faces.back(box, art.ROYAL, "orders", scene.words("in-round", n=at + 1))

    def _favour(self, at: int, box: Box) -> None:
        scene, s, opens = self.scene, self.state, at + _FIRST_FAVOUR
        card = s.favours[at] if at < len(s.open_favours) else ""
        tip = self.faces.tell(card) + self.occupant(s.on_favours[at]) if card else scene.tip("opens", n=opens)
        with scene.spot(f"favour.{at + 1}", box, tip, f"favour {at + 1}", face=card or "back"):
            if row := self.rules.favours.get(card):
                self.pen.tile(box)
                self.canvas.rect(box.inset(1.5), "none", art.ROYAL, width=2, radius=5)
                self.shared_space(row, s.on_favours[at], box.inset(4))
                self.canvas.text(at + 1, box.x + box.w - 5, box.y + 12, 8.5, art.SOFT, anchor="end")
            else:
                self.faces.back(box, art.ROYAL, "favour", scene.words("in-round", n=opens))

    def occupant(self, worker: str) -> str:
        return "" if worker == GAP else f" {self.scene.tip('occupied', workers=[worker])}"

    def shared_space(self, row: Favour, worker: str, box: Box) -> None:
        """A worker's space with its cost, over its reward."""
        beside = beside_space(row)
        x = box.x + 15 if row.cost.options else box.centre[0]
        self.pen.space(row.worker, "" if worker == GAP else worker, x, box.y + 14)
        self.pen.signs(beside, (x + 14, box.y + 3, box.x + box.w - x - 14, 22), 17, left=True)
        self.pen.signs(gift(row), (box.x, box.y + 29, box.w, box.h - 29), 20)

    # The regions

    def lands(self) -> None:
        scene, places = self.scene, list(self.rules.regions)
        spots = {place: [n for n in self.rules.open_spots if self.rules.spots[n].region == place] for place in places}
        land = 24 + _SPOT * ceil(max(map(len, spots.values())) / 3)
        height, half = TITLE + land + 5 + _OUTSIDER + PAD, len(places) // 2
        left = scene.words("deck", n=len(self.state.outsiders.deck))
        for x, part, title, aside in ((0, places[:half], scene.words("lands"), ""), (RIGHT, places[half:], "", left)):
            scene.panel(x, height, title, aside=aside)
            for place, box in zip(part, cells((PAD, TITLE, INNER, land), len(part)), strict=True):
                self._region(place, spots[place], box)
                card = self.rules.outsider_row.card(self.state, place)
                under = box._replace(y=box.y + land + 5, h=_OUTSIDER)
                with scene.spot(f"outsiders.{place}", under, self.faces.tell(card), f"outsider {place}", face=card):
                    self.faces.draw(card, under, art.STONE, "attack")
        scene.next_row(height)

    def _region(self, place: str, spots: Sequence[str], box: Box) -> None:
        row, head = self.rules.regions[place], box._replace(h=22)
        self.pen.tile(box, art.LAND if spots else art.WELL)
        if spots:
            self._scenery(box, int(place))
        tip = self.scene.tip("region" if spots else "beyond", n=place, faith=row.faith, strength=row.strength)
        with self.scene.spot(f"region.{place}", head, tip):
            if place != DECK:
                self.canvas.text(place, box.x + 6, box.y + 16, 12, art.SOFT, bold=True)
            needs = (*amount(row.faith, "faith", "≥"), *amount(row.strength, "strength", " ≥"))
            self.pen.signs(needs, (box.x + 16, box.y + 3, box.w - 19, 18), 16)
        if not spots:
            self.canvas.paragraph(self.scene.words("top-card"), box.x + 7, box.y + box.h - 24, box.w - 12, 10, art.SOFT)
        grid = cells((box.x + 3, box.y + 24, box.w - 6, box.h - 27), 3, round((box.h - 24) / _SPOT), 3)
        for name, cell in zip(spots, grid, strict=False):
            self._spot(name, cell)

    def _scenery(self, box: Box, distance: int) -> None:
        """Hills that rise with the distance from the city."""
        x, foot, w = box.x + 1, box.y + box.h - 1, box.w - 2
        for rise, peak, colour in ((26 + 5 * distance, 0.72, art.FAR_HILL), (16 + 3 * distance, 0.25, art.NEAR_HILL)):
            slope = f"Q{x + w * peak:.1f} {foot - 1.7 * rise:.1f} {x + w:.1f} {foot - 8:.1f}"
            self.canvas.add(
                f'<path d="M{x:.1f} {foot - 8:.1f}{slope}v3q0 5-5 5H{x + 5:.1f}q-5 0-5-5z" fill="{colour}"/>'
            )

    def _spot(self, name: str, box: Box) -> None:
        scene, row = self.scene, self.rules.spots[name]
        holders = (
            (seat, piece)
            for seat, p in enumerate(self.state.players, 1)
            for piece, names in (("commission", p.monks), ("garrison", p.outposts))
            if name in names
        )
        seat, piece = next(holders, (0, ""))
        tip = scene.tip("spot", id=name, reward=row.reward) + self.faces.stand_ins(row)
        if seat:
            tip += f" {scene.tip(f'held-{piece}', who=self.rules.who(seat, self.say))}"
        with scene.spot(f"spot.{name}", box, tip, f"spot {name}", face=piece or "free"):
            if seat:
                self.pen.tile(box, art.SEATS[seat - 1])
                self.pen.emblem(piece, box.centre[0] - 4, box.centre[1], 17)
                self.canvas.text(seat, box.x + box.w - 2, box.y + box.h - 4, 11, "#fff", anchor="end", bold=True)
            else:
                self.pen.tile(box)
                self.canvas.text(name[-1] + star(row, "region", "players"), box.x + 3, box.y + 9, 8.5, art.SOFT)
                self.pen.signs(gift(row), (box.x + 1, box.y + 8, box.w - 2, box.h - 10), 19)
        if scene.just(("commission", "garrison"), spot=name):
            self.pen.icon("last", box.x + 5, box.y + 5, 13)

    # The town

    def price_tag(self, slot: Slot, box: Box) -> str:
        """Draw the price of a place in a row over its card, and return it in words."""
        signs = (*amount(slot.silver, "silver"), *((OR, *icons("debt")) if slot.debt else ()))
        self.canvas.rect((box.x + 14, box.y, box.w - 16, _PRICE + 6), art.WELL, art.EDGE)
        self.pen.signs(starred(signs, slot, "debt"), (box.x + 16, box.y + 2, box.w - 20, _PRICE - 3), 15)
        if slot.id == DECK:
            self.pen.icon("deck", box.x + 6, box.y + 10, 14)
        else:
            self.canvas.text(slot.id, box.x + 7, box.y + 14, 10, "muted", anchor="middle")
        place = self.scene.tip("top-card") if slot.id == DECK else self.scene.tip("place", n=slot.id)
        return f"{place} {self.scene.tip('price-or-debt' if slot.debt else 'price', n=slot.silver)}"

    def town(self) -> None:
        scene, row = self.scene, self.rules.townsfolk_row
        height, x, pitch = TITLE + _PRICE + _TOWNSFOLK + PAD, 0.0, (INNER + 6) / _PER_PANEL
        for first in range(0, len(row.places), _PER_PANEL):
            places = row.places[first : first + _PER_PANEL]
            width = round(pitch * len(places) - 6 + 2 * PAD)
            aside = "" if first else scene.words("deck", n=len(self.state.townsfolk.deck))
            scene.panel(x, height, "" if first else scene.words("townsfolk"), width, aside)
            for place, box in zip(places, cells((PAD, TITLE, width - 2 * PAD, _PRICE), len(places)), strict=True):
                card, price = row.card(self.state, place), self.price_tag(self.rules.slots[place], box)
                under, tip = box._replace(y=box.y + _PRICE, h=_TOWNSFOLK), f"{self.faces.tell(card)} {price}"
                modes = getattr(scene.task and scene.task.arg, "modes", ())
                starts = [f"{verb} {place}" for verb in modes]
                with scene.spot(f"townsfolk.{place}", under, tip, *starts, pick=f"townsfolk {place}", face=card):
                    self.faces.draw(card, under, art.WOOD, "recruit")
            x += width + GUTTER
        self._taverns(x, height)
        scene.next_row(height)

    def _taverns(self, x: float, height: float) -> None:
        scene, cards, width = self.scene, self.state.taverns.row, FULL - x
        scene.panel(x, height, scene.words("taverns"), width)
        count = max(len(cards), self.rules.players + 1)
        columns = min(count, int(width // 76))
        room = min(width - 2 * PAD, 134 * columns)
        grid = cells(((width - room) / 2, TITLE, room, height - TITLE - PAD), columns, ceil(count / columns))
        for at, (card, box) in enumerate(zip([*cards, *[GAP] * count], grid[:count], strict=False), 1):
            with scene.spot(f"tavern.{at}", box, self.faces.tell(card), f"tavern {at}", face=card):
                if row := self.rules.taverns.get(card):
                    inside = self.faces.head(self.faces.tavern(row)._replace(title=str(at)), box)
                    self.pen.signs(gift(row, "workers"), inside.inset(1), 34)
                else:
                    self.faces.draw(card, box, art.WOOD, "tavern")
