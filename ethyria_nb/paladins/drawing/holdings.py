"""What a player has, as lists that the open board and the brief one both draw."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.paladins.cards.schema import Level
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.faces import Face, Faces, Line
from ethyria_nb.paladins.drawing.scene import Part, Scene
from ethyria_nb.paladins.drawing.signs import Sign, figure, icons
from ethyria_nb.paladins.model.vocabulary import INDEX, WORKERS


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

    def counter(self, name: str, icon: str, n: int, label: str = "") -> Figure:
        label = label or f"counter.{name}"
        return Figure(name, icon, str(n), capital(f"{self.say(label)}: {n}."))

    def workers(self, seat: int) -> list[Figure]:
        pool = self.state.players[seat - 1].pool
        if seat == self.rules.robot:
            return [self.counter("workers", "worker", sum(pool), "table.workers")]
        return [self.counter(name, name, pool[INDEX[name]], f"table.pool.{name}") for name in WORKERS]

    def goods(self, seat: int) -> list[Figure]:
        p, rules = self.state.players[seat - 1], self.rules
        wealth = [self.counter("silver", "silver", p.silver), self.counter("provisions", "provision", p.provisions)]
        if seat == rules.robot:
            tip = self.scene.tip("marker", n=p.marker + 1, last=rules.opponent.spaces)
            wealth = [Figure("marker", "marker", f"{p.marker + 1}/{figure(rules.opponent.spaces)}", tip)]
        return [
            *wealth,
            self.counter("suspicion", "suspicion", len(p.suspicion)),
            self.counter("debts", "debt", p.debts),
            self.counter("paid_debts", "paid", p.paid_debts),
        ]

    def attribute(self, seat: int, name: str) -> Figure:
        p = self.state.players[seat - 1]
        level, total = p.levels[INDEX[name]], self.rules.level(p, name)
        tip = self.scene.tip("attribute", attribute=name, n=level, points=self.rules.tables[Level][str(level)].points)
        if total == level:
            return Figure(name, name, str(level), tip)
        bonus = figure(getattr(self.rules.paladins[p.paladin], name))
        return Figure(name, name, f"{level}+{bonus}", f"{tip} {self.scene.tip('with-paladin', n=total)}")

    def held(self, card: str, name: str = "", icon: str | None = None, starts: tuple[str, ...] = ()) -> list[Held]:
        """Nothing for a card that is still waiting for its name."""
        if (face := self.faces.face(card)) is None:
            return []
        line = face.lines[-1]
        icon = next((sign.icon for sign in line.signs if sign.icon), face.emblem) if icon is None else icon
        return [Held(name or card, face._replace(lines=(line,)), icon, self.faces.tell(card), starts)]

    def retainers(self, seat: int) -> list[Held]:
        """The cards that work for a player during the game."""
        hired = self.state.players[seat - 1].hired
        return [held for card in hired for held in self.held(card, starts=(f"use {card}",))]

    def trophies(self, seat: int) -> list[Held]:
        p, tip = self.state.players[seat - 1], self.scene.tip
        found = [h._replace(tip=f"{tip('converted')} {h.tip}") for card in p.converted for h in self.held(card)]
        for card in p.attacked:
            for held in self.held(card):
                face = held.face._replace(colour=art.STONE, lines=(Line(icons("attack", held.face.emblem)),))
                found.append(Held(card, face, face.emblem, f"{tip('attacked')} {held.tip}"))
        return found + [held for n, card in enumerate(p.walls, 1) for held in self.held(card, f"wall.{n}", "")]

    def paladin_deck(self, seat: int) -> Figure:
        """The tip names whatever the viewer knows of it."""
        retinue = self.state.players[seat - 1].retinue
        size = len(retinue.top + retinue.deck + retinue.bottom)
        tips = [self.scene.tip("paladin-deck", n=size)]
        for part in ("top", "bottom", "removed", "played"):
            if known := [card for card in getattr(retinue, part) if card in self.rules.paladins]:
                tips.append(self.scene.tip(f"paladins-{part}", cards=known))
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

    def title(self, seat: int, box: Box) -> None:
        """Whose board it is, with their score and their part in the round."""
        scene, s, p = self.scene, self.state, self.state.players[seat - 1]
        who, score = capital(self.rules.who(seat, self.say)), "?" if scene.canvas.quiz else self.rules.score(s, seat)
        if seat == self.rules.robot:
            who = scene.words("opponent", level=self.say(f"table.level.{self.rules.difficulty}"))
        if s.queue and (p.passed or (seat == scene.mover and self.rules.players > 1)):
            who += f" · {self.say('table.passed' if p.passed else 'table.to-move')}"
        first = seat == s.start and self.rules.players > 1
        with scene.spot(f"p{seat}", box, scene.tip("player", who=who, n=score)):
            self.canvas.rect(box, art.SEATS[seat - 1])
            self.pen.name(who, (box.x + 7, box.y + 2, box.w - 80, box.h - 4), 12.5, "#fff")
            signs = (*icons("first") * first, Sign(f" {self.say.value(score)}", "points"))
            self.pen.signs(signs, (box.x + box.w - 68, box.y + 2, 64, box.h - 4), 18, ink="#fff")
