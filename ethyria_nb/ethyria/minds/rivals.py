"""The mind for the base game, where kingdoms race each other."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from math import tanh

from ...core.chance import UNKNOWN
from ...core.mind import RandomSource
from ...core.moves import Move
from ..cards import INDEX, KINDS, LOCKED
from ..grid import Grid
from ..legends import BIT, LEGENDS
from ..shape import squares_in
from ..state import ARRANGE, CLAIM, DRAWN, OVER, State
from .exact import ExactMind, Terms, Values, arranged, square_of
from .odds import Odds, deck_odds, face_down_odds
from .points import dragon_points, neighbour_points

NEXT_CLAIM = 0.75
"""The share of its points for a Legend that is met and must wait for a later turn."""
LOCKED_SQUARE = 0.5
"""What a portal or a dragon costs in freedom."""
VICTORY = 8.0
"""For ending the game well ahead."""
DOUBT = 4.0
"""The lead that the face-down cards may well overturn."""
PATIENCE = 16
"""After this many rounds each face-down card costs more and more, so that every game ends."""
FORESIGHT = 0.8
"""The share that the expert counts of what its next turn may bring."""


@lru_cache(maxsize=8192)
def standing(grid: Grid, row: tuple[str, ...], hope: float, may_claim: bool) -> tuple[float, float, float]:
    """A kingdom's points from neighbours, from dragons, and from the Legends that it is about to claim."""
    legends, share = 0.0, 1.0 if may_claim else NEXT_CLAIM * hope
    if grid.met:
        for points in sorted([LEGENDS[name].points for name in row if BIT.get(name, 0) & grid.met], reverse=True):
            legends, share = legends + share * points, share * NEXT_CLAIM * hope
    return (
        neighbour_points(grid),
        dragon_points(grid, hope) - LOCKED_SQUARE * hope * grid.showing(LOCKED).bit_count(),
        legends,
    )


