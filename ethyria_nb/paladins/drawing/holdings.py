"""What a player has, as lists that the open board and the brief one both draw."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.faces import Face, Faces, Line
from ethyria_nb.paladins.drawing.scene import Part, Scene
from ethyria_nb.paladins.drawing.signs import Sign, Signs, figure, icons
from ethyria_nb.paladins.model.player import PaladinPile
from ethyria_nb.paladins.model.vocabulary import WORKERS, Attribute, Cards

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
    """What stands for it in brief, if anything does."""
    tip: str
    starts: tuple[str, ...] = ()
    """The moves that a click on it may make."""


class Holdings(Part):
    def __init__(self, scene: Scene, faces: Faces) -> None:
        super().__init__(scene)
        self.faces = faces

    def counter(self, name: str, icon: str, count: int, label: str = "") -> Figure:
        label = label or f"counter.{name}"
        return Figure(name, icon, str(count), capital(f"{self.say(label)}: {count}."))

    def workers(self, seat: int) -> list[Figure]:
        player = self.state.player(seat)
        if seat == self.seats.opponent:
            return [self.counter("workers", "worker", sum(player.pool), "table.workers")]
        return [self.counter(worker, worker, player.workers(worker), f"table.pool.{worker}") for worker in WORKERS]

    def goods(self, seat: int) -> list[Figure]:
        player = self.state.player(seat)
        if seat == self.seats.opponent:
            spaces = self.components.marker_spaces
            tip = self.scene.tip("marker", n=player.marker + 1, last=spaces)
            wealth = [Figure("marker", "marker", f"{player.marker + 1}/{figure(spaces)}", tip)]
        else:
            wealth = [
                self.counter("silver", "silver", player.silver),
                self.counter("provisions", "provision", player.provisions),
            ]
        return [
            *wealth,
            self.counter("suspicion", "suspicion", len(player.suspicion)),
            self.counter("debts", "debt", player.debts),
            self.counter("paid_debts", "paid", player.paid_debts),
        ]

    def attribute(self, seat: int, attribute: Attribute) -> Figure:
        player = self.state.player(seat)
        level = player.level(attribute)
        with_paladin = self.abilities.level(player, attribute)
        value = str(level)
        tip = self.scene.tip("attribute", attribute=attribute, n=level, points=self.components.level_points(level))
        if with_paladin != level:
            value += f"+{figure(self.components.paladins[player.paladin].bonus(attribute))}"
            tip += f" {self.scene.tip('with-paladin', n=with_paladin)}"
        return Figure(attribute, attribute, value, tip)

    def held(self, cards: Cards) -> list[Held]:
        """A card that is still waiting for its name is left out."""
        found = []
        for card in cards:
            face = self.faces.face(card)
            if face:
                line = face.lines[-1]
                icon = next((sign.icon for sign in line.signs if sign.icon), face.emblem)
                found.append(Held(card, face._replace(lines=(line,)), icon, self.faces.tell(card)))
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
            found.append(Held(held.name, face, face.emblem, f"{self.scene.tip('attacked')} {held.tip}"))
        for place, card in enumerate(player.walls, 1):
            found += [held._replace(name=f"wall.{place}", icon="") for held in self.held((card,))]
        return found

    def paladin(self, seat: int) -> tuple[str, str]:
        """This round's, and its tip."""
        card = self.state.player(seat).paladin
        if not card:
            return card, self.scene.tip("no-paladin")
        return card, self.faces.tell(card)

    def paladin_deck(self, seat: int) -> Figure:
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

    def show(self, seat: int, item: Figure, box: Box, size: float = 20) -> None:
        with self.scene.spot(f"p{seat}.{item.name}", box, item.tip):
            self.pen.tile(box, art.WELL if item.value == "0" else art.PAPER)
            self.pen.signs((Sign(icon=item.icon), Sign(item.value)), box.inset(2), size)

    def _who(self, seat: int) -> str:
        """Whose board it is, and their part in the round."""
        if seat == self.seats.opponent:
            who = self.scene.words("opponent", level=self.say(f"table.level.{self.seats.difficulty}"))
        else:
            who = capital(self.seats.name(seat, self.say))
        if not self.state.queue:
            return who
        if self.state.player(seat).passed:
            return f"{who} · {self.say('table.passed')}"
        if seat == self.scene.mover and not self.seats.solo:
            return f"{who} · {self.say('table.to-move')}"
        return who

    def title(self, seat: int, box: Box) -> None:
        who = self._who(seat)
        score = "?" if self.canvas.quiz else self.scene.scorer.score(self.state, seat)
        signs: Signs = (Sign(f" {self.say.value(score)}", "points"),)
        if seat == self.state.start_player and not self.seats.solo:
            signs = icons("first") + signs
        with self.scene.spot(f"p{seat}", box, self.scene.tip("player", who=who, n=score)):
            self.canvas.rect(box, art.SEATS[seat - 1])
            self.pen.name(who, (box.x + 7, box.y + 2, box.w - 80, box.h - 4), 12.5, "#fff")
            self.pen.signs(signs, (box.x + box.w - 68, box.y + 2, 64, box.h - 4), 18, ink="#fff")
