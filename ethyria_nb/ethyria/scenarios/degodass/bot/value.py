"""How promising a position of Degodass is: named terms, weighed by which Legends are still unmet."""

from __future__ import annotations

from functools import cache, lru_cache
from math import exp, log, sqrt

from ethyria_nb.ethyria.board.legends import BIT, legend_names
from ethyria_nb.ethyria.board.shape import Shape, squares_in
from ethyria_nb.ethyria.scenarios.degodass.bot.dragons import Forecast, forecast
from ethyria_nb.ethyria.scenarios.degodass.bot.legends import (
    PORTALS,
    D,
    E,
    F,
    G,
    Prospect,
    Spots,
    X,
    around,
    chances,
    forest_plan,
    linked,
)
from ethyria_nb.ethyria.scenarios.degodass.bot.weights import ALWAYS, RATES, WHILE_UNMET

Terms = dict[str, float]

_ELF_LEGENDS = sum(BIT[name] for name in ("two-elves", "human-elf", "goblin-vs-elf", "elf-vs-dwarf"))


@cache
def _weights(unmet: int) -> tuple[tuple[str, float], ...]:
    weights = dict(ALWAYS)
    for legend in legend_names(unmet):
        for term, weight in WHILE_UNMET.get(legend, {}).items():
            weights[term] = weights.get(term, 0) + weight
    return tuple(weights.items())


@cache
def _column(shape: Shape) -> int:
    """Shifted by a square's number, it covers that square and those below it."""
    return sum(1 << row * shape.width for row in range(shape.height))


@lru_cache(maxsize=4096)
def _shadow(shape: Shape, squares: int) -> int:
    """These squares and all below them."""
    found = 0
    for square in squares_in(squares):
        found |= _column(shape) << square
    return found


