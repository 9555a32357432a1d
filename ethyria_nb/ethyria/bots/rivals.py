"""The bot for the base game, where kingdoms race each other.

`hidden` is always the odds of a face-down card, and `deck` those of a draw.
"""

from __future__ import annotations

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.mind import RandomSource, mean
from ethyria_nb.ethyria.board.cards import KINDS
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import LEGENDS
from ethyria_nb.ethyria.bots.bot import Values, best_move, square_of
from ethyria_nb.ethyria.bots.evaluation import Evaluation, Gifts
from ethyria_nb.ethyria.bots.exact import ExactBot, Terms
from ethyria_nb.ethyria.bots.odds import Odds, expected, shares
from ethyria_nb.ethyria.rules.state import State
from ethyria_nb.ethyria.rules.words import has_verb, verb_of

GIFT = 0.9
"""What the next player gains from the discard."""
WITHHELD = 0.5
"""The share of a gift that is saved by laying the card, which then cannot come round to them."""
WINDOW = 4.0
"""Moves that are this far behind the best are not followed."""

_DRAW = Move("draw")


def _card_to_lay(known: State) -> str:
    return known.drawn or known.discard[0]


def _discarded_by(known: State, move: Move) -> str:
    if verb_of(move) == "reveal":
        return known.drawn
    return known.kingdom.cells[square_of(known, move)]


def _kingdom_after(known: State, move: Move) -> Grid:
    """For a move that reveals no card."""
    if verb_of(move) == "arrange":
        return known.kingdom.filled(move.args[0])
    if has_verb(move, "take", "place"):
        return known.kingdom.put(square_of(known, move), _card_to_lay(known))
    return known.kingdom


def _kingdoms_after(known: State, move: Move, hidden: Odds) -> list[tuple[float, Grid]]:
    """The kingdoms that a move may lead to, each with its chance."""
    if verb_of(move) != "reveal":
        return [(1.0, _kingdom_after(known, move))]
    square = square_of(known, move)
    return [(chance, known.kingdom.put(square, card)) for card, chance in hidden.items()]


def _guess(odds: Odds, rng: RandomSource) -> Odds:
    """One card, picked by its chance and then taken for certain."""
    roll = rng.random()
    guess = {}
    for card, chance in odds.items():
        guess = {card: 1.0}
        roll -= chance
        if roll < 0:
            break
    return guess


