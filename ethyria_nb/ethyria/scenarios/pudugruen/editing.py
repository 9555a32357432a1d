"""Pudugruen in the Editor: the gems on the dwarves, and the tokens that have left each stack."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.ethyria.board.cards import DWARF, MOUNTAIN
from ethyria_nb.ethyria.board.masks import squares_in
from ethyria_nb.ethyria.editor.drawing import Marks, Tool
from ethyria_nb.ethyria.rules.positions import Position
from ethyria_nb.ethyria.scenarios.pudugruen.pieces import FULL_STACK, MOST_GEMS, PudugruenState
from ethyria_nb.ethyria.scenarios.pudugruen.rules import PudugruenRules
from ethyria_nb.ethyria.solo.editing import DiscardDraft
from ethyria_nb.ethyria.solo.tokens import GEMS, THIEF, Tokens, as_token, ordered

_NO_TOKENS = "no-gems"


@dataclass(frozen=True)
class PudugruenDraft(DiscardDraft):
    tokens: Mapping[int, Tokens] = field(default_factory=dict)
    """By square: the gems that a dwarf carries, or the tokens that have come out of a mountain's stack."""
    banked: Tokens = ()

    def _tokens_on(self, square: int) -> Tokens:
        return self.tokens.get(square, ())

    def _with_tokens(self, square: int, tokens: Tokens) -> Self:
        return replace(self, tokens={**self.tokens, square: ordered(tokens)})

    def copying(self, state: PudugruenState) -> Self:
        return replace(super().copying(state), tokens=dict(state.mines.loads), banked=state.mines.banked)

    def setup(self) -> Position:
        """A gem that no mountain is marked with is taken to have come from the first stack that had it."""
        setup = super().setup()
        grid = self.kingdoms[0]
        laden = [square for square in squares_in(grid.squares_of(DWARF)) if self._tokens_on(square)]
        if laden:
            setup["gems"] = {self.square_name(square): list(self._tokens_on(square)) for square in laden}
        if self.banked:
            setup["banked"] = list(self.banked)
        dug = [list(self._tokens_on(square)) for square in squares_in(grid.squares_of(MOUNTAIN))]
        if any(dug):
            setup["dug"] = dug
        return setup

    # Its picture

    @property
    def tools(self) -> Sequence[str]:
        return (*FULL_STACK, _NO_TOKENS)

    def tool(self, name: str, say: Voice) -> Tool:
        if name == _NO_TOKENS:
            return Tool(say("editor.no-gems"), say("editor.no-gems-how"), "none")
        return Tool(capital(say.word(name)), say("editor.thief-how" if name == THIEF else "editor.gem-how"), name)

    def marks(self, square: int, say: Voice) -> Marks:
        tokens = self._tokens_on(square)
        if not tokens:
            return Marks()
        is_dwarf = self.kingdoms[0].cells[square] == DWARF
        return Marks(tokens, words=say("editor.carries" if is_dwarf else "editor.dug", tokens=tokens))

    @property
    def trays(self) -> Mapping[str, Sequence[str]]:
        assert isinstance(self.positions.rules, PudugruenRules)
        if self.banked or self.positions.rules.rulings.laden_dwarf == "banked":
            return {**super().trays, "banked": self.banked}
        return super().trays

    # Clicks

    def with_card(self, seat: int, square: int, card: str) -> Self:
        return super().with_card(seat, square, card)._with_tokens(square, ())

    def with_tool(self, square: int, tool: str) -> Self:
        if tool == _NO_TOKENS:
            return self._with_tokens(square, ())
        token = as_token(tool)
        tokens = self._tokens_on(square)
        card = self.kingdoms[0].cells[square]
        name = self.square_name(square)
        if card == MOUNTAIN:  # a stack has one of each, so a second click takes the mark off
            return self._with_tokens(square, tuple({*tokens} ^ {token}))
        if token == THIEF:
            raise error("thief-on-mountain", square=name)
        if card != DWARF:
            raise error("gem-on-dwarf", square=name)
        if len(tokens) == MOST_GEMS:
            raise error("too-many-gems", square=name, most=MOST_GEMS)
        return self._with_tokens(square, (*tokens, token))

    def with_tray(self, name: str, pieces: Sequence[str]) -> Self:
        if name != "banked":
            return super().with_tray(name, pieces)
        if not set(pieces) <= set(GEMS):
            raise error("tray-takes-gems")
        return replace(self, banked=ordered(map(as_token, pieces)))
