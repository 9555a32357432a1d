"""What is known of the real table: the opponent's board, and the cards that the player has described."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.paladins.cards.schema import Outsider, Row
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.seats import OPPONENT
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.rewards import Reward
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import People
from ethyria_nb.paladins.variant import Paladins

PLAYER = 1
"""The person's seat. Its board holds only what touches the opponent: their spots and their Allies."""
NO_REWARD = Reward()
MARKER_SPACES = "marker-spaces"

_DESCRIBED_TABLES = ("townsfolk", "outsiders", "walls", "suspicion", "favours", "schemes")
_DESCRIBED_IN_CROWNS = ("muster", "negotiate", "allies")

R = TypeVar("R", bound=Row)


class Known(NamedTuple):
    """How things stand between two steps."""

    state: State
    cards: tuple[Row, ...] = ()
    """Those that the player has described. A later one takes the place of an earlier one with its id."""
    printed: tuple[tuple[str, int], ...] = ()
    """The numbers of the real boards that the player has put in place of our stand-ins."""

    @property
    def opponent(self) -> Player:
        return self.state.player(OPPONENT)


class Table:
    """The components for one step. Of our own cards they hold the King's Orders alone."""

    def __init__(self, rules: Paladins, known: Known) -> None:
        self.ours = rules.context.components
        """Our card tables, from which the likely answers are offered."""
        self.components = copy(self.ours)
        self.context = replace(rules.context, components=self.components)
        self.cards: list[Row] = []
        self.printed = dict(known.printed)
        for name in (*_DESCRIBED_TABLES, *_DESCRIBED_IN_CROWNS):
            if hasattr(self.components, name):
                setattr(self.components, name, {})
        self.components.orders = dict(self.ours.orders)
        for card in known.cards:
            self.keep(card)
        _put_in(self.components, self.printed)

    def known(self, state: State) -> Known:
        return Known(state, tuple(self.cards), tuple(self.printed.items()))

    def keep(self, card: Row) -> str:
        getattr(self.components, card.table)[card.id] = card
        self.cards.append(card)
        return card.id

    def describe(self, kind: type[R], name: str = "", /, **values: Any) -> str:
        """Make a card with these values, and return its id."""
        name = name or f"described-{len(self.cards)}"
        return self.keep(kind(id=name, set="base", rulebook=(), stand_in=(), **values))

    def described(self, kind: type[R]) -> list[R]:
        return [card for card in self.cards if isinstance(card, kind)]

    def outsider(self, attack: Reward = NO_REWARD, people: People = "saracen") -> str:
        """One that is attacked. Its people matters only to the score, so it is asked for at the end."""
        unused = {"en": "", "ru": "", "convert": NO_REWARD, "scores": "orders", "per": 1, "plus": 0}
        return self.describe(Outsider, people=people, attack=attack, **unused)


def board_numbers(components: Components) -> dict[str, int]:
    """Every number of the boards that the opponent goes by, with the name under which it can be put right."""
    numbers = {MARKER_SPACES: components.marker_spaces}
    for action in ("fortify", "absolve"):
        numbers |= {use.id: use.needs for use in components.uses[action]}
    for region in components.regions.values():
        numbers |= {f"faith-{region.id}": region.faith, f"strength-{region.id}": region.strength}
    return numbers


def _put_in(components: Components, printed: Mapping[str, int]) -> None:
    if not printed:
        return
    numbers = board_numbers(components) | dict(printed)
    components.marker_spaces = numbers[MARKER_SPACES]
    components.uses = {
        action: tuple(replace(use, needs=numbers.get(use.id, use.needs)) for use in uses)
        for action, uses in components.uses.items()
    }
    components.regions = {
        name: replace(region, faith=numbers[f"faith-{name}"], strength=numbers[f"strength-{name}"])
        for name, region in components.regions.items()
    }


def unseen(count: int) -> tuple[str, ...]:
    return (UNKNOWN,) * count
