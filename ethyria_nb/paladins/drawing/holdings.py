"""What a player has, as figures and cards that several parts of the table draw."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.core.drawing.svg import text_width
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.cards import Face, Line
from ethyria_nb.paladins.drawing.faces import Faces
from ethyria_nb.paladins.drawing.pen import Pen, signs_width, stamped
from ethyria_nb.paladins.drawing.scene import Part, Scene
from ethyria_nb.paladins.drawing.signs import Sign, figure, icons
from ethyria_nb.paladins.model.player import PaladinPile
from ethyria_nb.paladins.model.vocabulary import WORKERS, ActionName, Attribute, Cards

_FIGURE = 30
_MARK = 18
_KNOWN_PILES: tuple[PaladinPile, ...] = ("top", "bottom", "removed", "played")


class Figure(NamedTuple):
    name: str
    icon: str
    value: str
    tip: str


class Held(NamedTuple):
    name: str
    face: Face
    """With one line."""
    icon: str
    """What stands for it in brief."""
    tip: str
    starts: tuple[str, ...] = ()
    """The moves that a click on it may make."""
    card: str = ""


@stamped
def _figure(pen: Pen, icon: str, value: str, box: Box) -> None:
    pen.tile(box, art.WELL if value == "0" else art.PAPER)
    pen.signs((Sign(icon=icon), Sign(value)), box.inset(1), 20)


class Holdings(Part):
    def __init__(self, scene: Scene, faces: Faces) -> None:
        super().__init__(scene)
        self.faces = faces

    def counter(self, name: str, icon: str, count: int, label: str = "") -> Figure:
        label = label or f"counter.{name}"
        return Figure(name, icon, str(count), capital(f"{self.say(label)}: {count}."))

    def workforce(self, seat: int) -> Figure:
        return self.counter("workers", "worker", sum(self.state.player(seat).pool), "table.workers")

    def workers(self, seat: int) -> list[Figure]:
        player = self.state.player(seat)
        if seat == self.seats.opponent:
            return [self.workforce(seat)]
        return [self.counter(worker, worker, player.workers(worker), f"table.pool.{worker}") for worker in WORKERS]

    def goods(self, seat: int) -> list[Figure]:
        player = self.state.player(seat)
        burdens = [
            self.counter("suspicion", "suspicion", len(player.suspicion)),
            self.counter("debts", "debt", player.debts),
            self.counter("paid_debts", "paid", player.paid_debts),
        ]
        if seat == self.seats.opponent:
            spaces = self.components.marker_spaces
            tip = self.scene.tip("marker", n=player.marker + 1, last=spaces)
            return [Figure("marker", "marker", f"{player.marker + 1}/{figure(spaces)}", tip), *burdens]
        silver = self.counter("silver", "silver", player.silver)
        provisions = self.counter("provisions", "provision", player.provisions)
        return [silver, provisions, *burdens, self._paladin_deck(seat)]

    def attributes(self, seat: int) -> list[Figure]:
        return [self._attribute(seat, attribute) for attribute in self.components.attributes]

    def _attribute(self, seat: int, attribute: Attribute) -> Figure:
        player = self.state.player(seat)
        level = player.level(attribute)
        with_paladin = self.abilities.level(player, attribute)
        value = str(level)
        tip = self.scene.tip("attribute", attribute=attribute, n=level, points=self.components.level_points(level))
        if with_paladin != level:
            value += f"+{figure(self.components.paladins[player.paladin].bonus(attribute))}"
            tip += f" {self.scene.tip('with-paladin', n=with_paladin)}"
        return Figure(attribute, attribute, value, tip)

    def ordered(self, seat: int) -> list[ActionName]:
        """The actions that the player's Orders ask for."""
        orders = self.components.orders
        return [orders[card].action for card in self.state.open_orders if card in orders]

    def held(self, cards: Cards) -> list[Held]:
        """A card that is still waiting for its name is left out."""
        found = []
        for card in cards:
            face = self.faces.face(card)
            if face:
                line = face.lines[-1]
                icon = next((sign.icon for sign in line.signs if sign.icon), face.emblem)
                found.append(Held(card, face._replace(lines=(line,)), icon, self.faces.tell(card), card=card))
        return found

    def retainers(self, seat: int) -> list[Held]:
        """The cards that work for a player during the game."""
        return [held._replace(starts=(f"use {held.name}",)) for held in self.held(self.state.player(seat).hired)]

    def trophies(self, seat: int) -> list[Held]:
        player = self.state.player(seat)
        found = []
        for held in self.held(player.converted):
            found.append(held._replace(tip=f"{self.scene.tip('converted')} {held.tip}"))
        for held in self.held(player.attacked):
            face = held.face._replace(colour=art.STONE, lines=(Line(icons("attack", held.face.emblem)),))
            found.append(held._replace(face=face, icon=face.emblem, tip=f"{self.scene.tip('attacked')} {held.tip}"))
        for place, card in enumerate(player.walls, 1):
            found += [held._replace(name=f"wall.{place}", icon="fortify") for held in self.held((card,))]
        return found

    def jars(self, seat: int) -> list[Held]:
        """The bonuses that are used up."""
        if seat == self.seats.opponent:  # P-AI-28
            return []
        face = Face("", art.NIGHT, "", ())
        bonuses = [self.components.bonuses[jar] for jar in self.state.player(seat).jars]
        return [
            Held(f"jar.{bonus.id}", face, "absolve", self.scene.tip("jar-used", id=bonus.id, reward=bonus.reward))
            for bonus in bonuses
        ]

    def paladin(self, seat: int) -> tuple[str, str]:
        """This round's, and its tip."""
        card = self.state.player(seat).paladin
        if not card:
            return card, self.scene.tip("no-paladin")
        return card, self.faces.tell(card)

    def _paladin_deck(self, seat: int) -> Figure:
        """The tip names whatever the viewer knows of it."""
        paladins = self.state.player(seat).paladins
        size = len(paladins.whole_deck())
        tips = [self.scene.tip("paladin-deck", n=size)]
        for pile in _KNOWN_PILES:
            known = [card for card in paladins.pile(pile) if card in self.components.paladins]
            if known:
                tips.append(self.scene.tip(f"paladins-{pile}", cards=known))
        return Figure("deck", "paladin", str(size), " ".join(tips))

    def last_scheme(self) -> tuple[str, str]:
        """The top of the opponent's discards, and its tip."""
        pile = self.state.schemes
        card = pile.discard[-1] if pile.discard else ""
        return card, self.scene.tip("scheme-piles", n=len(pile.deck), cards=pile.discard[::-1])

    # Drawing

    def show(self, seat: int, items: Sequence[Figure], area: Box) -> None:
        """Side by side. A long figure gets a wider tile."""
        needs = [_FIGURE + 7 * max(0, len(item.value) - 2) for item in items]
        x = area.x
        for item, need in zip(items, needs, strict=True):
            pitch = (area.w + 2) * need / sum(needs)
            box = area._replace(x=x, w=pitch - 2)
            with self.scene.spot(f"p{seat}.{item.name}", box, item.tip):
                _figure(self.pen, item.icon, item.value, box)
            x += pitch

    def leader(self, seat: int, box: Box) -> None:
        """The name of a player's Paladin, or of the opponent's last Scheme."""
        if seat == self.seats.opponent:
            name = "scheme"
            card, tip = self.last_scheme()
        else:
            name = "paladin"
            card, tip = self.paladin(seat)
        face = self.faces.face(card)
        title = face.title if face else card or "–"
        with self.scene.spot(f"p{seat}.{name}", box, tip):
            self.pen.tile(box)
            self.canvas.icon(name, box.x + 10, box.centre[1], 16)
            self.pen.name(title, (box.x + 20, box.y + 2, box.w - 21, box.h - 4))

    def _name(self, seat: int) -> str:
        if seat == self.seats.opponent:
            return self.scene.words("opponent", level=self.say(f"table.level.{self.seats.difficulty}"))
        return capital(self.say._player(seat))

    def banner(self, seat: int, box: Box, spare: float = 0) -> None:
        """The player's name on their colour, with some room to spare on its right."""
        self.canvas.rect(box, art.SEATS[seat - 1])
        name = self._name(seat)
        room = box.w - spare - 8
        if seat == self.seats.opponent and text_width(name, 12, bold=True) > room:
            name = self.scene.words("tab.opponent")
        self.pen.name(name, (box.x + 6, box.y + 4, room, box.h - 8), 12, "#fff")

    def title(self, seat: int, box: Box) -> None:
        """The name and the score, with marks for the start player and for one who has passed."""
        scene = self.scene
        who = self._name(seat)
        marks = []
        if seat == self.state.start_player and not self.seats.solo:
            marks.append("first")
            who += f" · {self.say('table.starts')}"
        if self.state.queue and self.state.player(seat).passed:
            marks.append("pass")
            who += f" · {self.say('table.passed')}"
        score = "?" if self.canvas.quiz else scene.scorer.score(self.state, seat)
        points = (Sign(self.say.value(score), "points"),)
        points_room = signs_width(points, 17) + 4
        with scene.spot(f"p{seat}", box, scene.tip("player", who=who, n=score)):
            self.banner(seat, box, points_room + _MARK * len(marks))
            right = box.x + box.w - points_room
            self.pen.signs(points, (right, box.y + 2, points_room, box.h - 4), 17, ink="#fff")
            for index, mark in enumerate(marks):
                self.pen.emblem(mark, right - _MARK * (index + 0.5), box.centre[1], 14)
