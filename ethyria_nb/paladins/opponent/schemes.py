"""The solo opponent's turn: what its Scheme card makes it try, and what it falls back on."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal

from ethyria_nb.core.base.moves import Refusal
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.paladins.cards.schema import SchemeAction
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.context.seats import OPPONENT
from ethyria_nb.paladins.model.crews import LARGEST_CREW
from ethyria_nb.paladins.model.player import NOTHING_PLACED, Player
from ethyria_nb.paladins.model.rewards import Gain, StandIn, Terms
from ethyria_nb.paladins.model.state import Pile, State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.vocabulary import SIDES, ActionName, Cards
from ethyria_nb.paladins.model.workers import EMPTY_POOL, pool_of
from ethyria_nb.paladins.opponent.gains import COLOURLESS, OpponentGains
from ethyria_nb.paladins.opponent.targets import OpponentTargets
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.favour import FAVOURS
from ethyria_nb.paladins.rules.actions.shared_spaces import SharedSpaces
from ethyria_nb.paladins.rules.rewards import DrawSuspicion, GainWorkers
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Effect, Substitutes

Attempt = Literal[ActionName, "rest"]

FALLBACKS: dict[Attempt, str] = {
    "recruit": "P-AI-22",
    "pray": "P-AI-23",
    "trade": "P-AI-24",
    "conspire": "P-AI-25",
    "rest": "P-AI-26",
}
"""P-AI-18: what it tries, in this order, when its Scheme fails. Each has its rule."""


class PlayScheme(Task, key="scheme"):
    """`Opponent.play_scheme` carries it out."""


class RanOutOfWorkers(PlayerEvent, key="ai-done"):
    pass


class EndOpponentTurn(Effect, key="end-turn"):
    """P-AI-20, P-AI-36: it leaves the round when it rests, or has no workers left."""

    def happen(self, turn: Turn) -> None:
        opponent = turn.player(self.seat)
        if not opponent.passed:
            if opponent.workers(COLOURLESS):
                return
            turn.log(RanOutOfWorkers(self.seat), self.rule)
        opponent.passed = True
        opponent.pool = EMPTY_POOL
        opponent.placed = NOTHING_PLACED


class GotWorkshop(PlayerEvent, key="ai-workshop"):
    action: ActionName


class GotFavourScheme(PlayerEvent, key="ai-favour-scheme"):
    pass


class GotWorkers(PlayerEvent, key="ai-workers"):
    n: int


class DrewScheme(PlayerEvent, key="scheme"):
    card: str


class FellBack(PlayerEvent, key="ai-fallback"):
    pass


class OpponentActed(PlayerEvent, key="ai-act"):
    action: Attempt
    n: int


class CouldNotAct(PlayerEvent, key="ai-cannot"):
    action: SchemeAction
    why: Phrase


class TriedOrders(PlayerEvent):
    actions: list[ActionName]


class TriedUnmetOrders(TriedOrders, key="ai-orders"):
    pass


class HadMetAllOrders(TriedOrders, key="ai-orders-met"):
    pass


class TriedMetOrders(TriedOrders, key="ai-orders-fulfilled"):
    pass


class PickedSpace(PlayerEvent):
    marker: int
    place: int


class PickedFavour(PickedSpace, key="ai-favour"):
    pass


class Opponent:
    difficulties: ClassVar[Mapping[str, int]] = {"easy": 1, "standard": 3, "hard": 5}
    """P-AI-5: how many Orders give it a Workshop."""
    default_difficulty: ClassVar[str] = "standard"
    difficulty_rule: ClassVar[str] = "P-AI-5"
    action_rules: ClassVar[Mapping[Attempt, str]] = {
        **FALLBACKS,
        "commission": "P-AI-27",
        "garrison": "P-AI-27",
        "absolve": "P-AI-28",
        "fortify": "P-AI-29",
        "attack": "P-AI-30",
        "convert": "P-AI-31",
    }
    gains_kind: ClassVar[type[OpponentGains]] = OpponentGains
    targets_kind: ClassVar[type[OpponentTargets]] = OpponentTargets

    def __init__(
        self, context: Context, actions: Mapping[ActionName, Action], targets: OpponentTargets | None = None
    ) -> None:
        """`targets` is all that looks at the shared table. Beside a real table, it is one that asks the player."""
        self.context = context
        self.actions = actions
        self.gains = self.gains_kind()
        self.targets = targets or self.targets_kind(context, actions)
        self.substitutes = Substitutes()
        self.substitutes.add(PlayScheme, self.play_scheme)
        self.gains.add_to(self.substitutes)
        self.targets.add_to(self.substitutes)

    # Setup and rounds

    def new_player(self) -> Player:
        """P-AI-1 to P-AI-3"""
        return Player(attribute_order=("influence", "faith", "strength"))

    def set_difficulty(self, turn: Turn, orders: Cards) -> None:
        for order in orders:
            _add_workshop(turn, order, self.difficulty_rule)

    def workers_due(self, opponent: Player, round_number: int) -> int:
        """P-AI-10"""
        return round_number + 3

    def start_round(self, turn: Turn) -> None:
        state = turn.state
        if state.round <= len(state.orders):
            _add_workshop(turn, state.orders[state.round - 1], "P-AI-7")

        aside, deck, discard = state.schemes
        if state.open_favours and aside:
            state.schemes = Pile(aside[1:], deck, (*discard, aside[0]))
            turn.log(GotFavourScheme(OPPONENT), "P-AI-8")

        opponent = turn.player(OPPONENT)
        workers = self.workers_due(opponent, state.round)
        opponent.pool = pool_of((COLOURLESS,) * workers)
        turn.log(GotWorkers(OPPONENT, workers), "P-AI-10")

    # Its turn

    def turn_tasks(self, seat: int) -> list[Task]:
        return [PlayScheme(seat, "P-AI-16"), EndOpponentTurn(seat, "P-AI-20")]

    def play_scheme(self, turn: Turn, task: PlayScheme) -> None:
        """P-AI-16, P-AI-18"""
        if not turn.state.player(OPPONENT).workers(COLOURLESS):
            return
        wanted = _draw_scheme(turn, task.rule)
        if self._follow_scheme(turn, wanted):
            return
        turn.log(FellBack(OPPONENT), "P-AI-18")
        for fallback in FALLBACKS:
            if fallback != wanted and self._attempt(turn, fallback):
                return

    # Each of these returns whether the opponent did something. If it did not, the log says why.

    def _follow_scheme(self, turn: Turn, wanted: SchemeAction) -> bool:
        if wanted == "order":
            return self._follow_orders(turn)
        if wanted == "favour":
            return self.use_favour(turn)
        return self._attempt(turn, wanted)

    def _attempt(self, turn: Turn, name: Attempt) -> bool:
        opponent = turn.player(OPPONENT)
        needed = workers_needed(opponent, name)
        refusal = self.refuse_attempt(turn.state, name, needed)
        if refusal:
            _log_refusal(turn, name, refusal)
            return False

        opponent.add_workers(COLOURLESS, -needed)
        if name != "rest":
            opponent.place(name, (COLOURLESS,) * needed)
        rule = self.action_rules[name]
        if name in ("pray", "trade", "conspire", "rest"):
            turn.log(OpponentActed(OPPONENT, name, StandIn(needed)), rule)
        else:
            turn.log(OpponentActed(OPPONENT, name, needed), rule)
        self._act(turn, name, rule)
        return True

    def refuse_attempt(self, state: State, name: Attempt, needed: int) -> Refusal | None:
        opponent = state.player(OPPONENT)
        if name != "rest" and opponent.placed_on(name):
            return Refusal("P-AI-19" if name in FALLBACKS else "P-AI-17", "occupied")
        workers = opponent.workers(COLOURLESS)
        if workers < needed:
            return Refusal("P-AI-17", "workers", needs=needed, have=workers)
        if name == "rest" or name in ("pray", "trade", "conspire"):
            return None
        refusal = self.targets.refuse_terms(state, Terms(name, free=True))
        if refusal:
            return Refusal(self.action_rules[name], refusal.why, **refusal.data)
        return None

    def _act(self, turn: Turn, name: Attempt, rule: str) -> None:
        if name == "pray":
            self.gains.pray(turn)
        elif name == "trade":
            self.gains.advance_marker(turn, 1, rule)
        elif name == "conspire":
            turn.then(GainWorkers(OPPONENT, rule, Gain(COLOURLESS, 2)), DrawSuspicion(OPPONENT, rule))
        elif name == "rest":
            opponent = turn.player(OPPONENT)
            opponent.passed = True
            self.gains.advance_marker(turn, 1 + opponent.workers(COLOURLESS), rule)
        else:
            turn.then(*self.actions[name].tasks(turn, OPPONENT, Terms(name, free=True)))

    def _follow_orders(self, turn: Turn) -> bool:
        """P-AI-32: it works on the newest Order that it has not met."""
        opponent = turn.state.player(OPPONENT)
        orders = [turn.components.orders[card] for card in reversed(turn.state.open_orders)]
        unmet = [order.action for order in orders if opponent.count(order.action) < order.count]
        met = [order.action for order in orders if opponent.count(order.action) >= order.count]
        if not unmet:
            return self._try_orders(turn, HadMetAllOrders(OPPONENT, met[:1]))
        if self._try_orders(turn, TriedUnmetOrders(OPPONENT, unmet)):
            return True
        if not met or self.context.rulings["opponent-orders"] == "unmet-only":
            return False
        return self._try_orders(turn, TriedMetOrders(OPPONENT, met))

    def _try_orders(self, turn: Turn, event: TriedOrders) -> bool:
        turn.log(event, "P-AI-32")
        return any(self._attempt(turn, action) for action in event.actions)

    def use_favour(self, turn: Turn) -> bool:
        """P-AI-33: it takes the first vacant Favour, from its marker's place on."""
        marker = turn.state.player(OPPONENT).marker
        indexes = [(marker + step) % FAVOURS.count for step in range(FAVOURS.count)]
        if self.use_first_space(turn, FAVOURS, indexes, PickedFavour, "P-AI-33"):
            return True
        _log_refusal(turn, "favour", Refusal("P-AI-33", "no-favour"))
        return False

    def use_first_space(
        self, turn: Turn, spaces: SharedSpaces, indexes: Sequence[int], event: type[PickedSpace], rule: str
    ) -> bool:
        """Whether one of these spaces was vacant, and so was used."""
        index = self.targets.first_vacant(turn.state, spaces, indexes)
        if index is None:
            return False
        turn.log(event(OPPONENT, turn.state.player(OPPONENT).marker + 1, index + 1), rule)
        spaces.use(turn, OPPONENT, index, COLOURLESS)
        return True


