"""The expansion's cards and boards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ethyria_nb.paladins.cards.tables import Tables
from ethyria_nb.paladins.context.card_row import CardRow, deck_first
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.seats import Seats
from ethyria_nb.paladins.crowns.cards import Ally, MusterCard, NegotiateCard, Offer
from ethyria_nb.paladins.crowns.model.state import STACKS, SYMBOLS, Symbol, crowns_state
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import ATTRIBUTES, RIGHT_SIDE, Cards


class Stages(NamedTuple):
    """COC-SET-4, COC-SET-5: a deck is built stage upon stage, so a card's height tells its stage."""

    name: str
    from_the_bottom: tuple[int, ...]
    """The stage of each card under the first ones that show."""

    def kind_at(self, height: int) -> str:
        """The dealer's kind for the card at this height, from 1."""
        stage = self.from_the_bottom[height - 1] if height <= len(self.from_the_bottom) else 1
        return f"{self.name}:{stage}"


def _stages(
    name: str, cards: Iterable[MusterCard | NegotiateCard], left_in_box: Mapping[int, int], stacks: int
) -> Stages:
    cards_by_stage = Counter(int(card.stage) for card in cards)
    from_the_bottom: list[int] = []
    for stage in (4, 3, 2):
        in_play = cards_by_stage[stage] - left_in_box.get(stage, 0)
        from_the_bottom += [stage] * (in_play // stacks)
    return Stages(name, tuple(from_the_bottom))


# COC-SET-4, COC-SET-5: for each number of seats, how many cards of each stage stay in the box.
_MUSTER_LEFT_IN_BOX: dict[int, dict[int, int]] = {2: {2: 4}, 3: {}, 4: {}}
_NEGOTIATE_LEFT_IN_BOX: dict[int, dict[int, int]] = {2: {2: 2, 3: 2}, 3: {3: 2}, 4: {}}


@dataclass(frozen=True, kw_only=True)
class StagedRow(CardRow):
    stages: Stages

    def kind_on_top(self, state: State) -> str:
        return self.stages.kind_at(len(self.pile(state).deck))


class CrownsComponents(Components):
    attributes = ATTRIBUTES
    right_side = (*RIGHT_SIDE, "muster", "negotiate")
    paladin_fates = (*Components.paladin_fates, "removed")
    marker_track = "crowns-marker-spaces"

    def __init__(self, tables: Tables, seats: Seats) -> None:
        super().__init__(tables, seats)
        self.muster = tables[MusterCard]
        self.negotiate = tables[NegotiateCard]
        self.offers = tables[Offer]
        self.allies = tables[Ally]
        self.gaps = [self.number(f"gap-{gap}") for gap in range(1, STACKS)]
        """The Provisions that are shown between each Muster stack and the next."""
        self.set_points = tuple(self.number(f"set-{size}") for size in range(1, len(SYMBOLS) + 1))

        self.muster_stages = _stages("muster", self.muster.values(), _MUSTER_LEFT_IN_BOX[seats.count], STACKS)
        self.negotiate_row = StagedRow(
            "negotiate",
            deck_first(self.offers),
            leftward=False,
            rule="COC-END-1",
            solo_rule="COC-AI-10",
            stages=_stages("negotiate", self.negotiate.values(), _NEGOTIATE_LEFT_IN_BOX[seats.count], 1),
        )
        self.card_rows = (*self.card_rows, self.negotiate_row)

    def muster_card(self, state: State, stack: int) -> MusterCard:
        return self.muster[crowns_state(state).muster_tops[stack]]

    def negotiate_card(self, state: State, place: str) -> NegotiateCard:
        return self.negotiate[self.negotiate_row.card(state, place)]

    def symbols(self, enlisted: Cards) -> list[Symbol]:
        """Those on a player's enlisted cards."""
        return [self.negotiate[card].symbol for card in enlisted if card in self.negotiate]


def crowns_components(components: Components) -> CrownsComponents:
    assert isinstance(components, CrownsComponents)
    return components
