"""The parts of the frame that a live table and a replay page share. widgets/table.css lays them out."""

from __future__ import annotations

from typing import Literal

from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.canvas import STAGE_WIDTH, Canvas
from ethyria_nb.core.drawing.markup import Content, Html, button, tag
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.core.output.picture import stage_of

KEYS = "Home:first ArrowLeft:undo ArrowRight:redo End:last ArrowUp:previous ArrowDown:next"

_SIGNS = {
    "undo": "M7 3L3 7l4 4M3 7h8a4 4 0 0 1 0 8H8",
    "redo": "M11 3l4 4l-4 4M15 7H7a4 4 0 0 0 0 8h3",
    "ask": "M5.5 6a3.5 3.5 0 1 1 5.2 3.1C9.6 9.7 9 10.3 9 11.5M9 15.5v.1",
    "menu": "M3 4h12M3 9h12M3 14h12",
    "full-screen": "M2 6V2h4M12 2h4v4M16 12v4h-4M6 16H2v-4",
}
"""The line that each small button shows, in a square from 0 to 18."""
_LONG_PROMPT = 110
"""More letters than this need smaller print."""


def _sign(name: str) -> Html:
    return tag("svg", tag("path", d=_SIGNS[name]), viewBox="0 0 18 18", aria_hidden="true")


def sign_button(do: str, say: Voice, *, disabled: bool = False) -> Html:
    label = say(f"ui.{do}")
    return button(_sign(do), do, kind="button.sign", aria_label=label, title=label, disabled=disabled)


def menu(items: Html, say: Voice) -> Html:
    label = say("ui.menu")
    return tag("details.menu", tag("summary.button.sign", _sign("menu"), aria_label=label, title=label), items)


def layout_for(canvas: Canvas) -> Literal["beside", "stacked"]:
    """A game that somebody else wrote may need the whole width."""
    if all(panel.box.x + panel.box.w <= STAGE_WIDTH + 1 for panel in canvas.panels):
        return "beside"
    return "stacked"


def prompt_box(visible: VisibleGame, prompt: str, control: Html | None = None) -> Html:
    """A `control` takes the place of the game's name."""
    kind = "div.asking"
    if visible.over:
        kind += ".won" if visible.winners() else ".lost"
    name = tag("strong", capital(visible.say.word(visible.variant.name)))
    text = tag("p.prompt.long" if len(prompt) > _LONG_PROMPT else "p.prompt", prompt)
    return tag(kind, text, control or tag("p.stage", name, stage_of(visible)))


def news_box(events: Html, say: Voice, control: Content = None) -> Html:
    heading = tag("header", say("ui.news"), control)
    return tag("div.news", heading, tag("div", events or tag("p", say("ui.no-news")), tabindex=0))
