"""The search for Dezanno and Pudugruen, where taking one's own discard moves cards about for free.

Where the ruling `own-discard` forbids that, a position is rated by a network that was fitted to such games.
`hidden` is always the odds of a face-down card.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from math import exp
from pathlib import Path
from typing import ClassVar

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.chance import UNKNOWN, Manual
from ethyria_nb.core.engine.mind import RandomSource
from ethyria_nb.core.engine.step import Step
from ethyria_nb.ethyria.board.cards import KINDS
from ethyria_nb.ethyria.board.legends import BIT, LEGENDS
from ethyria_nb.ethyria.board.masks import Squares, only
from ethyria_nb.ethyria.bots.bot import Values, square_of
from ethyria_nb.ethyria.bots.exact import NOTABLE, ExactBot, Terms
from ethyria_nb.ethyria.bots.network import Features, Network, read_network
from ethyria_nb.ethyria.bots.odds import Odds
from ethyria_nb.ethyria.bots.patterns import Cluster, cards_to_lay, clusters, has_cards_for, recipes
from ethyria_nb.ethyria.rules.state import S
from ethyria_nb.ethyria.rules.words import has_verb, verb_of
from ethyria_nb.ethyria.solo.rules import DiscardRules

WON = 200.0
LOST = -100.0
LEGEND = 8.0
NEARLY = (6.0, 2.0, 1.0, 0.0, 0.0)
"""The next Legend, by the number of cards still to lay."""
SPARE_CARD = 2.0
"""A card in the kingdom that the plan will need."""
IN_HAND = 0.8
"""The share of that for the top discard, which the next draw buries."""
BLIND = 1.5
"""A card that is revealed stays where it lay, while one that is replaced can be taken and laid anywhere."""
TURN = 0.01
"""Every turn costs a little, so that the shortest way is taken."""
NEAR_MISS = 0.3
"""The most that a lost game is rated, where a won one is 1."""

Futures = list[tuple[float, S]]
"""The positions that a move may lead to, each with its chance."""


@lru_cache(maxsize=256)
def needs(legends: tuple[str, ...], tools: str) -> Mapping[str, int]:
    """How many cards of each kind are worth keeping, for these Legends and for the scenario's own `tools`."""
    wanted = [tools]
    for legend in legends:
        wanted += recipes(legend)
    most = {kind: max(cards.count(kind) for cards in wanted) for kind in KINDS}
    return {kind: count for kind, count in most.items() if count}


def _with_claim(state: S, legend: str) -> S:
    row = tuple([name for name in state.legends if name != legend])
    return state.replace(legends=row, claimed=((*state.claimed[0], legend),))


def _unlogged() -> Step:
    """A step for the rules to use while the bot only imagines a move."""
    return Step(Manual(), 0)


