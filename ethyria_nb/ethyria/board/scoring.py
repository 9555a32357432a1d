"""What a kingdom scores: E-SCORE-1 to E-SCORE-4."""

from __future__ import annotations

from collections.abc import Iterable

from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import DRAGON, DWARF, ELF, GOBLIN, HUMAN, VALUES
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import LEGENDS
from ethyria_nb.ethyria.board.masks import NOTHING, Squares, squares_in

LIKING: dict[str, dict[str, int]] = VALUES["terrain"]
"""For each tribe, its points for each adjacent card of a terrain."""
HOSTILE_PAIRS: list[str] = VALUES["conflict"]["pairs"]
CONFLICT_POINTS: int = VALUES["conflict"]["points"]
DRAGON_POINTS: list[int] = VALUES["dragon"]["points"]
MOST_TAME: int = VALUES["dragon"]["most_tame"]
TAMERS = HUMAN + ELF + DWARF

CATEGORY = {ELF: "elves", DWARF: "dwarves", HUMAN: "humans", GOBLIN: "goblins"}
CATEGORIES = (*CATEGORY.values(), "dragons", "legends", "conflicts")


def tally_kingdom(grid: Grid, tally: Tally, claimed: Iterable[str] = ()) -> Tally:
    _tally_terrain(grid, tally)
    _tally_dragons(grid, tally)
    for legend in claimed:
        tally.add("legends", LEGENDS[legend].points, "E-SCORE-4", "legend", legend=legend)
    _tally_conflicts(grid, tally)
    return tally


def _tally_terrain(grid: Grid, tally: Tally) -> None:
    """E-SCORE-1: each tribe card scores for the terrain that is adjacent to it."""
    for tribe, liking in LIKING.items():
        for square in squares_in(grid.squares_of(tribe)):
            name = grid.shape.names[square]
            adjacent = grid.shape.edges[square] if tribe == GOBLIN else grid.adjacent(square)  # E-ADJ-3
            for terrain, points in liking.items():
                found = adjacent & grid.squares_of(terrain)
                if not found:
                    continue
                cards = grid.shape.named(found)
                tally.add(
                    CATEGORY[tribe],
                    points * len(cards),
                    "E-SCORE-1",
                    "terrain",
                    [name, *cards],
                    tribe=tribe,
                    square=name,
                    terrain=terrain,
                    squares=cards,
                )


def _tally_conflicts(grid: Grid, tally: Tally) -> None:
    """E-SCORE-2: each hostile pair of adjacent cards costs points."""
    for one, other in map(tuple, HOSTILE_PAIRS):
        for square in squares_in(grid.squares_of(one)):
            here = grid.shape.names[square]
            enemies = grid.adjacent(square) & grid.squares_of(other)
            for there in grid.shape.named(enemies):
                tally.add(
                    "conflicts",
                    CONFLICT_POINTS,
                    "E-SCORE-2",
                    "conflict",
                    [here, there],
                    one=one,
                    here=here,
                    other=other,
                    there=there,
                )


def tamers(grid: Grid, dragon: int, tribes: str = TAMERS) -> Squares:
    """The cards that tame this dragon: two or more of one tribe."""
    adjacent = grid.adjacent(dragon)
    found = NOTHING
    for tribe in tribes:
        cards = adjacent & grid.squares_of(tribe)
        if cards.bit_count() >= 2:
            found |= cards
    return found


def dragon_worth(dragons: int) -> int:
    """What each dragon is worth in a kingdom that has this many."""
    return DRAGON_POINTS[min(dragons, len(DRAGON_POINTS)) - 1]


def _tally_dragons(grid: Grid, tally: Tally) -> None:
    """E-SCORE-3: a tame dragon adds its worth, and a wild one subtracts it."""
    dragons = squares_in(grid.squares_of(DRAGON))
    points = dragon_worth(len(dragons))
    tame = 0
    for dragon in dragons:
        name = grid.shape.names[dragon]
        cards = grid.shape.named(tamers(grid, dragon))
        if not cards:
            tally.add("dragons", -points, "E-SCORE-3", "wild", [name], square=name)
        elif tame == MOST_TAME:
            tally.add("dragons", -points, "E-SCORE-3", "one-too-many", [name], square=name)
        else:
            tame += 1
            tally.add("dragons", points, "E-SCORE-3", "tame", [name, *cards], square=name, squares=cards)


def best_players(tallies: list[Tally]) -> tuple[int, ...]:
    """E-SCORE-4: the players with the top total, and among them with the best categories."""
    ranks = [_rank(tally) for tally in tallies]
    best = max(ranks)
    return tuple(player for player, rank in enumerate(ranks, 1) if rank == best)


def _rank(tally: Tally) -> list[int]:
    """The total, and then the points of each category from the best to the worst."""
    points = dict.fromkeys(CATEGORIES, 0)
    for item in tally:
        points[item.category] += item.points
    return [sum(points.values()), *sorted(points.values(), reverse=True)]