@lru_cache(maxsize=4096)
def _woods(shape: Shape, woods: int, dragons: int) -> Terms:
    width, forests = shape.width, squares_in(woods)
    return {
        "forest_height": sum(min(shape.height - 1 - n // width, 2) for n in forests) / 2,
        "forest_columns": len({n % width for n in forests}),
        "dragon_by_forest": (shape.touching(woods) & dragons).bit_count(),
        "dragon_over_forest": ((dragons << width | dragons << 2 * width) & woods).bit_count(),
    }


def _elf_terms(prospect: Prospect, dragons: Forecast, completing: dict[int, Spots]) -> Terms:
    """What lies around the elves. Spots count by their square root, since the first is worth the most."""
    grid, wanted, unseen, _, _ = prospect
    masks, shape, down = grid.masks, grid.shape, grid.face_down
    elves, portals, rivals, goblin, dwarf = masks[E], masks[PORTALS], masks[D] | masks[G], completing[G], completing[D]
    free = ~(portals | masks[X] | masks[F] | elves)
    by_elf, by_elves = around(shape, portals, elves)
    near = linked(shape, portals, by_elf & free)  # one portal away
    pairs_too = (goblin.elf | dwarf.elf) & by_elf and wanted & ~grid.met & BIT["two-elves"]
    return {
        "elves": min(elves.bit_count(), 3),
        "dwarves": min(masks[D].bit_count(), 2),
        "goblins": min(masks[G].bit_count(), 2),
        "portals": portals.bit_count(),
        "elves_to_come": unseen[E],
        "dwarves_to_come": unseen[D],
        "goblins_to_come": unseen[G],
        "portals_to_come": unseen[PORTALS],
        "elf_in_path": (elves & dragons.paths).bit_count(),
        "elf_next": (elves & dragons.first_steps).bit_count(),
        "rival_in_path": (by_elf & rivals & dragons.paths).bit_count(),
        "dragon_by_elf": (by_elf & masks[X]).bit_count(),
        "portal_by_elf": (by_elf & portals).bit_count(),
        "dwarf_near": bool(near & ~by_elf & masks[D]),
        "goblin_near": bool(near & ~around(shape, 0, elves)[0] & masks[G]),
        "spots": sqrt((by_elf & free).bit_count()),
        "room": sqrt((by_elf & free & ~rivals).bit_count()),
        "shared_spots": sqrt((by_elves & free).bit_count()),
        "hidden_spots": sqrt((by_elf & down).bit_count()),
        "hidden_near": sqrt((near & down & ~by_elf).bit_count()),
        # Where one card would complete a Legend, or two of them.
        "dwarf_spots": sqrt(dwarf.rival.bit_count()),
        "goblin_spots": sqrt(goblin.rival.bit_count()),
        "hidden_goblin_spots": sqrt((goblin.rival & down).bit_count()),
        "elf_spots": sqrt(dwarf.elf.bit_count()) + sqrt(goblin.elf.bit_count()),
        "double_spot": bool(dwarf.elf & goblin.elf) + bool(pairs_too),
    }


def terms(prospect: Prospect) -> Terms:
    """All that the evaluation sees in a position that can still be won."""
    grid, wanted, unseen, _, turns = prospect
    masks, shape, unmet, dragons = grid.masks, grid.shape, wanted & ~grid.met, forecast(grid)
    elves, safe, needed, spots = masks[E], dragons.runway, 0, 0
    if unmet & BIT["three-forests"]:
        needed, spots = forest_plan(grid)
        paths, column = dragons.paths, _column(shape)
        cuts = [(paths & column << n).bit_count() + 2 * (elves >> n & 1) for n in squares_in(spots)]
        safe -= RATES.blocked * min([3, *cuts]) + RATES.forest * needed
    spare = max(safe + (0 if dragons.burns else RATES.harmless), 0) + 1 - turns
    horizon = turns + (1 - RATES.reprieve) * min(spare, 0)
    found, completing = chances(prospect, horizon)
    open_spots = spots & ~(masks[X] << shape.width)  # DEG-3
    in_use = spots | (elves | around(shape, 0, elves)[0] if unmet & _ELF_LEGENDS else 0)
    quiet = (dragons.paths & ~_shadow(shape, in_use)).bit_count()  # moves that disturb no square in use
    return {
        "even": 1,
        "turns": turns / 4,
        "horizon": log(horizon),
        "hurry": 1 / (1 + turns - wanted.bit_count()),
        "unmet_pairs": unmet.bit_count() ** 2 / 4,
        # The logarithm of a Legend's chance, and the lowest chance.
        "human_elf": log(found.get("human-elf", 1)),
        "goblin_vs_elf": log(found.get("goblin-vs-elf", 1)),
        "elf_vs_dwarf": log(found.get("elf-vs-dwarf", 1)),
        "three_forests": log(found.get("three-forests", 1)),
        "four_tribes": log(found.get("four-tribes", 1)),
        "weakest": min(found.values(), default=1),
        # The dragons' safe moves against the turns left.
        "spare": min(max(spare, 0), 4),
        "cramped": exp(-max(spare, 0) / 2),
        "short": max(-spare, 0),
        "quiet": min(quiet, 3),
        "noisy": max(turns - 1 - quiet, 0) / 4,
        "ready": dragons.ready,
        "threats": dragons.threats,
        "tame": dragons.tame,
        "descent": dragons.descent / 4,
        "spread": dragons.spread / 16,
        # The forests.
        "forests_needed": needed,
        "forests_to_come": unseen[F],
        "late_forest": needed * min(max(2 - spare, 0), 4) / 4,
        "open_spots": min(open_spots.bit_count(), 2),
        "safe_spots": min((open_spots & ~dragons.paths & ~elves).bit_count(), 2),
        **_woods(shape, masks[F], masks[X]),
        **_elf_terms(prospect, dragons, completing),
    }


def promise(prospect: Prospect) -> float:
    """Between turns: 0 for a lost game and 1 for a won one. It ranks positions, and is not a calibrated chance."""
    grid, wanted, _, _, turns = prospect
    if not wanted:
        return 1.0
    if wanted.bit_count() > turns:  # E-LEG-1: one claim a turn
        return 0.0
    if not (unmet := wanted & ~grid.met) and wanted.bit_count() == 1:
        return 0.999
    seen = terms(prospect)
    odds = sum([weight * seen[term] for term, weight in _weights(unmet)])
    return 0.99 / (1 + exp(-max(odds, -30)))
