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
from ethyria_nb.paladins.model.state import FIRST_FAVOUR_ROUND, ORDER_POINTS
from ethyria_nb.paladins.model.vocabulary import DECK, GAP, ROUNDS, ActionName
from ethyria_nb.paladins.model.workers import Occupant
from ethyria_nb.paladins.rules.actions.commission import SentMonk
from ethyria_nb.paladins.rules.actions.garrison import BuiltOutpost
from ethyria_nb.paladins.rules.actions.recruit import ChooseTownsfolk

_SPOT = 33
_OUTSIDER = 82
PRICE_TAG = 19
_TOWNSFOLK = 86
_PER_PANEL = 5


class MainBoard(Part):
    def __init__(self, scene: Scene, faces: Faces) -> None:
        super().__init__(scene)
        self.faces = faces

    def draw(self) -> None:
        self._kings_cards()
        self._lands()
        self._town()

    # The King

    def _kings_cards(self) -> None:
        scene = self.scene
        height = 102
        area = (PAD, TITLE + 2, INNER, height - TITLE - PAD - 2)
        scene.panel(0, height, scene.words("orders"))
        self._rounds()
        *order_boxes, tax_box = cells(area, len(self.state.orders) + 1)
        for index, box in enumerate(order_boxes):
            self._order(index, box)
        self._tax(tax_box)
        scene.panel(RIGHT, height, scene.words("favours"))
        for index, box in enumerate(cells(area, len(self.state.favours))):
            self._favour(index, box)
        scene.next_row(height)

    def _tax(self, box: Box) -> None:
        left = self.state.tax
        full = self.components.full_tax
        with self.scene.spot("tax", box, self.scene.tip("tax", n=left, full=full)):
            self.pen.tile(box)
            self.pen.band(box, 19, art.STONE)
            self.pen.name(self.scene.words("tax"), (box.x + 6, box.y + 1, box.w - 10, 17), 11, "#fff")
            signs = (Sign(icon="tax"), Sign(f"{left} / {figure(full)}"))
            self.pen.signs(signs, (box.x + 4, box.y + 22, box.w - 8, box.h - 26), 26)

    def _rounds(self) -> None:
        box = Box(HALF - PAD - 19 * ROUNDS, 4, 19 * ROUNDS, 18)
        self.canvas.text(self.scene.words("round"), box.x - 4, 17, 11, "muted", anchor="end")
        with self.scene.spot("round", box, self.scene.tip("round", n=self.state.round, last=ROUNDS)):
            for number in range(1, ROUNDS + 1):
                x = box.x + 19 * number - 9.5
                if number == self.state.round:
                    self.canvas.circle(x, 13, 9, art.BRASS, art.INK)
                    self.canvas.text(number, x, 17, 11, art.INK, anchor="middle", bold=True)
                else:
                    self.canvas.text(number, x, 17, 11, "muted", anchor="middle")

    def _order(self, index: int, box: Box) -> None:
        scene = self.scene
        points = ORDER_POINTS[index]
        card = ""
        tip = scene.tip("opens", n=index + 1)
        if index < len(self.state.open_orders):
            card = self.state.orders[index]
            tip = self.faces.tell(card)
        with scene.spot(f"order.{index + 1}", box, f"{tip} {scene.tip('worth', n=points)}", face=card or "back"):
            face = self.faces.face(card)
            if face:
                line = Line((*face.lines[0].signs, THEN, *amount(points, "points")))
                self.faces.paint(face._replace(lines=(line,)), box)
            else:
                self.faces.back(box, art.ROYAL, "orders", scene.words("in-round", n=index + 1))

    def _favour(self, index: int, box: Box) -> None:
        scene = self.scene
        place = index + 1
        opens = index + FIRST_FAVOUR_ROUND
        worker = self.state.on_favours[index]
        card = ""
        tip = scene.tip("opens", n=opens)
        if index < len(self.state.open_favours):
            card = self.state.favours[index]
            tip = self.faces.tell(card) + self.occupant(worker)
        with scene.spot(f"favour.{place}", box, tip, f"favour {place}", face=card or "back"):
            favour = self.components.favours.get(card)
            if favour:
                self.pen.tile(box)
                self.canvas.rect(box.inset(1.5), "none", art.ROYAL, width=2, radius=5)
                self.shared_space(favour, worker, box.inset(4))
                self.canvas.text(place, box.x + box.w - 5, box.y + 12, 8.5, art.SOFT, anchor="end")
            else:
                self.faces.back(box, art.ROYAL, "favour", scene.words("in-round", n=opens))

    def occupant(self, worker: Occupant) -> str:
        if worker == GAP:
            return ""
        return f" {self.scene.tip('occupied', workers=[worker])}"

    def shared_space(self, card: Favour, worker: Occupant, box: Box) -> None:
        """A worker's space with its cost, over its reward."""
        x = box.x + 15 if card.cost.options else box.centre[0]
        self.pen.space(card.worker, "" if worker == GAP else worker, x, box.y + 14)
        self.pen.signs(beside_space(card), (x + 14, box.y + 3, box.x + box.w - x - 14, 22), 17, left=True)
        self.pen.signs(gift(card), (box.x, box.y + 29, box.w, box.h - 29), 20)

    # The regions

    def _spots_in(self, place: str) -> list[str]:
        return [spot for spot in self.components.open_spots if self.components.spots[spot].region == place]

    def _lands(self) -> None:
        scene = self.scene
        places = list(self.components.regions)
        half = len(places) // 2
        most_spots = max(len(self._spots_in(place)) for place in places)
        land = 24 + _SPOT * ceil(most_spots / 3)
        height = TITLE + land + 5 + _OUTSIDER + PAD
        scene.panel(0, height, scene.words("lands"))
        self._regions(places[:half], land)
        scene.panel(RIGHT, height, aside=scene.words("deck", n=len(self.state.outsiders.deck)))
        self._regions(places[half:], land)
        scene.next_row(height)

    def _regions(self, places: Sequence[str], height: float) -> None:
        for place, box in zip(places, cells((PAD, TITLE, INNER, height), len(places)), strict=True):
            self._region(place, box)
            card = self.components.outsider_row.card(self.state, place)
            under = box._replace(y=box.y + height + 5, h=_OUTSIDER)
            with self.scene.spot(f"outsiders.{place}", under, self.faces.tell(card), f"outsider {place}", face=card):
                self.faces.draw(card, under, art.STONE, "attack")

    def _region(self, place: str, box: Box) -> None:
        region = self.components.regions[place]
        spots = self._spots_in(place)
        if spots:
            self.pen.tile(box, art.LAND)
            self._scenery(box, int(place))
        else:
            self.pen.tile(box, art.WELL)
        tip = self.scene.tip("region" if spots else "beyond", n=place, faith=region.faith, strength=region.strength)
        with self.scene.spot(f"region.{place}", box._replace(h=22), tip):
            if place != DECK:
                self.canvas.text(place, box.x + 6, box.y + 16, 12, art.SOFT, bold=True)
            needs = (*amount(region.faith, "faith", "≥"), *amount(region.strength, "strength", " ≥"))
            self.pen.signs(needs, (box.x + 16, box.y + 3, box.w - 19, 18), 16)
        if not spots:
            self.canvas.paragraph(self.scene.words("top-card"), box.x + 7, box.y + box.h - 24, box.w - 12, 10, art.SOFT)
        grid = cells((box.x + 3, box.y + 24, box.w - 6, box.h - 27), 3, round((box.h - 24) / _SPOT), 3)
        for name, cell in zip(spots, grid, strict=False):
            self._spot(name, cell)

    def _scenery(self, box: Box, distance: int) -> None:
        """Hills that rise with the distance from the city."""
        x = box.x + 1
        foot = box.y + box.h - 1
        width = box.w - 2
        for rise, peak, colour in ((26 + 5 * distance, 0.72, art.FAR_HILL), (16 + 3 * distance, 0.25, art.NEAR_HILL)):
            slope = f"Q{x + width * peak:.1f} {foot - 1.7 * rise:.1f} {x + width:.1f} {foot - 8:.1f}"
            outline = f"M{x:.1f} {foot - 8:.1f}{slope}v3q0 5-5 5H{x + 5:.1f}q-5 0-5-5z"
            self.canvas.add(f'<path d="{outline}" fill="{colour}"/>')

    def _holder(self, spot: str) -> tuple[int, ActionName] | None:
        """Who stands on a spot, and by which action."""
        for seat, player in enumerate(self.state.players, 1):
            if spot in player.monks:
                return seat, "commission"
            if spot in player.outposts:
                return seat, "garrison"
        return None

    def _spot(self, name: str, box: Box) -> None:
        scene = self.scene
        spot = self.components.spots[name]
        tip = scene.tip("spot", id=name, reward=spot.reward) + self.faces.stand_ins(spot)
        holder = self._holder(name)
        if holder:
            seat, action = holder
            tip += f" {scene.tip(f'held-{action}', who=self.seats.name(seat, self.say))}"
            with scene.spot(f"spot.{name}", box, tip, f"spot {name}", face=action):
                self.pen.tile(box, art.SEATS[seat - 1])
                self.pen.emblem(action, box.centre[0] - 4, box.centre[1], 17)
                self.canvas.text(seat, box.x + box.w - 2, box.y + box.h - 4, 11, "#fff", anchor="end", bold=True)
        else:
            with scene.spot(f"spot.{name}", box, tip, f"spot {name}", face="free"):
                self.pen.tile(box)
                self.canvas.text(name[-1] + star(spot, "region", "players"), box.x + 3, box.y + 9, 8.5, art.SOFT)
                self.pen.signs(gift(spot), (box.x + 1, box.y + 8, box.w - 2, box.h - 10), 19)
        just_taken = [event.spot for event in scene.latest(SentMonk) + scene.latest(BuiltOutpost)]
        if name in just_taken:
            self.pen.icon("last", box.x + 5, box.y + 5, 13)

    # The town

    def price_tag(self, slot: Slot, box: Box) -> str:
        """Draw the price of a place in a row over its card, and return it in words."""
        signs = amount(slot.silver, "silver")
        if slot.debt:
            signs += (OR, *icons("debt"))
        self.canvas.rect((box.x + 14, box.y, box.w - 16, PRICE_TAG + 6), art.WELL, art.EDGE)
        self.pen.signs(starred(signs, slot, "debt"), (box.x + 16, box.y + 2, box.w - 20, PRICE_TAG - 3), 15)
        if slot.id == DECK:
            self.pen.icon("deck", box.x + 6, box.y + 10, 14)
            place = self.scene.tip("top-card")
        else:
            self.canvas.text(slot.id, box.x + 7, box.y + 14, 10, "muted", anchor="middle")
            place = self.scene.tip("place", n=slot.id)
        price = self.scene.tip("price-or-debt" if slot.debt else "price", n=slot.silver)
        return f"{place} {price}"

    def _town(self) -> None:
        scene = self.scene
        all_places = self.components.townsfolk_row.places
        height = TITLE + PRICE_TAG + _TOWNSFOLK + PAD
        pitch = (INNER + 6) / _PER_PANEL
        x = 0.0
        for first in range(0, len(all_places), _PER_PANEL):
            places = all_places[first : first + _PER_PANEL]
            width = round(pitch * len(places) - 6 + 2 * PAD)
            if first == 0:
                deck = scene.words("deck", n=len(self.state.townsfolk.deck))
                scene.panel(x, height, scene.words("townsfolk"), width, deck)
            else:
                scene.panel(x, height, width=width)
            for place, tag in zip(places, cells((PAD, TITLE, width - 2 * PAD, PRICE_TAG), len(places)), strict=True):
                self._townsfolk(place, tag)
            x += width + GUTTER
        self._taverns(x, height)
        scene.next_row(height)

    def _townsfolk(self, place: str, tag: Box) -> None:
        card = self.components.townsfolk_row.card(self.state, place)
        price = self.price_tag(self.components.slots[place], tag)
        box = tag._replace(y=tag.y + PRICE_TAG, h=_TOWNSFOLK)
        tip = f"{self.faces.tell(card)} {price}"
        starts = []
        if isinstance(self.scene.decision, ChooseTownsfolk):
            starts = [f"{verb} {place}" for verb in self.scene.decision.modes]
        with self.scene.spot(f"townsfolk.{place}", box, tip, *starts, pick=f"townsfolk {place}", face=card):
            self.faces.draw(card, box, art.WOOD, "recruit")

    def _taverns(self, x: float, height: float) -> None:
        scene = self.scene
        width = FULL - x
        scene.panel(x, height, scene.words("taverns"), width)
        cards = self.state.taverns.row
        cards += (GAP,) * (self.seats.players + 1 - len(cards))
        columns = min(len(cards), int(width // 76))
        room = min(width - 2 * PAD, 134 * columns)
        grid = cells(((width - room) / 2, TITLE, room, height - TITLE - PAD), columns, ceil(len(cards) / columns))
        for place, (card, box) in enumerate(zip(cards, grid, strict=False), 1):
            with scene.spot(f"tavern.{place}", box, self.faces.tell(card), f"tavern {place}", face=card):
                tavern = self.components.taverns.get(card)
                if tavern:
                    inside = self.faces.head(self.faces.tavern(tavern)._replace(title=str(place)), box)
                    self.pen.signs(gift(tavern, "workers"), inside.inset(1), 34)
                else:
                    self.faces.draw(card, box, art.WOOD, "tavern")
