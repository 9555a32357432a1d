"""A sight as a picture: the variant's table, under a heading and buttons that every game shares."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable
from functools import cache

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import MARGIN, WIDTH, Canvas, Panel
from ethyria_nb.core.drawing.svg import escape, text_width, wrap
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.core.engine.referee import preview
from ethyria_nb.core.engine.visibility import VisibleGame

_ROOM = WIDTH - 2 * MARGIN
_HEADING = 54
_BUTTON = 36
_GAP = 8


def draw(
    sight: VisibleGame,
    *,
    live: bool = False,
    pick: str = "",
    playable: bool = True,
    pressable: bool = False,
    quiz: bool = False,
    headed: bool = True,
) -> Canvas:
    """Draw what the sight sees. `live` adds what a page needs for pointing and clicking."""
    name = capital(sight.say.word(sight.variant.name))
    canvas = Canvas(sight.say, f"{name}. {sight.prompt()}", live=live)
    canvas.moves, canvas.events, canvas.pick = sight.moves if playable else (), sight.events, pick
    canvas.playable, canvas.pressable, canvas.quiz = playable, pressable, quiz
    canvas.prompt, canvas.naming = sight.prompt(pick), sight.question is not None
    canvas.viewer, canvas.reveal = sight.eyes.viewer, sight.eyes.reveal
    canvas.preview = cache(lambda move: capital(preview(sight, Move(move))[0]))
    sight.variant.draw(sight.state, canvas)
    if not headed:
        return canvas
    table, canvas.panels = canvas.panels, []

    _heading(sight, canvas, name)
    top = _buttons(sight, canvas)
    for panel in table:
        panel.box = panel.box._replace(y=panel.box.y + top)
    canvas.panels += table
    return canvas


def _heading(sight: VisibleGame, canvas: Canvas, name: str) -> None:
    canvas.panel((0, 0, _ROOM, _HEADING), framed=False)
    canvas.panels[-1].heading = True
    colour = "legal" if not sight.over else "good" if sight.winners() else "bad"
    canvas.rect(
        (0, 0, _ROOM, _HEADING), "panel", colour if sight.over else "line", radius=10, width=2 if sight.over else 1
    )
    canvas.rect((9, 10, 5, _HEADING - 20), colour, radius=2.5)
    turn = sight.variant.turn(sight.state)
    stage = "over" if sight.over else "turn" if turn else "setup"
    canvas.text(name, _ROOM - 14, 24, 14, "gold", anchor="end", bold=True, room=140)
    canvas.text(sight.say(f"heading.{stage}", turn=turn), _ROOM - 14, 41, 12, "muted", anchor="end")
    prompt, room = canvas.prompt, _ROOM - 186
    size = next((s for s in (15, 14, 13) if len(wrap(prompt, s, room, True)) <= 2), 11)
    lines = len(wrap(prompt, size, room, True))
    canvas.paragraph(prompt, 24, _HEADING / 2 + size * (0.35 - 0.625 * (lines - 1)), room, size, bold=True)


def _label(sight: VisibleGame, move: Move) -> str:
    if sight.question:
        return capital(sight.say.word(move.args[0]))
    key = f"button.{move.verb}"
    if not sight.say.knows(key):
        return str(move)
    return capital(sight.say(key, args=move.args, **dict(zip(("first", "second"), move.args, strict=False))))


def _buttons(sight: VisibleGame, canvas: Canvas) -> float:
    """A button for each legal move that the table has no spot for. Returns the height used so far."""
    x, y = 0.0, _HEADING + _GAP
    loose = [move for move in sight.moves if canvas.playable and move not in canvas.offered]
    for move in loose:
        label, icon = _label(sight, move), move.args[-1] if move.args else move.verb
        width = round(text_width(label, 13, True)) + (_BUTTON + 12 if icon in canvas.icons else 24)
        if x + width > _ROOM:
            x, y = 0, y + _BUTTON + _GAP
        canvas.panel((x, y, width, _BUTTON), framed=False)
        canvas.button((1, 1, width - 2, _BUTTON - 2), label, move=move, icon=icon)
        x += width + _GAP
    # From the real box there are buttons at every other step, and the table should not jump.
    kept = sight.manual and canvas.playable and not sight.over and not canvas.has_menu
    return y + _BUTTON + _GAP if loose or kept else y


def crop(canvas: Canvas, spots: Iterable[str]) -> None:
    """Keep the heading, and the rows of panels that hold one of these spots or a legal click."""
    clickable = [*canvas.picks, *(spot for spot, move in canvas.plays.items() if move in canvas.moves)]
    wanted = {id(canvas.spots[spot][0]) for spot in (*spots, *clickable)}
    rows: list[list[Panel]] = []
    for panel in sorted(canvas.panels, key=lambda panel: panel.box.y):
        if not rows or panel.box.y >= max(other.box.y + other.box.h for other in rows[-1]):
            rows.append([])
        rows[-1].append(panel)
    canvas.panels, y = [], 0.0
    for row in rows:
        if any(panel.heading or id(panel) in wanted for panel in row):
            rise = row[0].box.y - y
            for panel in row:
                panel.box = panel.box._replace(y=panel.box.y - rise)
            canvas.panels += row
            y = max(panel.box.y + panel.box.h for panel in row) + _GAP


def clicks(sight: VisibleGame) -> dict[str, tuple[str, ...]]:
    """For each legal move that can be clicked, the fewest spots that make it."""
    found: dict[str, tuple[str, ...]] = {}
    routes: dict[str, tuple[str, ...]] = {"": ()}
    for pick in (picks := [""]):
        canvas = draw(sight, pick=pick)
        found = {move: (*routes[pick], spot) for spot, move in canvas.plays.items() if move in sight.moves} | found
        if len(found) == len(sight.moves):
            break
        for spot, further in canvas.picks.items():
            if further not in routes:
                routes[further] = (*routes[pick], spot)
                picks.append(further)
    return found


def bundle(canvas: Canvas) -> dict[str, str]:
    """What a notebook shows. An untrusted one drops SVG, but keeps an `<img>` with a data URL."""
    svg = canvas.svg()
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    image = f'<img src="{source}" alt="{escape(canvas.title)}" style="max-width:100%">'
    return {"image/svg+xml": svg, "text/html": image}
