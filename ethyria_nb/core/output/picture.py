"""A position as a picture: the variant's table, under a heading and buttons that every game shares."""

from __future__ import annotations

from base64 import b64encode
from collections import deque
from collections.abc import Hashable, Iterable
from functools import cache

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import capital, with_small_marks
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.drawing.canvas import STAGE_WIDTH, Box, Canvas, Panel
from ethyria_nb.core.drawing.svg import escape, text_width, wrap
from ethyria_nb.core.drawing.tabs import legal_spots
from ethyria_nb.core.engine.referee import preview
from ethyria_nb.core.engine.visibility import VisibleGame

_HEADING = 54
_BUTTON = 36
_SMALL_BUTTON = 30
_GAP = 8


def draw(
    visible: VisibleGame,
    *,
    live: bool = False,
    pick: str = "",
    playable: bool = True,
    pressable: bool = False,
    quiz: bool = False,
    unaided: bool = False,
    headed: bool = True,
    folded: bool = False,
    kept: dict[Hashable, list[Panel]] | None = None,
) -> Canvas:
    """Draw what is visible. `live` adds what a page needs for pointing and clicking; `Canvas` explains the rest.

    A `folded` table is for one screen. Its pages share one place, and it has no heading, since its frame has one.
    Folded tables that are not playable may share a dictionary `kept`, so that a page is drawn only when it changes.
    """
    name = capital(visible.say.word(visible.variant.name))
    canvas = Canvas(visible.say, f"{name}. {visible.prompt()}", live=live)
    canvas.moves = visible.moves if playable else ()
    canvas.events = visible.events
    canvas.pick = pick
    canvas.playable = playable
    canvas.pressable = pressable
    canvas.quiz = quiz
    canvas._unaided = unaided
    canvas._folded = folded
    canvas._kept = kept
    canvas.prompt = with_small_marks(visible.prompt(pick), visible.say)
    canvas.naming = visible.question is not None
    canvas.viewer = visible.viewpoint.viewer
    canvas.reveal = visible.viewpoint.reveal
    canvas.preview = cache(lambda move: capital(preview(visible, Move(move)).text))
    if visible.asked_spot and playable:
        canvas._asked_spots = [visible.asked_spot]
    visible.variant.draw(visible.state, canvas)
    marks.highlight(canvas, canvas._asked_spots, player=0)
    marks.underline_tabs(canvas, canvas._asked_spots, player=0)
    if not headed:
        return canvas
    if folded and canvas._answers_at:
        _buttons_over(visible, canvas, canvas._answers_at)
        return canvas

    # The buttons depend on what the table offered, so they are drawn after it, and it moves down to make room.
    table = canvas.panels
    width = max([STAGE_WIDTH, *(panel.box.x + panel.box.w for panel in table)])
    canvas.panels = []
    top = 0.0
    if not folded:
        _heading(visible, canvas, name, width)
        top = _HEADING + _GAP
    top = _buttons(visible, canvas, top, width)
    _move_down(table, top)
    canvas.panels += table
    return canvas


def _move_down(panels: Iterable[Panel], distance: float) -> None:
    for panel in panels:
        panel.box = panel.box._replace(y=panel.box.y + distance)


def stage_of(visible: VisibleGame) -> str:
    """How far the game has got."""
    turn = visible.variant.turn(visible.state)
    if visible.over:
        return visible.say("heading.over")
    if turn:
        return visible.say("heading.turn", turn=turn)
    return visible.say("heading.setup")


def _heading(visible: VisibleGame, canvas: Canvas, name: str, width: float) -> None:
    box = (0, 0, width, _HEADING)
    canvas.panel(box, framed=False)
    canvas.panels[-1].heading = True
    if visible.over:
        colour = "good" if visible.winners() else "bad"
        canvas.rect(box, "panel", colour, radius=10, width=2)
    else:
        colour = "legal"
        canvas.rect(box, "panel", "line", radius=10)
    canvas.rect((9, 10, 5, _HEADING - 20), colour, radius=2.5)
    canvas.text(name, width - 14, 24, 14, "gold", anchor="end", bold=True, room=140)
    canvas.text(stage_of(visible), width - 14, 41, 12, "muted", anchor="end")
    _prompt(canvas, width - 186)


def _prompt(canvas: Canvas, room: float) -> None:
    """In the largest size that fits on two lines, and centred on the heading's height."""
    for size in (15, 14, 13, 11):
        lines = len(wrap(canvas.prompt, size, room, bold=True))
        if lines <= 2:
            break
    baseline = _HEADING / 2 + size * (0.35 - 0.625 * (lines - 1))
    canvas.paragraph(canvas.prompt, 24, baseline, room, size, bold=True)


