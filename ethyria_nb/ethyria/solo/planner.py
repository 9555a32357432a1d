"""The search for Dezanno and Pudugruen, where taking one's own discard moves cards about for free."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.chance import UNKNOWN, Manual
from ethyria_nb.core.engine.mind import RandomSource
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.core.engine.step import Step
from ethyria_nb.ethyria.board.cards import KINDS
from ethyria_nb.ethyria.board.legends import BIT, LEGENDS
from ethyria_nb.ethyria.bots.exact import NOTABLE, ExactMind, Terms, Values, arranged, square_of
from ethyria_nb.ethyria.bots.odds import face_down_odds
from ethyria_nb.ethyria.bots.patterns import cards_to_lay, layouts, recipes
from ethyria_nb.ethyria.rules.state import CLAIM, DRAWN, OVER, START, State

if TYPE_CHECKING:
    from ethyria_nb.ethyria.solo.rules import SoloWithDiscards

WON, LOST = 200.0, -100.0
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

Outcomes = list[tuple[float, State]]


@lru_cache(maxsize=256)
def needs(legends: tuple[str, ...], tools: str) -> tuple[tuple[str, int], ...]:
    """How many cards of each kind are worth keeping."""
    wanted = [tools, *(recipe for legend in legends for recipe in recipes(legend))]
    return tuple((kind, most) for kind in KINDS if (most := max(cards.count(kind) for cards in wanted)))


class Planner(ExactMind):
    rules: SoloWithDiscards
    samples = 6
    hint_samples = 64
    fixed_legend: ClassVar[str]
    """The Legend whose cards cannot be moved once they are laid."""
    vital: ClassVar[Mapping[str, float]]
    """What it costs to lose a card of each kind for good."""

    @abstractmethod
    def terms(self, state: State) -> dict[str, float]: ...

    @abstractmethod
    def free(self, state: State) -> int:
        """The squares whose cards can be replaced at no great loss."""

    @abstractmethod
    def to_move(self, state: State) -> str:
        """The kinds that may do good on another square, Legends aside."""

    def ended(self, state: State) -> bool:
        return state.phase == OVER or not (state.kingdom.face_down and state.deck)

    def evaluate(self, state: State, player: int) -> float:
        return sum(self.terms(state).values())

    def hand(self, state: State) -> str:
        """The card that can be laid next without a draw."""
        barred = state.own_discard and self.rules.rulings["own-discard"] == "forbidden"
        return state.drawn or ("" if barred else state.discard[:1])

    def projects(self, state: State) -> list[tuple[str, str, int]]:
        """The layouts of the first Legend for which the cards are at hand. One at a time keeps the plan steady."""
        cards = state.kingdom.cells + self.hand(state)
        for legend in state.legends:
            if legend != self.fixed_legend and LEGENDS[legend].pattern != "present":
                ready = [way for way in layouts(legend) if cards.count(way[1]) >= way[2] + (way[0] == way[1])]
                if ready := [way for way in ready if way[0] in cards]:
                    return ready
        return []

    def common_terms(self, state: State, free: int, tools: str) -> dict[str, float]:
        grid, hand = state.kingdom, self.hand(state)
        stock = 0.0
        for kind, most in needs(state.legends, tools):
            count = grid.cells.count(kind)
            stock += most if count >= most else count + IN_HAND * (kind == hand)
        ways = self.projects(state)
        nearly = NEARLY[min([cards_to_lay(grid, way, free) for way in ways])] if ways else 0.0
        buried = state.discard[1:] if hand and not state.drawn else state.discard
        # A claim frees the cards that were kept for it, which must not look like a loss.
        return {
            "legend": (LEGEND + SPARE_CARD) * len(state.claimed[0]),
            "pattern": nearly,
            "stock": SPARE_CARD * stock - sum([loss * buried.count(kind) for kind, loss in self.vital.items()]),
        }

    # What moves lead to

    def claimed(self, state: State, legend: str) -> State:
        row = tuple([name for name in state.legends if name != legend])
        return state.but(legends=row, claimed=((*state.claimed[0], legend),))

    def changed(self, state: State, square: int, card: str, pile: str, *, laid: bool) -> State:
        """The position after the card comes to lie on the square, and after the turn's claim."""
        rules, grid = self.rules, state.kingdom.put(square, card)
        may_claim = not state.has_claimed
        state = state.but(kingdoms=(grid,), discard=pile, drawn="", own_discard=True, has_claimed=False, phase=START)
        state = rules.after_change(state, square if laid else None, Step(Manual(), 0))
        if may_claim and (met := rules.claimable(state)) and rules.may_claim_after_action(state):
            return self.claimed(state, next(name for name in state.legends if BIT[name] & met))
        return state

    def laid(self, state: State, square: int) -> State:
        card, pile = (state.drawn, state.discard) if state.drawn else (state.discard[0], state.discard[1:])
        return self.changed(state, square, card, state.kingdom.cells[square] + pile, laid=True)

    def outcomes(self, known: State, move: Move, hidden: Mapping[str, float]) -> Outcomes:
        """The positions that a move may lead to, each with its chance. A card drawn stays unknown."""
        if move.verb == "arrange":
            return [(1.0, self.rules.after_change(arranged(known, move), None, Step(Manual(), 0)))]
        if move.verb == "claim":
            return [(1.0, self.claimed(known, move.args[0]))]
        if move.verb == "decline":
            return [(1.0, known)]
        if move.verb == "draw":
            last = len(known.deck) == 1 and self.rules.rulings["last-card"] != "played"
            return [(1.0, known.but(discard=UNKNOWN + known.discard, phase=OVER if last else START))]
        square = square_of(known, move)
        if move.verb == "reveal":
            pile = known.drawn + known.discard
            return [(odds, self.changed(known, square, card, pile, laid=False)) for card, odds in hidden.items()]
        return [(1.0, self.laid(known, square))]

    def sequels(self, state: State) -> Iterator[State]:
        """Where the card just picked up could go."""
        grid = state.kingdom
        for move in self.rules.actions["take"].moves(state):
            if grid.face_down != 1 << (square := square_of(state, move)):
                yield self.laid(state, square)

    def settled(self, state: State) -> bool:
        """Whether the next turn can be planned from here."""
        return not self.ended(state)

    def worth_moving(self, state: State) -> bool:
        if not (hand := self.hand(state)) or not self.settled(state):
            return False
        return hand in self.to_move(state) or any(hand in way[:2] for way in self.projects(state))

    # Choosing

    def values(self, known: State, breadth: int) -> Values:
        moves, hidden = self.rules.legal_moves(known), face_down_odds(self.rules.dealer, known)
        risk = sum(hidden.get(kind, 0) * loss for kind, loss in self.vital.items())
        values: Values = {}
        pickups: dict[Move, State] = {}
        for move in moves:
            outcomes = self.outcomes(known, move, hidden)
            values[move] = sum([odds * self.evaluate(state, 1) for odds, state in outcomes]) - TURN
            if move.verb == "reveal" and self.hand(outcomes[0][1]):
                values[move] -= BLIND
            elif move.verb in ("take", "place"):
                after = outcomes[0][1]
                if after.discard[0] == UNKNOWN and not self.hand(after):
                    values[move] -= risk
                elif breadth and self.worth_moving(after):
                    pickups[move] = after
        for move in sorted(pickups, key=lambda move: -values[move])[:breadth]:
            further = [self.evaluate(state, 1) - 2 * TURN for state in self.sequels(pickups[move])]
            values[move] = max([values[move], *further])
        return self.without_idling(known, values)

    def without_idling(self, known: State, values: Values) -> Values:
        """A swap that gains nothing ranks below getting on with the game, so that every game ends (SOLO-3)."""
        if known.phase == START:
            cells, now = known.kingdom.cells, self.evaluate(known, 1)
            swaps = [m for m in values if m.verb == "take" and cells[square_of(known, m)] != UNKNOWN]
            idle = [move for move in swaps if values[move] <= now]
            onward = max(value for move, value in values.items() if move not in idle)
            values |= {move: values[move] + min(0.0, onward - now) - TURN for move in idle}
        if known.phase in (START, DRAWN) and (claims := [move for move in values if move.verb == "claim"]):
            # Claiming early gives nothing up.
            values |= dict.fromkeys(claims, max(values.values()) + TURN)
        return values

    def greedy(self, known: State, player: int, rng: RandomSource) -> Move:
        return self.expert(known, player, rng, 0)

    # Explaining

    def changes(self, known: State, move: Move) -> Terms:
        before, changes = self.terms(known), dict[str, float]()
        for odds, state in self.outcomes(known, move, face_down_odds(self.rules.dealer, known)):
            after = self.terms(state)
            if "result" in after and "result" not in before:
                after, old = {"result": after["result"] - sum(before.values())}, {}
            else:
                old = before
            for name, value in after.items():
                changes[name] = changes.get(name, 0.0) + odds * (value - old.get(name, 0.0))
        if move.verb == "claim" or changes.get("legend", 0) >= LEGEND:
            return {"legend": LEGEND}
        return changes

    def best_draws(self, known: State) -> list[str]:
        if len(known.deck) == 1 and self.rules.rulings["last-card"] != "played":
            return []
        cells = known.kingdom.cells
        short = [kind for kind, most in needs(known.legends, "") if cells.count(kind) < most]
        return [] if self.rules.goal_met(known) else list(dict.fromkeys([*self.vital, *short]))

    def reason(self, known: State, player: int, move: Move, say: Voice) -> str:
        if move.verb in ("take", "place") and known.phase != CLAIM:
            after = self.laid(known, square_of(known, move))
            if self.worth_moving(after):
                best = max((self.evaluate(state, 1) for state in self.sequels(after)), default=LOST)
                if best > max(self.evaluate(known, 1), self.evaluate(after, 1)) + NOTABLE:
                    return say("aim.pick-up", card=after.discard[0])
        return super().reason(known, player, move, say)
