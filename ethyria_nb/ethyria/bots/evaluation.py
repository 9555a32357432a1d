"""The base game's evaluation: what each kingdom that a turn may lead to is worth."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from math import tanh

from ethyria_nb.ethyria.board.cards import KINDS
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import BIT, LEGENDS
from ethyria_nb.ethyria.board.masks import NOTHING, LegendSet, has, squares_in
from ethyria_nb.ethyria.bots.exact import Terms
from ethyria_nb.ethyria.bots.odds import Odds, expected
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

Gifts = Mapping[str, float]
"""What the next player gains from finding each card on the discard pile."""


def _held_points(state: State, player: int) -> int:
    return sum(LEGENDS[name].points for name in state.claimed[player - 1])


def _best_rival(state: State, player: int, left: int) -> float:
    """The most points that another player can expect."""
    points = []
    for rival, grid in enumerate(state.kingdoms, 1):
        if rival != player:
            points.append(_held_points(state, rival) + sum(standing(grid.hidden(), state.legends, left, False)))
    return max(points)


def _last_face_down(grid: Grid) -> int | None:
    """The square on which laying a card would end the game, if there is one."""
    squares = squares_in(grid.face_down)
    return squares[0] if len(squares) == 1 else None


class Evaluation:
    """One player's turn: what each kingdom that it may lead to is worth.

    `hidden` is always the odds of a face-down card, and `deck` those of a draw.
    """

    def __init__(self, state: State, player: int, last_claim: bool) -> None:
        self.row = state.legends
        self.last_claim = last_claim
        self.grid = state.kingdoms[player - 1].hidden()
        self.may_claim = not (state.has_claimed and player == state.player)
        self.left = min(EARLY, *(grid.face_down.bit_count() for grid in state.kingdoms))
        rounds = state.turn // len(state.kingdoms)
        self.haste = 0.5 * max(0, rounds - PATIENCE)
        self.coming: tuple[str, ...] = ()
        self.refill = 0.0
        self.held = _held_points(state, player)
        self.rival = _best_rival(state, player, self.left)
        self.rival_at_end = _best_rival(state, player, 0)

    def foresee_legends(self, known: State) -> None:
        """Look past this turn, to the Legends that will refill the row."""
        if known.legend_deck:
            self.coming = tuple(unseen_legends(known))
            self.refill = REFILL * self.left / EARLY * len(known.legend_deck) / len(self.coming)

    def to_come(self, met: LegendSet) -> float:
        """What the Legends that are met, but not yet in the row, are worth."""
        return self.refill * sum(legend_points(met, self.coming))

    def claim(self, grid: Grid) -> str:
        """The Legend that this turn takes if it leads to the kingdom, or an empty text."""
        if not self.may_claim:
            return ""
        met = [name for name in self.row if BIT.get(name, NOTHING) & grid.met]
        return max(met, key=lambda name: LEGENDS[name].points, default="")

    def without(self, legend: str) -> Evaluation:
        """The player's next turn, once the Legend has left the row."""
        later = copy(self)
        later.row = tuple(name for name in self.row if name != legend)
        later.may_claim = True
        return later

    def terms(self, grid: Grid) -> Terms:
        points = standing(grid, self.row, self.left, self.may_claim)
        result = 0.0 if grid.face_down else self.value(grid) - self.value(self.grid)
        return {"points": points.neighbours, "dragons": points.dragons, "legend": points.legends, "result": result}

    def value(self, grid: Grid) -> float:
        """The lead over the best rival."""
        if not grid.face_down:
            return self._final_value(grid)
        own = sum(standing(grid, self.row, self.left, self.may_claim)) + self.to_come(grid.met)
        return self.held + own - self.rival - self.haste * grid.face_down.bit_count()

    def _final_value(self, grid: Grid) -> float:
        own = sum(standing(grid, self.row, 0, self.may_claim and self.last_claim))
        lead = self.held + own - self.rival_at_end
        return lead + VICTORY * tanh(lead / SAFE_LEAD)

    def table(self, grid: Grid) -> dict[str, dict[int, float]]:
        """The `value` of each card on each square that it may be laid on, worked out in a quicker way."""
        leads = self._leads(grid)
        last_square = _last_face_down(grid)
        from_legends: dict[LegendSet, float] = {}
        table = {}
        for card, ways in layings(grid, self.left).items():
            values = {}
            for square, points, met in ways:
                if square == last_square:
                    values[square] = self._final_value(grid.put(square, card))
                    continue
                if met not in from_legends:
                    from_legends[met] = claim_points(met, self.row, self.left, self.may_claim) + self.to_come(met)
                values[square] = leads[square] + points + from_legends[met]
            table[card] = values
        return table

    def _leads(self, grid: Grid) -> list[float]:
        """For each square, the part of a laying's value that does not depend on the card."""
        leads = []
        for square in range(len(grid.cells)):
            face_down = grid.face_down.bit_count()
            if has(grid.face_down, square):
                face_down -= 1
            leads.append(self.held - self.rival - self.haste * face_down)
        return leads

    def by_card(self, grid: Grid, hidden: Odds, gifts: Gifts | None = None) -> dict[str, float]:
        """The best that can be done with each card, if it is drawn, less the cost of what that discards."""
        table = self.table(grid)
        reveals = []
        for square in squares_in(grid.face_down):
            reveals.append(sum([chance * table[card][square] for card, chance in hidden.items()]))
        if gifts is None:
            return {card: max([*table[card].values(), *reveals]) for card in KINDS}

        # An action that ends the game gives nothing away.
        last_square = _last_face_down(grid)
        costs = [gifts[cell] for cell in grid.cells]
        if last_square is not None:
            costs[last_square] = 0.0
        best = {}
        for card in KINDS:
            cost_of_revealing = gifts[card] if last_square is None else 0.0
            options = [value - costs[square] for square, value in table[card].items()]
            options += [value - cost_of_revealing for value in reveals]
            best[card] = max(options)
        return best

    def promise(self, grid: Grid, hidden: Odds, deck: Odds, supply: Odds) -> float:
        """What the later turns may add to the kingdom. The next offers a draw, or a discard that is not known yet."""
        later = self.without(self.claim(grid))
        now = later.value(grid)
        gains = {card: value - now for card, value in later.by_card(grid, hidden).items()}
        draw = expected(gains, deck)
        soon = sum(chance * max(draw, gains[card]) for card, chance in hidden.items())
        in_time = sum(count * max(0.0, gains[card]) for card, count in supply.items())
        return FORESIGHT * min(1.0, self.left / LATE) * soon + SUPPLY * self.left / EARLY * in_time
