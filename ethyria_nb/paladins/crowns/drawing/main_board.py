"""The main board's extension: the Muster stacks, the Negotiate row and the Allies."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.paladins.crowns.cards import Ally
from ethyria_nb.paladins.crowns.drawing.faces import OCHRE, TEAL, lower_half, requirement, upper_half
from ethyria_nb.paladins.crowns.model.state import STACKS, court, crowns
from ethyria_nb.paladins.crowns.rules.actions.muster import Stacks
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.main_board import MainBoard
from ethyria_nb.paladins.drawing.scene import INNER, PAD, RIGHT, TITLE, cells
from ethyria_nb.paladins.drawing.signs import THEN, Sign, amount, gift, icons
from ethyria_nb.paladins.model.vocabulary import DIPLOMACY, GAP, PROVISION, StandIn
from ethyria_nb.paladins.rules.actions.target import Terms

if TYPE_CHECKING:
    from ethyria_nb.paladins.crowns.variant import CityOfCrowns

_PRICE, _CARD, _ALLY = 19, 92, 30


class CrownsMainBoard(MainBoard):
    rules: CityOfCrowns

    def draw(self) -> None:
        super().draw()
        scene, table, row = self.scene, crowns(self.state), self.rules.negotiate_row
        height, allies = TITLE + _PRICE + _CARD + 6 + _ALLY + PAD, list(self.rules.allies.values())
        tags, half = (PAD, TITLE, INNER, _PRICE), (len(allies) + 1) // 2
        foot = cells((PAD, height - PAD - _ALLY, INNER, _ALLY), half)
        honour = scene.words("honour", n=table.honour) if table.honour else ""
        scene.panel(0, height, scene.words("muster"), aside=honour)
        for at, box in enumerate(cells(tags, STACKS)):
            self._stack(at, box)
        for ally, box in zip(allies, foot, strict=False):
            self._ally(ally, box)
        scene.panel(RIGHT, height, scene.words("negotiate"), aside=scene.words("deck", n=len(table.negotiate.deck)))
        for place, box in zip(row.places, cells(tags, len(row.places)), strict=True):
            self._offer(place, box)
        for ally, box in zip(allies[half:], foot, strict=False):
            self._ally(ally, box)
        scene.next_row(height)

    def _fare(self, at: int) -> int:
        """What fetching the card would cost the player to move."""
        stacks, task = Stacks(self.rules), self.scene.task
        terms = task.arg if task and task.kind == stacks.kind else Terms("muster")
        price = stacks.price(self.state, self.state.players[self.scene.mover - 1], terms, at).amount
        return StandIn(price) if price and isinstance(stacks.fare(self.state, at), StandIn) else price

    def _stack(self, at: int, tag: Box) -> None:
        scene, table = self.scene, crowns(self.state)
        card, box, here = table.muster[at], tag._replace(y=tag.y + _PRICE, h=_CARD), at == table.diplomat
        self.canvas.rect((tag.x + 4, tag.y, tag.w - 8, _PRICE + 6), art.BRASS if here else art.WELL, art.EDGE)
        if here:
            with scene.spot("diplomat", tag, fare := scene.tip("diplomat")):
                self.pen.icon("diplomat", tag.x + 16, tag.y + 8, 22)
                self.pen.name(scene.words("icon.diplomat"), (tag.x + 28, tag.y + 2, tag.w - 34, 16), 10.5)
        else:
            fare = scene.tip("fare", n=self._fare(at))
            self.pen.signs(amount(self._fare(at), PROVISION), (tag.x + 6, tag.y + 2, tag.w - 12, _PRICE - 3), 15)
        tip = f"{self.faces.tell(card)}{self.occupant(table.on_muster[at])} {fare}"
        tip += f" {scene.tip('under', n=len(table.under[at]))}"
        with scene.spot(f"muster.{at + 1}", box, tip, f"visit {at + 1}", f"stack {at + 1}", face=card):
            if row := self.rules.muster.get(card):
                self.pen.tile(box)
                foot = Box(box.x + 2, box.y + box.h - 26, box.w - 4, 24)
                self.canvas.rect(foot, art.WELL, radius=4)
                self.canvas.rect(box.inset(1.5), "none", OCHRE, width=2, radius=5)
                self.shared_space(row, table.on_muster[at], box._replace(h=box.h - 24).inset(5))
                self.canvas.text(at + 1, box.x + box.w - 5, box.y + 12, 8.5, art.SOFT, anchor="end")
                self.pen.signs((*requirement(row), THEN, *amount(row.diplomacy, DIPLOMACY)), foot.inset(3), 17)
            else:
                self.faces.draw(card, box, OCHRE, "muster")

    def _offer(self, place: str, tag: Box) -> None:
        scene, card = self.scene, self.rules.negotiate_row.card(self.state, place)
        price, box = self.price_tag(self.rules.offers[place], tag), tag._replace(y=tag.y + _PRICE, h=_CARD)
        tip, row = f"{self.faces.tell(card)} {price}", self.rules.negotiate.get(card)
        halves = list(zip(("persuade", "enlist"), cells(box.inset(2), 1, 2, 3), strict=True))
        with scene.spot(f"negotiate.{place}", box, tip, face=card):
            if row is None:
                self.faces.draw(card, box, TEAL, "negotiate")
                return
            self.canvas.rect(box, TEAL, art.EDGE)
            for (verb, half), (takes, gives) in zip(halves, (upper_half(row), lower_half(row)), strict=True):
                self.canvas.rect(half, art.PAPER if verb == "persuade" else art.WELL, radius=4)
                self.pen.icon(verb, half.x + 11, half.y + 11, 14)
                self.pen.signs(takes, (half.x + 22, half.y + 2, half.w - 34, 18), 17)
                self.pen.signs((THEN, *gives), (half.x + 2, half.y + 21, half.w - 4, half.h - 23), 19)
        for verb, half in halves if scene.wants("enlist") else ():
            with scene.spot(f"negotiate.{place}.{verb}", half.inset(1), tip, f"{verb} {place}"):
                pass

    def _ally(self, row: Ally, box: Box) -> None:
        owner = next((seat for seat, p in enumerate(self.state.players, 1) if row.id in court(p).allies), 0)
        won = self.scene.words("won-by", who=self.rules.who(owner, self.say)) if owner else ""
        face = self.faces.face(row.id)
        with self.scene.spot(f"ally.{row.symbol}", box, f"{self.faces.tell(row.id)} {won}", face=won or GAP):
            if owner or face is None:
                self.pen.gap(box)
                self.pen.icon(f"symbol-{row.symbol}", box.x + 16, box.centre[1], 20)
                self.pen.name(won, (box.x + 32, box.y + 4, box.w - 36, box.h - 8), 11, "muted")
                return
            self.pen.tile(box)
            self.canvas.rect(box._replace(w=76), TEAL)
            self.pen.name(face.title, (box.x + 4, box.y + 7, 42, 16), 10, "#fff")
            self.pen.signs((Sign("3", face.emblem),), (box.x + 46, box.y + 4, 29, 22), 19, ink="#fff")
            rewards = (*gift(row), Sign(" · "), *icons("pass"), THEN, *gift(row, "income"))
            self.pen.signs(rewards, (box.x + 79, box.y + 2, box.w - 82, box.h - 4), 18)
