"""The expansion's smaller decisions."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable

from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.paladins.crowns.model.state import court, crowns
from ethyria_nb.paladins.model.state import State, Task
from ethyria_nb.paladins.model.vocabulary import DIPLOMACY, INDEX, less, move, put
from ethyria_nb.paladins.rules.actions.target import SIDES, Terms, Workshops
from ethyria_nb.paladins.rules.paladins import Assign, Draft
from ethyria_nb.paladins.turn.decisions import Menu, PayOrBorrow
from ethyria_nb.paladins.turn.queue import Turn

SKIP = move("skip")


class FirstTownsfolk(Draft):
    """COC-SET-7"""

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        t.push(Task("extra-workshop", task.seat, "COC-SET-7"))
        super().resolve(t, task, chosen)


class ExtraWorkshop(Workshops):
    """COC-SET-7, COC-OWN-4"""

    kind = "extra-workshop"

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        self.cover(t, task, chosen)
        p = t.of(task.seat)
        p.extra = court(p)._replace(extra_workshop=True)


class Bottom(Assign):
    """COC-PAL-1"""

    kind, verbs = "bottom", ("bottom",)


class Borrow(PayOrBorrow):
    """COC-PAL-3"""

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        by_paladin = task.arg.debt != "whole" and chosen.args[0] == "debt"
        super().resolve(t, task._replace(rule="COC-PAL-3") if by_paladin else task, chosen)


class Skippable(Menu):
    """COC-OWN-5: it may be skipped."""

    @abstractmethod
    def choices(self, s: State, task: Task) -> list[Move]: ...

    @abstractmethod
    def take(self, t: Turn, task: Task, chosen: Move) -> None: ...

    def candidates(self, s: State, task: Task) -> Iterable[Move]:
        return [*choices, SKIP] if (choices := self.choices(s, task)) else []

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        if chosen == SKIP:
            t.tell(task.seat, "skip", "COC-OWN-5")
        else:
            self.take(t, task, chosen)


class Lift(Skippable):
    """COC-CARD-2: the Workshop to move."""

    kind, verbs = "lift", ("lift", "skip")

    def spellings(self) -> Iterable[Move]:
        return [*(move("lift", name, side) for name in self.rules.right_side for side in SIDES), SKIP]

    def choices(self, s: State, task: Task) -> list[Move]:
        shops = {name: s.players[task.seat - 1].shops[INDEX[name]] for name in self.rules.right_side}
        with_room = {name for name, bits in shops.items() if bits.bit_count() < len(SIDES)}
        spaces = ((name, n, side) for name in shops if with_room - {name} for n, side in enumerate(SIDES))
        return [move("lift", name, side) for name, n, side in spaces if shops[name] >> n & 1]

    def take(self, t: Turn, task: Task, chosen: Move) -> None:
        (name, side), p = chosen.args, t.of(task.seat)
        p.shops = put(p.shops, INDEX[name], p.shops[INDEX[name]] & ~(1 << SIDES.index(side)))
        t.tell(task.seat, "lift", task.rule, action=name)
        t.push(Task("set-down", task.seat, task.rule, Terms(name)))


class SetDown(Workshops):
    """COC-CARD-2, COC-OWN-4. `task.arg` names the action that the Workshop left."""

    kind = "set-down"

    def bar(self, s: State, task: Task, chosen: Move) -> Refusal | None:
        return Refusal(task.rule, "same-action") if chosen.args[0] == task.arg.action else None

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        self.cover(t, task, chosen)


def _part_with(t: Turn, seat: int, card: str) -> None:
    p = t.of(seat)
    p.hired = less(p.hired, card)
    t.discard("townsfolk", card)


class Dismiss(Skippable):
    """COC-CARD-2: a hired Townsfolk, for its discard reward."""

    kind, verbs = "dismissal", ("dismiss", "skip")

    def spellings(self) -> Iterable[Move]:
        return [*(move("dismiss", card) for card in self.rules.townsfolk), SKIP]

    def choices(self, s: State, task: Task) -> list[Move]:
        return [move("dismiss", card) for card in s.players[task.seat - 1].hired]

    def take(self, t: Turn, task: Task, chosen: Move) -> None:
        _part_with(t, task.seat, card := chosen.args[0])
        t.tell(task.seat, "dismiss", task.rule, card=card)
        t.give(self.rules.townsfolk[card].discard, task.seat, task.rule)


class Penalty(Menu):
    """COC-TOME-2. `task.arg` is what may be lost in place of honour: `diplomacy` or `townsfolk`."""

    kind, verbs = "penalty", ("lose",)

    def spellings(self) -> Iterable[Move]:
        return (move("lose", what) for what in ("honour", DIPLOMACY, *self.rules.townsfolk))

    def candidates(self, s: State, task: Task) -> Iterable[Move]:
        p = s.players[task.seat - 1]
        others = p.hired if task.arg != DIPLOMACY else (DIPLOMACY,) if p.levels[INDEX[DIPLOMACY]] else ()
        return [move("lose", what) for what in (*(["honour"] if crowns(s).honour else []), *others)]

    def ask(self, s: State, task: Task) -> Phrase:
        return phrase(f"ask.penalty-{task.arg}")

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        p, what = t.of(task.seat), chosen.args[0]
        if what == "honour":
            t.s.extra = crowns(t.s)._replace(honour=crowns(t.s).honour - 1)
        elif what == DIPLOMACY:
            p.levels = put(p.levels, INDEX[what], p.levels[INDEX[what]] - 1)
        else:
            _part_with(t, task.seat, what)
        t.tell(task.seat, f"lose-{'townsfolk' if what in self.rules.townsfolk else what}", task.rule, card=what)
