"""The solo opponent's turn: what it tries, and what it falls back on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from ethyria_nb.core.base.words import phrase
from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.paladins.cards.schema import Spot
from ethyria_nb.paladins.model.state import NOTHING_PLACED, Player, State, Task
from ethyria_nb.paladins.model.vocabulary import DECK, INDEX, LABOURER, SILVER, WORKERS, Gain, StandIn, move, put
from ethyria_nb.paladins.model.workers import counted
from ethyria_nb.paladins.opponent.gains import OpponentGains
from ethyria_nb.paladins.rules.actions.choosing import SharedSpaces
from ethyria_nb.paladins.rules.actions.target import Terms
from ethyria_nb.paladins.turn.queue import Turn

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins

FALLBACKS = ("recruit", "pray", "trade", "conspire", "rest")
"""P-AI-18"""
_LEFT_RULES = dict(zip(FALLBACKS, ("P-AI-22", "P-AI-23", "P-AI-24", "P-AI-25", "P-AI-26"), strict=True))
_LIKES = ("free-recruit", "pay-debt", "pray", "workers", "worker", SILVER, "remove-suspicion", "other")
"""P-AI-27"""


def _liking(spot: Spot) -> str:
    gains = list(spot.reward.gains())
    if workers := sum(gain.n for gain in gains if gain.kind in WORKERS):
        return "workers" if workers > 1 else "worker"
    return gains[0].kind if gains and gains[0].kind in _LIKES else "other"


class Opponent(OpponentGains):
    difficulties: ClassVar[dict[str, int]] = {"easy": 1, "standard": 3, "hard": 5}
    """P-AI-5: how many Orders give it a Workshop. The second is the default."""
    action_rules: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("commission", "garrison"), "P-AI-27"),
        **{"absolve": "P-AI-28", "fortify": "P-AI-29", "attack": "P-AI-30", "convert": "P-AI-31"},
    }

    def __init__(self, rules: Paladins) -> None:
        super().__init__(rules)
        self._likings = {name: _liking(spot) for name, spot in rules.spots.items()}
        self.effects |= {
            "scheme": self.take_turn,
            "end-turn": self.end_turn,
            "spot": self.place_piece,
            "outsider": self.aim,
            "recruit": self.aim,
        }

    def new_player(self) -> Player:
        """P-AI-1 to P-AI-3"""
        return Player(stack=("influence", "faith", "strength"))

    def add_workshop(self, t: Turn, action: str, rule: str) -> None:
        p = t.of(self.seat)
        p.shops = put(p.shops, INDEX[action], 3 if p.shops[INDEX[action]] else 1)
        t.tell(self.seat, "ai-workshop", rule, action=action)

    def workers_due(self, s: State) -> int:
        """P-AI-10"""
        return s.round + 3

    def start_round(self, t: Turn) -> None:
        s = t.s
        if s.round <= len(s.orders):
            self.add_workshop(t, self.rules.orders[s.orders[s.round - 1]].action, "P-AI-7")
        if s.open_favours and (aside := s.schemes.row):
            s.schemes = s.schemes._replace(row=aside[1:], discard=(*s.schemes.discard, aside[0]))
            t.tell(self.seat, "ai-favour-scheme", "P-AI-8")
        t.of(self.seat).pool = counted((LABOURER,) * self.workers_due(s))
        t.tell(self.seat, "ai-workers", "P-AI-10", n=self.workers_due(s))

    # Its turn

    def take_turn(self, t: Turn, task: Task) -> None:
        """P-AI-16, P-AI-18, P-AI-21"""
        t.push(Task("end-turn", self.seat, "P-AI-20"))
        if not t.of(self.seat).pool[0]:
            return
        if not t.s.schemes.deck:
            t.reshuffle("schemes", "P-AI-21")
        wanted = "rest"
        if t.s.schemes.deck:
            card = t.draw("schemes", task.rule)
            t.discard("schemes", card)
            t.tell(self.seat, "scheme", task.rule, card=card)
            wanted = self.rules.schemes[card].action
        if not self.attempt(t, wanted):
            t.tell(self.seat, "ai-fallback", "P-AI-18")
            next(name for name in FALLBACKS if name != wanted and self.attempt(t, name))

    def end_turn(self, t: Turn, task: Task) -> None:
        """P-AI-20, P-AI-36"""
        p = t.of(self.seat)
        if not p.passed and not p.pool[0]:
            t.tell(self.seat, "ai-done", task.rule)
        if p.passed or not p.pool[0]:
            p.passed, p.pool, p.placed = True, counted(()), NOTHING_PLACED

    def attempt(self, t: Turn, name: str) -> bool:
        """Take an action if it can, and else log why not."""
        if name == "order":
            return self.follow_orders(t)
        if name == "favour":
            return self.use_favour(t)
        p, rule = t.of(self.seat), _LEFT_RULES.get(name) or self.action_rules[name]
        needed = 1 if name in FALLBACKS else 3 - p.shops[INDEX[name]].bit_count()  # P-AI-17, P-AI-19
        terms = Terms(name, free=True, modes=("discard",))
        if name != "rest" and p.placed[INDEX[name]]:
            return self.cannot(t, name, Refusal("P-AI-19" if name in FALLBACKS else "P-AI-17", "occupied"))
        if p.pool[0] < needed:
            return self.cannot(t, name, Refusal("P-AI-17", "workers", needs=needed, have=p.pool[0]))
        if name not in FALLBACKS[1:] and (refused := self.obstacle(t.s, terms)):
            return self.cannot(t, name, refused, rule)
        p.pool = put(p.pool, 0, p.pool[0] - needed)
        t.tell(self.seat, "ai-act", rule, action=name, n=StandIn(needed) if name in FALLBACKS[1:] else needed)
        if name != "rest":
            p.placed = put(p.placed, INDEX[name], (LABOURER,) * needed)
        if name in FALLBACKS[1:]:
            self.left_side(t, name, rule)
        else:
            self.rules.actions[name].perform(t, self.seat, terms)
        return True

    def cannot(self, t: Turn, name: str, refused: Refusal, rule: str = "") -> bool:
        why = phrase(f"ai-why.{refused.why}", **refused.data)
        t.tell(self.seat, "ai-cannot", rule or refused.rule, action=name, why=why)
        return False

    def obstacle(self, s: State, terms: Terms) -> Refusal | None:
        action = self.rules.actions[terms.action]
        refused = action.obstacle(s, self.seat, terms)
        if not refused and action.target == "spot" and not self.best_spot(s, Task("spot", self.seat, "", terms)):
            return Refusal("P-AI-27", "no-debt")
        return refused

    def left_side(self, t: Turn, name: str, rule: str) -> None:
        p = t.of(self.seat)
        if name == "pray":
            self.pray(t, Task(name, self.seat, rule, Gain(name)))
        elif name == "conspire":
            t.push(Task(LABOURER, self.seat, rule, Gain(LABOURER, 2)), Task("suspicion", self.seat, rule))
        else:
            p.passed = name == "rest"
            self.advance(t, 1 + p.pool[0] * p.passed, rule)

    def follow_orders(self, t: Turn) -> bool:
        """P-AI-32"""
        rules, p = self.rules, t.s.players[self.seat - 1]
        orders = [rules.orders[card] for card in reversed(t.s.open_orders)]
        unmet = [order for order in orders if rules.count(p, order.action) < order.count]
        t.tell(
            self.seat,
            "ai-orders" if unmet else "ai-orders-met",
            "P-AI-32",
            actions=[o.action for o in unmet or orders[:1]],
        )
        if any(self.attempt(t, order.action) for order in unmet or orders[:1]):
            return True
        fulfilled = [order.action for order in orders if order not in unmet]
        if not (unmet and fulfilled) or rules.rulings["opponent-orders"] == "unmet-only":
            return False
        t.tell(self.seat, "ai-orders-fulfilled", "P-AI-32", actions=fulfilled)
        return any(self.attempt(t, action) for action in fulfilled)

    def use_favour(self, t: Turn) -> bool:
        """P-AI-33"""
        favours = self.rules.shared["favour"]
        start = t.s.players[self.seat - 1].marker % favours.count
        places = [(start + n) % favours.count for n in range(favours.count)]
        return self.use_space(t, favours, places, "P-AI-33") or self.cannot(
            t, "favour", Refusal("P-AI-33", "no-favour")
        )

    def use_space(self, t: Turn, spaces: SharedSpaces, places: Sequence[int], rule: str) -> bool:
        if (at := next((at for at in places if spaces.closed(t.s, at) is None), None)) is None:
            return False
        t.tell(self.seat, f"ai-{spaces.name}", rule, marker=t.s.players[self.seat - 1].marker + 1, place=at + 1)
        spaces.take(t, self.seat, move(spaces.name, str(at + 1), LABOURER))
        return True

    # Its targets

    def best_spot(self, s: State, task: Task) -> Move | None:
        owes = s.players[self.seat - 1].debts
        spots = [m for m in self.rules.menus["spot"].moves(s, task) if owes or self._likings[m.args[0]] != "pay-debt"]
        return min(spots, key=lambda spot: _LIKES.index(self._likings[spot.args[0]]), default=None)

    def place_piece(self, t: Turn, task: Task) -> None:
        if spot := self.best_spot(t.s, task):
            t.tell(self.seat, "ai-spot", "P-AI-27", reward=self.rules.spots[spot.args[0]].reward)
            self.rules.menus["spot"].resolve(t, task, spot)

    def aim(self, t: Turn, task: Task) -> None:
        """P-AI-14, P-AI-22. The top of a face-up deck comes last."""
        menu, marker = self.rules.menus[task.kind], t.s.players[self.seat - 1].marker
        row = self.rules.townsfolk_row if task.kind == "recruit" else self.rules.outsider_row
        places = [place for place in row.places if place != DECK]
        order = [*places[marker:], *places[:marker], DECK]
        task = task._replace(arg=task.arg._replace(modes=("discard",)))
        if chosen := min(menu.moves(t.s, task), key=lambda m: order.index(m.args[0]), default=None):
            t.tell(self.seat, "ai-aim", "P-AI-14", marker=marker + 1, place=chosen.args[0])
            menu.resolve(t, task._replace(rule="P-AI-22") if task.kind == "recruit" else task, chosen)
        else:
            t.tell(self.seat, "no-choice", "P-WORK-9", what=menu.ask(t.s, task))
