"""A rough chance of meeting each of Degodass's Legends in the turns that are left.

A risk is the chance that a Legend is not met. A spot is a square on which a card would help.
"""

from __future__ import annotations

from functools import lru_cache
from math import comb
from typing import NamedTuple

from ethyria_nb.ethyria.board.cards import DRAGON, DWARF, ELF, FOREST, GOBLIN, HUMAN, PORTAL
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import BIT
from ethyria_nb.ethyria.board.masks import NOTHING, Squares, minus, squares_in
from ethyria_nb.ethyria.board.shape import reach
from ethyria_nb.ethyria.scenarios.degodass.bot.prospect import Prospect, around, linked
from ethyria_nb.ethyria.scenarios.degodass.bot.weights import RATES


class Spots(NamedTuple):
    """Where one more card would complete the Legend of elves against a rival tribe."""

    rival: Squares = NOTHING
    elf: Squares = NOTHING


class ForestPlan(NamedTuple):
    """How many more forests their Legend needs, and where the next may go."""

    needed: int
    spots: Squares


def forest_plan(grid: Grid) -> ForestPlan:
    portals = grid.squares_of(PORTAL)
    forests = grid.squares_of(FOREST)
    free = ~(grid.locked() | forests)
    by_forests = around(grid.shape, portals, forests)
    by_pair = around(grid.shape, portals, by_forests.one & forests).one
    if completing := (by_forests.two | by_pair) & free:
        return ForestPlan(1, completing)
    if by_forests.one & free:
        return ForestPlan(2, by_forests.one & free)
    return ForestPlan(3, NOTHING)


@lru_cache(maxsize=4096)
def _draws_forests(needed: int, forests: int, deck: int, draws: int) -> float:
    """The chance that so many draws bring the forests that are needed."""
    forests = min(forests, deck)
    draws = min(draws, deck)
    ways = 0
    for found in range(needed, min(forests, draws) + 1):
        ways += comb(forests, found) * comb(deck - forests, draws - found)
    return ways / comb(deck, draws)


