"""How promising a position of Degodass is: named terms, weighed by which Legends are still unmet."""

from __future__ import annotations

from functools import cache, lru_cache
from math import exp, log, sqrt

from ethyria_nb.ethyria.board.cards import DRAGON, DWARF, ELF, FOREST, GOBLIN, PORTAL
from ethyria_nb.ethyria.board.legends import BIT, legend_mask, legend_names
from ethyria_nb.ethyria.board.masks import NOTHING, LegendSet, Squares, has, only, squares_in
from ethyria_nb.ethyria.board.shape import Shape
from ethyria_nb.ethyria.scenarios.degodass.bot.dragons import Forecast, forecast
from ethyria_nb.ethyria.scenarios.degodass.bot.legends import Chances, ForestPlan, forest_plan
from ethyria_nb.ethyria.scenarios.degodass.bot.prospect import Prospect, around
from ethyria_nb.ethyria.scenarios.degodass.bot.weights import ALWAYS, RATES, WHILE_UNMET, Terms

_ELF_LEGENDS = legend_mask(("two-elves", "human-elf", "goblin-vs-elf", "elf-vs-dwarf"))
_NO_PLAN = ForestPlan(0, NOTHING)


def promise(prospect: Prospect) -> float:
    """Between turns: 0 for a lost game and 1 for a won one. It ranks positions, and is not a calibrated chance."""
    wanted = prospect.wanted.bit_count()
    if not wanted:
        return 1.0
    if wanted > prospect.turns:  # E-LEG-1: one claim a turn
        return 0.0
    unmet = prospect.unmet
    if wanted == 1 and not unmet:
        return 0.999
    seen = terms(prospect)
    log_odds = sum([weight * seen[term] for term, weight in _weights(unmet).items()])
    return 0.99 / (1 + exp(-max(log_odds, -30)))


@cache
def _weights(unmet: LegendSet) -> Terms:
    weights = dict(ALWAYS)
    for legend in legend_names(unmet):
        for term, weight in WHILE_UNMET.get(legend, {}).items():
            weights[term] = weights.get(term, 0) + weight
    return weights


def terms(prospect: Prospect) -> Terms:
    """All that the evaluation sees in a position that can still be won."""
    grid = prospect.grid
    turns = prospect.turns
    dragons = forecast(grid)
    plan = forest_plan(grid) if prospect.unmet & BIT["three-forests"] else _NO_PLAN
    spare = _safe_moves(prospect, dragons, plan) + 1 - turns
    horizon = turns + (1 - RATES.reprieve) * min(spare, 0)
    chances = Chances(prospect, horizon)
    of_legend = chances.of_legend
    quiet = _quiet_moves(prospect, dragons, plan)
    open_spots = plan.spots & ~grid.shape.below(grid.squares_of(DRAGON))  # DEG-3
    found: Terms = {
        "even": 1,
        "turns": turns / 4,
        "horizon": log(horizon),
        "hurry": 1 / (1 + turns - prospect.wanted.bit_count()),
        "unmet_pairs": prospect.unmet.bit_count() ** 2 / 4,
        # The logarithm of a Legend's chance, and the lowest chance.
        "human_elf": log(of_legend.get("human-elf", 1)),
        "goblin_vs_elf": log(of_legend.get("goblin-vs-elf", 1)),
        "elf_vs_dwarf": log(of_legend.get("elf-vs-dwarf", 1)),
        "three_forests": log(of_legend.get("three-forests", 1)),
        "four_tribes": log(of_legend.get("four-tribes", 1)),
        "weakest": min(of_legend.values(), default=1),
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
        # The forests that are still to come.
        "forests_needed": plan.needed,
        "forests_to_come": prospect.unseen[FOREST],
        "late_forest": plan.needed * min(max(2 - spare, 0), 4) / 4,
        "open_spots": min(open_spots.bit_count(), 2),
        "safe_spots": min((open_spots & ~dragons.paths & ~chances.elves).bit_count(), 2),
    }
    found |= _forest_terms(grid.shape, grid.squares_of(FOREST), grid.squares_of(DRAGON))
    found |= _elf_terms(prospect, dragons, chances)
    return found


@lru_cache(maxsize=4096)
def _shadow(shape: Shape, squares: Squares) -> Squares:
    """These squares and all below them."""
    found = NOTHING
    while squares:
        found |= squares
        squares = shape.below(squares)
    return found


