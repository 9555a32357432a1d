"""The whole table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.canvas import Canvas
from ...core.words import Voice
from ..state import State

if TYPE_CHECKING:
    from ..base import Paladins


class Tabletop:
    def __init__(self, rules: Paladins, state: State, canvas: Canvas) -> None:
        self.rules, self.state, self.canvas = rules, state, canvas

    @staticmethod
    def prompt_after(pick: str, say: Voice) -> str | None:
        return None

    def draw(self) -> None:
        self.canvas.panel((0, 0, 400, 40))
        self.canvas.text(self.rules.position(self.state), 10, 20)
