"""Shagratt's table. A move takes two clicks, and the canvas's pick is the first: a card, a way, a power or a gem."""

from __future__ import annotations

from typing import Literal

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import STAGE_HEIGHT, Box
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.ethyria.board.cards import DRAGON, DWARF, ELF, EMPTY, GOBLIN, HUMAN, KINDS, NAMES, SWAMP
from ethyria_nb.ethyria.board.masks import has
from ethyria_nb.ethyria.board.shape import DIRECTIONS, Direction
from ethyria_nb.ethyria.drawing.art import DARK, PAPER
from ethyria_nb.ethyria.drawing.faces import Hint, Hints, any_card, card_face, from_middle
from ethyria_nb.ethyria.drawing.grids import square_label
from ethyria_nb.ethyria.drawing.side import GUTTER, SIDE_WIDTH
from ethyria_nb.ethyria.drawing.spots import Click, Pointing, toggle
from ethyria_nb.ethyria.drawing.tabletop import Origins
from ethyria_nb.ethyria.rules.words import Verb, has_verb
from ethyria_nb.ethyria.scenarios.shagratt.events import Fetched, Peeked, Went
from ethyria_nb.ethyria.scenarios.shagratt.pieces import (
    ALL_WEAPONS,
    FULL_HAND,
    SETS,
    WAYS,
    ShagrattState,
    goblin,
)
from ethyria_nb.ethyria.scenarios.shagratt.rules import ShagrattRules
from ethyria_nb.ethyria.scenarios.shagratt.walking import STRIDE_OF, Stride
from ethyria_nb.ethyria.solo.drawing import ScenarioTabletop
from ethyria_nb.ethyria.solo.tokens import GEMS, GRIFFIN, PALANTIR, WEAPONS, Token, Tokens

_POWERS: dict[Token, Verb] = {PALANTIR: "peek", GRIFFIN: "griffin"}
_HAND_HEIGHT = 302
_GOBLINS_FRAME = "#ffd23f"


