"""Filling and refreshing a row of face-up cards."""

from __future__ import annotations

from ethyria_nb.paladins.context.card_row import CardRow
from ethyria_nb.paladins.model.state import Pile
from ethyria_nb.paladins.model.tuples import replace_at
from ethyria_nb.paladins.model.vocabulary import DECK, GAP
from ethyria_nb.paladins.turn.events import TableEvent
from ethyria_nb.paladins.turn.queue import Turn


def turn_up_deck(turn: Turn, row: CardRow, place: str) -> None:
    """P-ROUND-10: a gap stays, unless it is the top of a face-up deck. The card that left must be stored first."""
    if place == DECK:
        _fill(turn, row, row.places.index(DECK))


def _fill(turn: Turn, row: CardRow, index: int) -> None:
    cards, deck, discard = row.pile(turn.state)
    if deck:
        card = turn.reveal(deck[0], row.kind_on_top(turn.state), row.rule, place=row.places[index])
        row.set_pile(turn.state, Pile(replace_at(cards, index, card), deck[1:], discard))


class LeftRow(TableEvent, key="refresh"):
    cards: list[str]


def refresh_row(turn: Turn, row: CardRow, leaving: int, rule: str) -> None:
    """P-ROUND-8, P-ROUND-9, P-ROUND-13: discard from the last `leaving` places, slide the rest along, and fill up."""
    cards, deck, discard = row.pile(turn.state)
    from_the_end = list(range(len(cards)))
    if not row.leftward:
        from_the_end.reverse()
    gone = [cards[index] for index in from_the_end[:leaving] if cards[index] != GAP]
    kept = [cards[index] for index in from_the_end[leaving:] if cards[index] != GAP]

    slid: list[str] = [GAP] * len(cards)
    for index, card in zip(from_the_end, kept, strict=False):
        slid[index] = card
    row.set_pile(turn.state, Pile(tuple(slid), deck, (*discard, *gone)))
    if gone:
        turn.log(LeftRow(gone), rule)

    for index in from_the_end[len(kept) :]:
        _fill(turn, row, index)
