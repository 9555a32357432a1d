"""The main board's extension: the Muster stacks, the Negotiate row and the Allies."""

from __future__ import annotations

from collections.abc import Hashable

from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.paladins.crowns.cards import Ally
from ethyria_nb.paladins.crowns.context.components import CrownsComponents
from ethyria_nb.paladins.crowns.drawing.boards import EXTENSION
from ethyria_nb.paladins.crowns.drawing.faces import OCHRE, TEAL, Half, enlisting, persuading, requirement
from ethyria_nb.paladins.crowns.model.state import STACKS, CrownsState, crowns_player
from ethyria_nb.paladins.crowns.rules.actions.muster import MUSTER, ChooseStack, fare
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.cards import paint
from ethyria_nb.paladins.drawing.main_board import PRICE_TAG, MainBoard
from ethyria_nb.paladins.drawing.pen import SMALL
from ethyria_nb.paladins.drawing.scene import PAD, TITLE, cells, inside
from ethyria_nb.paladins.drawing.signs import THEN, Sign, amount
from ethyria_nb.paladins.model.rewards import StandIn, Terms
from ethyria_nb.paladins.model.vocabulary import GAP

_MUSTER = 88
_NOBLE = 92
_ALLIES = 76


class CrownsMainBoard(MainBoard):
    components: CrownsComponents
    state: CrownsState

    def shown_in_court(self) -> Hashable:
        state = self.state
        allies = tuple(crowns_player(player).allies for player in state.players)
        fares = tuple(repr(self._fare(stack)) for stack in range(STACKS) if stack != state.diplomat)
        stacks = state.muster_tops, state.muster_decks, state.on_muster, state.diplomat
        return stacks, fares, state.negotiate, state.honour, allies

    def court(self) -> None:
        scene = self.scene
        state = self.state
        tagged = TITLE + PRICE_TAG + PAD
        honour = scene.words("honour", n=state.honour) if state.honour else ""
        for stack, box in enumerate(scene.row(STACKS, tagged + _MUSTER, scene.words("muster"), honour)):
            self._stack(stack, box._replace(h=PRICE_TAG))

        places = self.components.negotiate_row.places
        deck = scene.words("deck", n=len(state.negotiate.deck))
        boxes = scene.row(len(places), tagged + _NOBLE, scene.words("negotiate"), deck)
        for place, box in zip(places, boxes, strict=True):
            self._offer(place, box._replace(h=PRICE_TAG))

        allies = self.components.allies.values()
        for ally, box in zip(allies, scene.row(len(allies), _ALLIES), strict=True):
            self._ally(ally, box)

    def visits(self) -> None:
        """The Muster cards' spaces once more, beside the other things that a worker can do. It begins a row."""
        scene = self.scene
        scene.panel(0, EXTENSION)
        self.canvas.text(scene.words("visits"), PAD + 2, 12, SMALL, "gold", bold=True)
        for stack, box in enumerate(cells(inside(EXTENSION, top=17), STACKS)):
            place = stack + 1
            top = self.state.muster_tops[stack]
            worker = self.state.on_muster[stack]
            card = self.components.muster.get(top)
            if card is None:
                self.pen.gap(box)
                continue
            tip = self.faces.tell(top) + self.occupant(worker)
            with scene.spot(f"visit.{place}", box, tip, f"visit {place}", pick=f"visit {place} space", face=top):
                self.canvas.rect(box.inset(1), art.PAPER, OCHRE, width=2)
                self.shared_space(card, worker, box.inset(2))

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
            self.canvas.icon("diplomat", tag.x + 16, tag.y + 8, 22)
            self.pen.name(self.scene.words("icon.diplomat"), (tag.x + 28, tag.y + 2, tag.w - 34, 16))
        return tip

    def _stack(self, stack: int, tag: Box) -> None:
        scene = self.scene
        place = stack + 1
        top = self.state.muster_tops[stack]
        worker = self.state.on_muster[stack]
        box = tag._replace(y=tag.y + PRICE_TAG, h=_MUSTER)
        fare_tip = self._fare_tag(stack, tag)
        under = scene.tip("under", n=len(self.state.muster_decks[stack]))
        tip = f"{self.faces.tell(top)}{self.occupant(worker)} {fare_tip} {under}"
        with scene.spot(f"muster.{place}", box, tip, f"visit {place}", f"stack {place}", face=top):
            card = self.components.muster.get(top)
            if card is None:
                self.faces.draw(top, box, OCHRE, "muster")
                return
            foot = Box(box.x + 3, box.y + box.h - 27, box.w - 6, 24)
            self.framed(box, OCHRE, place)
            self.canvas.rect(foot, art.WELL, radius=4)
            self.shared_space(card, worker, box._replace(h=box.h - 24).inset(5))
            self.pen.signs((*requirement(card), THEN, *amount(card.diplomacy, "diplomacy")), foot.inset(2), 19)

    def _offer(self, place: str, tag: Box) -> None:
        scene = self.scene
        name = self.components.negotiate_row.card(self.state, place)
        price = self.price_tag(self.components.offers[place], tag)
        box = tag._replace(y=tag.y + PRICE_TAG, h=_NOBLE)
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
        self.canvas.icon(verb, box.x + 11, box.y + 11, 14)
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
                self.canvas.icon(f"symbol-{ally.symbol}", box.x + 16, box.centre[1], 20)
                self.pen.name(won, (box.x + 32, box.y + 4, box.w - 36, box.h - 8), SMALL, "muted")
                return
            paint(self.pen, face._replace(emblem=""), box)
            self.pen.signs((Sign("3×", face.emblem),), (box.x + box.w - 40, box.y + 1, 38, 16), 16, ink="#fff")
