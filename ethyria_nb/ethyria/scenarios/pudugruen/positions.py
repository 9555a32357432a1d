"""Pudugruen's positions, which add the keys `stacks`, `dug`, `gems` and `banked`."""

from __future__ import annotations

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.ethyria.board.cards import DWARF, MOUNTAIN
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.rules.positions import Position
from ethyria_nb.ethyria.scenarios.pudugruen.pieces import (
    FULL_STACK,
    MOST_GEMS,
    STACKS,
    Mines,
    PudugruenState,
    Stack,
    links_in,
)
from ethyria_nb.ethyria.solo.positions import DiscardPositions
from ethyria_nb.ethyria.solo.tokens import GEMS, Token, Tokens, check_supply, less, ordered, read_hidden, read_tokens


class PudugruenPositions(DiscardPositions[PudugruenState]):
    def read(self, setup: Setup) -> PudugruenState:
        cards = self.read_cards(setup)
        return PudugruenState(**vars(cards), mines=_read_mines(setup, cards.kingdom))

    def write(self, state: PudugruenState) -> Position:
        mines = state.mines
        names = state.kingdom.shape.names
        position = super().write(state)
        position["stacks"] = [list(stack.tokens) for stack in mines.stacks]
        position["dug"] = [list(stack.dug) for stack in mines.stacks]
        position["gems"] = {names[load.dwarf]: list(load.gems) for load in mines.loads}
        if mines.banked:
            position["banked"] = list(mines.banked)
        return position


def _read_mines(setup: Setup, grid: Grid) -> Mines:
    banked = ordered(read_tokens("banked", setup.texts("banked"), GEMS))
    mines = Mines(stacks=(), sites=grid.squares_of(MOUNTAIN), banked=banked, links=links_in(grid))
    dwarves = grid.shape.named(grid.squares_of(DWARF))
    given = setup.mapping("gems") or Setup({})
    for key in given.names():
        name = one_of(key, "gems", dwarves)
        gems = read_tokens(f"gems.{name}", given.texts(key), GEMS)
        if len(gems) > MOST_GEMS:
            raise setup.refuse("too-many-gems", square=name, most=MOST_GEMS)
        mines = mines.with_gems(grid.shape.numbers[name], gems)
    stacks = _read_stacks(setup, mines.held)
    return mines._replace(stacks=tuple(stacks)).losing(*less(_dug_from(stacks), mines.held))


def _dug_from(stacks: list[Stack]) -> list[Token]:
    return [token for stack in stacks for token in stack.dug]


def _read_stacks(setup: Setup, held: Tokens) -> list[Stack]:
    given = dict(enumerate(setup.lists("stacks") or []))
    dug = dict(enumerate(setup.lists("dug") or []))
    if max(len(given), len(dug)) > STACKS:
        raise setup.refuse("too-many-stacks", box=STACKS)
    stacks = [_read_stack(setup, given.get(number), dug.get(number)) for number in range(STACKS)]

    # Each gem that the player holds came out of some stack.
    for gem in less(held, _dug_from(stacks)):
        number = _source_of(setup, gem, stacks)
        stack = stacks[number]
        stacks[number] = Stack(stack.tokens, ordered((*stack.dug, gem)))

    # A stack that the position leaves out holds all that has not come out of it.
    for number in range(len(given), STACKS):
        stack = stacks[number]
        stacks[number] = Stack(stack.could_hold, stack.dug).hidden()
    return stacks


def _read_stack(setup: Setup, given: list[str] | None, given_dug: list[str] | None) -> Stack:
    tokens = tuple(read_hidden("stacks", name, FULL_STACK) for name in given or ())
    dug = read_tokens("dug", given_dug, FULL_STACK)
    if given is not None and given_dug is None and "?" not in tokens:
        dug = less(FULL_STACK, tokens)
    check_supply(setup, tokens + dug, 1, "twice-in-stack")
    if len(tokens + dug) > len(FULL_STACK):
        raise setup.refuse("tall-stack", box=len(FULL_STACK))
    return Stack(tokens, ordered(dug))


def _source_of(setup: Setup, gem: Token, stacks: list[Stack]) -> int:
    """The first stack that the gem can have come out of."""
    for number, stack in enumerate(stacks):
        if gem in stack.unnamed() and len(stack.tokens + stack.dug) < len(FULL_STACK):
            return number
    raise setup.refuse("gem-from-nowhere", token=gem)
