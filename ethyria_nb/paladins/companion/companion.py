"""A game beside a real table, as the inputs that the player has made. Each input gives a new `Companion`."""

from __future__ import annotations

import secrets
from dataclasses import dataclass
from typing import Any, cast

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.limits import within
from ethyria_nb.core.engine.chance import Seeded
from ethyria_nb.core.engine.registry import choose_readings, find_variant
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.paladins.companion.figures import Figure, figures_of
from ethyria_nb.paladins.companion.questions import Question
from ethyria_nb.paladins.companion.steps import Outcome, Start, follows_by_itself, next_command, run_step, set_up
from ethyria_nb.paladins.companion.table import Known, Table
from ethyria_nb.paladins.context.seats import OPPONENT
from ethyria_nb.paladins.score_pad import Board
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.variant import Paladins

VARIANT_NAMES = ("paladins", "city-of-crowns")
LARGEST_SEED = 10**9
MOST_INPUTS = 2000


def solo_rules(variant: object, difficulty: object = None, rulings: object = None) -> Paladins:
    kind = cast(type[Paladins], find_variant(variant, VARIANT_NAMES))
    options = kind.read_options(1, {"difficulty": difficulty})
    return kind(1, choose_readings(kind, rulings), **options)


def fresh_start(rules: Paladins, seed: int | None = None) -> Start:
    """P-AI-5: the Orders for the difficulty go back among the others, so they can be drawn here."""
    if seed is None:
        seed = secrets.randbelow(LARGEST_SEED)
    components = rules.context.components
    lots = rules.start(Setup({})).lots
    workshops = Seeded(seed).deal("difficulty", "", list(components.orders), [()] * len(lots))
    schemes = tuple(components.schemes[card].action for card in rules.dealer.box["schemes"])
    return Start(rules, seed, workshops, schemes)


@dataclass(frozen=True)
class PlayedStep:
    command: str
    answers: tuple[str, ...]
    outcome: Outcome
    by_itself: bool = False
    """Whether it followed from the step before, with no input."""

    @property
    def inputs(self) -> tuple[str, ...]:
        return self.answers if self.by_itself else (self.command, *self.answers)


@dataclass(frozen=True)
class Companion:
    start: Start
    steps: tuple[PlayedStep, ...]
    """The first is the setup, and the last may be waiting for an answer."""

    @classmethod
    def begin(cls, start: Start) -> Companion:
        return cls(start, (PlayedStep("setup", (), set_up(start), by_itself=True),))._gone_on()

    @property
    def rules(self) -> Paladins:
        return self.start.rules

    @property
    def known(self) -> Known:
        return self.steps[-1].outcome.known

    @property
    def question(self) -> Question | None:
        return self.steps[-1].outcome.question

    @property
    def waiting_for(self) -> str:
        """The next command. It is `answer` at a question, and empty once the game is over."""
        return "answer" if self.question else next_command(self.known.state)

    @property
    def inputs(self) -> list[str]:
        return [text for step in self.steps for text in step.inputs]

    @property
    def latest(self) -> int:
        """The index of the step that had the last input."""
        return max((index for index, step in enumerate(self.steps) if step.inputs), default=0)

    @property
    def first_to_do(self) -> int:
        """From which step on the player may still have things to do. The setup goes with the start of round 1."""
        return self.latest if self.latest > 1 else 0

    # Going on, and going back

    def after(self, text: str) -> Companion:
        """`text` is the answer to the question if there is one, and else a command."""
        within(len(self.inputs) + 1, MOST_INPUTS, "items")
        if self.question is None:
            return self._with_step(text, ())._gone_on()
        last = self.steps[-1]
        return self._before(-1)._with_step(last.command, (*last.answers, text), by_itself=last.by_itself)._gone_on()

    def undone(self) -> Companion:
        """Without the last input."""
        step = self.steps[self.latest]
        if not step.inputs:
            raise error("companion-no-undo")
        earlier = self._before(self.latest)
        if not step.answers:
            return earlier
        return earlier._with_step(step.command, step.answers[:-1], by_itself=step.by_itself)

    def _before(self, index: int) -> Companion:
        return Companion(self.start, self.steps[:index])

    def _with_step(self, command: str, answers: tuple[str, ...], *, by_itself: bool = False) -> Companion:
        outcome = run_step(self.start, self.known, len(self.steps), command, answers)
        return Companion(self.start, (*self.steps, PlayedStep(command, answers, outcome, by_itself)))

    def _gone_on(self) -> Companion:
        game = self
        while game.question is None and follows_by_itself(game.known.state):
            game = game._with_step(game.waiting_for, (), by_itself=True)
        return game

    # What is known

    def table(self) -> Table:
        return Table(self.rules, self.known)

    def figures(self) -> dict[str, Figure]:
        """To read. The command `set` changes one."""
        table = self.table()
        return figures_of(table, Turn(table.context, self.known.state, Step(Seeded(0), 0)))

    def board(self) -> Board:
        """The opponent's side of the score pad."""
        scorer = self.rules.scorer_kind(self.table().context)
        counts = scorer.sheet(self.known.state, OPPONENT).counts
        board: dict[str, Any] = {name: int(counts[name]) for name in scorer.counters if counts[name]}
        return board | {"converted": list(self.known.opponent.converted)}

    def own_tables(self) -> dict[str, list[str]] | None:
        """Card tables for the score pad, if the player has given an Order another count than ours."""
        orders = self.table().components.orders
        if all(order.count == self.rules.context.components.orders[name].count for name, order in orders.items()):
            return None
        lines = [f"{order.id},{order.set},{order.action},{order.count}" for order in orders.values()]
        return {"orders": ["id,set,action,count", *lines]}
