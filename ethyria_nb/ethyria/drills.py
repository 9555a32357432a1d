"""Practice for the base game, and the random kingdoms that the scenarios' drills use too."""

from __future__ import annotations

from random import Random
from typing import Any

from ethyria_nb.core.engine.chance import UNKNOWN, without
from ethyria_nb.core.engine.drills import DrillKind, DrillQuestion
from ethyria_nb.ethyria.board.cards import DRAGON, GOBLIN, KINDS, PORTAL
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import BIT, LEGEND_IDS, LEGENDS
from ethyria_nb.ethyria.board.masks import NOTHING, Squares, has, squares_in
from ethyria_nb.ethyria.board.scoring import CONFLICT_POINTS, HOSTILE_PAIRS, LIKING, MOST_TAME, tamers
from ethyria_nb.ethyria.rules.state import State

Position = dict[str, Any]

_TRIBES = "".join(LIKING)
_TERRAINS = "PFMS"


def scattered(rng: Random, cards: str, among: str, face_up: int, *, width: int = 4, height: int = 4) -> str:
    """A grid with these cards, and `face_up` more from `among`. The rest is face down."""
    cells = [*cards, *rng.sample(without(among, cards), face_up)]
    cells += UNKNOWN * (width * height - len(cells))
    rng.shuffle(cells)
    return "/".join("".join(cells[start : start + width]) for start in range(0, len(cells), width))


def _beside_a_rival(kingdom: str) -> Position:
    return {"kingdoms": [kingdom, "????/?HP?/?SG?/????"]}


def _spots(grid: Grid, squares: Squares) -> list[str]:
    return [f"p1.{name}" for name in grid.shape.named(squares)]


def through_portals(grid: Grid, square: int) -> Squares:
    """The squares that are adjacent to this one only by way of a portal."""
    return grid.adjacent(square) & ~grid.shape.edges[square]


class CardScore(DrillKind):
    name = "card-score"
    rules = ("E-SCORE-1", "E-ADJ-2", "E-ADJ-3", "E-ADJ-1")

    def position(self, variant: object, rng: Random) -> Position:
        return _beside_a_rival(scattered(rng, PORTAL * rng.randint(1, 3) + rng.choice(_TRIBES), _TERRAINS * 3, 9))

    def ask(self, variant: object, state: State, question: DrillQuestion) -> bool:
        grid = state.kingdom
        (square,) = squares_in(grid.showing(_TRIBES))
        tribe = grid.cells[square]
        question.about(_spots(grid, grid.squares_of(tribe)), tribe=tribe, square=grid.shape.names[square])
        scoring = grid.adjacent(square) & grid.showing("".join(LIKING[tribe]))
        distant = scoring & through_portals(grid, square)
        for other in squares_in(scoring):
            card = grid.cells[other]
            name = grid.shape.names[other]
            if not has(distant, other):
                question.count(LIKING[tribe][card], "E-SCORE-1", "edge", [f"p1.{name}"], card=card, square=name)
            elif tribe == GOBLIN:
                question.count(0, "E-ADJ-3", "goblin", [f"p1.{name}"], card=card, square=name)
            else:
                question.count(LIKING[tribe][card], "E-ADJ-2", "portal", [f"p1.{name}"], card=card, square=name)
        return bool(distant) and 2 <= scoring.bit_count() <= 6


class Conflicts(DrillKind):
    name = "conflicts"
    rules = ("E-SCORE-2", "E-ADJ-2", "E-ADJ-3")

    def position(self, variant: object, rng: Random) -> Position:
        return _beside_a_rival(scattered(rng, PORTAL * rng.randint(1, 2), (_TRIBES * 3 + _TERRAINS), 8))

    def ask(self, variant: object, state: State, question: DrillQuestion) -> bool:
        grid = state.kingdom
        keys = []
        for one, other in map(tuple, HOSTILE_PAIRS):
            for square in squares_in(grid.squares_of(one)):
                for enemy in squares_in(grid.adjacent(square) & grid.squares_of(other)):
                    rule, key = "E-SCORE-2", "edge"
                    if has(through_portals(grid, square), enemy):
                        rule, key = ("E-ADJ-3" if GOBLIN in (one, other) else "E-ADJ-2"), "portal"
                    here = grid.shape.names[square]
                    there = grid.shape.names[enemy]
                    spots = [f"p1.{here}", f"p1.{there}"]
                    question.count(-CONFLICT_POINTS, rule, key, spots, one=one, here=here, other=other, there=there)
                    keys.append(key)
        return "portal" in keys and 2 <= len(keys) <= 5


class LegendsMet(DrillKind):
    name = "legends-met"
    rules = ("E-LEG-1", "E-ADJ-2", "E-ADJ-3")

    def position(self, variant: object, rng: Random) -> Position:
        kingdom = scattered(rng, PORTAL * rng.randint(1, 2), _TRIBES * 3 + rng.choice(_TERRAINS) * 3, 11)
        return _beside_a_rival(kingdom) | {"legends": rng.sample(LEGEND_IDS, 5)}

    def ask(self, variant: object, state: State, question: DrillQuestion) -> bool:
        grid = state.kingdom
        by_edges = Grid.of(grid.cells.replace(PORTAL, UNKNOWN), grid.shape).met
        for legend in state.legends:
            if not grid.met & BIT[legend]:
                rule = "E-ADJ-3" if GOBLIN in LEGENDS[legend].cards else "E-LEG-1"
                question.pick(legend, False, rule, "unmet", legend=legend)
                continue
            rule, key = ("E-LEG-1", "met") if by_edges & BIT[legend] else ("E-ADJ-2", "portal")
            squares = grid.shape.named(_meeting(grid, legend))
            question.pick(legend, True, rule, key, legend=legend, squares=squares)
        met = [legend for legend in state.legends if grid.met & BIT[legend]]
        return len(met) < len(state.legends) and any(not by_edges & BIT[legend] for legend in met)


def _meeting(grid: Grid, legend: str) -> Squares:
    """Cards that meet a Legend with none to spare."""
    cells = grid.cells
    needed = NOTHING
    for square in squares_in(grid.showing(KINDS.replace(PORTAL, ""))):
        fewer = cells[:square] + UNKNOWN + cells[square + 1 :]
        if Grid.of(fewer, grid.shape).met & BIT[legend]:
            cells = fewer
        else:
            needed |= 1 << square
    return needed


class TameDragons(DrillKind):
    name = "tame-dragons"
    rules = ("E-SCORE-3", "E-ADJ-2")

    def position(self, variant: object, rng: Random) -> Position:
        return _beside_a_rival(scattered(rng, DRAGON * MOST_TAME + PORTAL * rng.randint(1, 2), _TRIBES * 3, 9))

    def ask(self, variant: object, state: State, question: DrillQuestion) -> bool:
        grid = state.kingdom
        keys = []
        for dragon in squares_in(grid.squares_of(DRAGON)):
            cards = tamers(grid, dragon)
            name = grid.shape.names[dragon]
            rule, key = "E-SCORE-3", ("tame" if cards else "wild")
            if cards & through_portals(grid, dragon):
                rule, key = "E-ADJ-2", "portal"
            question.pick(f"p1.{name}", bool(cards), rule, key, square=name, squares=grid.shape.named(cards))
            keys.append(key)
        return "wild" in keys and "portal" in keys


BASE_DRILLS = (CardScore(), Conflicts(), LegendsMet(), TameDragons())
