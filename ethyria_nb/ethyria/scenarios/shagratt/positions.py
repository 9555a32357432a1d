"""Shagratt's positions, which add the hand, the companions and the tokens."""

from __future__ import annotations

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.base.errors import quoted
from ethyria_nb.core.engine.chance import without
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.ethyria.board.cards import EMPTY, GOBLIN, in_order
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.masks import NOTHING, Squares, mask_of, squares_in
from ethyria_nb.ethyria.rules.positions import Position, Positions, read_pile
from ethyria_nb.ethyria.scenarios.shagratt.pieces import (
    ALL_TOKENS,
    FULL_HAND,
    HAND,
    SETS,
    Raid,
    ShagrattState,
)
from ethyria_nb.ethyria.scenarios.shagratt.rules import ShagrattRules
from ethyria_nb.ethyria.solo.tokens import (
    GRIFFIN,
    SMUGGLER,
    THIEF,
    TOKENS,
    WEAPONS,
    Hidden,
    check_supply,
    less,
    ordered,
    read_hidden,
    read_tokens,
)


class ShagrattPositions(Positions[ShagrattState]):
    rules: ShagrattRules

    def __init__(self, rules: ShagrattRules, *, guesses_tokens: bool) -> None:
        super().__init__(rules)
        self.guesses_tokens = guesses_tokens

    def read(self, setup: Setup) -> ShagrattState:
        cards = self.read_cards(setup)
        raid = _read_raid(setup, cards.kingdom, self.rules.companions, ended=cards.ending is not None)
        raid = raid.doubting(self._unsure(setup, cards.kingdom, raid))
        if SMUGGLER in raid.held and self.rules.rulings.smuggler == "at-once":
            raise setup.refuse("held-smuggler")
        state = ShagrattState(**vars(cards), raid=raid)
        state = state.with_kingdom(state.kingdom.watching(NOTHING))  # This game has no Legends.
        possible_ending = self.rules.ending_due(state) or "stuck"
        if state.ending and state.ending != possible_ending:
            raise setup.refuse("wrong-ending", ending=state.ending)
        return state

    def _unsure(self, setup: Setup, grid: Grid, raid: Raid) -> Squares:
        """The cards that may or may not have a token. A face-down card has one, unless there are too few for that."""
        named = mask_of(square for square, token in enumerate(raid.tokens) if token not in (None, "?"))
        cards = mask_of(square for square, cell in enumerate(grid.cells) if cell not in (EMPTY, GOBLIN)) & ~named
        if setup.texts("unsure") or setup.mapping("tokens") is not None or self.guesses_tokens:
            return _read_squares(setup, "unsure", grid, cards)
        face_down = cards & grid.face_down
        return face_down if face_down & ~raid.face_down else cards & ~face_down

    def write(self, state: ShagrattState) -> Position:
        raid = state.raid
        shape = state.kingdom.shape
        unsure = {"unsure": list(shape.named(raid.unsure))} if raid.unsure else {}
        return super().write(state) | {
            "hand": raid.hand,
            "companions": raid.companions,
            "tokens": {name: raid.tokens[shape.numbers[name]] for name in shape.named(raid.face_down)},
            "held": list(raid.held),
            "used": list(raid.used),
            "seen": list(shape.named(raid.seen)),
            "griffins": list(shape.named(raid.perched)),
            "met": list(shape.named(raid.met)),
            **unsure,
        }


def _read_raid(setup: Setup, grid: Grid, companions: int, *, ended: bool) -> Raid:
    if GOBLIN not in grid.cells and EMPTY not in grid.cells:
        raise setup.refuse("no-goblin")
    hand = _read_hand(setup)
    held = read_tokens("held", setup.texts("held"), less(TOKENS, [THIEF]))
    used = read_tokens("used", setup.texts("used"), less(TOKENS, WEAPONS))

    cards = mask_of(square for square, cell in enumerate(grid.cells) if cell != EMPTY)
    if not ended:  # A game may end before the goblin has taken the token under it.
        cards &= ~grid.squares_of(GOBLIN)
    perched = _read_squares(setup, "griffins", grid, cards)
    spare = max(0, len(ALL_TOKENS) - len(held + used) - perched.bit_count())
    tokens = _read_face_down(setup, grid, cards & ~perched, spare)
    named = mask_of(square for square, token in tokens.items() if token != "?")
    seen = _read_squares(setup, "seen", grid, named)
    for square in squares_in(perched):
        tokens[square] = GRIFFIN
    on_grid = [tokens[square] for square in sorted(tokens)]
    _check_box(setup, [*on_grid, *held, *used])

    return Raid(
        hand=hand,
        companions=setup.number("companions", companions, 0 if ended else 1, companions),
        tokens=tuple(tokens.get(square) for square in range(len(grid.cells))),
        held=ordered(held),
        used=ordered(used),
        seen=seen,
        perched=perched,
        met=_read_squares(setup, "met", grid, cards),
    )


def _read_hand(setup: Setup) -> str:
    hand = read_pile(setup, "hand")
    if hand is None:
        return FULL_HAND
    if without(hand, HAND):
        raise setup.refuse("hand", value=quoted(hand), hand=HAND)
    return in_order(hand)


def _read_squares(setup: Setup, key: str, grid: Grid, allowed: Squares) -> Squares:
    names = [one_of(name, key, grid.shape.named(allowed)) for name in setup.texts(key) or ()]
    return mask_of(grid.shape.numbers[name] for name in names)


def _read_face_down(setup: Setup, grid: Grid, free: Squares, spare: int) -> dict[int, Hidden]:
    """The face-down token of each square that has one."""
    given = setup.mapping("tokens")
    if given is None:
        # A token is gone from a card only once the goblin has been near, so face-down cards come first.
        squares = squares_in(free & grid.face_down) + squares_in(free & ~grid.face_down)
        return dict.fromkeys(squares[:spare], "?")
    tokens = {}
    for key in given.names():
        name = one_of(key, "tokens", grid.shape.named(free))
        tokens[grid.shape.numbers[name]] = read_hidden(f"tokens.{name}", given.text(key) or "", TOKENS)
    return tokens


def _check_box(setup: Setup, tokens: list[Hidden]) -> None:
    check_supply(setup, tokens, SETS)
    if len(tokens) > len(ALL_TOKENS):
        raise setup.refuse("token-count", found=len(tokens), box=len(ALL_TOKENS))
