"""Which of a decision's many moves are worth trying."""

from __future__ import annotations

from functools import lru_cache

from ethyria_nb.core.engine.moves import Move
from ethyria_nb.paladins.bots.evaluation import Outlook
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import CRIMINAL, INDEX, LABOURER, WORKERS, Reward
from ethyria_nb.paladins.model.workers import Pool, crews_in

_TRIED = {"workshop": 1, "set-down": 1, "lift": 1, "choose": 3}
_USUALLY = 2


def aim(move: Move) -> tuple[str, ...]:
    """The move with the colours of its workers left out."""
    return move.verb, *("" if word in WORKERS else word for word in move.args)


@lru_cache(maxsize=1 << 15)
def cheapest_crews(moves: tuple[Move, ...], pool: Pool) -> tuple[Move, ...]:
    """For each aim, the crew that is missed least: Labourers, then the commonest colours, then Criminals."""
    cost = {worker: 1 + 1 / max(1, pool[INDEX[worker]]) for worker in WORKERS} | {LABOURER: 0, CRIMINAL: 3}
    best: dict[tuple[str, ...], Move] = {}
    for move in sorted(moves, key=lambda move: sum(cost.get(word, 0) for word in move.args)):
        best.setdefault(aim(move), move)
    return tuple(best.values())


class Shortlist:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.rules = outlook, outlook.rules
        self._worth = lru_cache(1024)(outlook.worth)

    def moves(self, s: State, seat: int, *, wide: bool) -> list[Move]:
        """Only one crew is tried for an action. Unless `wide`, so are only the likeliest cards and spaces."""
        rules, kind, pool = self.rules, s.queue[0].kind, s.players[seat - 1].pool
        if kind == "act":
            found: list[Move] = []
            crews = crews_in(pool)
            for opening in rules.openings.values() if crews else (rules.openings["pass"],):
                if moves := opening.moves(s, seat, crews):
                    found += cheapest_crews(moves, pool) if len(moves) > 1 else moves
            return found
        found, tried = list(rules.legal_moves(s)), _TRIED.get(kind, _USUALLY)
        if wide or len(found) <= tried or kind == "tavern":
            return found
        # Moves that promise the very same are nearly always the same reward in two places.
        uses = self.outlook.uses(s, s.players[seat - 1])
        by_promise = {self.promise(s, seat, move, uses): move for move in reversed(found)}
        return [by_promise[promise] for promise in sorted(by_promise, reverse=True)[:tried]]

    def worth(self, s: State, seat: int, reward: Reward) -> float:
        gains = reward.gains()
        idle = len(gains) == 1 and gains[0].kind.endswith("-debt") and not s.players[seat - 1].debts
        return 0.0 if idle else self._worth(reward)

    def promise(self, s: State, seat: int, move: Move, uses: dict[str, float]) -> float:
        """A guess at a move's worth, without playing it."""
        rules, p, verb, what = self.rules, s.players[seat - 1], move.verb, move.args[0] if move.args else ""
        if verb in ("spot", "jar"):
            return self.worth(s, seat, (rules.spots[what] if verb == "spot" else rules.bonuses[what]).reward)
        if verb in ("hire", "discard"):
            card, terms = rules.townsfolk[rules.townsfolk_row.card(s, what)], s.queue[0].arg
            price = 0 if terms.free else rules.slots[what].silver / 2
            if verb == "discard":
                return self.worth(s, seat, card.discard) - price
            return self._worth(card.hire) + self._worth(card.ability) * uses.get(card.trigger, 0.0) - price
        if verb == "outsider":
            outsider = rules.outsiders[rules.outsider_row.card(s, what)]
            if s.queue[0].arg.action == "convert":
                return self._worth(outsider.convert) + outsider.plus + 1 / outsider.per
            lacking = max(0, rules.regions[what].strength - rules.level(p, "strength"))
            return self.worth(s, seat, outsider.attack) - lacking / 3
        if verb == "workshop":
            return uses[what] + (move.args[1] == "left") / 10 + (not p.placed[INDEX[what]]) / 2
        if verb == "clear":
            return (what in rules.right_side) + p.shops[INDEX[what]].bit_count() + INDEX[what] / 100
        if verb == "keep":
            return len(set(move.args) - {LABOURER}) + move.args.count(CRIMINAL) - move.args.count(LABOURER) / 2
        return -rules.legal_moves(s).index(move) / 100
