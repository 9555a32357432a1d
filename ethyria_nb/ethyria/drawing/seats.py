"""What stands above and below each kingdom when several players share the table."""

from __future__ import annotations

from collections.abc import Collection

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box, Canvas
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.ethyria.rules.state import State


def draw_seat(canvas: Canvas, box: Box, state: State, player: int, points: int, winners: Collection[int]) -> None:
    """The player's name and points. A winner, or the player to move, gets a frame."""
    if player in winners:
        key = "label.winner"
        colour = "good"
    elif player == state.player and state.phase != "over":
        key = "label.to-move"
        colour = "gold"
    else:
        key = "label.player"
        colour = "ink"
    if colour != "ink":
        canvas.rect(box, "none", colour, radius=10, width=2)
    canvas.text(canvas.say(key, player=player), 12, 24, 14, colour, bold=True, room=box.w - 110)
    score = "" if canvas.quiz else canvas.say("label.points", points=points)
    canvas.text(score, box.w - 12, 24, 14, anchor="end", bold=True)


def draw_holdings(canvas: Canvas, box: Box, state: State, player: int) -> None:
    """The cards that the player has still to arrange, or else the Legends that they hold."""
    say = canvas.say
    if centre := state.centres[player - 1]:
        for place, card in enumerate(centre):
            canvas.icon("back" if card == UNKNOWN else card, box.x + 24 + place * 36, box.y + 17, 32)
        return
    names = [capital(say.word(legend)) for legend in state.claimed[player - 1]]
    text = say("label.held", names=", ".join(names)) if names else say("label.none-held")
    canvas.paragraph(text, box.x, box.y + 10, box.w, _size_to_fit(text, box), "muted")


def _size_to_fit(text: str, box: Box) -> int:
    if box.h > 60:
        return 12
    return 10 if len(text) < 130 else 8
