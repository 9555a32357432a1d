"""The middle of the table: the King's cards, the regions with their Outsiders, the Townsfolk and the Taverns."""

from __future__ import annotations

from collections.abc import Hashable
from math import ceil

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.paladins.cards.schema import Favour, Order, Slot
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.cards import Line, back, paint
from ethyria_nb.paladins.drawing.faces import Faces
from ethyria_nb.paladins.drawing.pen import SMALL, Pen, signs_width, stamped
from ethyria_nb.paladins.drawing.scene import PAD, TITLE, Part, Scene, cells
from ethyria_nb.paladins.drawing.signs import OR, THEN, amount, beside_space, gift, icons, star, starred
from ethyria_nb.paladins.model.state import FIRST_FAVOUR_ROUND, ORDER_POINTS
from ethyria_nb.paladins.model.vocabulary import DECK, GAP, ActionName
from ethyria_nb.paladins.model.workers import Occupant
from ethyria_nb.paladins.rules.actions.commission import SentMonk
from ethyria_nb.paladins.rules.actions.garrison import BuiltOutpost
from ethyria_nb.paladins.rules.actions.recruit import ChooseTownsfolk

PRICE_TAG = 19
_ORDER = 64
_PROGRESS = 24
_FAVOUR = 66
_REGION_HEAD = 36
_SPOT = 35
_MOST_SPOT_ROWS = 5
_OUTSIDER = 112
_TOWNSFOLK = 98
_TAVERNS = 96
_HAND = 108


@stamped
def _scenery(pen: Pen, box: Box, distance: int) -> None:
    """Hills that rise with the distance from the city."""
    pen.tile(box, art.LAND)
    x = box.x + 1
    foot = box.y + box.h - 1
    width = box.w - 2
    for rise, peak, colour in ((26 + 5 * distance, 0.72, art.FAR_HILL), (16 + 3 * distance, 0.25, art.NEAR_HILL)):
        slope = f"Q{x + width * peak:.1f} {foot - 1.7 * rise:.1f} {x + width:.1f} {foot - 8:.1f}"
        outline = f"M{x:.1f} {foot - 8:.1f}{slope}v3q0 5-5 5H{x + 5:.1f}q-5 0-5-5z"
        pen.canvas.add(f'<path d="{outline}" fill="{colour}"/>')