class Outlook:
    """One player's turn: what each kingdom that it may lead to is worth."""

    def __init__(self, state: State, player: int, last_claim: bool) -> None:
        self.state, self.last_claim = state, last_claim
        self.grid = state.kingdoms[player - 1].hidden()
        self.may_claim = not (state.has_claimed and player == state.player)
        self.hope = min(1.0, min(grid.face_down.bit_count() for grid in state.kingdoms) / 4)
        self.haste = 0.5 * max(0, state.turn // len(state.kingdoms) - PATIENCE)
        held = [sum(LEGENDS[name].points for name in names) for names in state.claimed]
        self.held = held[player - 1]
        rivals = [(g.hidden(), held[seat]) for seat, g in enumerate(state.kingdoms) if seat != player - 1]
        self.rival, self.rival_at_end = (
            max(points + sum(standing(grid, state.legends, hope, False)) for grid, points in rivals)
            for hope in (self.hope, 0.0)
        )

    def terms(self, grid: Grid) -> dict[str, float]:
        points, dragons, legends = standing(grid, self.state.legends, self.hope, self.may_claim)
        result = 0.0 if grid.face_down else self.value(grid) - self.value(self.grid)
        return {"points": points, "dragons": dragons, "legend": legends, "result": result}

    def value(self, grid: Grid) -> float:
        """The lead over the best rival."""
        if grid.face_down:
            own = sum(standing(grid, self.state.legends, self.hope, self.may_claim))
            return self.held + own - self.rival - self.haste * grid.face_down.bit_count()
        own = sum(standing(grid, self.state.legends, 0.0, self.may_claim and self.last_claim))
        lead = self.held + own - self.rival_at_end
        return lead + VICTORY * tanh(lead / DOUBT)

    def layings(self, grid: Grid, card: str) -> dict[int, float]:
        barred = grid.showing(LOCKED) | grid.masks[INDEX[card]]
        return {s: self.value(grid.put(s, card)) for s in squares_in((1 << len(grid.cells)) - 1 & ~barred)}

    def table(self, grid: Grid) -> dict[str, dict[int, float]]:
        return {card: self.layings(grid, card) for card in KINDS}

    def by_card(self, grid: Grid, hidden: Odds) -> dict[str, float]:
        """The best that can be done with each card, if it is drawn."""
        table = self.table(grid)
        reveals = [sum(odds * table[card][s] for card, odds in hidden.items()) for s in squares_in(grid.face_down)]
        return {card: max([*table[card].values(), *reveals]) for card in KINDS}


def expected(values: Mapping[str, float], odds: Odds) -> float:
    return sum(chance * values[card] for card, chance in odds.items())


class RivalMind(ExactMind):
    samples = 4
    hint_samples = 32

    def outlook(self, state: State, player: int) -> Outlook:
        return Outlook(state, player, self.rules.rulings["last-turn-claim"] == "yes")

    def evaluate(self, state: State, player: int) -> float:
        if state.phase == OVER:
            return super().evaluate(state, player)
        outlook = self.outlook(state, player)
        return outlook.value(outlook.grid)

    def grids(self, known: State, move: Move, hidden: Odds) -> list[tuple[float, Grid]]:
        """The kingdoms that a move may lead to, each with its chance."""
        grid = known.kingdom
        if move.verb == "arrange":
            return [(1.0, arranged(known, move).kingdom)]
        if move.verb == "reveal":
            return [(odds, grid.put(square_of(known, move), card)) for card, odds in hidden.items()]
        if move.verb in ("take", "place"):
            return [(1.0, grid.put(square_of(known, move), known.drawn or known.discard[0]))]
        return [(1.0, grid)]

    def gifts(self, known: State, hidden: Odds, deck: Odds) -> dict[str, float]:
        """What the next player gains, over a draw, from finding each card on the discard pile."""
        rival = self.outlook(known, known.player % len(known.kingdoms) + 1)
        best = rival.by_card(rival.grid, hidden)
        draw, share = expected(best, deck), 1 / (len(known.kingdoms) - 1)
        gifts = {card: share * max(0.0, best[card] - draw) for card in KINDS}
        return gifts | {UNKNOWN: expected(gifts, hidden)}

    def discarded(self, known: State, move: Move) -> str:
        return known.drawn if move.verb == "reveal" else known.kingdom.cells[square_of(known, move)]

    def plain_values(self, known: State, own: Outlook, hidden: Odds, deck: Odds) -> Values:
        """Each move by the evaluation at the end of its turn."""
        values: Values = {}
        for move in self.rules.legal_moves(known):
            if move.verb == "draw":
                values[move] = expected(own.by_card(own.grid, hidden), deck)
            elif move.verb != "claim":
                values[move] = sum(odds * own.value(grid) for odds, grid in self.grids(known, move, hidden))
        return values

    def with_claims(self, known: State, own: Outlook, values: Values) -> Values:
        """A claim is best left until after the action, unless that may break the pattern or end the game."""
        claims = {m: LEGENDS[m.args[0]].points for m in self.rules.legal_moves(known) if m.verb == "claim"}
        top = max(values.values(), default=own.value(own.grid)) + 0.01
        return values | {move: top + (points - max(claims.values())) / 2 for move, points in claims.items()}

    def greedy(self, known: State, player: int, rng: RandomSource) -> Move:
        """The first move of the best turn, on one guess at the top of the deck."""
        own, hidden = self.outlook(known, player), face_down_odds(self.rules.dealer, known)
        deck = deck_odds(self.rules.dealer, known)
        guess, roll = {}, rng.random()
        for card, odds in deck.items():
            if roll >= 0:
                guess, roll = {card: 1.0}, roll - odds
        values = self.with_claims(known, own, self.plain_values(known, own, hidden, guess))
        return max(values, key=values.__getitem__)

    def values(self, known: State, breadth: int) -> Values:
        own, hidden = self.outlook(known, known.player), face_down_odds(self.rules.dealer, known)
        deck = deck_odds(self.rules.dealer, known) or hidden
        values = self.plain_values(known, own, hidden, deck)
        if known.phase not in (ARRANGE, CLAIM):
            gifts = self.gifts(known, hidden, deck)
            for move in values:
                if move.verb == "draw":
                    values[move] -= expected(gifts, deck) / 2
                elif self.grids(known, move, hidden)[0][1].face_down:
                    values[move] -= gifts[self.discarded(known, move)]
        if known.phase in (ARRANGE, DRAWN) or "take" in {move.verb for move in values}:
            values = self.with_foresight(known, own, values, breadth, (hidden, deck))
        return self.with_claims(known, own, values)

    def with_foresight(
        self, known: State, own: Outlook, values: Values, breadth: int, odds: tuple[Odds, Odds]
    ) -> Values:
        """The best few layings also count how much better or worse they leave the player's next draw."""
        hidden, deck = odds

        def promise(grid: Grid) -> float:
            return expected(own.by_card(grid, hidden), deck) - own.value(grid)

        best = sorted(values, key=lambda move: -values[move])[:breadth]
        after = {m: self.grids(known, m, hidden)[0][1] for m in best if m.verb in ("arrange", "take", "place")}
        near = {m: grid for m, grid in after.items() if grid.face_down and values[m] > values[best[0]] - breadth / 2}
        if not near or len(best) < 2 or values[best[1]] < values[best[0]] - breadth / 2:
            return values
        gains = {move: promise(grid) for move, grid in near.items()}
        usual = sum(gains.values()) / len(gains) if known.phase == ARRANGE else promise(own.grid)
        return values | {move: values[move] + FORESIGHT * own.hope * (gain - usual) for move, gain in gains.items()}

    def changes(self, known: State, move: Move) -> Terms:
        if move.verb == "claim":
            return {"legend": LEGENDS[move.args[0]].points}
        own, hidden = self.outlook(known, known.player), face_down_odds(self.rules.dealer, known)
        after = [(odds, own.terms(grid)) for odds, grid in self.grids(known, move, hidden)]
        changes = {name: sum(p * terms[name] for p, terms in after) - was for name, was in own.terms(own.grid).items()}
        if changes["result"]:
            return {"result": sum(odds * own.value(grid) for odds, grid in self.grids(known, move, hidden))}
        if move.verb in ("take", "place", "reveal"):
            gifts = self.gifts(known, hidden, deck_odds(self.rules.dealer, known) or hidden)
            changes["gift"] = min(0.0, expected(gifts, hidden) - gifts[self.discarded(known, move)])
        return changes

    def best_draws(self, known: State) -> list[str]:
        own = self.outlook(known, known.player)
        best = own.by_card(own.grid, face_down_odds(self.rules.dealer, known))
        return [card for card in sorted(KINDS, key=lambda card: -best[card]) if best[card] > own.value(own.grid) + 1]
