"""Pudugruen's own pieces: the stacks on the mountains and the gems on the dwarves."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, Self

from ethyria_nb.ethyria.board.cards import DWARF, MOUNTAIN
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.masks import Squares, count_before, has, mask_of, only, squares_in
from ethyria_nb.ethyria.rules.state import State, changed
from ethyria_nb.ethyria.solo.tokens import GEMS, THIEF, Hidden, Token, Tokens, less, ordered

FULL_STACK: Tokens = (*GEMS, THIEF)
STACKS = 4
MOST_GEMS = 3
"""PUD-4: how many gems a dwarf can carry."""


class Link(NamedTuple):
    """The squares of a dwarf and of a mountain that are adjacent."""

    dwarf: int
    mountain: int


def links_in(grid: Grid) -> tuple[Link, ...]:
    mountains = grid.squares_of(MOUNTAIN)
    if not mountains:
        return ()
    links = []
    for dwarf in squares_in(grid.squares_of(DWARF)):
        for mountain in squares_in(grid.adjacent(dwarf) & mountains):
            links.append(Link(dwarf, mountain))
    return tuple(links)


class Load(NamedTuple):
    """The gems on the dwarf of one square, the most valuable last."""

    dwarf: int
    gems: Tokens


class Stack(NamedTuple):
    tokens: tuple[Hidden, ...]
    """Top first."""
    dug: Tokens = ()

    @property
    def could_hold(self) -> Tokens:
        """What a player can tell from the tokens that came out."""
        return less(FULL_STACK, self.dug)

    def unnamed(self) -> Tokens:
        """What its `?` can be."""
        return less(self.could_hold, self.tokens)

    def after_digging(self, token: Token) -> Stack:
        return Stack(self.tokens[1:], ordered((*self.dug, token)))

    def hidden(self) -> Stack:
        unknown: Hidden = "?"
        return Stack((unknown,) * len(self.tokens), self.dug)


class Mines(NamedTuple):
    stacks: tuple[Stack, ...]
    """Those on mountains in reading order, then the spare ones."""
    sites: Squares
    """The mountains that have a stack."""
    loads: tuple[Load, ...] = ()
    """In reading order. A dwarf with no gems has none."""
    banked: Tokens = ()
    """Gems that stayed with the player when their dwarf was replaced."""
    lost: Tokens = ()
    links: tuple[Link, ...] = ()
    digs: tuple[Link, ...] = ()
    """The links that this turn has opened for digging."""

    # Stacks

    def has_stack(self, square: int) -> bool:
        return has(self.sites, square)

    def stack_on(self, mountain: int) -> Stack:
        return self.stacks[count_before(self.sites, mountain)]

    def spare_stacks(self) -> tuple[Stack, ...]:
        return self.stacks[self.sites.bit_count() :]

    def with_stack(self, mountain: int, stack: Stack) -> Mines:
        stacks = list(self.stacks)
        stacks[count_before(self.sites, mountain)] = stack
        return self._replace(stacks=tuple(stacks))

    def with_site(self, mountain: int) -> Mines:
        """The next spare stack goes onto the mountain."""
        stacks = list(self.stacks)
        spare = stacks.pop(self.sites.bit_count())
        stacks.insert(count_before(self.sites, mountain), spare)
        return self._replace(stacks=tuple(stacks), sites=self.sites | only(mountain))

    # Gems

    def gems_on(self, dwarf: int) -> Tokens:
        for load in self.loads:
            if load.dwarf == dwarf:
                return load.gems
        return ()

    def with_gems(self, dwarf: int, gems: Tokens) -> Mines:
        loads = [load for load in self.loads if load.dwarf != dwarf]
        if gems:
            loads.append(Load(dwarf, ordered(gems)))
        return self._replace(loads=tuple(sorted(loads)))

    def laden_dwarves(self) -> Squares:
        return mask_of([load.dwarf for load in self.loads])

    def losing(self, *tokens: Token) -> Mines:
        return self._replace(lost=ordered(self.lost + tokens))

    @property
    def held(self) -> Tokens:
        """All the gems that count for the player."""
        held: Tokens = ()
        for load in self.loads:
            held += load.gems
        return held + self.banked

    # Digs

    def closing(self, dig: Link) -> Mines:
        return self._replace(digs=tuple([other for other in self.digs if other != dig]))

    def without_digs(self) -> Mines:
        return self._replace(digs=())


@dataclass(frozen=True, kw_only=True)
class PudugruenState(State):
    mines: Mines

    def with_mines(self, mines: Mines) -> Self:
        return changed(self, {"mines": mines})
