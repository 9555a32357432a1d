"""The cards and boards of one game, looked up from its tables."""

from __future__ import annotations

from collections.abc import Mapping
from operator import attrgetter
from typing import ClassVar

from ethyria_nb.paladins.cards.schema import (
    Bonus,
    Favour,
    Level,
    Number,
    Order,
    Outsider,
    Paladin,
    Region,
    Scheme,
    Slot,
    Spot,
    Suspicion,
    Tavern,
    Townsfolk,
    Use,
    Wall,
)
from ethyria_nb.paladins.cards.tables import Tables
from ethyria_nb.paladins.context.card_row import CardRow, deck_first
from ethyria_nb.paladins.context.seats import Seats
from ethyria_nb.paladins.model.player import Fate, Player
from ethyria_nb.paladins.model.vocabulary import ACTIONS, LEFT_SIDE, RIGHT_SIDE, ActionName, Attribute, as_word

_TAX_ROWS = {1: "tax-solo", 2: "tax-two", 3: "tax-three", 4: "tax-four"}


class Components:
    """Each mapping goes from an id to its row of a table."""

    attributes: ClassVar[tuple[Attribute, ...]] = ("strength", "faith", "influence")
    right_side: ClassVar[tuple[ActionName, ...]] = RIGHT_SIDE
    paladin_fates: ClassVar[tuple[Fate, ...]] = ("paladin", "top", "bottom")
    """P-ROUND-4: a player draws one Paladin for each of these."""
    marker_track: ClassVar[str] = "marker-spaces"
    """The row of `numbers` with the length of the opponent's resource track."""

    def __init__(self, tables: Tables, seats: Seats) -> None:
        self.tables = tables
        self.actions: tuple[ActionName, ...] = (*LEFT_SIDE, *self.right_side)
        self.counted_actions: tuple[ActionName, ...] = ("develop", *self.right_side)

        self.paladins = tables[Paladin]
        self.townsfolk = tables[Townsfolk]
        self.outsiders = tables[Outsider]
        self.walls = tables[Wall]
        self.taverns = tables[Tavern]
        self.suspicion = tables[Suspicion]
        self.schemes = tables[Scheme]
        self.orders = tables[Order]
        self.favours = tables[Favour]

        self.bonuses = tables[Bonus]
        self.slots = tables[Slot]
        self.uses = _uses_by_action(tables[Use])
        self.regions = dict(sorted(tables[Region].items()))
        self.spots = {spot.id: spot for spot in sorted(tables[Spot].values(), key=attrgetter("region", "id"))}
        self.open_spots = [spot.id for spot in self.spots.values() if spot.players <= seats.count]  # P-SET-6
        self.full_tax = self.number(_TAX_ROWS[seats.players])  # P-SET-5
        self.marker_spaces = self.number(self.marker_track)

        self.townsfolk_row = CardRow("townsfolk", deck_first(self.slots), leftward=False, rule="P-ROUND-8")
        self.outsider_row = CardRow("outsiders", tuple(self.regions), leftward=True, rule="P-ROUND-9")
        self.card_rows: tuple[CardRow, ...] = (self.townsfolk_row, self.outsider_row)

    def number(self, name: str) -> int:
        return self.tables[Number][name].value

    def level_points(self, level: int) -> int:
        """P-SCORE-3: what an attribute scores at this level."""
        return self.tables[Level][str(level)].points

    def next_use(self, player: Player, action: ActionName) -> Use:
        """The row of the player's board that their next use of a counted action goes by."""
        return self.uses[action][player.count(action)]

    def region_of(self, spot: str) -> Region:
        return self.regions[self.spots[spot].region]


def _uses_by_action(rows: Mapping[str, Use]) -> dict[ActionName, tuple[Use, ...]]:
    """A row's id is an action and a number, such as `fortify-3`."""
    uses: dict[ActionName, tuple[Use, ...]] = {}
    for name in sorted(rows):
        action = as_word(name.partition("-")[0], ACTIONS)
        uses[action] = (*uses.get(action, ()), rows[name])
    return uses
