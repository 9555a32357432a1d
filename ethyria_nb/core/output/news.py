"""What has happened lately, as a short list: a line for each event, under the name of whoever it befell."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.words import capital, with_small_marks
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame, named_card

MOST_STEPS = 200


class _Line(NamedTuple):
    seat: int | None
    text: str
    icon: str = ""
    rule: str = ""
    step: int | None = None
    """That of a named card which the viewer can correct."""


def steps_since_decision(ply: Ply, player: int | None) -> int:
    """How many steps back the player last decided, counting that step. With no player, anyone's decision counts."""
    steps = 0
    while ply.parent is not None and steps < MOST_STEPS:
        steps += 1
        ply = ply.parent
        if ply.player is not None and player in (None, ply.player):
            return steps
    return steps + 1  # the deal has events too


def last_plies(ply: Ply, count: int) -> list[Ply]:
    plies = [ply]
    while len(plies) < count and (parent := plies[-1].parent) is not None:
        plies.append(parent)
    return plies[::-1]


def _events(ply: Ply, visible: VisibleGame) -> Sequence[LoggedEvent]:
    """Somebody with the real box must also hear of what the rules tidy up without an event."""
    if not visible.manual or ply.parent is None:
        return visible.events
    before = VisibleGame(ply.parent, visible.viewpoint)
    return visible.variant._with_chores(visible.events, before.state, visible.state)


def _lines(ply: Ply, viewpoint: Viewpoint) -> Iterator[_Line]:
    visible = VisibleGame(ply, viewpoint)
    variant = visible.variant
    if visible.named:
        yield _Line(None, visible.say.value(visible.named), step=ply.step if named_card(ply, viewpoint) else None)
    elif visible.last_move and not visible.events:
        yield _Line(visible.mover, visible.story())
    for event in _events(ply, visible):
        seat = event.data.get("player", visible.mover)
        if clause := variant._event_clause(event, visible.say):
            yield _Line(seat, clause, variant._event_icon(event), event.rule)


def _icon(canvas: Canvas, name: str) -> Html:
    """It refers to an emblem in the picture, which gains that emblem if it lacks it."""
    use = tag("use", href=f"#{canvas._emblem(name)}") if name in canvas.icons else None
    return tag("svg.emblem", use, viewBox="0 0 100 100", aria_hidden="true")


def news(plies: Sequence[Ply], viewpoint: Viewpoint, canvas: Canvas, *, correctable: bool = False) -> Html:
    """Call it before the canvas is made into SVG. Each rule is a link on the first line that rests on it.

    If it is `correctable`, a named card's line is a button for the action `correct`.
    """
    variant = plies[-1].origin.variant
    say = plies[-1].origin.voice(viewpoint.lang, viewpoint.bots)
    cited: set[str] = set()
    items = []
    all_lines = (line for ply in plies for line in _lines(ply, viewpoint))
    for seat, lines in groupby(all_lines, key=lambda line: line.seat):
        if variant.seats > 1:
            name = variant._seat_name(seat, say) if seat else say("ui.on-table")
            items.append(tag("li.who", capital(name)))
        for line in lines:
            words = [capital(with_small_marks(line.text, say))]
            if correctable and line.step:
                words = [button(words, "correct", line.step, kind="named", title=say("box.correct"))]
            if line.rule and line.rule not in cited:
                cited.add(line.rule)
                words += [" ", button(line.rule, "rule", line.rule, kind="cite")]
            items.append(tag("li", _icon(canvas, line.icon), tag("span", words)))
    return tag("ul", items) if items else Html()
