"""What the rules tidy up with no event of their own, and a player with the real box must do by hand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ethyria_nb.core.base.events import Event, LoggedEvent
from ethyria_nb.paladins.context.card_row import CardRow
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.rewards import Gain
from ethyria_nb.paladins.model.state import FIRST_FAVOUR_ROUND, State
from ethyria_nb.paladins.model.vocabulary import GAP
from ethyria_nb.paladins.opponent.gains import TradedGoodsForSteps
from ethyria_nb.paladins.opponent.schemes import OpponentActed, RanOutOfWorkers
from ethyria_nb.paladins.rules.actions.passing import Passed
from ethyria_nb.paladins.rules.rounds import RoundBegan
from ethyria_nb.paladins.turn.events import PlayerEvent, TableEvent


class RowSlidLeft(TableEvent, key="slide-left"):
    row: str


class RowSlidRight(TableEvent, key="slide-right"):
    row: str


class TavernsCleared(TableEvent, key="clear-taverns"):
    pass


class FavoursCleared(TableEvent, key="clear-favours"):
    pass


class PaladinsRetired(TableEvent, key="retire-paladins"):
    pass


class ClearedBoard(PlayerEvent, key="clear-board"):
    pass


class ReturnedAllWorkers(PlayerEvent, key="return-all"):
    pass


class TookStartMarker(PlayerEvent, key="start-marker"):
    pass


class RemovedTax(PlayerEvent, key="remove-tax"):
    what: Gain


def _logged(event: Event, rule: str) -> LoggedEvent:
    return LoggedEvent(event.key, rule, vars(event), None)


def with_chores(context: Context, events: Sequence[LoggedEvent], before: State, after: State) -> Iterator[LoggedEvent]:
    """A step's events, with each chore at the moment when it is due."""
    slides = [_slide(row) for row in context.components.card_rows if _has_slid(row, before, after)]
    for event in events:
        began = RoundBegan.read(event)
        if began:
            yield from slides
            slides = []
        if began and began.n > 1:
            yield from _between_rounds(context, began.n, after)
        yield event
        if passed := Passed.read(event):
            yield _logged(ClearedBoard(passed.player), "P-PASS-2")
        if done := RanOutOfWorkers.read(event):
            yield _logged(ClearedBoard(done.player), "P-PASS-2")
        acted = OpponentActed.read(event)
        if acted and acted.action == "rest":
            yield _logged(ReturnedAllWorkers(acted.player), "P-AI-36")
        traded = TradedGoodsForSteps.read(event)
        if traded and traded.what.kind == "tax":
            yield _logged(RemovedTax(traded.player, traded.what._replace(kind="silver")), event.rule)
    yield from slides


def _has_slid(row: CardRow, before: State, after: State) -> bool:
    old = row.pile(before).row
    new = row.pile(after).row
    return any(card not in (GAP, "?") and card in new and new.index(card) != index for index, card in enumerate(old))


def _slide(row: CardRow) -> LoggedEvent:
    kind = RowSlidLeft if row.leftward else RowSlidRight
    return _logged(kind(f"row-of-{row.name}"), row.rule)


def _between_rounds(context: Context, next_round: int, state: State) -> Iterator[LoggedEvent]:
    yield _logged(TavernsCleared(), "P-ROUND-11")
    if next_round > FIRST_FAVOUR_ROUND:
        yield _logged(FavoursCleared(), "P-ROUND-12")
    yield _logged(PaladinsRetired(), "P-ROUND-6")
    if not context.seats.solo:
        yield _logged(TookStartMarker(state.start_player), "P-ROUND-1")
