"""What keeps a table from fitting one screen."""

import re
from random import Random

import ethyria_nb as eth
from ethyria_nb.core.drawing.canvas import STAGE_HEIGHT, STAGE_WIDTH
from ethyria_nb.core.game import ply_of
from ethyria_nb.core.output import picture

SMALLEST_TEXT = 11
WIDEST_PANEL = 360
"""A phone shows a panel this wide without shrinking it."""


def misfits(game, lang="en", pick=""):
    """The faults of the table that the player who must decide sees."""
    canvas = picture.draw(game._visible(ply_of(game).decider or 1, lang=lang), live=True, pick=pick, folded=True)
    faults = set()
    for panel in canvas.panels:
        x, y, width, height = panel.box
        if x + width > STAGE_WIDTH + 1 or y + height > STAGE_HEIGHT + 1:
            faults.add(f"a panel of '{panel.tab}' ends at {x + width:.0f}, {y + height:.0f}")
        if width > WIDEST_PANEL and not panel.heading:
            faults.add(f"a panel of '{panel.tab}' is {width:.0f} wide")
    for size, text in re.findall(r'<text [^>]*font-size="([\d.]+)"[^>]*>([^<]+)', canvas.svg()):
        if float(size) < SMALLEST_TEXT:
            faults.add(f"'{text}' is {size} px")
    if not pick:
        for further in set(canvas.picks.values()) - {""}:
            faults |= misfits(game, lang, further)
    return faults


def misfits_of_a_game(variant, lang, every=1, **options):
    """Along a random game in which nobody passes early."""
    game = eth.new_game(variant, seed=1, **options)
    rng = Random(0)
    faults = set()
    while (moves := game.legal_moves()) and game.step < 600:
        if game.step % every == 0:
            faults |= misfits(game, lang)
        game = game.play(rng.choice([move for move in moves if move != "pass"] or moves))
    return faults | misfits(game, lang)
