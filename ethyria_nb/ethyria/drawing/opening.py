"""Arranging the opening cards with a click for each. The canvas's pick is the centre so far, such as `H--E`."""

from __future__ import annotations

from collections.abc import Callable

from ethyria_nb.core.base.moves import Refusal
from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box, Canvas
from ethyria_nb.ethyria.board.cards import EMPTY
from ethyria_nb.ethyria.drawing.faces import Hints, any_card
from ethyria_nb.ethyria.drawing.side import SIDE_WIDTH
from ethyria_nb.ethyria.drawing.spots import Click


class Arrangement:
    """The opening cards of the player to move: those that are laid, and those still to lay."""

    def __init__(self, canvas: Canvas, cards: str, squares: list[int], hints: Callable[[str], Hints]) -> None:
        self.canvas = canvas
        self.squares = squares
        self.hints = hints
        self.laid = canvas.pick or EMPTY * 4
        self.to_lay = [card for card in cards if card not in self.laid]

    def _with(self, place: int, card: str) -> str:
        return self.laid[:place] + card + self.laid[place + 1 :]

    def draw_square(self, box: Box, spot: str, square: int, square_name: str) -> None:
        """A click lays the next card on an empty square, or takes back the card that is there."""
        canvas = self.canvas
        canvas.offer(canvas.moves)
        place = self.squares.index(square)
        card = self.laid[place]
        if card == EMPTY:
            after = self._with(place, self.to_lay[0])
            click = Click(move=f"arrange {after}") if len(self.to_lay) == 1 else Click(pick=after)
            label = canvas.say("label.lay-here", square=square_name, card=self.to_lay[0])
            came_from = ""
        else:
            click = Click(pick=self._with(place, EMPTY))
            label = canvas.say("label.take-back", square=square_name, card=card)
            came_from = "to-lay:0"
        with canvas.spot(spot, box, label, face=card, came_from=came_from, **click):
            any_card(canvas, box, card, self.hints(card))

    def draw_cards_to_lay(self, rule: str) -> None:
        """The next card is large, and those after it are small."""
        canvas = self.canvas
        canvas.text(canvas.say("label.to-lay"), 10, 20, 12, "muted", bold=True, room=SIDE_WIDTH - 20)
        for place, card in enumerate(self.to_lay):
            box = Box(40 + place * 54, 48, 50, 68)
            hints: Hints = ()
            if place == 0:
                box = Box(10, 30, 76, 104)
                hints = self.hints(card)
            refusal = Refusal(rule, "pick-a-square", card=self.to_lay[0])
            with canvas.spot(f"to-lay:{place}", box, capital(canvas.say.word(card)), refusal=refusal):
                any_card(canvas, box, card, hints)
