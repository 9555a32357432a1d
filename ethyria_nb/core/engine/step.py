"""What the rules are handed while they carry out one move: the door to chance, and the log."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ethyria_nb.core.base.events import Event, LoggedEvent
from ethyria_nb.core.base.words import Phrase
from ethyria_nb.core.engine.chance import UNKNOWN, Chance, Outcome, Slots


def log(step: Step, event: Event, rule: str, seen_by: int | None = None) -> None:
    """`Step.tell` for the kit's own games, whose events are classes. With `seen_by` it is that player's secret."""
    step.events.append(tuple.__new__(LoggedEvent, (event.key, rule, event.__dict__, seen_by)))  # the quickest way


class Question(NamedTuple):
    """A card has come to light, and only the person with the real box knows which."""

    what: Phrase
    rule: str
    options: tuple[str, ...]
    owner: int | None


class Unanswered(Exception):
    """Stops a move at a question. The move is run again from its start once the answer is known."""

    def __init__(self, question: Question, state: Any) -> None:
        self.question = question
        self.state = state


class Step:
    """What `Variant.play` is handed for one move: the door to chance, and the log.

    >>> def draw_a_card(state, step: Step):
    ...     card = step.turn_up(state.deck[0], state, "top", "RULE-1", state.unseen)
    ...     step.tell("draw", "RULE-1", card=card)
    ...     return state._replace(deck=state.deck[1:], hand=state.hand + card)
    """

    __slots__ = ("_answers", "_chance", "_number", "events", "lit", "outcomes")

    def __init__(self, chance: Chance, number: int, answers: tuple[str, ...] = ()) -> None:
        self._chance = chance
        self._number = number
        self._answers = answers
        self.events: list[LoggedEvent] = []
        self.outcomes: tuple[Outcome, ...] = ()
        self.lit: tuple[str, ...] = ()

    def tell(self, event: str, rule: str, /, **data: Any) -> None:
        """Log a consequence. Its sentence is `event.<event>` in the variant's texts."""
        self.events.append(LoggedEvent(event, rule, data, None))

    def confide(self, player: int, event: str, rule: str, /, **data: Any) -> None:
        """Log a consequence that one player alone may see."""
        self.events.append(LoggedEvent(event, rule, data, player))

    def deal(self, label: str, pool: Sequence[str], slots: Slots) -> tuple[str, ...]:
        """A random card from the pool for each slot. Under manual chance each is `?`."""
        if not slots:
            return ()
        cards = self._chance.deal(f"{self._number}/{len(self.outcomes)}", label, pool, slots)
        if cards is None:
            return (UNKNOWN,) * len(slots)
        if cards:
            self.outcomes += (Outcome(label, cards),)
        return cards

    def shuffle(self, label: str, cards: Sequence[str]) -> tuple[str, ...]:
        """The cards in a random order."""
        return self.deal(label, cards, [()] * len(cards))

    def turn_up(
        self,
        card: str,
        state: Any,
        what: str,
        rule: str,
        options: Callable[[], Iterable[str]],
        /,
        owner: int | None = None,
        **data: Any,
    ) -> str:
        """Bring a card to light, and return it. If it is `?`, the user is asked.

        While they choose among `options()`, the table shows `state` and the words `question.<what>`.
        With an `owner`, the answer is that player's secret.
        """
        if card == UNKNOWN:
            if not self._answers:
                asked = Question(Phrase(f"question.{what}", data), rule, tuple(dict.fromkeys(options())), owner)
                raise Unanswered(asked, state)
            card = self._answers[0]
            self._answers = self._answers[1:]
        self.lit += (card,)
        return card