def _safe_moves(prospect: Prospect, dragons: Forecast, plan: ForestPlan) -> float:
    """The dragons' runway, less what the forests that are still needed will take from it."""
    grid = prospect.grid
    safe = dragons.runway
    if plan.needed:
        least_cut = 3
        for spot in squares_in(plan.spots):
            cut = (dragons.paths & _shadow(grid.shape, only(spot))).bit_count()
            if has(grid.squares_of(ELF), spot):
                cut += 2
            least_cut = min(least_cut, cut)
        safe -= RATES.blocked * least_cut + RATES.forest * plan.needed
    if not dragons.burns:
        safe += RATES.harmless
    return max(safe, 0)


def _quiet_moves(prospect: Prospect, dragons: Forecast, plan: ForestPlan) -> int:
    """The dragons' moves that disturb no square that a Legend needs."""
    shape = prospect.grid.shape
    in_use = plan.spots
    if prospect.unmet & _ELF_LEGENDS:
        elves = prospect.grid.squares_of(ELF)
        in_use |= elves | shape.touching(elves)
    return (dragons.paths & ~_shadow(shape, in_use)).bit_count()


@lru_cache(maxsize=4096)
def _forest_terms(shape: Shape, forests: Squares, dragons: Squares) -> Terms:
    heights = [shape.height - 1 - forest // shape.width for forest in squares_in(forests)]
    columns = {forest % shape.width for forest in squares_in(forests)}
    below = shape.below(dragons)
    return {
        "forest_height": sum(min(height, 2) for height in heights) / 2,
        "forest_columns": len(columns),
        "dragon_by_forest": (shape.touching(forests) & dragons).bit_count(),
        "dragon_over_forest": ((below | shape.below(below)) & forests).bit_count(),
    }


def _elf_terms(prospect: Prospect, dragons: Forecast, chances: Chances) -> Terms:
    """What lies around the elves. Spots count by their square root, since the first is worth the most."""
    grid = prospect.grid
    face_down = grid.face_down
    elves = chances.elves
    portals = chances.portals
    dwarves = grid.squares_of(DWARF)
    goblins = grid.squares_of(GOBLIN)
    rivals = dwarves | goblins
    free = chances.free
    by_elf = chances.by_elf
    near_elf = chances.near_elf
    for_goblins = chances.completing[GOBLIN]
    for_dwarves = chances.completing[DWARF]

    double_spots = 0
    if for_dwarves.elf & for_goblins.elf:
        double_spots += 1
    if (for_goblins.elf | for_dwarves.elf) & by_elf and prospect.unmet & BIT["two-elves"]:
        double_spots += 1
    return {
        "elves": min(elves.bit_count(), 3),
        "dwarves": min(dwarves.bit_count(), 2),
        "goblins": min(goblins.bit_count(), 2),
        "portals": portals.bit_count(),
        "elves_to_come": prospect.unseen[ELF],
        "dwarves_to_come": prospect.unseen[DWARF],
        "goblins_to_come": prospect.unseen[GOBLIN],
        "portals_to_come": prospect.unseen[PORTAL],
        "elf_in_path": (elves & dragons.paths).bit_count(),
        "elf_next": (elves & dragons.first_steps).bit_count(),
        "rival_in_path": (by_elf & rivals & dragons.paths).bit_count(),
        "dragon_by_elf": (by_elf & grid.squares_of(DRAGON)).bit_count(),
        "portal_by_elf": (by_elf & portals).bit_count(),
        "dwarf_near": bool(near_elf & ~by_elf & dwarves),
        "goblin_near": bool(near_elf & ~grid.shape.touching(elves) & goblins),
        "spots": sqrt((by_elf & free).bit_count()),
        "room": sqrt((by_elf & free & ~rivals).bit_count()),
        "shared_spots": sqrt((around(grid.shape, portals, elves).two & free).bit_count()),
        "hidden_spots": sqrt((by_elf & face_down).bit_count()),
        "hidden_near": sqrt((near_elf & face_down & ~by_elf).bit_count()),
        # Where one card would complete a Legend, or two of them.
        "dwarf_spots": sqrt(for_dwarves.rival.bit_count()),
        "goblin_spots": sqrt(for_goblins.rival.bit_count()),
        "hidden_goblin_spots": sqrt((for_goblins.rival & face_down).bit_count()),
        "elf_spots": sqrt(for_dwarves.elf.bit_count()) + sqrt(for_goblins.elf.bit_count()),
        "double_spot": double_spots,
    }
