"""Naming the cards of the real box by typing: one card, or a row of them from the left."""

from __future__ import annotations

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.spelling import folded
from ethyria_nb.core.base.words import LANGUAGES, Voice, with_small_marks
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.history import Ply

_LONGEST = 1000
_LONGEST_ROW = 12
_LIKENESS = 0.75

TypedCards = dict[int, str]
"""What was typed for each card, by the step at which it is asked for."""


class Row(NamedTuple):
    """The cards that can be typed in one go."""

    steps: list[int]
    """Those at which they are asked for, in the order in which the cards lie."""
    is_one_line: bool = True


def _words(text: str) -> list[str]:
    return [folded(word) for word in re.findall(r"[^\W_]+", text)]


def _names(ply: Ply, card: str, *, in_full: bool) -> list[list[str]]:
    """The words of a card's name in each language. In full, it has what tells the card from its look-alikes."""
    name = ply.origin.variant._told_apart(card) if in_full else card
    return [_words(ply.origin.voice(lang).value(name, "name")) for lang in LANGUAGES]


def _begins_words(typed: Sequence[str], name: Sequence[str]) -> bool:
    """Whether each typed word begins another word of the name."""
    rest = list(name)
    for start in sorted(typed, key=len, reverse=True):
        found = [word for word in rest if word.startswith(start)]
        if not found:
            return False
        rest.remove(found[0])
    return True


def _begins_a_name(typed: Sequence[str], names: Sequence[Sequence[str]]) -> bool:
    return any(_begins_words(typed, name) for name in names)


def cards_meant(ply: Ply, text: str) -> tuple[Move, ...]:
    """The answers to the ply's question that the text may mean. Of cards that differ in nothing, one is enough."""
    typed = _words(text)
    moves = ply.legal_moves() if typed else ()
    by_id = [move for move in moves if _words(move.args[0]) == typed]
    by_name = [move for move in moves if typed in _names(ply, move.args[0], in_full=False)]
    by_start = [move for move in moves if _begins_a_name(typed, _names(ply, move.args[0], in_full=False))]
    by_marks = [move for move in moves if _begins_a_name(typed, _names(ply, move.args[0], in_full=True))]
    different: dict[str, Move] = {}
    for move in by_name or by_id or by_start or by_marks:
        different.setdefault(str(_names(ply, move.args[0], in_full=True)), move)
    return tuple(different.values())


def _spot(ply: Ply) -> str:
    return ply.origin.variant._spot_asked(ply.waiting.question.what) if ply.waiting else ""


def _row_of(ply: Ply) -> object:
    """What the questions for the cards of one row have in common."""
    if ply.waiting is None:
        return None
    return ply.decider, _spot(ply).rpartition(".")[0] or ply.waiting.question.what.key


def row_from_the_left(ply: Ply, canvas: Canvas) -> Row:
    """The card that is asked for, and the rest of its row. The rules fill some rows from the right."""
    row = _row_of(ply)
    spots: dict[int, str] = {}
    while row and _row_of(ply) == row and ply.legal_moves() and len(spots) < _LONGEST_ROW:
        spots[ply.step] = _spot(ply)
        ply = ply.after(ply.legal_moves()[0])
        if ply.events and not _spot(ply):  # such as a Scheme, where what comes next depends on the card
            break
    if not all(spot in canvas.spots for spot in spots.values()):
        return Row(list(spots))

    def reading_order(step: int) -> tuple[float, float]:
        panel, box = canvas.spots[spots[step]]
        return panel.box.y + box.y, panel.box.x + box.x

    heights = {reading_order(step)[0] for step in spots}
    return Row(sorted(spots, key=reading_order), is_one_line=len(heights) == 1)


def read_row(text: str, steps: Sequence[int]) -> TypedCards:
    """Names are parted by commas. A single one answers the question at hand, wherever in the row that card lies."""
    names = [name.strip() for name in re.split(r"[,;\n]", text[:_LONGEST]) if name.strip()]
    if not names:
        raise error("type-a-name")
    if len(names) > len(steps):
        raise error("row-too-many", found=len(names), room=len(steps))
    if len(names) == 1:
        return {min(steps): names[0]}
    return dict(zip(steps, names, strict=False))


def require_cards(ply: Ply, text: str, say: Voice) -> tuple[Move, ...]:
    found = cards_meant(ply, text)
    if found:
        return found
    cards = [move.args[0] for move in ply.legal_moves()]
    by_name = {" ".join(name): card for card in cards for name in _names(ply, card, in_full=False)}
    near = get_close_matches(" ".join(_words(text)), by_name, 1, _LIKENESS)
    if near:
        meant = with_small_marks(say.value(by_name[near[0]], "name"), say, "")
        raise error("misspelt-card", value=quoted(text), meant=meant)
    raise error("no-such-card", value=quoted(text))
