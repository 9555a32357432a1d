"""Shagratt's table. The pick is a hand card, a direction, `peek` or `griffin`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.moves import Refusal
from ethyria_nb.ethyria.board.cards import EMPTY, GOBLIN, KINDS, NAMES, in_order
from ethyria_nb.ethyria.board.shape import DIRECTIONS
from ethyria_nb.ethyria.drawing.faces import DARK, PAPER, Hints, any_card, card_face
from ethyria_nb.ethyria.drawing.grids import label
from ethyria_nb.ethyria.drawing.tabletop import SIDE, SIDE_X
from ethyria_nb.ethyria.rules.state import ARRANGE, START
from ethyria_nb.ethyria.scenarios.shagratt.pieces import (
    ALL_WEAPONS,
    COMPANIONS,
    HAND,
    SETS,
    WAYS,
    Raid,
    bribe_price,
    goblin,
)
from ethyria_nb.ethyria.solo.drawing import ScenarioTabletop
from ethyria_nb.ethyria.solo.tokens import GRIFFIN, PALANTIR, WEAPONS

_POWERS = {PALANTIR: "peek", GRIFFIN: "griffin"}
_HAND = 302


class ShagrattTabletop(ScenarioTabletop):
    card_size = (80, 92)

    @property
    def raid(self) -> Raid:
        raid: Raid = self.state.extra
        return raid

    def draw(self) -> None:
        self.canvas.offer(move for move in self.canvas.moves if move.split()[0] in ("go", "peek", "griffin"))
        self.draw_kingdoms()
        self.draw_hand()
        self.draw_tokens()

    # The grid

    def hints(self, card: str) -> Hints:
        key = f"hint.{card}"
        return [("", self.say(key, price=bribe_price(self.state.kingdom)))] if self.say.knows(key) else ()

    def spent_card(self, square: int) -> bool:
        return bool(self.raid.met >> square & 1) and self.rules.rulings["re-entry"] == "once"

    def draw_card(self, box: Box, player: int, square: int) -> None:
        canvas, cell, token = self.canvas, self.state.kingdom.cells[square], self.raid.tokens[square]
        if cell == EMPTY:  # until the corner is chosen, it looks like the other three
            cell = token = UNKNOWN
        hints = [("", self.say("hint.met"))] if self.spent_card(square) else self.hints(cell)
        any_card(canvas, box, cell, hints, self.say("label.you") if cell == GOBLIN else "")
        if cell == GOBLIN:
            canvas.rect(box.inset(1), "none", "#ffd23f", width=4)
        if token:
            x, y = box.x + box.w - 16, box.y + 16
            canvas.circle(x, y, 15, PAPER)
            canvas.icon("token" if token == UNKNOWN else token, x, y, 27)
            if self.raid.seen >> square & 1:
                canvas.icon("eye", x + 8, y + 17, 16)

    def token_tip(self, token: str) -> str:
        return self.say("tip.token", token=token, use=self.say.word(token, "use"))

    def told(self, player: int, square: int) -> dict[str, Any]:
        grid, token = self.state.kingdom, self.raid.tokens[square]
        lines, cell = [f"{label(grid, square, self.say)}."], grid.cells[square]
        if cell in KINDS:
            effect = "met" if self.spent_card(square) else cell
            lines.append(capital(self.say(f"effect.{effect}", price=bribe_price(grid))) + ".")
        if token:
            lines.append(self.say("tip.face-down-token") if token == UNKNOWN else capital(self.token_tip(token)))
        return {"tip": " ".join(lines)}

    def square_label(self, player: int, square: int) -> str:
        text, token = super().square_label(player, square), self.raid.tokens[square]
        return f"{text}, {self.say.word('hidden-token' if token == UNKNOWN else token)}" if token else text

    def click(self, player: int, square: int) -> dict[str, Any]:
        grid, pick, name = self.state.kingdom, self.canvas.pick, self.state.kingdom.shape.names[square]
        if self.state.phase == ARRANGE:
            return {"move": f"start {name}"}
        if pick in _POWERS.values():
            return {"move": f"{pick} {name}"}
        way = next((way for way in DIRECTIONS if grid.shape.beside(goblin(grid), way) == square), None)
        if way is None and self.state.phase == START:
            return {"refusal": Refusal("SHA-3", "one-square", target=name)}
        if pick in NAMES:
            return {"move": f"go {way} {NAMES[pick]}"}
        if any(move.startswith(f"go {way} ") for move in self.canvas.moves):
            return {"pick": "" if pick == way else way, "chosen": pick == way}
        if self.state.phase == START:
            return {"refusal": Refusal("SHA-3", "no-card-for", way=way)}
        return {"move": "go north dragon"}

    def open_squares(self) -> list[int]:
        return []

    def draw_goals(self, box: Box) -> None:
        canvas, raid = self.canvas, self.raid
        y = self.gauge(box, 0, self.say("label.weapons"), len(raid.weapons), ALL_WEAPONS)
        for column, weapon in enumerate(WEAPONS):
            with canvas.spot(weapon, (box.x + column * 34, y + 2, 31, 65), capital(self.token_tip(weapon))):
                for row in range(SETS):
                    with canvas.faded(row >= raid.held.count(weapon)):
                        canvas.icon(weapon, box.x + 15.5 + column * 34, y + 18 + row * 33, 30)
        y = self.figure(box, y + 70, self.say("label.companions"), raid.companions)
        for n in range(COMPANIONS):
            with canvas.faded(n >= raid.companions):
                canvas.icon(GOBLIN, box.x + 15.5 + n * 34, y + 16, 30)
        canvas.paragraph(self.say("label.goal"), box.x, y + 58, box.w, 11.5, "muted")

    # The side

    def hand_click(self, card: str) -> dict[str, Any]:
        pick, name = self.canvas.pick, NAMES[card]
        if pick in DIRECTIONS:
            return {"move": f"go {pick} {name}"}
        if any(move.startswith("go") and move.endswith(f" {name}") for move in self.canvas.moves):
            return {"pick": "" if pick == card else card, "chosen": pick == card}
        return {"move": f"go {WAYS[card][0]} {name}"}

    def draw_hand(self) -> None:
        """Every card keeps its place, and fades while it is discarded."""
        canvas, say, raid = self.canvas, self.say, self.raid
        canvas.panel((SIDE_X, 0, SIDE, _HAND))
        canvas.text(say("label.hand", count=len(raid.hand)), 10, 19, 12, "muted", bold=True)
        canvas.text(say("label.spent", count=len(raid.spent)), SIDE - 10, 19, 11, "muted", anchor="end")
        cards = in_order(HAND)
        for n, card in enumerate(cards):
            box, held = Box(8 + n % 4 * 62, 28 + n // 4 * 90, 56, 84), cards[:n].count(card) < raid.hand.count(card)
            text = capital(say("label.hand-card" if held else "label.spent-card", card=card, ways=WAYS[card]))
            asks = self.hand_click(card) if held else {"refusal": Refusal("SHA-3", "not-in-hand", card=card)}
            with canvas.spot(f"hand:{n}", box, text, face=card if held else EMPTY, **asks), canvas.faded(not held):
                card_face(canvas, box, card, [("", " ")])
                for place, way in enumerate(ways := WAYS[card]):
                    canvas.icon(way, box.centre[0] + (place - (len(ways) - 1) / 2) * 12.5, box.y + box.h - 10, 13)

    def token_rows(self, name: str, tokens: Sequence[str], y: float, size: float) -> None:
        canvas, across = self.canvas, int((SIDE - 16) // (size + 5))
        canvas.text(self.say(f"label.{name}"), 10, y, 12, "muted", bold=True)
        for n, token in enumerate(tokens):
            box = Box(10 + n % across * (size + 5), y + 8 + n // across * (size + 5), size, size)
            asks: dict[str, Any] = {}
            if name == "held-tokens" and (verb := _POWERS.get(token)):
                usable = any(move.startswith(verb) for move in canvas.moves)
                picked = canvas.pick == verb
                asks = {"pick": "" if picked else verb, "chosen": picked} if usable else {"move": f"{verb} a1"}
            with canvas.spot(f"{name}:{n}", box, capital(self.token_tip(token)), **asks):
                canvas.circle(*box.centre, size / 2, DARK)
                canvas.icon(token, *box.centre, size - 1)

    def draw_tokens(self) -> None:
        self.canvas.panel((SIDE_X, _HAND + 8, SIDE, self.canvas.panels[0].box.h - _HAND - 8))
        held = [token for token in self.raid.held if token not in WEAPONS]
        self.token_rows("held-tokens", held, 19, 35 if len(held) <= 12 else 29)
        self.token_rows("used-tokens", self.raid.used, 128, 21)
