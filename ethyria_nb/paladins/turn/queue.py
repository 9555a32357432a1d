"""The work in hand while one move is carried out."""

from __future__ import annotations

from collections import deque
from functools import cache, partial
from typing import Literal

from ethyria_nb.core.engine.step import Step, log
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.context.dealer import family
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.state import Pile, PileName, State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.tuples import replace_at
from ethyria_nb.paladins.model.vocabulary import DECK
from ethyria_nb.paladins.turn.events import PlayerEvent, TableEvent

Reshuffled = Literal["taverns", "suspicion", "schemes"]


class TavernsShuffled(TableEvent, key="shuffle-taverns"):
    pass


class SuspicionShuffled(TableEvent, key="shuffle-suspicion"):
    pass


class SchemesShuffled(TableEvent, key="shuffle-schemes"):
    pass


_SHUFFLES: dict[Reshuffled, type[TableEvent]] = {
    "taverns": TavernsShuffled,
    "suspicion": SuspicionShuffled,
    "schemes": SchemesShuffled,
}


class Turn:
    """A draft of the next state, the queue of what is still to happen, and the log."""

    __slots__ = ("components", "context", "queue", "state", "step")

    def __init__(self, context: Context, state: State, step: Step) -> None:
        self.context = context
        self.components = context.components
        self.state = state.draft()
        self.step = step
        self.queue = deque(state.queue)

    def player(self, seat: int) -> Player:
        """A draft of a player, to change. `state.player` is enough for reading."""
        player = self.state.players[seat - 1]
        if not player.is_draft:
            player = player.draft()
            self.state.players = replace_at(self.state.players, seat - 1, player)
        return player

    def seal(self) -> State:
        self.state.queue = tuple(self.queue)
        return self.state.sealed()

    # The queue

    def then(self, *tasks: Task) -> None:
        """These happen next, in this order, before whatever was already waiting."""
        self.queue.extendleft(tasks[::-1])

    def later(self, *tasks: Task) -> None:
        """These happen in this order, after whatever was already waiting."""
        self.queue.extend(tasks)

    # The log

    def log(self, event: PlayerEvent | TableEvent, rule: str) -> None:
        log(self.step, event, rule)

    def log_secret(self, event: PlayerEvent, rule: str) -> None:
        """Only the event's own player will see it."""
        log(self.step, event, rule, event.player)

    # Cards

    def reveal(self, card: str, kind: str, rule: str, owner: int | None = None, place: str = "") -> str:
        """Bring a card of one of the dealer's kinds to light. With the real box, the user is asked which it is.

        `place` is where in its row the card comes to lie.
        """
        options = partial(self.context.dealer.could_be, self.state, kind)
        return self.step.turn_up(card, self.state, _question_about(kind, place), rule, options, owner, place=place)

    def draw(self, name: PileName, rule: str, place: str = "") -> str:
        """Take the top card of a deck."""
        row, deck, discard = self.state.pile(name)
        card = self.reveal(deck[0], name, rule, place=place)
        self.state.set_pile(name, Pile(row, deck[1:], discard))
        return card

    def discard(self, name: PileName, *cards: str) -> None:
        row, deck, discard = self.state.pile(name)
        self.state.set_pile(name, Pile(row, deck, discard + cards))

    def reshuffle(self, name: Reshuffled, rule: str) -> None:
        """Shuffle the discards into the deck."""
        row, deck, discard = self.state.pile(name)
        self.state.set_pile(name, Pile(row, self.step.shuffle(name, deck + discard)))
        self.log(_SHUFFLES[name](), rule)


@cache
def _question_about(kind: str, place: str) -> str:
    """A question names neither the stage of a deck nor the owner of a set."""
    about = family(kind).partition("/")[0]
    if not place:
        return about
    return f"{about}-on-top" if place == DECK else f"{about}-at"