class MainBoard(Part):
    def __init__(self, scene: Scene, faces: Faces) -> None:
        super().__init__(scene)
        self.faces = faces
        self._just_taken = [event.spot for event in scene.latest(SentMonk) + scene.latest(BuiltOutpost)]

    # The King

    def orders(self) -> None:
        """Each with how far every player has come."""
        scene = self.scene
        height = TITLE + _ORDER + _PROGRESS * len(self.state.players) + PAD
        for index, box in enumerate(scene.row(len(self.state.orders), height, scene.words("orders"))):
            self._order(index, box._replace(h=_ORDER))

    def _order(self, index: int, box: Box) -> None:
        scene = self.scene
        points = ORDER_POINTS[index]
        card = ""
        tip = scene.tip("opens", n=index + 1)
        if index < len(self.state.open_orders):
            card = self.state.orders[index]
            tip = self.faces.tell(card)
        face = self.faces.face(card)
        with scene.spot(f"order.{index + 1}", box, f"{tip} {scene.tip('worth', n=points)}", face=card or "back"):
            if face:
                line = Line((*face.lines[0].signs, THEN, *amount(points, "points")))
                paint(self.pen, face._replace(lines=(line,)), box, 24)
            else:
                back(self.pen, box, art.ROYAL, "orders", scene.words("in-round", n=index + 1))
        if face and not self.canvas.quiz:
            for seat in self.state.seats():
                row = Box(box.x, box.y + box.h + _PROGRESS * (seat - 1) + 3, box.w, _PROGRESS - 3)
                self._progress(seat, self.components.orders[card], row)

    def _progress(self, seat: int, order: Order, box: Box) -> None:
        done = self.state.player(seat).count(order.action)
        self.canvas.rect(box, art.SEATS[seat - 1])
        self.pen.name(capital(self.seats.name(seat, self.say)), (box.x + 5, box.y, box.w - 38, box.h), SMALL, "#fff")
        text = f"{done}/{int(order.count)}"
        self.canvas.text(text, box.x + box.w - 5, box.centre[1] + 4, 12, "#fff", anchor="end", bold=True)

    def favours(self) -> None:
        places = self.scene.row(len(self.state.favours) + 1, _FAVOUR)
        label = next(places)
        self.canvas.icon("favour", label.x + 12, label.centre[1], 22)
        self.pen.name(self.scene.words("favours"), label._replace(x=label.x + 28, w=label.w - 28), 12, "gold")
        for index, box in enumerate(places):
            self._favour(index, box)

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
                self.framed(box, art.ROYAL, place)
                self.shared_space(favour, worker, box.inset(3))
            else:
                back(self.pen, box, art.ROYAL, "favour", scene.words("in-round", n=opens))

    def occupant(self, worker: Occupant) -> str:
        if worker == GAP:
            return ""
        return f" {self.scene.tip('occupied', workers=[worker])}"

    def framed(self, box: Box, colour: str, place: int) -> None:
        """A card that is known by its place in a row."""
        self.canvas.rect(box.inset(1), art.PAPER, colour, width=2)
        self.canvas.text(place, box.x + box.w - 4, box.y + 13, SMALL, art.SOFT, anchor="end")

    def shared_space(self, card: Favour, worker: Occupant, box: Box) -> None:
        """A worker's space with its cost, over its reward."""
        cost = beside_space(card)
        cost_room = min(box.w - 25, signs_width(cost, 17))
        x = max(box.x + 12, box.centre[0] - cost_room / 2 - 4)
        self.pen.space(card.worker, "" if worker == GAP else worker, x, box.y + 13, 22)
        self.pen.signs(cost, (x + 12, box.y + 1, cost_room, 24), 17, left=True)
        self.pen.signs(gift(card), (box.x, box.y + 26, box.w, box.h - 26), 20)

    # The regions

    def shown_in_lands(self) -> Hashable:
        pieces = tuple((player.monks, player.outposts) for player in self.state.players)
        return self.state.outsiders, pieces, tuple(self._just_taken)

    def lands(self) -> None:
        scene = self.scene
        spots_in: dict[str, list[str]] = {place: [] for place in self.components.regions}
        for spot in self.components.open_spots:
            spots_in[self.components.spots[spot].region].append(spot)
        most_spots = max(map(len, spots_in.values()))
        rows = max(1, min(_MOST_SPOT_ROWS, ceil(most_spots / 2)))
        land = _REGION_HEAD + _SPOT * rows
        height = TITLE + land + 4 + _OUTSIDER + PAD
        deck = scene.words("deck", n=len(self.state.outsiders.deck))
        boxes = scene.row(len(spots_in), height, scene.words("lands"), deck)
        for (place, spots), box in zip(spots_in.items(), boxes, strict=True):
            self._region(place, bool(spots), box._replace(h=land))
            area = (box.x + 2, box.y + _REGION_HEAD, box.w - 4, land - _REGION_HEAD - 3)
            for name, cell in zip(spots, cells(area, max(2, ceil(most_spots / rows)), rows, 3), strict=False):
                self._spot(name, cell)
            self._outsider(place, box._replace(y=box.y + land + 4, h=_OUTSIDER))

    def _outsider(self, place: str, box: Box) -> None:
        card = self.components.outsider_row.card(self.state, place)
        face = self.faces.face(card)
        with self.scene.spot(f"outsiders.{place}", box, self.faces.tell(card), f"outsider {place}", face=card):
            if face:
                paint(self.pen, face, box, stacked=True)
            else:
                self.faces.draw(card, box, art.STONE, "attack")

    def _region(self, place: str, has_spots: bool, box: Box) -> None:
        scene = self.scene
        region = self.components.regions[place]
        if place == DECK:
            self.pen.tile(box, art.WELL)
            self.pen.name(scene.words("top-card"), (box.x + 6, box.y + box.h - 46, box.w - 10, 40), SMALL, art.SOFT)
        else:
            _scenery(self.pen, box, int(place))
        tip = scene.tip("region" if has_spots else "beyond", n=place, faith=region.faith, strength=region.strength)
        with scene.spot(f"region.{place}", box._replace(h=_REGION_HEAD - 2), tip):
            if place != DECK:
                title = scene.words("region", n=place)
                self.canvas.text(title, box.centre[0], box.y + 13, SMALL, art.SOFT, anchor="middle", bold=True)
                room = Box(box.x + 1, box.y + 16, box.w - 2, 17)
            else:
                room = Box(box.x + 1, box.y + 2, box.w - 2, 32)
            needs = (*amount(region.faith, "faith", "≥"), *amount(region.strength, "strength", "≥"))
            self.pen.signs(needs, room, 16)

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
                self.pen.emblem(action, box.centre[0] - 4, box.centre[1], 18)
                self.canvas.text(seat, box.x + box.w - 2, box.y + box.h - 4, SMALL, "#fff", anchor="end", bold=True)
        else:
            with scene.spot(f"spot.{name}", box, tip, f"spot {name}", face="free"):
                self.pen.tile(box)
                self.canvas.text(name[-1] + star(spot, "region", "players"), box.x + 3, box.y + 10, SMALL, art.SOFT)
                self.pen.signs(gift(spot), (box.x + 2, box.y + 10, box.w - 3, box.h - 12), 20)
        if name in self._just_taken:
            self.canvas.icon("last", box.x + 5, box.y + 5, 13)

    # The town

    def price_tag(self, slot: Slot, box: Box) -> str:
        """Draw the price of a place in a row over its card, and return it in words."""
        signs = amount(slot.silver, "silver")
        if slot.debt:
            signs += (OR, *icons("debt"))
        self.pen.tile((box.x + 14, box.y, box.w - 16, PRICE_TAG + 6), art.WELL)
        self.pen.signs(starred(signs, slot, "debt"), (box.x + 15, box.y + 2, box.w - 18, PRICE_TAG - 3), 15)
        if slot.id == DECK:
            self.canvas.icon("deck", box.x + 6, box.y + 10, 14)
            place = self.scene.tip("top-card")
        else:
            self.canvas.text(slot.id, box.x + 7, box.y + 14, SMALL, "muted", anchor="middle")
            place = self.scene.tip("place", n=slot.id)
        price = self.scene.tip("price-or-debt" if slot.debt else "price", n=slot.silver)
        return f"{place} {price}"

    def shown_in_town(self) -> Hashable:
        seat = self.scene.seat
        return self.state.townsfolk, self.state.taverns, seat, self.state.player(seat).paladins.hand

    def town(self) -> None:
        """A hand of Paladins lies beside the Taverns, since each brings workers for the round."""
        scene = self.scene
        places = self.components.townsfolk_row.places
        deck = scene.words("deck", n=len(self.state.townsfolk.deck))
        boxes = scene.row(len(places), TITLE + PRICE_TAG + _TOWNSFOLK + PAD, scene.words("townsfolk"), deck)
        for place, box in zip(places, boxes, strict=True):
            self._townsfolk(place, box._replace(h=PRICE_TAG))
        self._taverns()
        self._hand(scene.seat if self.canvas.prompt else scene.mover)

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

    def _taverns(self) -> None:
        scene = self.scene
        cards = self.state.taverns.row
        cards += (GAP,) * (self.seats.players + 1 - len(cards))
        boxes = scene.row(len(cards), _TAVERNS, scene.words("taverns"), least=4)
        for place, (card, box) in enumerate(zip(cards, boxes, strict=True), 1):
            face = self.faces.face(card)
            with scene.spot(f"tavern.{place}", box, self.faces.tell(card), f"tavern {place}", face=card):
                if face:
                    paint(self.pen, face._replace(title=f"{face.title} {place}"), box, 34)
                else:
                    self.faces.draw(card, box, art.WOOD, "tavern")

    def _hand(self, seat: int) -> None:
        scene = self.scene
        hand = self.state.player(seat).paladins.hand
        if not hand or self.canvas.naming:
            return
        for place, (card, box) in enumerate(zip(hand, scene.row(len(hand), _HAND, least=4), strict=True), 1):
            starts = []
            if scene.decision and (move := f"{scene.decision.name} {card}") in self.canvas.moves:
                starts.append(move)
            with scene.spot(f"p{seat}.hand.{place}", box, self.faces.tell(card), *starts, face=card):
                self.faces.draw(card, box, art.NIGHT, "paladin")
