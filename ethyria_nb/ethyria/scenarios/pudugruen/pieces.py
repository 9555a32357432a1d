"""Pudugruen's own pieces: the stacks on the mountains and the gems on the dwarves."""

from __future__ import annotations

from typing import Any, NamedTuple

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.engine.chance import UNKNOWN, without
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.ethyria.board.cards import DWARF, MOUNTAIN
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.shape import squares_in
from ethyria_nb.ethyria.solo.tokens import GEMS, THIEF, Tokens, check_supply, ordered, read_tokens

STACK = (*GEMS, THIEF)
STACKS = 4
MOST_GEMS = 3

Pair = tuple[int, int]
"""A dwarf's square, and a mountain's."""


class Stack(NamedTuple):
    tokens: Tokens
    dug: Tokens = ()

    @property
    def could_hold(self) -> list[str]:
        """What a player can tell from the tokens that came out."""
        return without(STACK, self.dug)

    @property
    def unnamed(self) -> list[str]:
        return without(self.could_hold, self.tokens)


class Mines(NamedTuple):
    stacks: tuple[Stack, ...]
    """Those on mountains in reading order, then the spare ones."""
    sites: int
    """The mountains that have a stack."""
    gems: tuple[tuple[int, Tokens], ...]
    banked: Tokens
    lost: Tokens
    links: tuple[Pair, ...]
    digs: tuple[Pair, ...] = ()

    def number(self, mountain: int) -> int:
        """The place in `stacks` of a mountain's stack."""
        return (self.sites & (1 << mountain) - 1).bit_count()

    def stack_on(self, mountain: int) -> Stack:
        return self.stacks[self.number(mountain)]

    def with_stack(self, mountain: int, stack: Stack) -> Mines:
        number = self.number(mountain)
        return self._replace(stacks=(*self.stacks[:number], stack, *self.stacks[number + 1 :]))

    def with_site(self, mountain: int) -> Mines:
        """The next spare stack goes onto the mountain."""
        stacks = list(self.stacks)
        stacks.insert(self.number(mountain), stacks.pop(self.sites.bit_count()))
        return self._replace(stacks=tuple(stacks), sites=self.sites | 1 << mountain)

    def gems_on(self, dwarf: int) -> Tokens:
        return dict(self.gems).get(dwarf, ())

    def with_gems(self, dwarf: int, gems: Tokens) -> Mines:
        laden = dict(self.gems) | {dwarf: ordered(gems)}
        return self._replace(gems=tuple(sorted(item for item in laden.items() if item[1])))

    def losing(self, *tokens: str) -> Mines:
        return self._replace(lost=ordered(self.lost + tokens))

    @property
    def held(self) -> list[str]:
        return [*(gem for _, gems in self.gems for gem in gems), *self.banked]


def links_in(grid: Grid) -> tuple[Pair, ...]:
    if not (mountains := grid.showing(MOUNTAIN)):
        return ()
    return tuple((d, m) for d in squares_in(grid.showing(DWARF)) for m in squares_in(grid.adjacent(d) & mountains))


def _read_stacks(setup: Setup, held: list[str]) -> tuple[Stack, ...]:
    given, dug = setup.lists("stacks") or [], setup.lists("dug") or []
    if max(len(given), len(dug)) > STACKS:
        raise setup.refuse("too-many-stacks", box=STACKS)
    stacks = []
    for n in range(STACKS):
        tokens = read_tokens("stacks", given[n] if n < len(given) else (), STACK, hidden=True)
        out = read_tokens("dug", dug[n] if n < len(dug) else (), STACK)
        if len(dug) <= n < len(given) and UNKNOWN not in tokens:
            out = tuple(without(STACK, tokens))
        check_supply(setup, tokens + out, 1, "twice-in-stack")
        if len(tokens + out) > len(STACK):
            raise setup.refuse("tall-stack", box=len(STACK))
        stacks.append(Stack(tokens, ordered(out)))
    # Each gem that the player holds came out of some stack.
    for gem in without(held, [token for stack in stacks for token in stack.dug]):
        for n, stack in enumerate(stacks):
            if gem in stack.unnamed and len(stack.tokens + stack.dug) < len(STACK):
                stacks[n] = stack._replace(dug=ordered((*stack.dug, gem)))
                break
        else:
            raise setup.refuse("gem-from-nowhere", token=gem)
    left_out = [Stack((UNKNOWN,) * len(stack.could_hold), stack.dug) for stack in stacks[len(given) :]]
    return (*stacks[: len(given)], *left_out)


def read_mines(setup: Setup, grid: Grid) -> Mines:
    banked = ordered(read_tokens("banked", setup.texts("banked"), GEMS))
    mines, given = Mines((), grid.showing(MOUNTAIN), (), banked, (), links_in(grid)), setup.mapping("gems") or Setup({})
    for name in given.names():
        square = one_of(name, "gems", grid.shape.named(grid.showing(DWARF)))
        if len(gems := read_tokens(f"gems.{square}", given.texts(name), GEMS)) > MOST_GEMS:
            raise setup.refuse("too-many-gems", square=square, most=MOST_GEMS)
        mines = mines.with_gems(grid.shape.numbers[square], gems)
    stacks = _read_stacks(setup, mines.held)
    return mines._replace(stacks=stacks).losing(*without([token for s in stacks for token in s.dug], mines.held))


def write_mines(mines: Mines, grid: Grid) -> dict[str, Any]:
    return {
        "stacks": [list(stack.tokens) for stack in mines.stacks],
        "dug": [list(stack.dug) for stack in mines.stacks],
        "gems": {grid.shape.names[dwarf]: list(gems) for dwarf, gems in mines.gems},
    } | ({"banked": list(mines.banked)} if mines.banked else {})
