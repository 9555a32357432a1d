"""The table of the base game: kingdoms on the left, piles and Legends on the right."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Generic

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.drawing.canvas import STAGE_HEIGHT, Box, Canvas
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.ethyria.board.cards import EMPTY, LOCKED
from ethyria_nb.ethyria.drawing.art import DARK, ICONS, PAPER
from ethyria_nb.ethyria.drawing.faces import Hints, any_card, padlock, scoring_hints
from ethyria_nb.ethyria.drawing.grids import Layout, pointing_at, points_tip, square_label
from ethyria_nb.ethyria.drawing.opening import Arrangement
from ethyria_nb.ethyria.drawing.seats import Seat
from ethyria_nb.ethyria.drawing.side import (
    GUTTER,
    LEFT_WIDTH,
    PILES_HEIGHT,
    SIDE_WIDTH,
    Pile,
    draw_legend_row,
    draw_pile,
)
from ethyria_nb.ethyria.drawing.spots import Click, Pointing
from ethyria_nb.ethyria.rules.base_game import BaseRules
from ethyria_nb.ethyria.rules.events import Discarded, Drew, Laid, Replaced, Revealed
from ethyria_nb.ethyria.rules.state import S
from ethyria_nb.ethyria.rules.words import Verb, verb_of

Origins = dict[str, str]
"""For each spot that the last step changed, the spot that its card came from, or an empty text."""

_LARGE_HEIGHT = 412
_SMALL_CARD = 40
"""A narrower card has no room for marks on its corners."""
_EQUAL_WIDTH = 293
_EQUAL_HEIGHT = 420


class Tabletop(Generic[S]):
    """Draws one state. A spot on a kingdom is named by its square, after `p2.` with several players."""

    def __init__(self, rules: BaseRules[S], state: S, canvas: Canvas) -> None:
        self.rules = rules
        self.state = state
        self.canvas = canvas
        self.say = canvas.say
        canvas.icons |= ICONS
        self.side_x: float = LEFT_WIDTH + GUTTER
        self.tallies = [rules.tally_of(state, player) for player in range(1, len(state.kingdoms) + 1)]
        self.offered_verbs: set[Verb] = {verb_of(Move(move)) for move in canvas.moves}
        self.origins: Origins = {}
        for event in canvas.events:
            self.origins |= self.origins_in(event)
        self.arrangement: Arrangement | None = None
        if "arrange" in self.offered_verbs:
            self.arrangement = Arrangement(canvas, state.centres[state.player - 1], self.open_squares(), self.hints)

    def draw(self) -> None:
        self.draw_kingdoms()
        self.canvas._answers_at = Box(self.side_x, 0, SIDE_WIDTH, PILES_HEIGHT)
        self.draw_piles()
        self.draw_legends()

    # One square. A scenario overrides these to show its own pieces.

    def hints(self, card: str) -> Hints:
        return scoring_hints(card, self.say)

    def draw_card(self, box: Box, player: int, square: int) -> None:
        cell = self.state.kingdoms[player - 1].cells[square]
        any_card(self.canvas, box, cell, self.hints(cell))
        if cell in LOCKED and box.w >= _SMALL_CARD:
            padlock(self.canvas, box)

    def label(self, player: int, square: int) -> str:
        return square_label(self.state.kingdoms[player - 1], square, self.say)

    def pointing(self, player: int, square: int) -> Pointing:
        grid = self.state.kingdoms[player - 1]
        return pointing_at(grid, square, self.remark(player, square), self.say, self.prefix(player))

    def remark(self, player: int, square: int) -> str:
        """The end of a card's tip, which here says what the card scores."""
        return points_tip(self.tallies[player - 1], self.square_name(square), self.say)

    def click(self, player: int, square: int) -> Click:
        state = self.state
        if player != state.player and state.phase != "over":
            return Click(refusal=Refusal("E-TURN-1", "not-yours", player=state.player, owner=player))
        verb: Verb = "place" if state.phase == "drawn" else "take"
        return Click(move=f"{verb} {self.square_name(square)}")

    def open_squares(self) -> list[int]:
        """The squares among which the opening cards are arranged."""
        return [square for square, cell in enumerate(self.state.kingdom.cells) if cell == EMPTY]

    def origins_in(self, event: LoggedEvent) -> Origins:
        """What one event moved, so that the live board can slide it into place."""
        if laid := Laid.read(event):
            return {self.prefix(laid.player) + laid.square: "drawn" if laid.drawn else "discard"}
        if revealed := Revealed.read(event):
            return {self.prefix(revealed.player) + revealed.square: ""}
        if replaced := Replaced.read(event):
            return {"discard": self.prefix(replaced.player) + replaced.square}
        if Discarded.read(event):
            return {"discard": "drawn"}
        if Drew.read(event):
            return {"drawn": "deck"}
        return {}

    # Names

    def square_name(self, square: int) -> str:
        return self.state.kingdom.shape.names[square]

    def prefix(self, player: int) -> str:
        return f"p{player}." if len(self.state.kingdoms) > 1 else ""

    def card_names(self, cards: Iterable[str]) -> str:
        return ", ".join(map(self.say.word, cards))

    # Kingdoms

    def draw_kingdoms(self) -> None:
        if self.canvas._folded:
            self.draw_one_large()
        else:
            self.draw_all_alike()

    def draw_all_alike(self) -> None:
        """Two to a row."""
        for player in range(1, len(self.tallies) + 1):
            row, column = divmod(player - 1, 2)
            x = column * (_EQUAL_WIDTH + GUTTER)
            self.draw_kingdom(player, Box(x, row * (_EQUAL_HEIGHT + GUTTER), _EQUAL_WIDTH, _EQUAL_HEIGHT))
        self.side_x = 2 * (_EQUAL_WIDTH + GUTTER)

    def draw_one_large(self) -> None:
        """The kingdom to play in, or else the viewer's, with the others small beneath it."""
        large = self.state.player
        if self.canvas.viewer and (not self.canvas.moves or self.canvas.naming):
            large = self.canvas.viewer
        self.draw_kingdom(large, Box(0, 0, LEFT_WIDTH, _LARGE_HEIGHT))
        others = [player for player in range(1, len(self.tallies) + 1) if player != large]
        pitch = (LEFT_WIDTH + GUTTER) / len(others)
        top = _LARGE_HEIGHT + GUTTER
        for place, player in enumerate(others):
            self.draw_small_kingdom(player, Box(int(place * pitch), top, int(pitch) - GUTTER, STAGE_HEIGHT - top))

    def seat(self, player: int) -> Seat:
        winners = self.rules.winners(self.state) if self.state.phase == "over" else ()
        return Seat(self.canvas, self.state, player, self.tallies[player - 1].total, has_won=player in winners)

    def draw_kingdom(self, player: int, box: Box) -> None:
        self.canvas.panel(box)
        seat = self.seat(player)
        seat.draw_heading(box)
        self.draw_grid(player, Layout.filling(self.state.kingdom.shape, Box(6, 32, box.w - 16, box.h - 58)))
        seat.draw_holdings(Box(10, box.h - 25, box.w - 20, 20))

    def draw_small_kingdom(self, player: int, box: Box) -> None:
        """Emblems alone. Pointing at one tells as much as in a large kingdom."""
        self.canvas.panel(box)
        grid = self.state.kingdoms[player - 1]
        pitch = (box.h - 42) / grid.shape.height
        self.seat(player).draw_brief(box, grid_width=pitch * grid.shape.width)
        for square, name in enumerate(grid.shape.names):
            row, column = divmod(square, grid.shape.width)
            card = Box(6 + column * pitch, 37 + row * pitch, pitch - 2, pitch - 2)
            self.draw_square(card, self.prefix(player) + name, player, square)

    def draw_grid(self, player: int, layout: Layout) -> None:
        layout.draw_rulers(self.canvas)
        to_move = player == self.state.player
        for square, name in enumerate(layout.shape.names):
            box = layout.box(square)
            spot = self.prefix(player) + name
            if to_move and self.arrangement and square in self.arrangement.squares:
                self.arrangement.draw_square(box, spot, square, name)
                continue
            self.draw_square(box, spot, player, square)
            reveal = f"reveal {name}"
            if to_move and self.state.drawn and reveal in self.canvas.moves:
                self.draw_reveal_button(box, reveal)

    def draw_square(self, box: Box, spot: str, player: int, square: int) -> None:
        canvas = self.canvas
        cell = self.state.kingdoms[player - 1].cells[square]
        pointing = Pointing()
        if canvas.live and not canvas.quiz:
            pointing = self.pointing(player, square)
        click = self.click(player, square)
        label = self.label(player, square)
        with canvas.spot(spot, box, label, face=cell, came_from=self.origins.get(spot, ""), **click, **pointing):
            self.draw_card(box, player, square)
            if spot in self.origins and box.w < _SMALL_CARD:
                canvas.rect(box, "none", "#ffd23f", width=3)
            elif spot in self.origins:
                canvas.last_move_mark(box)

    def draw_reveal_button(self, card: Box, move: str) -> None:
        """The lower part of a face-down card turns it up, and the rest lays the drawn card on it."""
        canvas = self.canvas
        label = self.say("label.reveal")
        box = Box(card.x + 3, card.y + card.h - 29, card.w - 6, 26)
        middle, _ = box.centre
        with canvas.spot(f"button:{move}", box, label, move=move):
            canvas.rect(box, PAPER)
            canvas.text(label, middle, box.y + 17, 11, DARK, anchor="middle", bold=True)

    # The side

    def draw_piles(self) -> None:
        self.canvas.panel((self.side_x, 0, SIDE_WIDTH, PILES_HEIGHT))
        if self.arrangement:
            self.arrangement.draw_cards_to_lay(self.rules.phases["arrange"].rule)
            return
        drawn = Pile("drawn", self.state.drawn, None, Click())
        for pile in self.deck_pile(), drawn, self.discard_pile():
            hints = self.hints(pile.top) if pile.top.isupper() else ()
            draw_pile(self.canvas, pile, hints, self.origins.get(pile.name, ""))

    def deck_pile(self) -> Pile:
        """Only the referee knows any of the deck's cards, and gets them as a tip."""
        deck = self.state.deck
        tip = self.card_names(deck) if deck.strip(UNKNOWN) else ""
        return Pile("deck", deck[:1].lower(), len(deck), Click(move="draw"), tip)

    def discard_pile(self) -> Pile:
        discard = self.state.discard
        top = discard[:1]
        if "take" in self.offered_verbs:
            click = Click(refusal=Refusal("E-TURN-1", "pick-a-square", card=top))
        else:
            # Any `take` is refused now, and its refusal says why.
            click = Click(move="take a1")
        tip = self.say("tip.discard", cards=self.card_names(discard)) if discard else ""
        return Pile("discard", top, len(discard), click, tip)

    def draw_legends(self) -> None:
        heading = self.say("label.legend-deck", count=len(self.state.legend_deck))
        draw_legend_row(self.canvas, self.side_x, self.state.legends, heading, points=True)
