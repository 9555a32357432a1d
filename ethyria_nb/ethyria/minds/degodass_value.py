"""How promising a position of Degodass is: a rough chance for each Legend, in the turns that the dragons leave."""

from __future__ import annotations

from functools import lru_cache
from math import comb, exp, log
from typing import NamedTuple

from ..cards import DRAGON, DWARF, ELF, FOREST, GOBLIN, HUMAN, INDEX, PORTAL
from ..flight import headings
from ..grid import Grid
from ..legends import BIT
from ..shape import Shape, reach, squares_in
from .degodass_weights import IMPORTANCE, WEIGHTS

E, H, D, G, PORTALS, F, X = (INDEX[card] for card in (ELF, HUMAN, DWARF, GOBLIN, PORTAL, FOREST, DRAGON))

_ELF_LEGENDS = sum(BIT[name] for name in ("two-elves", "human-elf", "goblin-vs-elf", "elf-vs-dwarf"))


class Prospect(NamedTuple):
    grid: Grid
    wanted: int
    """The Legends not yet claimed."""
    unseen: tuple[int, ...]
    """How many cards of each kind."""
    deck: int
    turns: int


@lru_cache(maxsize=8192)
def _paths(shape: Shape, woods: int, locked: int, dragons: int, taming: int) -> tuple[float, int, bool]:
    """The dragons' safe moves, the wild ones' paths, and whether any of those ends in fire, by the default readings."""
    w, moves, paths, burns = WEIGHTS, 0.0, 0, False
    for start in reversed(squares_in(dragons)):
        dragon, wild = start, not taming >> start & 1
        share = 1 if wild else w.tame
        for _ in range(shape.width + shape.height):
            way = headings(shape, woods, dragon, "row", "sideways")[0]
            end = shape.beside(dragon, way)
            while end is not None and locked >> end & 1:
                end = shape.beside(end, way)
            if end is None or woods >> end & 1:
                burns |= wild and end is not None
                break
            dragon, paths = end, paths | wild << end
            moves += share * (1 if way == "south" else w.sideways)
            share *= w.past_tamers if taming >> end & 1 else 1
        locked |= 1 << dragon
    return moves, paths, burns


def _dragons(grid: Grid) -> tuple[float, int, bool]:
    masks, shape = grid.masks, grid.shape
    taming = _around(shape, masks[PORTALS], masks[E])[1] | _around(shape, masks[PORTALS], masks[H])[1]
    return _paths(shape, masks[F], masks[PORTALS], masks[X], taming)


def runway(grid: Grid) -> float:
    """About how many moves the dragons have before one must burn a forest."""
    return _dragons(grid)[0]


@lru_cache(maxsize=8192)
def _around(shape: Shape, portals: int, cards: int) -> tuple[int, int]:
    """The squares adjacent to one of these cards at least, and to two."""
    adjacent, once, twice = reach(shape, portals), 0, 0
    for square in squares_in(cards):
        twice |= once & adjacent[square]
        once |= adjacent[square]
    return once, twice


@lru_cache(maxsize=8192)
def _linked(shape: Shape, portals: int, spots: int) -> int:
    """What a new portal on one of the spots would touch, other portals carrying it further."""
    near = shape.touching(spots)
    return near | _around(shape, portals, near & portals)[0]


@lru_cache(maxsize=4096)
def _draws_forests(needed: int, forests: int, deck: int, draws: int) -> float:
    forests, draws = min(forests, deck), min(draws, deck)
    ways = sum(comb(forests, n) * comb(deck - forests, draws - n) for n in range(needed, min(forests, draws) + 1))
    return ways / comb(deck, draws)


def _forest_plan(grid: Grid) -> tuple[int, int]:
    """How many more forests their Legend needs, and where the next may go."""
    masks = grid.masks
    free = ~(masks[PORTALS] | masks[X] | masks[F])
    once, twice = _around(grid.shape, masks[PORTALS], masks[F])
    ends = (twice | _around(grid.shape, masks[PORTALS], once & masks[F])[0]) & free
    return (1, ends) if ends else (2 if once & free else 3, once & free)


def _forest_risk(prospect: Prospect, turns: float) -> float:
    needed, whole, forests = _forest_plan(prospect.grid)[0], int(turns), prospect.unseen[F]
    sooner = _draws_forests(needed, forests, prospect.deck, whole)
    later = _draws_forests(needed, forests, prospect.deck, whole + 1)
    return 1 - (sooner + (turns - whole) * (later - sooner)) * (1 - WEIGHTS.forest_fit * needed)