def _add_workshop(turn: Turn, order: str, rule: str) -> None:
    """It goes on the action that an Order names."""
    opponent = turn.player(OPPONENT)
    action = turn.components.orders[order].action
    covered = len(opponent.workshops_on(action))
    opponent.set_workshops(action, SIDES[: covered + 1])
    turn.log(GotWorkshop(OPPONENT, action), rule)


def _draw_scheme(turn: Turn, rule: str) -> SchemeAction:
    """P-AI-21: an empty deck is made anew from its discards."""
    if not turn.state.schemes.deck:
        turn.reshuffle("schemes", "P-AI-21")
    if not turn.state.schemes.deck:
        return "rest"
    card = turn.draw("schemes", rule)
    turn.discard("schemes", card)
    turn.log(DrewScheme(OPPONENT, card), rule)
    return turn.components.schemes[card].action


def workers_needed(opponent: Player, name: Attempt) -> int:
    """P-AI-17, P-AI-19"""
    if name == "rest" or name in FALLBACKS:
        return 1
    return LARGEST_CREW - len(opponent.workshops_on(name))


def _log_refusal(turn: Turn, name: SchemeAction, refusal: Refusal) -> None:
    why = phrase(f"ai-why.{refusal.why}", **refusal.data)
    turn.log(CouldNotAct(OPPONENT, name, why), refusal.rule)
