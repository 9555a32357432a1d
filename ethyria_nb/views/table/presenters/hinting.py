"""What a table's Hint button shows."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.core.base.words import phrase, with_small_marks
from ethyria_nb.core.drawing.markup import Html, tag
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.core.output import picture
from ethyria_nb.core.output.prose import cited
from ethyria_nb.study.analysis.advice import Advice, estimates, ranked, reason

_LISTED_MOVES = 3


class Hint(NamedTuple):
    drawer: Html
    spots: tuple[str, ...]
    """The clicks that make the best move."""


def hint_for(visible: VisibleGame) -> Hint:
    """The best few moves for the viewer, who is to move."""
    mind = visible.variant.mind
    best = ranked(estimates(visible, None, 0), mind.doubt)[:_LISTED_MOVES]
    heading = visible.say("hinting.heading", unit=phrase(f"unit.{mind.unit}"))
    items = [_item(visible, advice, is_first=advice is best[0]) for advice in best]
    spots = picture.clicks(visible).get(best[0].move, ()) if best else ()
    return Hint(tag("div.drawer", tag("p", heading), tag("ol", items)), spots)


def _item(visible: VisibleGame, advice: Advice, *, is_first: bool) -> Html:
    value = f"{advice.value:.2f}".replace("-", "−")
    figures = visible.say("hinting.value", value=value, margin=f"{advice.margin:.2f}")
    if advice.close and not is_first:
        figures += f", {visible.say('hinting.close')}"
    words = with_small_marks(reason(visible, advice.move), visible.say)
    return tag("li", cited(words), " ", tag("span.where", f"({figures})"))
