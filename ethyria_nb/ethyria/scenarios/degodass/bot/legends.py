"""A rough chance of meeting each of Degodass's Legends in the turns that are left."""

from __future__ import annotations

from functools import lru_cache
from math import comb
from typing import NamedTuple

from ethyria_nb.ethyria.board.cards import DRAGON, DWARF, ELF, FOREST, GOBLIN, HUMAN, INDEX, PORTAL
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import BIT
from ethyria_nb.ethyria.board.shape import Shape, reach, squares_in
from ethyria_nb.ethyria.scenarios.degodass.bot.weights import RATES

E, H, D, G, PORTALS, F, X = (INDEX[card] for card in (ELF, HUMAN, DWARF, GOBLIN, PORTAL, FOREST, DRAGON))


class Prospect(NamedTuple):
    grid: Grid
    wanted: int
    """The Legends not yet claimed."""
    unseen: tuple[int, ...]
    """How many cards of each kind."""
    deck: int
    turns: int


class Spots(NamedTuple):
    """Where one more card would complete the Legend of elves against a rival tribe."""

    rival: int = 0
    elf: int = 0


@lru_cache(maxsize=8192)
def around(shape: Shape, portals: int, cards: int) -> tuple[int, int]:
    """The squares adjacent to one of these cards at least, and to two."""
    adjacent, once, twice = reach(shape, portals), 0, 0
    for square in squares_in(cards):
        twice |= once & adjacent[square]
        once |= adjacent[square]
    return once, twice


@lru_cache(maxsize=8192)
def linked(shape: Shape, portals: int, spots: int) -> int:
    """What a new portal on one of the spots would touch, other portals carrying it further."""
    near = shape.touching(spots)
    return near | around(shape, portals, near & portals)[0]


@lru_cache(maxsize=4096)
def _draws_forests(needed: int, forests: int, deck: int, draws: int) -> float:
    forests, draws = min(forests, deck), min(draws, deck)
    ways = sum(comb(forests, n) * comb(deck - forests, draws - n) for n in range(needed, min(forests, draws) + 1))
    return ways / comb(deck, draws)


def forest_plan(grid: Grid) -> tuple[int, int]:
    """How many more forests their Legend needs, and where the next may go."""
    masks = grid.masks
    free = ~(masks[PORTALS] | masks[X] | masks[F])
    once, twice = around(grid.shape, masks[PORTALS], masks[F])
    ends = (twice | around(grid.shape, masks[PORTALS], once & masks[F])[0]) & free
    return (1, ends) if ends else (2 if once & free else 3, once & free)


def _forest_risk(prospect: Prospect, turns: float) -> float:
    needed, whole, forests = forest_plan(prospect.grid)[0], int(turns), prospect.unseen[F]
    sooner = _draws_forests(needed, forests, prospect.deck, whole)
    later = _draws_forests(needed, forests, prospect.deck, whole + 1)
    return 1 - (sooner + (turns - whole) * (later - sooner)) * (1 - RATES.forest_fit * needed)


def chances(prospect: Prospect, turns: float) -> tuple[dict[str, float], dict[int, Spots]]:
    """A rough chance of meeting each unmet Legend in so many turns, and the spots for goblins and for dwarves."""
    grid, wanted, unseen, deck, _ = prospect
    completing = {G: Spots(), D: Spots()}
    masks, shape, down, w = grid.masks, grid.shape, grid.face_down, RATES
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

    by_elf = around(shape, portals, elves)[0]
    near_elf = linked(shape, portals, by_elf & free)
    miss = misses(by_elf)
    no_elf, link = miss ** unseen[E], w.link * (1 - miss ** unseen[PORTALS])

    def crowd(tribe: int) -> float:
        cards, left, seen_through = masks[tribe], unseen[tribe], 0 if tribe == G else portals  # E-ADJ-3
        by_card, by_cards = around(shape, portals, cards)
        beside_elf, beside_elves = around(shape, seen_through, elves)
        half_elves = around(shape, portals, elves & by_card)[0]
        for_card = (half_elves | beside_elves) & free
        half_cards = around(shape, seen_through, cards & beside_elf)[0]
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
            if linked(shape, portals, half_elves & free) & cards & ~half_elves or (
                tribe != G and linked(shape, portals, half_cards & free) & elves & ~half_cards
            ):
                risk *= 1 - link
            elif near_elf & cards & ~by_elf:
                risk *= 1 - link * w.half_link * min((near_elf & cards).bit_count(), 2)
        completing[tribe] = Spots(for_card, for_elf)
        return risk * w.stray ** (cards.bit_count() + elves.bit_count() - 1)

    risks, unmet = {}, wanted & ~grid.met
    if unmet & BIT["two-elves"]:
        risks["two-elves"] = no_elf
        if elves.bit_count() > 1:
            adjacent = reach(shape, portals)
            joins = any(linked(shape, portals, adjacent[n] & free) & elves & ~(1 << n) for n in squares_in(elves))
            risks["two-elves"] *= 1 - link if joins else w.stray
    if unmet & BIT["human-elf"]:
        risk = miss ** unseen[H] * misses(around(shape, portals, masks[H])[0]) ** unseen[E]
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
    return {name: 0.96 - 0.95 * min(risk, 1) for name, risk in risks.items()}, completing