class Planner(ExactBot[S]):
    ruleset: DiscardRules[S]
    samples = 6
    hint_samples = 64
    fixed_legend: ClassVar[str]
    """The Legend whose cards cannot be moved once they are laid."""
    vital: ClassVar[Mapping[str, float]]
    """What it costs to lose a card of each kind for good."""
    network_file: ClassVar[Path]

    @property
    def moves_cards(self) -> bool:
        return self.ruleset.rulings.own_discard == "allowed"

    @cached_property
    def network(self) -> Network:
        return read_network(self.network_file)

    # What a position is worth

    @abstractmethod
    def terms(self, state: S) -> Terms:
        """The parts of a position's value."""

    @abstractmethod
    def to_move(self, state: S) -> str:
        """The kinds that may do good on another square, Legends aside."""

    @abstractmethod
    def features(self, state: S) -> Features:
        """What the network sees in a game that is not yet decided."""

    @abstractmethod
    def shortfall(self, state: S) -> float:
        """How far the scenario's own goal is, where 1 is about as far as a Legend."""

    def evaluate(self, state: S, player: int) -> float:
        if self.moves_cards or self.ruleset.goal_met(state):
            return sum(self.terms(state).values())
        if self.decided(state):
            return LOST + (WON - LOST) * self.result(state)
        return LOST + (WON - LOST) * self.network.rate(self.features(state))

    def _chance_of(self, value: float) -> float | None:
        """The network's rating, less about what it gives for a near miss."""
        if self.moves_cards:
            return None
        rating = (value - LOST) / (WON - LOST)
        return (rating - NEAR_MISS / 2) / (1 - NEAR_MISS / 2)

    def draws(self, state: S) -> int:
        """SOLO-4: how many more cards can be played."""
        playable = len(state.deck)
        if playable and self.ruleset.rulings.last_card == "unplayed":
            playable -= 1
        return playable + len(state.drawn)

    def decided(self, state: S) -> bool:
        """Whether no more cards will be laid, or none is needed."""
        return self.ruleset.goal_met(state) or (self.ended(state) and not state.drawn) or not self.draws(state)

    def result(self, state: S) -> float:
        """The rating of a game that is decided. A near miss counts a little, so that a lost game is played well."""
        missing = len(state.legends)
        if not self.ended(state) and self.ruleset.claimable(state):
            missing -= 1
        if not missing and not self.shortfall(state):
            return 1.0
        return NEAR_MISS * exp(-missing - self.shortfall(state))

    def ended(self, state: S) -> bool:
        return state.phase == "over" or not state.kingdom.face_down or not state.deck

    def hand(self, state: S) -> str:
        """The card that can be laid next without a draw."""
        if state.drawn:
            return state.drawn
        if self.ruleset.own_discard_is_barred(state):
            return ""
        return state.discard[:1]

    def projects(self, state: S) -> list[Cluster]:
        """The clusters of the first Legend for which the cards are at hand. One at a time keeps the plan steady."""
        cards = state.kingdom.cells + self.hand(state)
        for legend in state.legends:
            if legend == self.fixed_legend or LEGENDS[legend].pattern == "present":
                continue
            if ready := [cluster for cluster in clusters(legend) if has_cards_for(cards, cluster)]:
                return ready
        return []

    def common_terms(self, state: S, free: Squares, tools: str) -> Terms:
        """`free` is the squares whose cards can be replaced at no great loss."""
        nearly = 0.0
        if projects := self.projects(state):
            nearly = NEARLY[min([cards_to_lay(state.kingdom, cluster, free) for cluster in projects])]
        # A claim frees the cards that were kept for it, which must not look like a loss.
        claimed = (LEGEND + SPARE_CARD) * len(state.claimed[0])
        return {"legend": claimed, "pattern": nearly, "stock": self._stock(state, tools)}

    def _stock(self, state: S, tools: str) -> float:
        """The useful cards that are at hand, less the vital ones that are buried in the discard pile."""
        hand = self.hand(state)
        kept = 0.0
        for kind, needed in needs(state.legends, tools).items():
            count = state.kingdom.cells.count(kind)
            if count < needed and kind == hand:
                kept += count + IN_HAND
            else:
                kept += min(count, needed)
        buried = state.discard
        if hand and not state.drawn:
            buried = buried[1:]
        lost = sum([loss * buried.count(kind) for kind, loss in self.vital.items()])
        return SPARE_CARD * kept - lost

    # What moves lead to

    def futures(self, known: S, move: Move, hidden: Odds) -> Futures[S]:
        """A card that is drawn stays unknown."""
        match verb_of(move):
            case "arrange":
                arranged = known.with_kingdom(known.kingdom.filled(move.args[0])).replace(centres=("",))
                return [(1.0, self.ruleset.after_change(arranged, None, _unlogged()))]
            case "claim":
                return [(1.0, _with_claim(known, move.args[0]))]
            case "decline":
                return [(1.0, known)]
            case "draw":
                drawn = known.replace(discard=UNKNOWN + known.discard, phase="start")
                if self._draw_ends_game(known):
                    drawn = drawn.replace(phase="over")
                return [(1.0, drawn)]
            case "reveal":
                square = square_of(known, move)
                pile = known.drawn + known.discard
                return [(chance, self._put(known, square, card, pile, laid=False)) for card, chance in hidden.items()]
            case _:
                return [(1.0, self.laid(known, square_of(known, move)))]

    def _draw_ends_game(self, known: S) -> bool:
        return len(known.deck) == 1 and self.ruleset.rulings.last_card == "unplayed"

    def laid(self, state: S, square: int) -> S:
        """The position after the drawn card, or else the top discard, is laid on the square."""
        cards = state.drawn + state.discard
        pile = state.kingdom.cells[square] + cards[1:]
        return self._put(state, square, cards[0], pile, laid=True)

    def _put(self, before: S, square: int, card: str, pile: str, *, laid: bool) -> S:
        """The position after the card comes to lie on the square, and after the turn's claim."""
        rules = self.ruleset
        grid = before.kingdom.put(square, card)
        state = before.replace(
            kingdoms=(grid,), discard=pile, drawn="", own_discard=True, has_claimed=False, phase="start"
        )
        state = rules.after_change(state, square if laid else None, _unlogged())
        met = rules.claimable(state)
        if met and not before.has_claimed and rules.may_claim_after_action(state):
            first = next(name for name in state.legends if BIT[name] & met)
            return _with_claim(state, first)
        return state

    def sequels(self, state: S) -> Iterator[S]:
        """Where the card just picked up could go without ending the game."""
        for move in self.ruleset.actions["take"].moves(state):
            square = square_of(state, move)
            if state.kingdom.face_down != only(square):
                yield self.laid(state, square)

    def settled(self, state: S) -> bool:
        """Whether the next turn can be planned from here."""
        return not self.ended(state)

    def worth_moving(self, state: S) -> bool:
        """Whether the card just picked up may do good on another square."""
        hand = self.hand(state)
        if not hand or not self.settled(state):
            return False
        if hand in self.to_move(state):
            return True
        return any(hand in (cluster.middle, cluster.neighbour) for cluster in self.projects(state))

    # Choosing

    def values(self, known: S, breadth: int) -> Values:
        hidden = self.face_down_odds(known)
        values: Values = {}
        pickups: dict[Move, S] = {}
        for move in self.ruleset.legal_moves(known):
            futures = self.futures(known, move, hidden)
            values[move] = sum([chance * self.evaluate(state, 1) for chance, state in futures]) - TURN
            if not has_verb(move, "reveal", "take", "place"):
                continue
            _, after = futures[0]
            if verb_of(move) == "reveal":
                if self.hand(after):
                    values[move] -= BLIND
            elif breadth and self.worth_moving(after):
                pickups[move] = after

        promising = sorted(pickups, key=values.__getitem__, reverse=True)
        for move in promising[:breadth]:
            further = [self.evaluate(state, 1) - 2 * TURN for state in self.sequels(pickups[move])]
            values[move] = max([values[move], *further])
        return self.without_idling(known, values)

    def without_idling(self, known: S, values: Values) -> Values:
        """A swap that gains nothing ranks below getting on with the game, so that every game ends (SOLO-3)."""
        if known.phase == "start":
            now = self.evaluate(known, 1)
            cells = known.kingdom.cells
            swaps = [move for move in values if verb_of(move) == "take" and cells[square_of(known, move)] != UNKNOWN]
            idle = [move for move in swaps if values[move] <= now]
            onward = max(value for move, value in values.items() if move not in idle)
            values |= {move: values[move] + min(0.0, onward - now) - TURN for move in idle}
        if known.in_phase("start", "drawn"):
            # Claiming early gives nothing up.
            claims = [move for move in values if verb_of(move) == "claim"]
            values |= dict.fromkeys(claims, max(values.values()) + TURN)
        return values

    def greedy(self, known: S, player: int, rng: RandomSource) -> Move:
        return self.expert(known, player, rng, 0)

    # Explaining

    def changes(self, known: S, move: Move) -> Terms:
        before = self.terms(known)
        changes: Terms = {}
        for chance, state in self.futures(known, move, self.face_down_odds(known)):
            for term, change in _difference(before, self.terms(state)).items():
                changes[term] = changes.get(term, 0.0) + chance * change
        if verb_of(move) == "claim" or changes.get("legend", 0) >= LEGEND:
            return {"legend": LEGEND}
        return changes

    def best_draws(self, known: S) -> list[str]:
        if self._draw_ends_game(known) or self.ruleset.goal_met(known):
            return []
        cells = known.kingdom.cells
        short = [kind for kind, needed in needs(known.legends, "").items() if cells.count(kind) < needed]
        return list(dict.fromkeys([*self.vital, *short]))

    def reason(self, known: S, player: int, move: Move, say: Voice) -> str:
        if has_verb(move, "take", "place"):
            after = self.laid(known, square_of(known, move))
            if self.worth_moving(after):
                best = max((self.evaluate(state, 1) for state in self.sequels(after)), default=LOST)
                if best > max(self.evaluate(known, 1), self.evaluate(after, 1)) + NOTABLE:
                    return say("aim.pick-up", card=after.discard[0])
        return super().reason(known, player, move, say)


def _difference(before: Terms, after: Terms) -> Terms:
    """The change in each term. A result takes the place of all the others."""
    if "result" in after and "result" not in before:
        return {"result": after["result"] - sum(before.values())}
    return {term: value - before.get(term, 0.0) for term, value in after.items()}
