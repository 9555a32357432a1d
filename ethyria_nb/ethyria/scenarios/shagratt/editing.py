"""Shagratt in the Editor: the goblin, the tokens on the grid, the hand and the companions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.engine.chance import UNKNOWN, without
from ethyria_nb.core.engine.editing import Count, Section
from ethyria_nb.ethyria.board.cards import EMPTY, GOBLIN, KINDS, in_order
from ethyria_nb.ethyria.board.masks import has, squares_in
from ethyria_nb.ethyria.editor.draft import KingdomDraft
from ethyria_nb.ethyria.editor.drawing import Marks, Tool
from ethyria_nb.ethyria.rules.positions import Position, Positions
from ethyria_nb.ethyria.scenarios.shagratt.pieces import FULL_HAND, HAND, ShagrattState, goblin
from ethyria_nb.ethyria.scenarios.shagratt.rules import ShagrattRules
from ethyria_nb.ethyria.solo.tokens import GRIFFIN, THIEF, TOKENS, WEAPONS, Tokens, as_token, less, ordered

_FACE_DOWN = "token"
_PERCHED = "perched"
_MET = "met"


@dataclass(frozen=True)
class ShagrattDraft(KingdomDraft):
    tokens: Mapping[int, str] = field(default_factory=dict)
    """By square, the tool that laid its token. A token's own name means one that the player has looked at."""
    met: frozenset[int] = frozenset()
    hand: str = FULL_HAND
    held: Tokens = ()
    used: Tokens = ()
    companions_lost: int = 0

    @property
    def rules(self) -> ShagrattRules:
        assert isinstance(self.positions.rules, ShagrattRules)
        return self.positions.rules

    @property
    def _companions(self) -> int:
        return self.rules.companions - self.companions_lost

    # Making one

    @classmethod
    def blank(cls, positions: Positions[Any]) -> Self:
        """SHA-1: the goblin is in a corner, and every other card lies under a token."""
        draft = super().blank(positions)
        cells = draft.components.opening.cells
        draft = replace(draft, tokens=dict.fromkeys(range(len(cells)), _FACE_DOWN))
        return draft.with_card(1, cells.index(EMPTY), GOBLIN)

    def with_board(self, text: str) -> Self:
        draft = super().with_board(text)
        free = [square for square, card in enumerate(draft.kingdoms[0].cells) if card != GOBLIN]
        return replace(draft, tokens=dict.fromkeys(free, _FACE_DOWN))

    def copying(self, state: ShagrattState) -> Self:
        if GOBLIN not in state.kingdom.cells:  # it has not set out yet
            return self
        raid = state.raid
        tokens = {}
        for square, token in enumerate(raid.tokens):
            if has(raid.perched, square):
                tokens[square] = _PERCHED
            elif token:
                tokens[square] = token if has(raid.seen, square) and token != UNKNOWN else _FACE_DOWN
        draft = replace(
            super().copying(state),
            tokens=tokens,
            met=frozenset(squares_in(raid.met)),
            hand=raid.hand,
            held=raid.held,
            used=raid.used,
            companions_lost=self.rules.companions - raid.companions,
        )
        return draft._cleared(goblin(state.kingdom))

    def _cleared(self, square: int) -> Self:
        """With nothing on this square."""
        return replace(self._with_token(square, None), met=self.met - {square})

    def _with_token(self, square: int, token: str | None) -> Self:
        tokens = {other: there for other, there in self.tokens.items() if other != square}
        if token:
            tokens[square] = token
        return replace(self, tokens=tokens)

    # Using it

    def setup(self) -> Position:
        on_grid = {self.square_name(square): token for square, token in sorted(self.tokens.items())}
        seen = [square for square, token in on_grid.items() if token in TOKENS]
        face_down = [square for square, token in on_grid.items() if token != _PERCHED]
        setup = super().setup() | {
            "hand": self.hand,
            "companions": self._companions,
            "tokens": {square: on_grid[square] if square in seen else UNKNOWN for square in face_down},
        }
        lists = {
            "seen": seen,
            "griffins": [square for square in on_grid if square not in face_down],
            "met": [self.square_name(square) for square in sorted(self.met)],
            "held": list(self.held),
            "used": list(self.used),
        }
        setup |= {key: names for key, names in lists.items() if names}
        if not self._companions:  # SHA-13
            setup["ended"] = "alone"
        return setup

    def fields(self, seat: int, section: str, say: Voice) -> Section:
        most = self.rules.companions

        def with_companions(count: int) -> ShagrattDraft:
            return replace(self, companions_lost=most - count)

        return [Count("companions", say("label.companions"), self._companions, 0, most, with_companions)]

    # Its picture

    @property
    def tools(self) -> Sequence[str]:
        tools = [_FACE_DOWN, *TOKENS, _PERCHED]
        if self.rules.rulings.re_entry == "once":
            tools.append(_MET)
        return tools

    def tool(self, name: str, say: Voice) -> Tool:
        if name == _FACE_DOWN:
            return Tool(capital(say.word("hidden-token")), say("editor.hidden-how"), "token")
        if name == _PERCHED:
            return Tool(say("editor.perched"), say("editor.perched-how"), GRIFFIN, "back")
        if name == _MET:
            return Tool(say("editor.met-card"), say("editor.met-how"), "tick")
        return Tool(capital(say.word(name)), say("editor.token-how"), name)

    def marks(self, square: int, say: Voice) -> Marks:
        if self.kingdoms[0].cells[square] == GOBLIN:
            return Marks(caption=say("label.you"))
        names = [self.tokens[square]] if square in self.tokens else []
        if square in self.met and _MET in self.tools:
            names.append(_MET)
        tools = [self.tool(name, say) for name in names]
        icons = [tool.icon for tool in tools]
        if self.tokens.get(square) in TOKENS:
            icons.insert(1, "eye")
        return Marks(icons, words=" ".join(f"{tool.title}." for tool in tools))

    @property
    def trays(self) -> Mapping[str, Sequence[str]]:
        return {"hand": self.hand, "held": self.held, "used": self.used}

    # Clicks

    def with_card(self, seat: int, square: int, card: str) -> Self:
        """There is one goblin, so laying it moves it. The token that lay there goes to the square that it left."""
        draft = super().with_card(seat, square, card)
        if card != GOBLIN:
            return draft
        for left in squares_in(self.kingdoms[0].squares_of(GOBLIN)):
            draft = draft.with_card(seat, left, UNKNOWN)._with_token(left, self.tokens.get(square))
        return draft._cleared(square)

    def with_tool(self, square: int, tool: str) -> Self:
        """A second click takes off what the first put on."""
        if self.kingdoms[0].cells[square] == GOBLIN:
            raise error("token-on-goblin")
        if tool == _MET:
            return replace(self, met=self.met ^ {square})
        return self._with_token(square, None if self.tokens.get(square) == tool else tool)

    def with_tray(self, name: str, pieces: Sequence[str]) -> Self:
        if name == "hand":
            if not set(pieces) <= set(KINDS) or without(pieces, HAND):
                raise error("not-for-hand")
            return replace(self, hand=in_order("".join(pieces)))
        if name == "held":
            if not set(pieces) <= set(less(TOKENS, [THIEF])):
                raise error("not-for-held")
            return replace(self, held=ordered(map(as_token, pieces)))
        if not set(pieces) <= set(less(TOKENS, WEAPONS)):
            raise error("not-for-used")
        return replace(self, used=ordered(map(as_token, pieces)))