class ShagrattTabletop(ScenarioTabletop[ShagrattState]):
    rules: ShagrattRules

    def draw(self) -> None:
        self.canvas.offer(move for move in self.canvas.moves if has_verb(Move(move), "go", "peek", "griffin", "trade"))
        self.draw_kingdoms()
        self.canvas._answers_at = Box(self.side_x, 0, SIDE_WIDTH, _HAND_HEIGHT)
        self.draw_hand()
        self.draw_tokens()

    def offered_strides(self) -> list[Stride]:
        return [stride for move, stride in STRIDE_OF.items() if move in self.canvas.moves]

    def token_tip(self, token: Token) -> str:
        return capital(self.say("tip.token", token=token, use=self.say.word(token, "use")))

    # The grid

    def hints(self, card: str) -> Hints:
        """What entering a card costs or brings. The goblin's emblem stands for a companion."""
        lose_companion = Hint("−1", icon=GOBLIN)
        if card == DRAGON:
            return [Hint(str(self.rules.prices.on(self.state.kingdom)), icon="gem-1"), lose_companion]
        if card in (HUMAN, ELF, DWARF):
            return [lose_companion]
        if card == SWAMP:
            return [Hint(self.say("hint.S"))]
        return ()

    def is_harmless(self, square: int) -> bool:
        """Whether the card has been met, and so does nothing any more."""
        return self.rules.rulings.re_entry == "once" and has(self.state.raid.met, square)

    def draw_card(self, box: Box, player: int, square: int) -> None:
        canvas = self.canvas
        cell = self.state.kingdom.cells[square]
        token = self.state.raid.tokens[square]
        if cell == EMPTY:  # Until the corner is chosen, it looks like the other three.
            cell = UNKNOWN
            token = "?"
        hints = [Hint(self.say("hint.met"))] if self.is_harmless(square) else self.hints(cell)
        if cell == GOBLIN:
            any_card(canvas, box, cell, hints, self.say("label.you"))
            canvas.rect(box.inset(1), "none", _GOBLINS_FRAME, width=4)
        else:
            any_card(canvas, box, cell, hints)
        if has(self.state.raid.unsure, square):
            canvas.circle(box.x + box.w - 14, box.y + 14, 13, PAPER, DARK)
            canvas.text("?", box.x + box.w - 14, box.y + 20, 16, DARK, anchor="middle", bold=True)
        elif token:
            x = box.x + box.w - 14
            y = box.y + 14
            canvas.circle(x, y, 13, PAPER)
            canvas.icon("token" if token == "?" else token, x, y, 24)
            if has(self.state.raid.seen, square):
                canvas.icon("eye", x + 8, y + 17, 16)

    def label(self, player: int, square: int) -> str:
        card = super().label(player, square)
        token = self.state.raid.tokens[square]
        if has(self.state.raid.unsure, square):
            return f"{card}. {self.say('tip.unsure-token')}"
        if not token:
            return card
        return f"{card}, {self.say.word('hidden-token' if token == '?' else token)}"

    def pointing(self, player: int, square: int) -> Pointing:
        grid = self.state.kingdom
        cell = grid.cells[square]
        token = self.state.raid.tokens[square]
        lines = [f"{square_label(grid, square, self.say)}."]
        if cell in KINDS:
            effect = "met" if self.is_harmless(square) else cell
            lines.append(capital(self.say(f"effect.{effect}", price=self.rules.prices.on(grid))) + ".")
        if has(self.state.raid.unsure, square):
            lines.append(self.say("tip.unsure-token"))
        elif token == "?":
            lines.append(self.say("tip.face-down-token"))
        elif token:
            lines.append(self.token_tip(token))
        return Pointing(tip=" ".join(lines))

    def way_to(self, square: int) -> Direction | None:
        grid = self.state.kingdom
        for way in DIRECTIONS:
            if grid.shape.beside(goblin(grid), way) == square:
                return way
        return None

    def click(self, player: int, square: int) -> Click:
        pick = self.canvas.pick
        name = self.square_name(square)
        if self.state.phase == "arrange":
            return Click(move=f"start {name}")
        if pick in _POWERS.values():
            return Click(move=f"{pick} {name}")
        if self.state.phase != "start":
            # Any `go` is refused now, and its refusal says why.
            return Click(move=Stride("north", DRAGON).move)
        way = self.way_to(square)
        if way is None:
            return Click(refusal=Refusal("SHA-3", "one-square", target=name))
        if pick in NAMES:
            return Click(move=Stride(way, pick).move)
        if any(stride.way == way for stride in self.offered_strides()):
            return toggle(way, pick)
        return Click(refusal=Refusal("SHA-3", "no-card-for", way=way))

    def origins_in(self, event: LoggedEvent) -> Origins:
        if went := Went.read(event):
            return {went.square: went.origin, went.origin: went.square}
        if looked := Peeked.read(event) or Fetched.read(event):
            return {looked.square: ""}
        return {}

    # The goals

    def draw_goals(self) -> None:
        gauge, weapons, companions = self.columns(3)
        self.gauge(gauge, self.say("label.weapons"), len(self.state.raid.weapons), ALL_WEAPONS)
        self.draw_weapons(weapons)
        self.draw_companions(companions)

    def draw_weapons(self, box: Box) -> None:
        canvas = self.canvas
        for column, weapon in enumerate(WEAPONS):
            x = box.x + column * 33
            with canvas.spot(weapon, (x, 5, 31, 64), self.token_tip(weapon)):
                for row in range(SETS):
                    with canvas.faded(row >= self.state.raid.held.count(weapon)):
                        canvas.icon(weapon, x + 15.5, 21 + row * 32, 30)

    def draw_companions(self, box: Box) -> None:
        companions = self.state.raid.companions
        self.figure(box, self.say("label.companions"), companions)
        pitch = 56 / max(2, self.rules.companions - 1)  # more than three overlap
        for place in range(self.rules.companions):
            with self.canvas.faded(place >= companions):
                self.canvas.icon(GOBLIN, box.x + 34 + place * pitch, 42, 26)

    # The hand

    def draw_hand(self) -> None:
        """Every card keeps its place, and fades while it is played."""
        canvas = self.canvas
        raid = self.state.raid
        canvas.panel((self.side_x, 0, SIDE_WIDTH, _HAND_HEIGHT))
        canvas.text(self.say("label.hand", count=len(raid.hand)), 10, 19, 12, "muted", bold=True)
        canvas.text(self.say("label.spent", count=len(raid.spent)), SIDE_WIDTH - 10, 19, 11, "muted", anchor="end")
        for place, card in enumerate(FULL_HAND):
            earlier_copies = FULL_HAND[:place].count(card)
            self.draw_hand_card(place, card, held=earlier_copies < raid.hand.count(card))

    def draw_hand_card(self, place: int, card: str, *, held: bool) -> None:
        canvas = self.canvas
        row, column = divmod(place, 4)
        box = Box(6 + column * 63, 28 + row * 90, 59, 84)
        ways = WAYS[card]
        if held:
            label = self.say("label.hand-card", card=card, ways=ways)
            click = self.hand_click(card)
            face = card
        else:
            label = self.say("label.spent-card", card=card, ways=ways)
            click = Click(refusal=Refusal("SHA-3", "not-in-hand", card=card))
            face = EMPTY
        middle, _ = box.centre
        with canvas.spot(f"hand:{place}", box, capital(label), face=face, **click), canvas.faded(not held):
            card_face(canvas, box, card, [Hint(" ")])
            for number, way in enumerate(ways):
                canvas.icon(way, middle + from_middle(number, len(ways)) * 12.5, box.y + box.h - 10, 13)

    def hand_click(self, card: str) -> Click:
        pick = self.canvas.pick
        if pick in DIRECTIONS:
            return Click(move=f"go {pick} {NAMES[card]}")
        if any(stride.card == card for stride in self.offered_strides()):
            return toggle(card, pick)
        return Click(move=Stride(WAYS[card][0], card).move)

    # The tokens

    def draw_tokens(self) -> None:
        top = _HAND_HEIGHT + GUTTER
        self.canvas.panel((self.side_x, top, SIDE_WIDTH, STAGE_HEIGHT - top))
        held = tuple(token for token in self.state.raid.held if token not in WEAPONS)
        self.draw_token_rows("held-tokens", held, 19, 33 if len(held) <= 12 else 22)
        self.draw_token_rows("used-tokens", self.state.raid.used, 116, 24)
        self.draw_remark(Box(10, 202, SIDE_WIDTH - 18, 0))

    def draw_token_rows(self, name: Literal["held-tokens", "used-tokens"], tokens: Tokens, y: float, size: int) -> None:
        canvas = self.canvas
        pitch = size + 5
        canvas.text(self.say(f"label.{name}"), 10, y, 12, "muted", bold=True)
        for place, token in enumerate(tokens):
            row, column = divmod(place, (SIDE_WIDTH - 16) // pitch)
            box = Box(10 + column * pitch, y + 8 + row * pitch, size, size)
            click = self.held_click(token) if name == "held-tokens" else self.used_click(token)
            with canvas.spot(f"{name}:{place}", box, self.token_tip(token), **click):
                canvas.circle(*box.centre, size / 2, DARK)
                canvas.icon(token, *box.centre, size - 1)

    def used_click(self, token: Token) -> Click:
        """The second click of a trade, after the gem."""
        if self.canvas.pick in GEMS:
            return Click(move=f"trade {self.canvas.pick} {token}")
        return Click()

    def held_click(self, token: Token) -> Click:
        if "give" in self.offered_verbs:
            return Click(move=f"give {token}", shortcut=True)
        if any(move.startswith(f"trade {token} ") for move in self.canvas.moves):
            return toggle(token, self.canvas.pick)
        if token not in _POWERS:
            return Click()
        verb = _POWERS[token]
        if verb in self.offered_verbs:
            return toggle(verb, self.canvas.pick)
        # Any such move is refused now, and its refusal says why.
        return Click(move=f"{verb} a1")
