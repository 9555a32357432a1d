"""The mind for the base game, where kingdoms race each other."""

from __future__ import annotations

from collections.abc import Mapping

from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.mind import RandomSource, mean
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.ethyria.board.cards import KINDS
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import LEGENDS
from ethyria_nb.ethyria.bots.evaluation import Outlook, expected
from ethyria_nb.ethyria.bots.exact import ExactMind, Terms, Values, arranged, square_of
from ethyria_nb.ethyria.bots.odds import Odds, deck_odds, face_down_odds, shares
from ethyria_nb.ethyria.rules.state import ARRANGE, CLAIM, OVER, State

GIFT = 0.9
"""What the next player gains from the discard."""
WITHHELD = 0.5
"""The share of a gift that is saved by laying the card, which then cannot come round to them."""
WINDOW = 4.0
"""Moves that are this far behind the best are not followed."""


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
