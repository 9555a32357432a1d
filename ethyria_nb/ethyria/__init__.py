"""Legends of Ethyria: the base game and its solo scenarios.

Each module or folder here imports only those above it in this list.

    board/        cards, grids, adjacency, Legends and scoring
    rules/        the state, and the rules of the base game
    bots/         the base game's bot, and what all bots share
    drawing/      the picture of the table
    narration.py  facts, prompts and previews
    kingdom.py    `Kingdom`, the one public class
    editor/       a position that is being built by hand
    variant.py    puts the rules, narration, drawing and bot of a game together
    solo/         what the solo scenarios share
    scenarios/    a folder for each scenario

The base game's texts and card values are in data/.
"""

from ethyria_nb.core.engine.registry import register
from ethyria_nb.ethyria.kingdom import Kingdom
from ethyria_nb.ethyria.scenarios.degodass.variant import Degodass
from ethyria_nb.ethyria.scenarios.dezanno.variant import Dezanno
from ethyria_nb.ethyria.scenarios.pudugruen.variant import Pudugruen
from ethyria_nb.ethyria.scenarios.shagratt.variant import Shagratt
from ethyria_nb.ethyria.variant import Ethyria

for _variant in (Ethyria, Dezanno, Degodass, Shagratt, Pudugruen):
    register(_variant)

__all__ = ["Kingdom"]