class Chances:
    """The chances of one position, in so many turns. Making one works them out."""

    def __init__(self, prospect: Prospect, turns: float) -> None:
        grid = prospect.grid
        self.prospect = prospect
        self.turns = turns
        self.grid = grid
        self.unseen = prospect.unseen
        self.portals = grid.squares_of(PORTAL)
        self.elves = grid.squares_of(ELF)
        self.free = ~grid.showing(PORTAL + DRAGON + FOREST + ELF)

        forests = self.unseen[FOREST]
        self.others = max(sum(self.unseen.values()) - forests, 1)
        """How many unseen cards are not forests, which are all in the deck."""
        share_of_deck = min(turns / (prospect.deck or 1), 1)
        self.drawn = min(max(prospect.deck - forests, 0) * share_of_deck / self.others, 0.95)
        """The chance that one of them is drawn in time."""

        self.by_elf = self._beside(self.elves)
        self.near_elf = self._linked(self.by_elf)
        """The squares that one more portal would make adjacent to an elf."""
        self.miss = self._misses(self.by_elf)
        self.no_elf = self.miss ** self.unseen[ELF]
        """The chance that no elf comes to lie by another."""
        self.link = RATES.link * (1 - self.miss ** self.unseen[PORTAL])
        """The chance that a portal comes to join two cards."""

        self.completing = {GOBLIN: Spots(), DWARF: Spots()}
        """The spots of each rival tribe whose Legend is unmet."""
        self.of_legend = {name: 0.96 - 0.95 * min(risk, 1) for name, risk in self._risks().items()}
        """The chance of each unmet Legend."""

    def _beside(self, cards: Squares) -> Squares:
        return around(self.grid.shape, self.portals, cards).one

    def _linked(self, spots: Squares) -> Squares:
        return linked(self.grid.shape, self.portals, spots & self.free)

    def _misses(self, spots: Squares) -> float:
        """The chance that one unseen card is neither drawn nor revealed on a spot."""
        if not spots & self.free:
            return 1.0
        found = 0.0
        if count := (spots & self.grid.face_down).bit_count():
            reveals = self.turns * RATES.reveals
            found = RATES.aim * count * reveals / (count * count + reveals * reveals) ** 0.5 / self.others
        return max(1 - self.drawn - found, 0.01)

    def _risks(self) -> dict[str, float]:
        unmet = self.prospect.unmet
        risks = {}
        if unmet & BIT["two-elves"]:
            risks["two-elves"] = self._two_elves()
        if unmet & BIT["human-elf"]:
            risks["human-elf"] = self._human_and_elf()
        if unmet & BIT["goblin-vs-elf"]:
            risks["goblin-vs-elf"] = self._elves_against(GOBLIN)
        if unmet & BIT["elf-vs-dwarf"]:
            risks["elf-vs-dwarf"] = self._elves_against(DWARF)
        if unmet & BIT["three-forests"]:
            risks["three-forests"] = self._three_forests()
        if unmet & BIT["four-tribes"]:
            risks["four-tribes"] = self._four_tribes()
        return risks

    def _two_elves(self) -> float:
        if self.elves.bit_count() < 2:
            return self.no_elf
        adjacent = reach(self.grid.shape, self.portals)
        for elf in squares_in(self.elves):
            if self._linked(adjacent[elf]) & minus(self.elves, elf):
                return self.no_elf * (1 - self.link)
        return self.no_elf * RATES.stray

    def _human_and_elf(self) -> float:
        humans = self.grid.squares_of(HUMAN)
        risk = self.miss ** self.unseen[HUMAN] * self._misses(self._beside(humans)) ** self.unseen[ELF]
        if self.near_elf & humans:
            return risk * (1 - self.link)
        if humans:
            return risk * RATES.stray
        return risk

    def _elves_against(self, tribe: str) -> float:
        """An elf between two cards of the rival tribe, or one of those between two elves."""
        shape = self.grid.shape
        rivals = self.grid.squares_of(tribe)
        rivals_portals = NOTHING if tribe == GOBLIN else self.portals  # E-ADJ-3
        by_rivals = around(shape, self.portals, rivals)
        by_elves = around(shape, rivals_portals, self.elves)
        # The squares by a card that already has one of the two neighbours that it needs.
        by_half_elf = self._beside(self.elves & by_rivals.one)
        by_half_rival = around(shape, rivals_portals, rivals & by_elves.one).one
        spots = Spots(rival=(by_half_elf | by_elves.two) & self.free, elf=(by_half_rival | by_rivals.two) & self.free)
        self.completing[tribe] = spots

        risk = self._no_cards_come(tribe, spots)
        if rivals:
            portal_completes = self._linked(by_half_elf) & rivals & ~by_half_elf
            if not portal_completes and tribe != GOBLIN:
                portal_completes = self._linked(by_half_rival) & self.elves & ~by_half_rival
            if portal_completes:
                risk *= 1 - self.link
            elif self.near_elf & rivals & ~self.by_elf:
                risk *= 1 - self.link * RATES.half_link * min((self.near_elf & rivals).bit_count(), 2)
        return risk * RATES.stray ** (rivals.bit_count() + self.elves.bit_count() - 1)

    def _no_cards_come(self, tribe: str, spots: Spots) -> float:
        """The risk that neither new elves nor new rivals complete their Legend."""
        miss = self.miss
        elves_fail = 1.0
        if spots.elf:
            elves_fail = self._misses(spots.elf) ** self.unseen[ELF]
        elif self.grid.squares_of(tribe):
            fewer_than_two = self.no_elf * (1 + self.unseen[ELF] * (1 - miss) / miss)
            elves_fail = min(fewer_than_two, 1)

        to_come = self.unseen[tribe]
        if spots.rival:
            return self._misses(spots.rival) ** to_come * elves_fail
        no_rival = miss**to_come
        one_rival = no_rival * to_come * (1 - miss) / miss
        one_is_too_few = self.no_elf
        if not spots.elf:
            one_is_too_few = RATES.lone + (1 - RATES.lone) * self.no_elf
        return no_rival * elves_fail + one_rival * one_is_too_few

    def _three_forests(self) -> float:
        needed = forest_plan(self.grid).needed
        whole_turns = int(self.turns)
        sooner = _draws_forests(needed, self.unseen[FOREST], self.prospect.deck, whole_turns)
        later = _draws_forests(needed, self.unseen[FOREST], self.prospect.deck, whole_turns + 1)
        drawn = sooner + (self.turns - whole_turns) * (later - sooner)
        return 1 - drawn * (1 - RATES.forest_fit * needed)

    def _four_tribes(self) -> float:
        miss = self._misses(self.grid.face_down | self.free)
        chance = 1.0
        for tribe in ELF, HUMAN, DWARF, GOBLIN:
            if not self.grid.squares_of(tribe):
                chance *= 1 - miss ** self.unseen[tribe]
        return 1 - chance
