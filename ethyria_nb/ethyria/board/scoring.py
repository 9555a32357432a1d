"""What a kingdom scores: E-SCORE-1 to E-SCORE-4."""

from __future__ import annotations

from collections.abc import Iterable

from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import DRAGON, DWARF, ELF, GOBLIN, HUMAN, INDEX, VALUES
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import LEGENDS
from ethyria_nb.ethyria.board.shape import squares_in

CATEGORY = {ELF: "elves", DWARF: "dwarves", HUMAN: "humans", GOBLIN: "goblins"}
CATEGORIES = (*CATEGORY.values(), "dragons", "legends", "conflicts")
TAMERS = HUMAN + ELF + DWARF
MOST_TAME: int = VALUES["dragon"]["most_tame"]


def tamers(grid: Grid, dragon: int, tribes: str = TAMERS) -> int:
    """The cards that tame this dragon: two or more of one tribe."""
    found, adjacent = 0, grid.adjacent(dragon)
    for tribe in tribes:
        if (cards := adjacent & grid.masks[INDEX[tribe]]).bit_count() >= 2:
            found |= cards
    return found


def _terrain(grid: Grid, tally: Tally) -> None:
    names = grid.shape.names
    for tribe, liking in VALUES["terrain"].items():
        for square in squares_in(grid.showing(tribe)):
            adjacent = grid.shape.edges[square] if tribe == GOBLIN else grid.adjacent(square)  # E-ADJ-3
            for terrain, points in liking.items():
                if found := adjacent & grid.masks[INDEX[terrain]]:
                    cards = grid.shape.named(found)
                    tally.add(
                        CATEGORY[tribe], points * len(cards), "E-SCORE-1", "terrain", [names[square], *cards],
                        tribe=tribe, square=names[square], terrain=terrain, squares=cards,
                    )  # fmt: skip


def _dragons(grid: Grid, tally: Tally) -> None:
    dragons = squares_in(grid.showing(DRAGON))
    worth, room = VALUES["dragon"]["points"], MOST_TAME
    for dragon in dragons:
        points, square = worth[min(len(dragons), len(worth)) - 1], grid.shape.names[dragon]
        cards = grid.shape.named(tamers(grid, dragon))
        if cards and room:
            room -= 1
            tally.add("dragons", points, "E-SCORE-3", "tame", [square, *cards], square=square, squares=cards)
        else:
            tally.add("dragons", -points, "E-SCORE-3", "one-too-many" if cards else "wild", [square], square=square)


def _conflicts(grid: Grid, tally: Tally) -> None:
    for one, other in VALUES["conflict"]["pairs"]:
        for square in squares_in(grid.showing(one)):
            here = grid.shape.names[square]
            for there in grid.shape.named(grid.adjacent(square) & grid.showing(other)):
                tally.add(
                    "conflicts", VALUES["conflict"]["points"], "E-SCORE-2", "conflict", [here, there],
                    one=one, here=here, other=other, there=there,
                )  # fmt: skip


def tally_kingdom(grid: Grid, tally: Tally, claimed: Iterable[str] = ()) -> Tally:
    _terrain(grid, tally)
    _dragons(grid, tally)
    for legend in claimed:
        tally.add("legends", LEGENDS[legend].points, "E-SCORE-4", "legend", legend=legend)
    _conflicts(grid, tally)
    return tally


def _categories(tally: Tally) -> list[int]:
    points = dict.fromkeys(CATEGORIES, 0)
    for item in tally:
        points[item.category] += item.points
    return sorted(points.values(), reverse=True)


def best(tallies: list[Tally]) -> tuple[int, ...]:
    """E-SCORE-4: the players with the top total, and among them with the best categories."""
    top = max(tally.total for tally in tallies)
    leaders = {player: _categories(tally) for player, tally in enumerate(tallies, 1) if tally.total == top}
    return tuple(player for player, categories in leaders.items() if categories == max(leaders.values()))
