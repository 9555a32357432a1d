"""The actions of a player's board: what each takes, tests and sets going."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING, ClassVar

from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.paladins.model.state import Cards, Player, State, Task
from ethyria_nb.paladins.model.vocabulary import (  # fmt: skip
    ANY,
    CLERIC,
    CRIMINAL,
    FIGHTER,
    INDEX,
    INFLUENCE,
    MERCHANT,
    PROVISION,
    SCOUT,
    SILVER,
    STRENGTH,
    WORKERS,
    Gain,
    move,
    put,
)
from ethyria_nb.paladins.model.workers import COVERED, crews_for, gathered, has, moves_of, seating, uncovered, without
from ethyria_nb.paladins.rules.actions.target import Target, Terms
from ethyria_nb.paladins.rules.rewards import FREE, Price, nothing, one_by_one
from ethyria_nb.paladins.turn.decisions import as_gains, short_of
from ethyria_nb.paladins.turn.queue import Turn, tasks_for

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins


class Action:
    name: ClassVar[str]
    rule: ClassVar[str]
    spaces: ClassVar[Cards]
    optional_second: ClassVar[bool] = False
    """P-WORK-4"""
    always_open: ClassVar[bool] = False
    """Whether workers are all that it needs."""
    goods: ClassVar[str] = SILVER
    """What it is paid in."""
    tests: ClassVar[str] = ""
    """The attribute that its next use asks for."""
    target: ClassVar[str] = ""
    """The menu that follows."""

    def __init__(self, rules: Paladins) -> None:
        self.rules = rules
        self.index = INDEX[self.name]
        self.uses = rules.uses.get(self.name, ())
        self._terms = Terms(self.name)
        self._fewest = self.terms(1)
        self._crews = [sum(map(crews_for, self._layouts(shops))) for shops in range(4)]
        """For each way that Workshops may lie on it, the crews that fill it."""
        self._prices = [Price(self.goods, use.cost) for use in self.uses]

    # What it needs

    def layouts(self, p: Player) -> tuple[Cards, ...]:
        """The ways to man it."""
        return self._layouts(p.shops[self.index])

    def _layouts(self, shops: int) -> tuple[Cards, ...]:
        return (self.spaces[:1], self.spaces) if self.optional_second else (uncovered(self.spaces, shops),)

    @cached_property
    def _menu(self) -> Target | None:
        return menu if isinstance(menu := self.rules.menus.get(self.target), Target) else None

    def terms(self, workers: int) -> Terms:
        return self._terms

    def usual_price(self, p: Player) -> Price:
        return self._prices[self.rules.count(p, self.name)] if self.uses else FREE

    def obstacle(self, s: State, seat: int, terms: Terms) -> Refusal | None:
        """What stands in its way, workers aside."""
        rules, p = self.rules, s.players[seat - 1]
        if self.uses:
            if (done := rules.count(p, self.name)) >= len(self.uses):
                return Refusal(self.rule if self.name == "develop" else "P-WORK-6", "limit", action=self.name, n=done)
            if self.tests and (low := rules.too_low(p, terms, self.tests, self.uses[done].needs, self.rule)):
                return low
            usual = self._prices[done]
        else:
            usual = self.usual_price(p)
        # No card raises a price, so only one that is out of reach needs working out.
        if not usual.within_reach(p) and (short := short_of(p, rules.price(p, terms, usual), self.name, self.rule)):
            return short
        return menu.obstacle(s, Task(self.target, seat, self.rule, terms)) if (menu := self._menu) else None

    # As a move

    def spellings(self) -> Iterable[Move]:
        sizes = range(len(self.spaces) + 1)
        return (move(self.name, *crew) for size in sizes for crew in combinations_with_replacement(WORKERS, size))

    def moves(self, s: State, seat: int, crews: int) -> tuple[Move, ...]:
        p = s.players[seat - 1]
        if p.placed[self.index] or not (fitting := self._crews[p.shops[self.index]] & crews):
            return ()
        return moves_of(self.name, fitting) if self.always_open or not self.obstacle(s, seat, self._fewest) else ()

    def _seating(self, p: Player, workers: Cards) -> Cards | None:
        layouts = self.layouts(p)
        return seating(layouts[0], workers) or seating(layouts[-1], workers)

    def refusal(self, s: State, seat: int, chosen: Move) -> Refusal | None:
        p = s.players[seat - 1]
        if p.placed[self.index]:
            half_full = self.optional_second and len(p.placed[self.index]) == 1
            return Refusal("P-WORK-4" if half_full else "P-WORK-3", "occupied", action=self.name)
        if obstacle := self.obstacle(s, seat, self._fewest):
            return obstacle
        if self._seating(p, chosen.args) is None:
            spaces = [space for space in self.layouts(p)[-1] if space != COVERED]
            why = "crew-or-one" if self.optional_second else "crew"
            return Refusal("P-WORK-2", why, action=self.name, spaces=spaces, have=as_gains(p))
        return None if has(p.pool, chosen.args) else Refusal("P-WORK-1", "no-workers", have=as_gains(p))

    def take(self, t: Turn, seat: int, chosen: Move) -> None:
        p = t.of(seat)
        p.placed = put(p.placed, self.index, self._seating(p, chosen.args) or ())
        p.pool = without(p.pool, chosen.args)
        t.tell(seat, "act", self.rule, action=self.name, workers=gathered(chosen.args))
        self.perform(t, seat, self.terms(len(chosen.args)), len(chosen.args))

    # What it does

    def tasks(self, seat: int, terms: Terms, workers: int) -> list[Task]:
        return [Task(self.target, seat, self.rule, terms)]

    def perform(self, t: Turn, seat: int, terms: Terms, workers: int = 1) -> None:
        """P-WORK-8: the cost, the action's rewards, the Paladin's, and the Townsfolk's."""
        rules, p = self.rules, t.s.players[seat - 1]
        t.push(*rules.triggered(p, seat, self.name))
        if (paladin := rules.paladin_for(p, terms)) and paladin.action == self.name and paladin.reward.options:
            t.push(Task("ability", seat, "P-ROUND-6", (paladin.id, paladin.reward)))
        t.push(*rules.price(p, terms, self.usual_price(p)).tasks(seat, self.rule), *self.tasks(seat, terms, workers))


