"""A kingdom's cards, and the grid notation."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.spelling import latin, tidy
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.ethyria.board.cards import EMPTY, INDEX, KINDS, PORTAL
from ethyria_nb.ethyria.board.legends import ALL_LEGENDS, CONCERNS, Masks, legends_met
from ethyria_nb.ethyria.board.shape import Shape, reach, shape_of

LARGEST = 26  # a column for each letter

_FACE_DOWN = KINDS.lower() + UNKNOWN
_HIDE = str.maketrans(KINDS.lower(), UNKNOWN * len(KINDS))


class Grid(NamedTuple):
    """`masks`, `face_down` and `met` follow from `cells`. They are kept so that a move need not work them out again."""

    cells: str
    shape: Shape
    masks: Masks
    face_down: int
    met: int
    watched: int = ALL_LEGENDS
    """The Legends that `met` keeps up with."""

    @classmethod
    def of(cls, cells: str, shape: Shape) -> Grid:
        masks, face_down = [0] * len(KINDS), 0
        for square, cell in enumerate(cells):
            if cell in INDEX:
                masks[INDEX[cell]] |= 1 << square
            elif cell != EMPTY:
                face_down |= 1 << square
        return cls(cells, shape, tuple(masks), face_down, legends_met(tuple(masks), shape) if any(masks) else 0)

    @classmethod
    def parse(cls, text: object) -> Grid:
        if not isinstance(text, str):
            raise error("grid-text", value=quoted(text))
        rows = [row for line in text.replace("/", "\n").splitlines() if (row := "".join(latin(tidy(line)).split()))]
        if not 0 < len(rows) <= LARGEST or len(rows[0]) > LARGEST:
            raise error("grid-size", largest=LARGEST)
        for row in rows:
            if strays := [cell for cell in row if cell not in KINDS + _FACE_DOWN + EMPTY]:
                raise error("grid-letter", value=quoted(strays[0]), row=quoted(row))
            if len(row) != len(rows[0]):
                raise error("grid-ragged", row=quoted(row), found=len(row), expected=len(rows[0]))
        return cls.of("".join(rows), shape_of(len(rows[0]), len(rows)))

    def rows(self) -> list[str]:
        width = self.shape.width
        return [self.cells[start : start + width] for start in range(0, len(self.cells), width)]

    def __str__(self) -> str:
        return "/".join(self.rows())

    def showing(self, kinds: str) -> int:
        """The squares on which any of these kinds lies face up."""
        found = 0
        for kind in kinds:
            found |= self.masks[INDEX[kind]]
        return found

    def adjacent(self, square: int) -> int:
        """The squares adjacent to this one, through portals too."""
        return reach(self.shape, self.masks[INDEX[PORTAL]])[square]

    def put(self, square: int, card: str) -> Grid:
        """The grid with this card face up on the square."""
        cells, shape, before, face_down, met, watched = self
        bit, masks, in_doubt = 1 << square, list(before), CONCERNS[card] & watched & ~met
        if (old := cells[square]) in INDEX:
            masks[INDEX[old]] ^= bit
            in_doubt |= CONCERNS[old] & met
        masks[INDEX[card]] |= bit
        shown = tuple(masks)
        if in_doubt:
            met = met & ~in_doubt | legends_met(shown, shape, in_doubt)
        cells = cells[:square] + card + cells[square + 1 :]
        return tuple.__new__(Grid, (cells, shape, shown, face_down & ~bit, met, watched))

    def swap(self, one: int, other: int) -> Grid:
        """Each card keeps its face."""
        cells, masks, face_down, in_doubt = list(self.cells), list(self.masks), self.face_down, 0
        both = 1 << one | 1 << other
        for card in cells[one], cells[other]:
            if card in INDEX:
                masks[INDEX[card]] ^= both
                in_doubt |= CONCERNS[card] & self.watched
            elif card != EMPTY:
                face_down ^= both
        cells[one], cells[other] = cells[other], cells[one]
        shown, met = tuple(masks), self.met
        if in_doubt:
            met = met & ~in_doubt | legends_met(shown, self.shape, in_doubt)
        return tuple.__new__(Grid, ("".join(cells), self.shape, shown, face_down, met, self.watched))

    def hidden(self) -> Grid:
        return self._replace(cells=self.cells.translate(_HIDE))