class RivalBot(ExactBot[State]):
    samples = 8
    hint_samples = 32
    doubt = 2.0

    def evaluation(self, state: State, player: int) -> Evaluation:
        return Evaluation(state, player, last_claim=self.ruleset.rulings.last_turn_claim == "yes")

    def evaluate(self, state: State, player: int) -> float:
        if state.phase == "over":
            return super().evaluate(state, player)
        own = self.evaluation(state, player)
        return own.value(own.grid)

    # Choosing

    def greedy(self, known: State, player: int, rng: RandomSource) -> Move:
        """The first move of the best turn, on one guess at the top of the deck."""
        own = self.evaluation(known, player)
        guess = _guess(self.deck_odds(known), rng)
        values = self.plain_values(known, own, self.face_down_odds(known), guess)
        return best_move(self.with_claims(known, own, values))

    def expert(self, known: State, player: int, rng: RandomSource, samples: int) -> Move:
        # A claim always ranks first, so it needs no search.
        if claims := self.legal(known, "claim"):
            return max(claims, key=lambda claim: LEGENDS[claim.args[0]].points)
        return super().expert(known, player, rng, samples)

    def values(self, known: State, breadth: int) -> Values:
        own = self.evaluation(known, known.player)
        own.foresee_legends(known)
        hidden = self.face_down_odds(known)
        deck = self.deck_odds(known) or hidden
        gifts = None if known.in_phase("arrange", "claim") else self.gifts(known, hidden, deck)
        values = self.plain_values(known, own, hidden, deck, gifts)
        if _DRAW in values and len(known.deck) == 1 and known.discard:
            # E-TURN-5: the next player then draws from today's discards.
            new_deck = shares(known.discard)
            values[_DRAW] += self.rival_draw(known, hidden, deck) - self.rival_draw(known, hidden, new_deck)
        values = self.with_foresight(known, own, values, breadth, hidden, deck)
        return self.with_claims(known, own, values)

    def plain_values(
        self, known: State, own: Evaluation, hidden: Odds, deck: Odds, gifts: Gifts | None = None
    ) -> Values:
        """Each move but a claim, by the evaluation at the end of its turn, less any gift to the next player."""
        values: Values = {}
        for move in self.ruleset.legal_moves(known):
            verb = verb_of(move)
            if verb == "claim":
                continue
            if verb == "draw":
                values[move] = expected(own.by_card(own.grid, hidden, gifts), deck)
                continue
            kingdoms = _kingdoms_after(known, move, hidden)
            values[move] = sum([chance * own.value(grid) for chance, grid in kingdoms])
            if gifts and all(grid.face_down for _, grid in kingdoms):
                withheld = 0.0 if verb == "reveal" else gifts[_card_to_lay(known)]
                values[move] += WITHHELD * withheld - gifts[_discarded_by(known, move)]
        return values

    def with_claims(self, known: State, own: Evaluation, values: Values) -> Values:
        """The largest claim comes first, since the action may break its pattern or end the game."""
        claims = {move: LEGENDS[move.args[0]].points for move in self.legal(known, "claim")}
        if not claims:
            return values
        top = max(values.values(), default=own.value(own.grid)) + 0.01
        largest = max(claims.values())
        return values | {move: top + (points - largest) / 2 for move, points in claims.items()}

    def with_foresight(
        self, known: State, own: Evaluation, values: Values, breadth: int, hidden: Odds, deck: Odds
    ) -> Values:
        """The best few layings also count what they do for the player's later turns, and the claims they forestall."""
        layings = {}
        for move in self.legal(known, "arrange", "take", "place"):
            grid = _kingdom_after(known, move)
            if grid.face_down:
                layings[move] = grid
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        close = [move for move in ranked if values[move] > values[ranked[0]] - WINDOW]
        followed = [move for move in close[:breadth] if move in layings]
        if len(close) < 2 or not followed:
            return values

        supply = {card: deck.get(card, 0) * len(known.deck) + known.discard.count(card) for card in KINDS}
        gains = {move: own.promise(layings[move], hidden, deck, supply) for move in followed}
        if known.phase == "arrange":
            usual = mean(list(gains.values()))
        else:
            usual = own.promise(own.grid, hidden, deck, supply)
            claims = {move: own.claim(layings[move]) for move in followed}
            gains = self.with_forestalling(known, gains, claims, hidden, deck)
        # A laying that was not followed must not rise above those that were.
        least = min(usual, *gains.values())
        return values | {move: values[move] + gains.get(move, least) - usual for move in layings}

    # The next player

    def next_player(self, known: State) -> Evaluation:
        return self.evaluation(known, known.player % len(known.kingdoms) + 1)

    def gifts(self, known: State, hidden: Odds, deck: Odds) -> Gifts:
        """What the next player gains, over a draw, from finding each card on the discard pile."""
        rival = self.next_player(known)
        best = rival.by_card(rival.grid, hidden)
        draw = expected(best, deck)
        share = GIFT / (len(known.kingdoms) - 1)
        gifts = {card: share * max(0.0, best[card] - draw) for card in KINDS}
        gifts[UNKNOWN] = expected(gifts, hidden)
        return gifts

    def rival_draw(self, known: State, hidden: Odds, deck: Odds, claimed: str = "") -> float:
        """What the next player can expect from a draw, shared among the rivals."""
        rival = self.next_player(known).without(claimed)
        return expected(rival.by_card(rival.grid, hidden), deck) / (len(known.kingdoms) - 1)

    def with_forestalling(
        self, known: State, gains: Values, claims: dict[Move, str], hidden: Odds, deck: Odds
    ) -> Values:
        """Each gain, with what the next player loses when that move's Legend leaves the row."""
        if not any(claims.values()):
            return gains
        draws = {legend: self.rival_draw(known, hidden, deck, legend) for legend in {"", *claims.values()}}
        return {move: gain + draws[""] - draws[claims[move]] for move, gain in gains.items()}

    # Explaining

    def changes(self, known: State, move: Move) -> Terms:
        verb = verb_of(move)
        if verb == "claim":
            return {"legend": LEGENDS[move.args[0]].points}
        own = self.evaluation(known, known.player)
        hidden = self.face_down_odds(known)
        kingdoms = _kingdoms_after(known, move, hidden)
        outcomes = [(chance, own.terms(grid)) for chance, grid in kingdoms]
        changes: Terms = {}
        for term, before in own.terms(own.grid).items():
            changes[term] = sum(chance * terms[term] for chance, terms in outcomes) - before
        if changes["result"]:
            return {"result": sum(chance * own.value(grid) for chance, grid in kingdoms)}
        if has_verb(move, "take", "place", "reveal"):
            gifts = self.gifts(known, hidden, self.deck_odds(known) or hidden)
            changes["gift"] = min(0.0, gifts[UNKNOWN] - gifts[_discarded_by(known, move)])
        return changes

    def best_draws(self, known: State) -> list[str]:
        own = self.evaluation(known, known.player)
        best = own.by_card(own.grid, self.face_down_odds(known))
        now = own.value(own.grid)
        ranked = sorted(KINDS, key=best.__getitem__, reverse=True)
        return [card for card in ranked if best[card] > now + 1]
