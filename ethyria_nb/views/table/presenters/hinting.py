"""What a table's Hint button shows."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.core.base.words import phrase
from ethyria_nb.core.drawing.markup import Html, tag
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.core.output import picture
from ethyria_nb.core.output.prose import cited
from ethyria_nb.study.analysis.advice import estimates, ranked, reason

_LISTED = 3


class Hint(NamedTuple):
    drawer: Html = Html()
    spots: tuple[str, ...] = ()
    """The clicks that make the first move."""


def hint_for(sight: VisibleGame) -> Hint:
    say, best = sight.say, ranked(estimates(sight, None, 0), sight.variant.mind.doubt)[:_LISTED]
    items = []
    for n, (move, value, margin, close) in enumerate(best):
        figures = say("hinting.value", value=f"{value:.2f}".replace("-", "−"), margin=f"{margin:.2f}")
        remark = f", {say('hinting.close')}" if close and n else ""
        items.append(tag("li", tag("strong", str(move)), f" ({figures}{remark}). ", cited(reason(sight, move))))
    heading = say("hinting.heading", unit=phrase(f"unit.{sight.variant.mind.unit}"))
    route = picture.clicks(sight).get(best[0].move, ()) if best else ()
    return Hint(tag("div.drawer", tag("p", heading), tag("ol", items)), route)
