"""The mind for the base game, where kingdoms race each other."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from math import tanh

from ...core.chance import UNKNOWN
from ...core.mind import RandomSource, mean
from ...core.moves import Move
from ..cards import KINDS
from ..dealing import unseen_legends
from ..grid import Grid
from ..legends import BIT, LEGENDS
from ..shape import squares_in
from ..state import ARRANGE, CLAIM, OVER, State
from .exact import ExactMind, Terms, Values, arranged, square_of
from .odds import Odds, deck_odds, face_down_odds, shares
from .points import EARLY, LATE, claim_points, layings, legend_points, standing

VICTORY = 6.0
"""For ending the game well ahead."""
SAFE_LEAD = 5.0
"""The lead that the face-down cards may well overturn."""
PATIENCE = 16
"""After this many rounds each face-down card costs more and more, so that every game ends."""

# How much the expert counts of what it foresees.
GIFT = 0.9
"""What the next player gains from the discard."""
WITHHELD = 0.5
"""The share of a gift that is saved by laying the card, which then cannot come round to them."""
FORESIGHT = 1.5
"""What the player's next turn may bring. It stands for the later turns too."""
SUPPLY = 0.16
"""What each card of the deck and of the discard pile could bring: they are few, and they come round."""
REFILL = 0.6
"""A Legend that the kingdom meets, and that has yet to be turned up."""
WINDOW = 4.0
"""Moves that are this far behind the best are not followed."""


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


class RivalMind(ExactMind):
    samples = 8
    hint_samples = 32
    doubt = 2.0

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

    def next_player(self, known: State) -> Outlook:
        return self.outlook(known, known.player % len(known.kingdoms) + 1)

    def gifts(self, known: State, hidden: Odds, deck: Odds) -> dict[str, float]:
        """What the next player gains, over a draw, from finding each card on the discard pile."""
        rival = self.next_player(known)
        best = rival.by_card(rival.grid, hidden)
        draw, share = expected(best, deck), GIFT / (len(known.kingdoms) - 1)
        gifts = {card: share * max(0.0, best[card] - draw) for card in KINDS}
        return gifts | {UNKNOWN: expected(gifts, hidden)}

    def rival_draw(self, known: State, hidden: Odds, deck: Odds, claimed: str = "") -> float:
        """What the next player can expect from a draw, shared among the rivals."""
        rival = self.next_player(known).without(claimed)
        return expected(rival.by_card(rival.grid, hidden), deck) / (len(known.kingdoms) - 1)

    def discarded(self, known: State, move: Move) -> str:
        return known.drawn if move.verb == "reveal" else known.kingdom.cells[square_of(known, move)]

    def plain_values(
        self, known: State, own: Outlook, hidden: Odds, deck: Odds, gifts: Mapping[str, float] | None = None
    ) -> Values:
        """Each move by the evaluation at the end of its turn, less any gift to the next player."""
        values: Values = {}
        for move in self.rules.legal_moves(known):
            if move.verb == "draw":
                values[move] = expected(own.by_card(own.grid, hidden, gifts), deck)
            elif move.verb != "claim":
                grids = self.grids(known, move, hidden)
                values[move] = sum(odds * own.value(grid) for odds, grid in grids)
                if gifts and grids[0][1].face_down:
                    withheld = 0.0 if move.verb == "reveal" else gifts[known.drawn or known.discard[0]]
                    values[move] += WITHHELD * withheld - gifts[self.discarded(known, move)]
        return values

    def with_claims(self, known: State, own: Outlook, values: Values) -> Values:
        """The largest claim comes first, since the action may break its pattern or end the game."""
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

    def expert(self, known: State, player: int, rng: RandomSource, samples: int) -> Move:
        # A claim always ranks first, so it needs no search.
        claims = self.with_claims(known, self.outlook(known, player), {})
        return max(claims, key=claims.__getitem__) if claims else super().expert(known, player, rng, samples)

    def values(self, known: State, breadth: int) -> Values:
        own, hidden = self.outlook(known, known.player), face_down_odds(self.rules.dealer, known)
        own.foresee_legends(known)
        deck = deck_odds(self.rules.dealer, known) or hidden
        gifts = None if known.phase in (ARRANGE, CLAIM) else self.gifts(known, hidden, deck)
        values = self.plain_values(known, own, hidden, deck, gifts)
        if (draw := Move("draw")) in values and len(known.deck) == 1 and known.discard:
            # E-TURN-5: the next player then draws from today's discards.
            values[draw] += self.rival_draw(known, hidden, deck) - self.rival_draw(known, hidden, shares(known.discard))
        return self.with_claims(known, own, self.with_foresight(known, own, values, breadth, (hidden, deck)))

    def with_foresight(
        self, known: State, own: Outlook, values: Values, breadth: int, odds: tuple[Odds, Odds]
    ) -> Values:
        """The best few layings also count what they do for the player's later turns, and the claims they forestall."""
        hidden, deck = odds
        after = {m: self.grids(known, m, hidden)[0][1] for m in values if m.verb in ("arrange", "take", "place")}
        after = {move: grid for move, grid in after.items() if grid.face_down}
        order = sorted(values, key=lambda move: -values[move])
        near = [move for move in order if values[move] > values[order[0]] - WINDOW]
        if len(near) < 2 or not (followed := [move for move in near[:breadth] if move in after]):
            return values
        supply = {card: deck.get(card, 0) * len(known.deck) + known.discard.count(card) for card in KINDS}
        gains = {move: own.promise(after[move], hidden, deck, supply) for move in followed}
        usual = mean(list(gains.values())) if known.phase == ARRANGE else own.promise(own.grid, hidden, deck, supply)
        if known.phase != ARRANGE and any(claims := [own.claim(after[move]) for move in followed]):
            draws = {claim: self.rival_draw(known, hidden, deck, claim) for claim in dict.fromkeys(["", *claims])}
            gains = {move: gains[move] + draws[""] - draws[claim] for move, claim in zip(followed, claims, strict=True)}
        # A laying that was not followed must not rise above those that were.
        least = min(usual, *gains.values())
        return values | {move: values[move] + gains.get(move, least) - usual for move in after}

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
