"""The main board's extension: the Muster stacks, the Negotiate row and the Allies."""

from __future__ import annotations

from math import ceil

from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.paladins.crowns.cards import Ally
from ethyria_nb.paladins.crowns.context.components import CrownsComponents
from ethyria_nb.paladins.crowns.drawing.faces import OCHRE, TEAL, Half, enlisting, persuading, requirement
from ethyria_nb.paladins.crowns.model.state import STACKS, CrownsState, crowns_player
from ethyria_nb.paladins.crowns.rules.actions.muster import MUSTER, ChooseStack, fare
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.main_board import PRICE_TAG, MainBoard
from ethyria_nb.paladins.drawing.scene import INNER, PAD, RIGHT, TITLE, cells
from ethyria_nb.paladins.drawing.signs import THEN, Sign, amount, gift, icons
from ethyria_nb.paladins.model.rewards import StandIn, Terms
from ethyria_nb.paladins.model.vocabulary import GAP

_CARD = 92
_ALLY = 30


class CrownsMainBoard(MainBoard):
    components: CrownsComponents
    state: CrownsState

    def draw(self) -> None:
        super().draw()
        scene = self.scene
        state = self.state
        height = TITLE + PRICE_TAG + _CARD + 6 + _ALLY + PAD
        tags = (PAD, TITLE, INNER, PRICE_TAG)
        allies = list(self.components.allies.values())
        half = ceil(len(allies) / 2)
        ally_boxes = cells((PAD, height - PAD - _ALLY, INNER, _ALLY), half)

        honour = scene.words("honour", n=state.honour) if state.honour else ""
        scene.panel(0, height, scene.words("muster"), aside=honour)
        for stack, tag in enumerate(cells(tags, STACKS)):
            self._stack(stack, tag)
        for ally, box in zip(allies[:half], ally_boxes, strict=False):
            self._ally(ally, box)

        places = self.components.negotiate_row.places
        scene.panel(RIGHT, height, scene.words("negotiate"), aside=scene.words("deck", n=len(state.negotiate.deck)))
        for place, tag in zip(places, cells(tags, len(places)), strict=True):
            self._offer(place, tag)
        for ally, box in zip(allies[half:], ally_boxes, strict=False):
            self._ally(ally, box)
        scene.next_row(height)

    def _fare(self, stack: int) -> int:
        """What fetching the card would cost the player to move."""
        decision = self.scene.decision
        if not isinstance(decision, ChooseStack):
            decision = ChooseStack(self.scene.mover, MUSTER.rule, Terms("muster"))
        price = decision.price(self.scene.context, self.state, stack).amount
        if price and isinstance(fare(self.components, self.state.diplomat, stack), StandIn):
            return StandIn(price)
        return price

    def _fare_tag(self, stack: int, tag: Box) -> str:
        """Draw the Diplomat or the fare over a stack, and return it in words."""
        plate = (tag.x + 4, tag.y, tag.w - 8, PRICE_TAG + 6)
        if stack != self.state.diplomat:
            provisions = self._fare(stack)
            self.canvas.rect(plate, art.WELL, art.EDGE)
            self.pen.signs(amount(provisions, "provision"), (tag.x + 6, tag.y + 2, tag.w - 12, PRICE_TAG - 3), 15)
            return self.scene.tip("fare", n=provisions)
        tip = self.scene.tip("diplomat")
        self.canvas.rect(plate, art.BRASS, art.EDGE)
        with self.scene.spot("diplomat", tag, tip):
            self.pen.icon("diplomat", tag.x + 16, tag.y + 8, 22)
            self.pen.name(self.scene.words("icon.diplomat"), (tag.x + 28, tag.y + 2, tag.w - 34, 16), 10.5)
        return tip

    def _stack(self, stack: int, tag: Box) -> None:
        scene = self.scene
        place = stack + 1
        top = self.state.muster_tops[stack]
        worker = self.state.on_muster[stack]
        box = tag._replace(y=tag.y + PRICE_TAG, h=_CARD)
        fare_tip = self._fare_tag(stack, tag)
        under = scene.tip("under", n=len(self.state.muster_decks[stack]))
        tip = f"{self.faces.tell(top)}{self.occupant(worker)} {fare_tip} {under}"
        with scene.spot(f"muster.{place}", box, tip, f"visit {place}", f"stack {place}", face=top):
            card = self.components.muster.get(top)
            if card is None:
                self.faces.draw(top, box, OCHRE, "muster")
                return
            foot = Box(box.x + 2, box.y + box.h - 26, box.w - 4, 24)
            self.pen.tile(box)
            self.canvas.rect(foot, art.WELL, radius=4)
            self.canvas.rect(box.inset(1.5), "none", OCHRE, width=2, radius=5)
            self.shared_space(card, worker, box._replace(h=box.h - 24).inset(5))
            self.canvas.text(place, box.x + box.w - 5, box.y + 12, 8.5, art.SOFT, anchor="end")
            self.pen.signs((*requirement(card), THEN, *amount(card.diplomacy, "diplomacy")), foot.inset(3), 17)

    def _offer(self, place: str, tag: Box) -> None:
        scene = self.scene
        name = self.components.negotiate_row.card(self.state, place)
        price = self.price_tag(self.components.offers[place], tag)
        box = tag._replace(y=tag.y + PRICE_TAG, h=_CARD)
        upper, lower = cells(box.inset(2), 1, 2, 3)
        tip = f"{self.faces.tell(name)} {price}"
        with scene.spot(f"negotiate.{place}", box, tip, face=name):
            card = self.components.negotiate.get(name)
            if card is None:
                self.faces.draw(name, box, TEAL, "negotiate")
                return
            self.canvas.rect(box, TEAL, art.EDGE)
            self._half("persuade", persuading(card), upper, art.PAPER)
            self._half("enlist", enlisting(card), lower, art.WELL)
        if scene.wants("enlist"):
            for verb, half in (("persuade", upper), ("enlist", lower)):
                with scene.spot(f"negotiate.{place}.{verb}", half.inset(1), tip, f"{verb} {place}"):
                    pass

    def _half(self, verb: str, half: Half, box: Box, fill: str) -> None:
        self.canvas.rect(box, fill, radius=4)
        self.pen.icon(verb, box.x + 11, box.y + 11, 14)
        self.pen.signs(half.takes, (box.x + 22, box.y + 2, box.w - 34, 18), 17)
        self.pen.signs((THEN, *half.gives), (box.x + 2, box.y + 21, box.w - 4, box.h - 23), 19)

    def _ally(self, ally: Ally, box: Box) -> None:
        won = ""
        for seat, player in enumerate(self.state.players, 1):
            if ally.id in crowns_player(player).allies:
                won = self.scene.words("won-by", who=self.seats.name(seat, self.say))
        face = self.faces.face(ally.id)
        with self.scene.spot(f"ally.{ally.symbol}", box, f"{self.faces.tell(ally.id)} {won}", face=won or GAP):
            if won or face is None:
                self.pen.gap(box)
                self.pen.icon(f"symbol-{ally.symbol}", box.x + 16, box.centre[1], 20)
                self.pen.name(won, (box.x + 32, box.y + 4, box.w - 36, box.h - 8), 11, "muted")
                return
            self.pen.tile(box)
            self.canvas.rect(box._replace(w=76), TEAL)
            self.pen.name(face.title, (box.x + 4, box.y + 7, 42, 16), 10, "#fff")
            self.pen.signs((Sign("3", face.emblem),), (box.x + 46, box.y + 4, 29, 22), 19, ink="#fff")
            rewards = (*gift(ally), Sign(" · "), *icons("pass"), THEN, *gift(ally, "income"))
            self.pen.signs(rewards, (box.x + 79, box.y + 2, box.w - 82, box.h - 4), 18)
