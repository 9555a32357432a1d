"""What a table's Hint button shows."""

from __future__ import annotations

from itertools import islice
from typing import NamedTuple

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import capital, with_small_marks
from ethyria_nb.core.drawing.markup import Html, tag
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.core.output import picture
from ethyria_nb.core.output.prose import cited
from ethyria_nb.study.analysis.advice import estimates, reason
from ethyria_nb.study.analysis.winning import caveat, chances, outcome_words

_LISTED_MOVES = 3


class Hint(NamedTuple):
    drawer: Html
    spots: tuple[str, ...]
    """The clicks that make the best move."""


def hint_for(visible: VisibleGame) -> Hint:
    """The best few moves for the viewer, who is to move."""
    say = visible.say
    best = dict(islice(chances(visible, estimates(visible, None, 0)).items(), _LISTED_MOVES))
    items = [_item(visible, move, win) for move, win in best.items()]
    warning = caveat(visible.variant, say)
    drawer = tag("div.drawer", warning and tag("p.where", warning), tag("p", say("hinting.heading")), tag("ol", items))
    return Hint(drawer, picture.clicks(visible).get(next(iter(best), ""), ()))


def _item(visible: VisibleGame, move: Move, win: float) -> Html:
    words = with_small_marks(reason(visible, move), visible.say)
    return tag("li", tag("b", capital(outcome_words(win, visible.say)), "."), " ", cited(words))
