"""A kingdom's cards, and the grid notation."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.spelling import latin, tidy
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.ethyria.board.cards import DRAGON, EMPTY, INDEX, KINDS, PORTAL
from ethyria_nb.ethyria.board.legends import ALL_LEGENDS, CONCERNS, Masks, legends_met
from ethyria_nb.ethyria.board.masks import NOTHING, LegendSet, Squares
from ethyria_nb.ethyria.board.shape import Shape, reach, shape_of

LARGEST = 26
"""The most rows and columns: there is a column for each letter."""

_CELLS = KINDS + KINDS.lower() + UNKNOWN + EMPTY
_HIDE = str.maketrans(KINDS.lower(), UNKNOWN * len(KINDS))
_PORTALS = INDEX[PORTAL]
_DRAGONS = INDEX[DRAGON]

_build = tuple.__new__
"""Makes a NamedTuple from its fields in half the time that calling its class takes."""


class Grid(NamedTuple):
    """`masks`, `face_down` and `met` follow from `cells`. They are kept so that a move need not work them out again."""

    cells: str
    """A letter for each square, in reading order."""
    shape: Shape
    masks: Masks
    face_down: Squares
    met: LegendSet
    watched: LegendSet = ALL_LEGENDS
    """The Legends that `met` keeps up with."""

    @classmethod
    def of(cls, cells: str, shape: Shape) -> Grid:
        masks = [NOTHING] * len(KINDS)
        face_down = NOTHING
        for square, cell in enumerate(cells):
            if cell in INDEX:
                masks[INDEX[cell]] |= 1 << square
            elif cell != EMPTY:
                face_down |= 1 << square
        shown = tuple(masks)
        return cls(cells, shape, shown, face_down, legends_met(shown, shape))

    @classmethod
    def parse(cls, text: object) -> Grid:
        """The grid that a user wrote, with its rows parted by `/` or by new lines."""
        if not isinstance(text, str):
            raise error("grid-text", value=quoted(text))
        lines = text.replace("/", "\n").splitlines()
        rows = list(filter(None, map(read_letters, lines)))
        if not 0 < len(rows) <= LARGEST or len(rows[0]) > LARGEST:
            raise error("grid-size", largest=LARGEST)
        width = len(rows[0])
        for row in rows:
            for cell in row:
                if cell not in _CELLS:
                    raise error("grid-letter", value=quoted(cell), row=quoted(row))
            if len(row) != width:
                raise error("grid-ragged", row=quoted(row), found=len(row), expected=width)
        return cls.of("".join(rows), shape_of(width, len(rows)))

    def rows(self) -> list[str]:
        width = self.shape.width
        return [self.cells[start : start + width] for start in range(0, len(self.cells), width)]

    def __str__(self) -> str:
        return "/".join(self.rows())

    def squares_of(self, kind: str) -> Squares:
        """The squares on which this kind lies face up."""
        return self.masks[INDEX[kind]]

    def showing(self, kinds: str) -> Squares:
        """The squares on which any of these kinds lies face up."""
        found = NOTHING
        for kind in kinds:
            found |= self.masks[INDEX[kind]]
        return found

    def locked(self) -> Squares:
        """E-TURN-3: the face-up portals and dragons."""
        return self.masks[_PORTALS] | self.masks[_DRAGONS]

    def adjacent(self, square: int) -> Squares:
        """The squares adjacent to this one, through portals too."""
        return reach(self.shape, self.masks[_PORTALS])[square]

    def adjacent_cards(self, square: int) -> Squares:
        """E-ADJ-1: the face-up cards adjacent to this one. A card that is not face up has none."""
        if self.cells[square] not in KINDS:
            return NOTHING
        return self.adjacent(square) & self.showing(KINDS)

    def put(self, square: int, card: str) -> Grid:
        """The grid with this card face up on the square. Only the Legends that this may affect are checked."""
        cells, shape, old_masks, face_down, met, watched = self
        here = 1 << square
        masks = list(old_masks)
        in_doubt = CONCERNS[card] & watched & ~met
        replaced = cells[square]
        if replaced in INDEX:
            masks[INDEX[replaced]] &= ~here
            in_doubt |= CONCERNS[replaced] & met
        masks[INDEX[card]] |= here
        shown = tuple(masks)
        if in_doubt:
            met = met & ~in_doubt | legends_met(shown, shape, in_doubt)
        cells = cells[:square] + card + cells[square + 1 :]
        return _build(Grid, (cells, shape, shown, face_down & ~here, met, watched))

    def swap(self, one: int, other: int) -> Grid:
        """The grid after two cards have changed places. Each keeps its face."""
        old_cells, shape, old_masks, face_down, met, watched = self
        cells = list(old_cells)
        masks = list(old_masks)
        both = 1 << one | 1 << other
        in_doubt = NOTHING
        for card in cells[one], cells[other]:
            if card in INDEX:
                masks[INDEX[card]] ^= both
                in_doubt |= CONCERNS[card] & watched
            elif card != EMPTY:
                face_down ^= both
        cells[one], cells[other] = cells[other], cells[one]
        shown = tuple(masks)
        if in_doubt:
            met = met & ~in_doubt | legends_met(shown, shape, in_doubt)
        return _build(Grid, ("".join(cells), shape, shown, face_down, met, watched))

    def filled(self, cards: str) -> Grid:
        """The grid with these cards face up on its empty squares, in reading order."""
        cells = self.cells
        for card in cards:
            cells = cells.replace(EMPTY, card, 1)
        return Grid.of(cells, self.shape)

    def watching(self, legends: LegendSet) -> Grid:
        """The grid that keeps up with only these Legends, which makes its moves quicker."""
        return self._replace(met=self.met & legends, watched=legends)

    def with_face_down(self, cells: str) -> Grid:
        """The grid with other letters for its face-down cards. The face-up cards in `cells` must be the same."""
        return _build(Grid, (cells, *self[1:]))

    def hidden(self) -> Grid:
        """The grid with `?` for every face-down card."""
        return self.with_face_down(self.cells.translate(_HIDE))


def read_letters(text: str) -> str:
    """The cards that a user typed, with no spaces, and with Latin letters for any that only look like them."""
    return "".join(latin(tidy(text)).split())
