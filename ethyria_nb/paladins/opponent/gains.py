"""What the solo opponent makes of a reward, where that differs from a player."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from ethyria_nb.paladins.model.state import Player, State, Task
from ethyria_nb.paladins.model.vocabulary import (
    ATTRIBUTES,
    CRIMINAL,
    GAP,
    INDEX,
    LABOURER,
    PROVISION,
    SILVER,
    WORKERS,
    Gain,
    Reward,
    less,
    put,
)
from ethyria_nb.paladins.rules import rewards as effects
from ethyria_nb.paladins.turn.queue import Effect, Turn

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins


class OpponentGains:
    track: ClassVar[str] = "marker-spaces"
    """The row of `numbers` with the length of its resource track."""
    stride: ClassVar[int] = 1
    """How far each Silver, Provision or Tax moves its marker."""
    stride_rule: ClassVar[str] = "P-AI-12"

    def __init__(self, rules: Paladins) -> None:
        self.rules = rules
        self.seat = rules.robot
        self.spaces = rules.numbers[self.track].value
        self.effects: dict[str, Effect] = {
            **rules.effects,
            **dict.fromkeys(WORKERS, self.gain_workers),
            **dict.fromkeys(ATTRIBUTES, self.raise_attribute),
            **dict.fromkeys((SILVER, PROVISION, "tax"), self.gain_goods),
            **dict.fromkeys(("remove-suspicion", "destroy-debt"), self.shed),
            **dict.fromkeys(("develop", "pass"), effects.nothing),
            "pray": self.pray,
            "choose": self.choose,
            "jar": self.absolve,
            "after-jar": self.after_jar,
        }

    def gain_workers(self, t: Turn, task: Task) -> None:
        """P-AI-10: colour does not matter, so its workers are all kept as Labourers."""
        p = t.of(self.seat)
        p.pool = put(p.pool, 0, p.pool[0] + task.arg.n)
        t.tell(
            self.seat, "gain", task.rule, what=task.arg._replace(kind="worker") if task.kind == LABOURER else task.arg
        )
        if task.kind == CRIMINAL:
            t.push(*[Task("suspicion", self.seat, "P-AI-10")] * task.arg.n)

    def raise_attribute(self, t: Turn, task: Task) -> None:
        """P-AI-2"""
        p = t.of(self.seat)
        before = p.levels
        effects.raise_attribute(t, task)
        if p.levels != before:
            p.stack = (*less(p.stack, task.kind), task.kind)

    def lowest(self, p: Player) -> list[str]:
        """P-AI-13: its attributes, from the one that it would raise first."""
        return sorted(p.stack, key=lambda name: (p.levels[INDEX[name]], -p.stack.index(name)))

    def advance(self, t: Turn, steps: int, rule: str) -> None:
        """P-AI-13"""
        p = t.of(self.seat)
        laps, p.marker = divmod(p.marker + steps, int(self.spaces))
        t.tell(self.seat, "marker", rule, n=steps, space=p.marker + 1)
        for _ in range(laps):
            t.tell(self.seat, "lap", "P-AI-13")
            self.raise_attribute(t, Task(name := self.lowest(p)[0], self.seat, "P-AI-13", Gain(name)))

    def gain_goods(self, t: Turn, task: Task) -> None:
        """P-AI-12"""
        t.tell(self.seat, "ai-goods", self.stride_rule, what=task.arg)
        self.advance(t, task.arg.n * self.stride, self.stride_rule)
        if task.kind == "tax":
            effects.drain_tax(t, task.arg.n)

    def shed(self, t: Turn, task: Task) -> None:
        p = t.s.players[self.seat - 1]
        effects.one_by_one(t, task)
        if p.suspicion if task.kind == "remove-suspicion" else p.debts:
            effects.EFFECTS[task.kind](t, task._replace(arg=task.arg._replace(n=1)))
        else:
            self.nothing_to_shed(t, task)

    def nothing_to_shed(self, t: Turn, task: Task, rule: str = "P-AI-15") -> None:
        t.tell(self.seat, f"ai-no-{task.kind}", rule)
        effects.drain_tax(t, 1)

    def pray(self, t: Turn, task: Task) -> None:
        """P-AI-23"""
        p, first = t.of(self.seat), INDEX[self.rules.right_side[0]]
        effects.one_by_one(t, task)
        if any(p.placed[first:]):
            p.placed = p.placed[:first] + ((),) * len(p.placed[first:])
            t.tell(self.seat, "ai-clear", "P-AI-23")
        else:
            self.gain_workers(t, Task(LABOURER, self.seat, "P-AI-23", Gain(LABOURER)))
        t.reshuffle("schemes", "P-AI-23")

    def useful(self, s: State, gain: Gain) -> bool:
        if gain.kind in ("pay-debt", "destroy-debt"):
            return bool(s.players[self.seat - 1].debts)
        if gain.kind in ("free-recruit", "free-discard", "dismiss"):
            return any(card != GAP for card in s.townsfolk.row)
        return gain.kind not in ("develop", "move-workshop")

    def choose(self, t: Turn, task: Task) -> None:
        """P-AI-29, P-AI-34"""
        options = task.arg.options
        if all(option[0].kind in ATTRIBUTES for option in options):
            order = self.lowest(t.s.players[self.seat - 1])
            option = min(options, key=lambda option: order.index(option[0].kind))
        else:
            option = next((option for option in options if self.useful(t.s, option[0])), options[0])
        t.tell(self.seat, "ai-choose", "P-AI-29" if task.rule == "P-FORT-1" else "P-AI-34", reward=Reward((option,)))
        t.give(Reward((option,)), self.seat, task.rule)

    def absolve(self, t: Turn, task: Task) -> None:
        """P-AI-28: its Jars go on no space."""
        p = t.of(self.seat)
        t.push(Task("after-jar", self.seat, "P-AI-28"))
        t.give(self.rules.next_use(p, "absolve").reward, self.seat, "P-AI-28")
        p.jars += (GAP,)

    def after_jar(self, t: Turn, task: Task) -> None:
        kind = "pay-debt" if t.s.players[self.seat - 1].debts else "remove-suspicion"
        t.push(Task(kind, self.seat, task.rule, Gain(kind)))