def chances(prospect: Prospect, turns: float) -> tuple[dict[str, float], float]:
    """A rough chance of meeting each unmet Legend in so many turns, and a bonus for where the elves' rivals lie."""
    grid, wanted, unseen, deck, _ = prospect
    bonus = 0.0
    masks, shape, down, w = grid.masks, grid.shape, grid.face_down, WEIGHTS
    portals, elves = masks[PORTALS], masks[E]
    free = ~(portals | masks[X] | masks[F] | elves)
    others = max(sum(unseen) - unseen[F], 1)
    drawn = min(max(deck - unseen[F], 0) * min(turns / (deck or 1), 1) / others, 0.95)
    reveals = turns * w.reveals

    def misses(spots: int) -> float:
        """The chance that one unseen card is neither drawn nor revealed on a spot."""
        count = (spots & down).bit_count()
        found = w.aim * count * reveals / (count * count + reveals * reveals) ** 0.5 / others if count else 0
        return max(1 - drawn - found, 0.01) if spots & free else 1.0

    by_elf = _around(shape, portals, elves)[0]
    near_elf = _linked(shape, portals, by_elf & free)
    miss = misses(by_elf)
    no_elf, link = miss ** unseen[E], w.link * (1 - miss ** unseen[PORTALS])

    def crowd(tribe: int) -> float:
        nonlocal bonus
        cards, left, seen_through = masks[tribe], unseen[tribe], 0 if tribe == G else portals  # E-ADJ-3
        by_card, by_cards = _around(shape, portals, cards)
        beside_elf, beside_elves = _around(shape, seen_through, elves)
        half_elves = _around(shape, portals, elves & by_card)[0]
        for_card = (half_elves | beside_elves) & free
        half_cards = _around(shape, seen_through, cards & beside_elf)[0]
        for_elf = (half_cards | by_cards) & free
        if for_elf:
            elf_fails = misses(for_elf) ** unseen[E]
        else:
            elf_fails = min(no_elf * (1 + unseen[E] * (1 - miss) / miss), 1) if cards else 1
        if for_card:
            risk = misses(for_card) ** left * elf_fails
        else:
            none = miss**left
            risk = none * elf_fails + none * left * (1 - miss) / miss * (
                no_elf if for_elf else w.lone + (1 - w.lone) * no_elf
            )
        if cards:
            if _linked(shape, portals, half_elves & free) & cards & ~half_elves or (
                tribe != G and _linked(shape, portals, half_cards & free) & elves & ~half_cards
            ):
                risk *= 1 - link
            elif near_elf & cards & ~by_elf:
                risk *= 1 - link * w.half_link * min((near_elf & cards).bit_count(), 2)
        bonus += w.rival * min(cards.bit_count(), 2) + w.rival_spot * min(for_card.bit_count(), 3)
        return risk * w.stray ** (cards.bit_count() + elves.bit_count() - 1)

    risks, unmet = {}, wanted & ~grid.met
    if unmet & BIT["two-elves"]:
        risks["two-elves"] = no_elf
        if elves.bit_count() > 1:
            adjacent = reach(shape, portals)
            joins = any(_linked(shape, portals, adjacent[n] & free) & elves & ~(1 << n) for n in squares_in(elves))
            risks["two-elves"] *= 1 - link if joins else w.stray
    if unmet & BIT["human-elf"]:
        risk = miss ** unseen[H] * misses(_around(shape, portals, masks[H])[0]) ** unseen[E]
        risks["human-elf"] = risk * (1 - link if near_elf & masks[H] else w.stray if masks[H] else 1)
    if unmet & BIT["goblin-vs-elf"]:
        risks["goblin-vs-elf"] = crowd(G)
    if unmet & BIT["elf-vs-dwarf"]:
        risks["elf-vs-dwarf"] = crowd(D)
    if unmet & BIT["three-forests"]:
        risks["three-forests"] = _forest_risk(prospect, turns)
    if unmet & BIT["four-tribes"]:
        chance, anywhere = 1.0, misses(down | free)
        for tribe in (E, H, D, G):
            chance *= 1 if masks[tribe] else 1 - anywhere ** unseen[tribe]
        risks["four-tribes"] = 1 - chance
    return {name: 0.96 - 0.95 * min(risk, 1) for name, risk in risks.items()}, bonus


def promise(prospect: Prospect) -> float:
    """Between turns: 0 for a lost game and 1 for a won one. It ranks positions, and is not a calibrated chance."""
    grid, wanted, _, _, turns = prospect
    if not wanted:
        return 1.0
    if wanted.bit_count() > turns:  # E-LEG-1: one claim a turn
        return 0.0
    if not (unmet := wanted & ~grid.met) and wanted.bit_count() == 1:
        return 0.999
    w, masks, width = WEIGHTS, grid.masks, grid.shape.width
    elves, (safe, paths, burns), needed = masks[E], _dragons(grid), 0
    odds = w.even + w.unmet * unmet.bit_count() + w.unclaimed * (wanted ^ unmet).bit_count()
    if unmet & BIT["three-forests"]:
        needed, spots = _forest_plan(grid)
        column = (1 << width * grid.shape.height) // ((1 << width) - 1)
        cuts = [(paths & column << n).bit_count() + 2 * (elves >> n & 1) for n in squares_in(spots)]
        safe -= w.blocked * min([3, *cuts]) + w.forest * needed
        odds += w.forest_spot * min(len(cuts), 3)
    spare = max(safe + (0 if burns else w.harmless), 0) + 1 - turns
    found, bonus = chances(prospect, turns + (1 - w.reprieve) * min(spare, 0))
    for name, chance in found.items():
        odds += IMPORTANCE[name] * log(chance)
    odds += bonus + w.spare_move * min(spare, 4) + w.cramped * exp(-max(spare, 0) / 2) + w.short * max(-spare, 0)
    odds += w.late_forest * needed * min(max(2 - spare, 0), 4)
    once, twice = _around(grid.shape, masks[PORTALS], elves)
    free = ~(masks[PORTALS] | masks[X] | masks[F] | elves)
    odds += (
        (unmet & _ELF_LEGENDS).bit_count()
        / 2
        * (
            w.elf * min(elves.bit_count(), 3)
            + w.elf_in_path * (elves & paths).bit_count()
            + w.portal_by_elf * (once & masks[PORTALS]).bit_count()
            + w.spot_by_elf * (once & free).bit_count()
            + w.spot_by_elves * (twice & free).bit_count()
        )
    )
    return 0.99 / (1 + exp(-odds))
