"""The base game's evaluation: what each kingdom that a turn may lead to is worth."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from math import tanh

from ethyria_nb.ethyria.board.cards import KINDS
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import BIT, LEGENDS
from ethyria_nb.ethyria.board.shape import squares_in
from ethyria_nb.ethyria.bots.odds import Odds
from ethyria_nb.ethyria.bots.points import EARLY, LATE, claim_points, layings, legend_points, standing
from ethyria_nb.ethyria.rules.dealing import unseen_legends
from ethyria_nb.ethyria.rules.state import State

VICTORY = 6.0
"""For ending the game well ahead."""
SAFE_LEAD = 5.0
"""The lead that the face-down cards may well overturn."""
PATIENCE = 16
"""After this many rounds each face-down card costs more and more, so that every game ends."""

# How much the expert counts of what it foresees.
FORESIGHT = 1.5
"""What the player's next turn may bring. It stands for the later turns too."""
SUPPLY = 0.16
"""What each card of the deck and of the discard pile could bring: they are few, and they come round."""
REFILL = 0.6
"""A Legend that the kingdom meets, and that has yet to be turned up."""


class Outlook:
    """One player's turn: what each kingdom that it may lead to is worth."""

    def __init__(self, state: State, player: int, last_claim: bool) -> None:
        self.row, self.last_claim = state.legends, last_claim
        self.grid = state.kingdoms[player - 1].hidden()
        self.may_claim = not (state.has_claimed and player == state.player)
        self.left = min(EARLY, *(grid.face_down.bit_count() for grid in state.kingdoms))
        self.haste = 0.5 * max(0, state.turn // len(state.kingdoms) - PATIENCE)
        self.coming: tuple[str, ...] = ()
        self.refill = 0.0
        held = [sum(LEGENDS[name].points for name in names) for names in state.claimed]
        self.held = held[player - 1]
        rivals = [(g.hidden(), held[seat]) for seat, g in enumerate(state.kingdoms) if seat != player - 1]
        self.rival, self.rival_at_end = (
            max(points + sum(standing(grid, self.row, left, False)) for grid, points in rivals)
            for left in (self.left, 0)
        )

    def foresee_legends(self, known: State) -> None:
        """Look past this turn, to the Legends that will refill the row."""
        if known.legend_deck:
            self.coming = tuple(unseen_legends(known))
            self.refill = REFILL * self.left / EARLY * len(known.legend_deck) / len(self.coming)

    def claim(self, grid: Grid) -> str:
        """The Legend that this turn takes, if it leads to the kingdom."""
        met = [name for name in self.row if self.may_claim and BIT.get(name, 0) & grid.met]
        return max(met, key=lambda name: LEGENDS[name].points, default="")

    def without(self, legend: str) -> Outlook:
        """The player's next turn, once the Legend has left the row."""
        later = copy(self)
        later.row, later.may_claim = tuple(name for name in self.row if name != legend), True
        return later

    def terms(self, grid: Grid) -> dict[str, float]:
        points, dragons, legends = standing(grid, self.row, self.left, self.may_claim)
        result = 0.0 if grid.face_down else self.value(grid) - self.value(self.grid)
        return {"points": points, "dragons": dragons, "legend": legends, "result": result}

    def value(self, grid: Grid) -> float:
        """The lead over the best rival."""
        if grid.face_down:
            own = sum(standing(grid, self.row, self.left, self.may_claim))
            own += self.to_come(grid.met)
            return self.held + own - self.rival - self.haste * grid.face_down.bit_count()
        own = sum(standing(grid, self.row, 0, self.may_claim and self.last_claim))
        lead = self.held + own - self.rival_at_end
        return lead + VICTORY * tanh(lead / SAFE_LEAD)

    def table(self, grid: Grid) -> dict[str, dict[int, float]]:
        """The `value` of each card on each square that it may be laid on."""
        ways, count = layings(grid, self.left), grid.face_down.bit_count()
        lead = [
            self.held - self.rival - self.haste * (count - (grid.face_down >> s & 1)) for s in range(len(grid.cells))
        ]
        legends = {
            met: claim_points(met, self.row, self.left, self.may_claim) + self.to_come(met)
            for met in {met for squares in ways.values() for _, _, met in squares}
        }
        return {
            card: {
                s: self.value(grid.put(s, card)) if grid.face_down == 1 << s else lead[s] + points + legends[met]
                for s, points, met in squares
            }
            for card, squares in ways.items()
        }

    def to_come(self, met: int) -> float:
        return self.refill * sum(legend_points(met, self.coming))

    def by_card(self, grid: Grid, hidden: Odds, gifts: Mapping[str, float] | None = None) -> dict[str, float]:
        """The best that can be done with each card, if it is drawn, less the cost of what that discards."""
        table = self.table(grid)
        reveals = [sum(odds * table[card][s] for card, odds in hidden.items()) for s in squares_in(grid.face_down)]
        if gifts is None:
            return {card: max([*table[card].values(), *reveals]) for card in KINDS}
        costs = [0.0 if grid.face_down == 1 << s else gifts[cell] for s, cell in enumerate(grid.cells)]
        return {
            card: max(
                [value - costs[s] for s, value in table[card].items()]
                + [value - gifts[card] * (len(reveals) > 1) for value in reveals]
            )
            for card in KINDS
        }

    def promise(self, grid: Grid, hidden: Odds, deck: Odds, supply: Odds) -> float:
        """What the later turns may add to the kingdom. The next offers a draw, or a discard that is not known yet."""
        later = self.without(self.claim(grid))
        now = later.value(grid)
        gains = {card: value - now for card, value in later.by_card(grid, hidden).items()}
        draw = expected(gains, deck)
        soon = sum(odds * max(draw, gains[card]) for card, odds in hidden.items())
        in_time = sum(count * max(0.0, gains[card]) for card, count in supply.items())
        return FORESIGHT * min(1.0, self.left / LATE) * soon + SUPPLY * self.left / EARLY * in_time


def expected(values: Mapping[str, float], odds: Odds) -> float:
    return sum(chance * values[card] for card, chance in odds.items())
