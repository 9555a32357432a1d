"""Drawing a table, reading it and clicking it."""

from random import Random
from xml.etree import ElementTree

import pytest

from ethyria_nb.core.output import picture
from tests.views.page import Shown, act

CROWNS = "city-of-crowns"
BOTH = pytest.mark.parametrize("variant", ["paladins", CROWNS])


def drawn(game, viewer=None, *, reveal=False, lang=None, pick="", folded=False):
    return picture.draw(game._visible(viewer, reveal, lang), live=True, pick=pick, folded=folded)


def spots(source):
    return {element["data-spot"]: element for element in Shown(source).having("data-spot")}


def printed(canvas, spot):
    """A spot's texts, and the names of its icons in brackets."""
    names = {f"#{key}": f"[{name}]" for name, key in canvas._used_icons.items()}
    shapes = ElementTree.fromstring(f"<g>{''.join(canvas.look(spot))}</g>").iter()
    return "".join(names.get(shape.get("href"), shape.text or "") for shape in shapes).replace(" ", "")


def page_of(canvas, spot):
    """It is empty for a spot that is always in view."""
    return canvas.spots[spot][0].tab


def click(table, name):
    spot = spots(table)[name]
    do = next(kind for kind in ("move", "pick", "why") if f"data-{kind}" in spot)
    act(table, do, spot[f"data-{do}"])


def eager_line(game, seed=0):
    """Each position of a game in which nobody passes while they can act."""
    rng = Random(seed)
    while not game.over:
        yield game
        moves = game.legal_moves()
        verb = rng.choice(sorted({move.verb for move in moves} - {"pass"}) or ["pass"])
        game = game.play(rng.choice([move for move in moves if move.verb == verb]))
    yield game