def _label(visible: VisibleGame, move: Move) -> str:
    if visible.question:
        return capital(visible.say.word(move.args[0]))
    key = f"button.{move.verb}"
    if not visible.say.knows(key):
        return str(move)
    by_name = dict(zip(("first", "second"), move.args, strict=False))
    return capital(visible.say(key, args=move.args, **by_name))


def _icon_name(move: Move) -> str:
    return move.args[-1] if move.args else move.verb


def _loose_moves(visible: VisibleGame, canvas: Canvas) -> list[Move]:
    """The legal moves that the table has no spot for."""
    return [move for move in visible.moves if canvas.playable and move not in canvas.offered]


def _buttons_over(visible: VisibleGame, canvas: Canvas, area: Box) -> None:
    """A panel of buttons that lies over a part of the table, so that nothing moves."""
    x = y = float(_GAP)
    boxes = {}
    for move in _loose_moves(visible, canvas):
        padding = _SMALL_BUTTON + 6 if _icon_name(move) in canvas.icons else 20
        width = min(area.w - 2 * _GAP, round(text_width(_label(visible, move), 12, bold=True)) + padding)
        if x + width > area.w - _GAP:
            x = _GAP
            y += _SMALL_BUTTON + 5
        boxes[move] = Box(x, y, width, _SMALL_BUTTON)
        x += width + 6
    if not boxes:
        return
    height = max(area.h, y + _SMALL_BUTTON + _GAP)
    canvas.panel((area.x, area.y, area.w, height), framed=False)
    canvas.rect((0, 0, area.w, height), "panel", "legal", radius=10, width=1.5)
    for move, box in boxes.items():
        canvas.button(box, _label(visible, move), move=move, icon=_icon_name(move), size=12)


def _buttons(visible: VisibleGame, canvas: Canvas, y: float, room: float) -> float:
    """A button for each legal move that the table has no spot for. Returns the height used so far."""
    x = 0.0
    if not canvas.playable:
        return y
    loose = _loose_moves(visible, canvas)
    for move in loose:
        label = _label(visible, move)
        icon = _icon_name(move)
        padding = _BUTTON + 12 if icon in canvas.icons else 24
        width = round(text_width(label, 13, bold=True)) + padding
        if x + width > room:
            x = 0
            y += _BUTTON + _GAP
        canvas.panel((x, y, width, _BUTTON), framed=False)
        canvas.button((1, 1, width - 2, _BUTTON - 2), label, move=move, icon=icon)
        x += width + _GAP
    # From the real box there are buttons at every other step, and the table should not jump.
    keeps_room = visible.manual and not visible.over and not canvas.has_menu
    if loose or keeps_room:
        y += _BUTTON + _GAP
    return y


def _bottom(panels: Iterable[Panel]) -> float:
    return max(panel.box.y + panel.box.h for panel in panels)


def _rows(panels: Iterable[Panel]) -> list[list[Panel]]:
    """The panels that lie side by side, from the top."""
    rows: list[list[Panel]] = []
    for panel in sorted(panels, key=lambda panel: panel.box.y):
        if not rows or panel.box.y >= _bottom(rows[-1]):
            rows.append([])
        rows[-1].append(panel)
    return rows


def crop(canvas: Canvas, spots: Iterable[str]) -> None:
    """Keep the heading, and the rows of panels that hold one of these spots or a legal click."""
    kept = [each for spot in spots for each in (spot, *canvas._details.get(spot, ()))]
    wanted = {id(canvas.spots[spot][0]) for spot in (*kept, *legal_spots(canvas))}
    rows = _rows(canvas.panels)
    canvas.panels = []
    top = 0.0
    for row in rows:
        if any(panel.heading or id(panel) in wanted for panel in row):
            _move_down(row, top - row[0].box.y)
            canvas.panels += row
            top = _bottom(row) + _GAP


def clicks(visible: VisibleGame) -> dict[str, tuple[str, ...]]:
    """For each legal move that can be clicked, the fewest spots that make it."""
    found: dict[str, tuple[str, ...]] = {}
    routes: dict[str, tuple[str, ...]] = {"": ()}  # the clicks that lead to each pick
    waiting = deque([""])
    while waiting and len(found) < len(visible.moves):
        pick = waiting.popleft()
        canvas = draw(visible, pick=pick)
        in_one_more = {move: (*routes[pick], spot) for spot, move in canvas.plays.items() if move in visible.moves}
        found = in_one_more | found
        for spot, further in canvas.picks.items():
            if further not in routes:
                routes[further] = (*routes[pick], spot)
                waiting.append(further)
    return found


def bundle(canvas: Canvas) -> dict[str, str]:
    """What a notebook shows. An untrusted one drops SVG, but keeps an `<img>` with a data URL."""
    svg = canvas.svg()
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    image = f'<img src="{source}" alt="{escape(canvas.title)}" style="max-width:100%">'
    return {"image/svg+xml": svg, "text/html": image}
