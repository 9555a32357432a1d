"""The second half of an action: which card, spot or space it goes to."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.paladins.model.state import Player, State, Task
from ethyria_nb.paladins.model.vocabulary import FAITH, GAP, INDEX, SILVER, STRENGTH, move, put
from ethyria_nb.paladins.rules.rewards import Price
from ethyria_nb.paladins.turn.decisions import Menu, short_of
from ethyria_nb.paladins.turn.queue import Turn, tasks_for

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins

SIDES = ("left", "middle")
"""P-DEV-2: the spaces that a Workshop may cover."""


class Terms(NamedTuple):
    """An action, and the terms on which it is taken."""

    action: str
    free: bool = False
    """Nothing is paid, and no Strength can be bought."""
    boost: tuple[str, int] = ("", 0)
    paladin: bool = True
    """Whether the Paladin's ability applies."""
    modes: tuple[str, ...] = ()
    """The verbs that a recruit may use."""


@lru_cache(maxsize=64)  # a row stays as it is for several turns
def row_moves(verbs: tuple[str, ...], places: tuple[str, ...], cards: tuple[str, ...]) -> tuple[Move, ...]:
    filled = [place for place, card in zip(places, cards, strict=True) if card != GAP]
    return tuple([move(verb, place) for verb in verbs for place in filled])


class Target(Menu):
    """`task.arg` is the action's `Terms`."""

    easiest: ClassVar[int] = 0
    """Which candidate's refusal best says why the action cannot be taken."""

    def obstacle(self, s: State, task: Task) -> Refusal | None:
        first = None
        for candidate in self._easiest_first(s, task):
            if (refused := self.bar(s, task, candidate)) is None:
                return None
            first = first or refused
        return first or Refusal(task.rule, "no-target", action=task.arg.action)

    def is_open(self, s: State, task: Task) -> bool:
        return self.obstacle(s, task) is None

    def _easiest_first(self, s: State, task: Task) -> Iterable[Move]:
        return tuple(self.candidates(s, task))[::-1] if self.easiest else self.candidates(s, task)

    def absent(self, s: State, task: Task, chosen: Move) -> Refusal:
        return Refusal(task.rule, "empty-place")

    def too_low(self, p: Player, task: Task, attribute: str, needs: int) -> Refusal | None:
        return self.rules.too_low(p, task.arg, attribute, needs, task.rule)


class Spots(Target):
    """P-COM-1, P-GAR-1, P-SPOT-1"""

    kind, verbs = "spot", ("spot",)

    def __init__(self, rules: Paladins) -> None:
        super().__init__(rules)
        self._open = {name: move("spot", name) for name in rules.open_spots}
        self._by_threshold = {
            action: sorted(self._open.values(), key=partial(self._threshold, action))
            for action in ("commission", "garrison")
        }

    def spellings(self) -> Iterable[Move]:
        return (move("spot", name) for name in self.rules.spots)

    def candidates(self, s: State, task: Task) -> Iterable[Move]:
        taken = self._taken(s)
        return [spot for name, spot in self._open.items() if name not in taken]

    def absent(self, s: State, task: Task, chosen: Move) -> Refusal:
        return Refusal("P-SPOT-1", "spot-taken") if chosen.args[0] in self._open else Refusal("P-SET-6", "spot-closed")

    @staticmethod
    def _taken(s: State) -> tuple[str, ...]:
        taken: tuple[str, ...] = ()
        for p in s.players:
            taken += p.monks + p.outposts
        return taken

    def _threshold(self, action: str, chosen: Move) -> tuple[str, int]:
        region = self.rules.regions[self.rules.spots[chosen.args[0]].region]
        return (FAITH, region.faith) if action == "commission" else (STRENGTH, region.strength)

    def bar(self, s: State, task: Task, chosen: Move) -> Refusal | None:
        return self.too_low(s.players[task.seat - 1], task, *self._threshold(task.arg.action, chosen))

    def obstacle(self, s: State, task: Task) -> Refusal | None:
        taken = self._taken(s)
        for spot in self._by_threshold[task.arg.action]:
            if spot.args[0] not in taken:
                return self.bar(s, task, spot)
        return Refusal("P-SPOT-1", "no-target", action=task.arg.action)

    def ask(self, s: State, task: Task) -> Phrase:
        return phrase(f"ask.{task.arg.action}")

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        p, name, action = t.of(task.seat), chosen.args[0], task.arg.action
        use = self.rules.next_use(p, action)
        if action == "commission":
            p.monks += (name,)
        else:
            p.outposts += (name,)
        t.tell(task.seat, action, task.rule, spot=name)
        t.give(self.rules.spots[name].reward, task.seat, task.rule)
        t.give(use.reward, task.seat, task.rule)


