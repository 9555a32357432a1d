"""The rows of the log, and the prompt."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import ClassVar

from ethyria_nb.core.base.events import Event, LoggedEvent
from ethyria_nb.core.base.words import Voice
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.opponent.gains import PreferredReward, TradedGoodsForSteps
from ethyria_nb.paladins.opponent.schemes import (
    CouldNotAct,
    DrewScheme,
    FellBack,
    HadMetAllOrders,
    OpponentActed,
    PickedFavour,
    RanOutOfWorkers,
    TriedMetOrders,
    TriedUnmetOrders,
)
from ethyria_nb.paladins.opponent.targets import Aimed, PreferredSpot
from ethyria_nb.paladins.rules.actions.attack import Attacked
from ethyria_nb.paladins.rules.actions.commission import SentMonk
from ethyria_nb.paladins.rules.actions.convert import Converted
from ethyria_nb.paladins.rules.actions.favour import UsedFavour
from ethyria_nb.paladins.rules.actions.garrison import BuiltOutpost
from ethyria_nb.paladins.rules.actions.recruit import Discarded
from ethyria_nb.paladins.rules.inquisition import FoundGuilty, SuspicionRanOut, TaxRanOut
from ethyria_nb.paladins.rules.paladins import ChosePaladin, ChoseTop, ShowedPaladin
from ethyria_nb.paladins.rules.rewards import Gained
from ethyria_nb.paladins.rules.rounds import GameEnded, RoundBegan, SharedWin, Won
from ethyria_nb.paladins.rules.scoring import Scorer
from ethyria_nb.paladins.turn.tasks import next_decision

_OPPONENTS_REASONING = "ai-"
"""An event whose key starts so is told with its rule."""


def _subject(event: LoggedEvent) -> int | None:
    seat: int | None = event.data["player"]
    return seat


def _clause(event: LoggedEvent, say: Voice) -> str:
    return say(f"event.{event.key}", **event.data)


class Narrator:
    headlines: ClassVar[tuple[type[Event], ...]] = (
        RoundBegan,
        ShowedPaladin,
        DrewScheme,
        OpponentActed,
        FellBack,
        PickedFavour,
        RanOutOfWorkers,
        UsedFavour,
        SentMonk,
        BuiltOutpost,
        Attacked,
        Converted,
        Discarded,
        TaxRanOut,
        SuspicionRanOut,
        FoundGuilty,
        GameEnded,
        Won,
        SharedWin,
    )
    """All that a row of the log says of anybody but the mover. `events()` has the rest."""
    asides: ClassVar[tuple[type[Event], ...]] = (
        Aimed,
        PreferredSpot,
        PreferredReward,
        PickedFavour,
        TriedUnmetOrders,
        TriedMetOrders,
        HadMetAllOrders,
        CouldNotAct,
        FellBack,
        TradedGoodsForSteps,
        ChosePaladin,
        ChoseTop,
    )
    """What a table's short list leaves to the log. Each changes nothing, and only leads up to the event that does."""

    def __init__(self, context: Context, scorer: Scorer) -> None:
        self.context = context
        self.seats = context.seats
        self.scorer = scorer
        self._headline_keys = {kind.key for kind in self.headlines}
        self._aside_keys = {kind.key for kind in self.asides}

    def news_clause(self, event: LoggedEvent, say: Voice) -> str:
        """With no subject. It is empty for an aside."""
        if event.key in self._aside_keys:
            return ""
        return _clause(event, say)

    def event_text(self, event: LoggedEvent, say: Voice) -> str:
        seat = _subject(event)
        if seat is None:
            return _clause(event, say)
        return f"{self.seats.name(seat, say)} {_clause(event, say)}"

    def story(self, events: Sequence[LoggedEvent], mover: int | None, say: Voice) -> list[str]:
        """The mover's doings in full, and the headlines of what followed."""
        story: list[str] = []
        for seat, own_events in groupby(self._worth_telling(events, mover), key=_subject):
            clauses = _clauses(own_events, say)
            if seat and (story or seat != mover):
                clauses[0] = f"{self.seats.name(seat, say)} {clauses[0]}"
            story += clauses
        return story

    def _worth_telling(self, events: Sequence[LoggedEvent], mover: int | None) -> Iterator[LoggedEvent]:
        told_in_full = [mover] if mover else range(1, self.seats.players + 1)
        falling_back = False
        for event in events:
            if event.key == FellBack.key:
                falling_back = True
            elif event.key == DrewScheme.key:
                falling_back = False
            # Why the Scheme failed is a headline, and why each fallback did is not.
            scheme_failed = event.key == CouldNotAct.key and not falling_back
            if scheme_failed or event.key in self._headline_keys or _subject(event) in told_in_full:
                yield event

    def prompt(self, state: State, say: Voice) -> str:
        if state.phase == "over":
            return self._result(state, say)
        decision = next_decision(state)
        question = say.value(decision.prompt(self.context, state))
        if self.seats.solo:
            return f"{question}."
        return say("prompt.player", player=decision.seat, what=question)

    def _result(self, state: State, say: Voice) -> str:
        result = self.scorer.result(state)
        if len(result.winners) > 1:
            key = "result.shared"
        elif result.tied:
            key = "result.tie-break"
        else:
            key = "result.winner"
        names = [self.seats.name(seat, say) for seat in result.winners]
        scores = " : ".join(say.value(score) for score in result.scores)
        return say(key, who=names, scores=scores)


def _clauses(events: Iterable[LoggedEvent], say: Voice) -> list[str]:
    """Gains that follow each other share one clause."""
    clauses = []
    for key, alike in groupby(events, key=attrgetter("key")):
        if key == Gained.key:
            gains = [gained.what for gained in map(Gained.read, alike) if gained]
            clauses.append(say("event.gain", what=gains))
        elif key.startswith(_OPPONENTS_REASONING):
            clauses += [f"{_clause(event, say)} ({event.rule})" for event in alike]
        else:
            clauses += [_clause(event, say) for event in alike]
    return clauses