class Develop(Action):
    name, rule, spaces, target = "develop", "P-DEV-1", (ANY, ANY), "workshop"


def free_develop(t: Turn, task: Task) -> None:
    """P-REW-6"""
    action, terms = t.rules.actions["develop"], Terms("develop", free=True)
    if action.obstacle(t.s, task.seat, terms):
        nothing(t, task)
    else:
        one_by_one(t, task)
        action.perform(t, task.seat, terms)


class Gather(Action):
    optional_second = always_open = True

    def tasks(self, seat: int, terms: Terms, workers: int) -> list[Task]:
        return [Task(self.goods, seat, self.rule, Gain(self.goods, 3 if workers == 2 else 1))]


class Hunt(Gather):
    name, rule, spaces, goods = "hunt", "P-HUNT-1", (ANY, SCOUT), PROVISION


class Trade(Gather):
    name, rule, spaces, goods = "trade", "P-TRADE-1", (ANY, MERCHANT), SILVER


class Recruit(Action):
    name, rule, spaces, target, optional_second = "recruit", "P-REC-1", (ANY, FIGHTER), "recruit", True

    def terms(self, workers: int) -> Terms:
        return Terms(self.name, modes=("hire",) if workers == 2 else ("discard",))


class Pray(Action):
    name, rule, spaces = "pray", "P-PRAY-1", (CLERIC,)
    _price = Price(SILVER, 2)

    def usual_price(self, p: Player) -> Price:
        return self._price

    def tasks(self, seat: int, terms: Terms, workers: int) -> list[Task]:
        return [Task("clear", seat, self.rule, self.name)]


class Conspire(Action):
    name, rule, spaces, always_open = "conspire", "P-CONS-1", (ANY,), True

    def tasks(self, seat: int, terms: Terms, workers: int) -> list[Task]:
        return [Task(CRIMINAL, seat, self.rule, Gain(CRIMINAL))]


class Commission(Action):
    name, rule, spaces, goods, target = "commission", "P-COM-1", (SCOUT, ANY, CLERIC), PROVISION, "spot"


class Fortify(Action):
    name, rule, spaces, goods, target = "fortify", "P-FORT-1", (MERCHANT, ANY, SCOUT), PROVISION, "wall"
    tests = INFLUENCE

    def obstacle(self, s: State, seat: int, terms: Terms) -> Refusal | None:
        return super().obstacle(s, seat, terms) if s.walls.deck else Refusal("P-FORT-2", "no-walls")


def build_wall(t: Turn, task: Task) -> None:
    wall, p = t.rules.walls[t.draw("walls", task.rule)], t.of(task.seat)
    use = t.rules.next_use(p, "fortify")
    p.walls += (wall.id,)
    t.tell(task.seat, "fortify", task.rule, n=len(p.walls), points=wall.points)
    t.push(*tasks_for(wall.reward, task.seat, task.rule), *tasks_for(use.reward, task.seat, task.rule))
    if wall.strength:
        t.push(Task(STRENGTH, task.seat, task.rule, Gain(STRENGTH, int(wall.strength), "strength" in wall.stand_in)))


class Garrison(Action):
    name, rule, spaces, goods, target = "garrison", "P-GAR-1", (MERCHANT, ANY, FIGHTER), PROVISION, "spot"


class Absolve(Action):
    name, rule, spaces, tests, target = "absolve", "P-ABS-1", (CLERIC, ANY, MERCHANT), INFLUENCE, "jar"


class Attack(Action):
    name, rule, spaces, target = "attack", "P-ATT-1", (SCOUT, ANY, FIGHTER), "outsider"


class Convert(Action):
    name, rule, spaces, target = "convert", "P-CONV-1", (FIGHTER, ANY, CLERIC), "outsider"


BOARD = (Develop, Hunt, Trade, Recruit, Pray, Conspire, Commission, Fortify, Garrison, Absolve, Attack, Convert)