class Outsiders(Target):
    """P-ATT-1, P-ATT-2, P-CONV-1"""

    kind, verbs = "outsider", ("outsider",)

    def spellings(self) -> Iterable[Move]:
        return (move("outsider", place) for place in self.rules.regions)

    def candidates(self, s: State, task: Task) -> Iterable[Move]:
        return row_moves(self.verbs, self.rules.outsider_row.places, s.outsiders.row)

    def price(self, p: Player, terms: Terms, place: str) -> Price:
        """For the Strength that an attack lacks."""
        lacking = self.rules.regions[place].strength - self.rules.level(p, STRENGTH, terms)
        return self.rules.price(p, terms, Price(SILVER, max(0, (lacking + 1) // 2)))

    def bar(self, s: State, task: Task, chosen: Move) -> Refusal | None:
        p, terms, region = s.players[task.seat - 1], task.arg, self.rules.regions[chosen.args[0]]
        if terms.action == "convert":
            return self.too_low(p, task, FAITH, region.faith)
        if task.seat == self.rules.robot:
            return self.too_low(p, task, STRENGTH, region.strength)
        if region.strength <= (have := self.rules.level(p, STRENGTH, terms)):
            return None
        if terms.free:
            return Refusal(task.rule, "unbought", needs=region.strength, have=have)
        if (price := self.price(p, terms, region.id)).within_reach(p):
            return None
        return Refusal("P-ATT-2", "weak", needs=region.strength, have=have, cost=price.amount, silver=p.silver)

    def ask(self, s: State, task: Task) -> Phrase:
        return phrase(f"ask.{task.arg.action}")

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        p, place, action = t.of(task.seat), chosen.args[0], task.arg.action
        row = self.rules.outsiders[self.rules.outsider_row.take(t, place)]
        t.tell(task.seat, action, task.rule, card=row.id)
        if action == "attack":
            p.attacked += (row.id,)
            t.give(row.attack, task.seat, task.rule)
            t.push(*self.price(p, task.arg, place).tasks(task.seat, "P-ATT-2"))
        else:
            t.give(self.rules.next_use(p, action).reward, task.seat, task.rule)
            p.converted += (row.id,)
            t.give(row.convert, task.seat, task.rule)
        self.rules.outsider_row.uncover(t, place)


class Recruit(Target):
    """P-REC-1 to P-REC-4, P-REW-5"""

    kind, easiest = "recruit", -1
    verbs = ("hire", "discard")

    def spellings(self) -> Iterable[Move]:
        return (move(verb, place) for verb in self.verbs for place in self.rules.townsfolk_row.places)

    def candidates(self, s: State, task: Task) -> Iterable[Move]:
        return row_moves(task.arg.modes, self.rules.townsfolk_row.places, s.townsfolk.row)

    def absent(self, s: State, task: Task, chosen: Move) -> Refusal:
        if chosen.verb in task.arg.modes:
            return super().absent(s, task, chosen)
        return Refusal(task.rule if task.arg.free else "P-WORK-4", "not-now", what=self.ask(s, task))

    def price(self, p: Player, terms: Terms, place: str) -> Price:
        slot = self.rules.slots[place]
        return self.rules.price(p, terms, Price(SILVER, slot.silver, "whole" if slot.debt else ""))

    def bar(self, s: State, task: Task, chosen: Move) -> Refusal | None:
        p = s.players[task.seat - 1]
        return short_of(p, self.price(p, task.arg, chosen.args[0]), "recruit", "P-REC-1")

    def ask(self, s: State, task: Task) -> Phrase:
        return phrase(f"ask.{'-or-'.join(task.arg.modes)}{'-free' if task.arg.free else ''}")

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        p, place, line = t.of(task.seat), chosen.args[0], self.rules.townsfolk_row
        row, rule = self.rules.townsfolk[line.take(t, place)], "P-REC-4" if chosen.verb == "hire" else "P-REC-3"
        t.tell(task.seat, chosen.verb, task.rule if task.arg.free else rule, card=row.id)
        if chosen.verb == "hire":
            p.hired += (row.id,)
        else:
            line.discard(t, row.id)
        t.give(row.hire if chosen.verb == "hire" else row.discard, task.seat, rule)
        price = self.price(p, task.arg, place)
        t.push(*price.tasks(task.seat, "P-REC-2" if self.rules.slots[place].debt else "P-REC-1"))
        line.uncover(t, place)


class Jars(Target):
    """P-ABS-1"""

    kind, verbs = "jar", ("jar",)

    def spellings(self) -> Iterable[Move]:
        return (move("jar", name) for name in self.rules.bonuses)

    def candidates(self, s: State, task: Task) -> Iterable[Move]:
        used = s.players[task.seat - 1].jars
        return (move("jar", name) for name in self.rules.bonuses if name not in used)

    def absent(self, s: State, task: Task, chosen: Move) -> Refusal:
        return Refusal(task.rule, "jar-used")

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        p, bonus = t.of(task.seat), self.rules.bonuses[chosen.args[0]]
        use = self.rules.next_use(p, "absolve")
        p.jars += (bonus.id,)
        t.tell(task.seat, "absolve", task.rule, space=bonus.id, reward=bonus.reward)
        t.push(*tasks_for(bonus.reward, task.seat, task.rule), *tasks_for(use.reward, task.seat, task.rule))


@lru_cache(maxsize=4096)
def _uncovered(actions: tuple[str, ...], shops: tuple[int, ...]) -> tuple[Move, ...]:
    spaces = ((name, n, side) for name in actions for n, side in enumerate(SIDES))
    return tuple(move("workshop", name, side) for name, n, side in spaces if not shops[INDEX[name]] >> n & 1)


class Workshops(Target):
    """P-DEV-1 to P-DEV-5"""

    kind, verbs = "workshop", ("workshop",)

    def spellings(self) -> Iterable[Move]:
        return (move("workshop", name, side) for name in self.rules.actions for side in (*SIDES, "right"))

    def candidates(self, s: State, task: Task) -> Iterable[Move]:
        return _uncovered(self.rules.right_side, s.players[task.seat - 1].shops)

    def absent(self, s: State, task: Task, chosen: Move) -> Refusal:
        name, side = chosen.args
        return Refusal("P-DEV-2", "covered" if name in self.rules.right_side and side in SIDES else None)

    def cover(self, t: Turn, task: Task, chosen: Move) -> None:
        (name, side), p = chosen.args, t.of(task.seat)
        action, space = INDEX[name], SIDES.index(side)
        p.shops = put(p.shops, action, p.shops[action] | 1 << space)
        t.tell(task.seat, "workshop", task.rule, action=name, side=side)
        if p.placed[action] and (worker := p.placed[action][space]):
            p.placed = put(p.placed, action, put(p.placed[action], space, ""))
            t.tell(task.seat, "evict", "P-DEV-5", worker=worker)

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        self.cover(t, task, chosen)
        p = t.of(task.seat)
        t.give(self.rules.next_use(p, "develop").reward, task.seat, "P-DEV-4")
        p.developed += 1
