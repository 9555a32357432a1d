"""What a spot of the picture does when it is clicked or pointed at, as arguments for `Canvas.spot`."""

from __future__ import annotations

from typing import TypedDict

from ethyria_nb.core.base.moves import Refusal


class Click(TypedDict, total=False):
    """A click plays a move, or picks the first part of one, or shows why it can do neither."""

    move: str
    pick: str
    refusal: Refusal
    chosen: bool
    shortcut: bool


class Pointing(TypedDict, total=False):
    """Pointing shows a tip, and outlines the cards that are adjacent by an edge or through a portal."""

    tip: str
    near: list[str]
    far: list[str]


def toggle(pick: str, current: str) -> Click:
    """A click that makes this pick, or takes it back if it is the current one."""
    if pick == current:
        return Click(pick="", chosen=True)
    return Click(pick=pick)
