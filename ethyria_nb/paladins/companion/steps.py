"""One step beside the real table: a turn of the opponent's, the start of a round, a report or a correction.

A step is a command, such as `turn` or `set strength 5`, and the answers to the questions that it raised.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.core.engine.chance import UNKNOWN, Seeded
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.paladins.cards.schema import Scheme, SchemeAction, Suspicion, Wall
from ethyria_nb.paladins.companion import tax
from ethyria_nb.paladins.companion.crowns_targets import AskingCrownsTargets
from ethyria_nb.paladins.companion.figures import figures_of
from ethyria_nb.paladins.companion.questions import (
    Answers,
    Choice,
    Detail,
    Question,
    Sign,
    Unanswered,
    colourless,
    distinct,
    number_choices,
    reward_choice,
    write_description,
)
from ethyria_nb.paladins.companion.table import PLAYER, Known, Table, unseen
from ethyria_nb.paladins.companion.targets import AskingTargets, CardName, occupy_favours
from ethyria_nb.paladins.context.seats import OPPONENT
from ethyria_nb.paladins.crowns.variant import CityOfCrowns
from ethyria_nb.paladins.model.rewards import Gain, Reward
from ethyria_nb.paladins.model.state import FIRST_FAVOUR_ROUND, Pile, State
from ethyria_nb.paladins.model.tuples import replace_at
from ethyria_nb.paladins.model.vocabulary import PEOPLES, ROUNDS
from ethyria_nb.paladins.rules.actions.fortify import BuildWall
from ethyria_nb.paladins.rules.rewards import DrawSuspicion
from ethyria_nb.paladins.rules.rounds import RoundBegan
from ethyria_nb.paladins.turn.events import TableEvent
from ethyria_nb.paladins.turn.gaining import ChooseReward
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Effect
from ethyria_nb.paladins.variant import Paladins

_PLENTY_OF_TAX = 1000
"""The state's Tax supply never runs out. What a task takes from it, the player takes from the real one."""
_RECRUITING = ("free-recruit", "free-discard", "dismiss")


class Start(NamedTuple):
    rules: Paladins
    seed: int
    """It shuffles our Schemes."""
    workshops: tuple[str, ...]
    """The Orders that were drawn for the difficulty."""
    schemes: tuple[SchemeAction, ...]
    """Our mix of Schemes."""


class Outcome(NamedTuple):
    known: Known
    """While there is a question, this is how things stand so far."""
    events: tuple[LoggedEvent, ...]
    question: Question | None


class Reminder(TableEvent, key="reminder"):
    what: Phrase


class Corrected(TableEvent, key="corrected"):
    figure: Phrase
    old: object
    new: object


def scheme_actions(rules: Paladins) -> tuple[SchemeAction, ...]:
    """Whatever a real Scheme may show."""
    return (*rules.context.components.right_side, "order", "favour", "recruit", "pray", "trade", "conspire", "rest")


def suspicion_choices(rules: Paladins) -> tuple[Choice, ...]:
    shown = sorted({int(card.tax) for card in rules.context.components.suspicion.values()})
    return tuple(Choice(str(n), phrase("companion.suspicion", n=n), (Sign("suspicion"), Sign("tax", n))) for n in shown)


def next_command(state: State) -> str:
    """What the game waits for, apart from reports and corrections. It is empty at the end.

    `tavern` may come any number of times, once for each Criminal, and the round's first turn ends it.
    """
    if state.phase == "over":
        return ""
    if state.round and not state.player(OPPONENT).passed:
        return "tavern" if state.phase == "taverns" else "turn"
    return "score" if state.round == ROUNDS else "round"


def follows_by_itself(state: State) -> bool:
    """P-AI-20: once the player has passed, the opponent's turns and the next round need not wait for them."""
    is_players_move = state.round > 0 and not state.player(PLAYER).passed
    return not is_players_move and next_command(state) in ("turn", "round")


def set_up(start: Start) -> Outcome:
    run = _Run(start, Known(start.rules.start(Setup({}))), 0, ())
    run.set_up()
    return run.outcome(None)


def run_step(start: Start, known: Known, number: int, command: str, answers: Sequence[str]) -> Outcome:
    run = _Run(start, known, number, answers)
    try:
        run.carry_out(command)
    except Unanswered as stop:
        return run.outcome(stop.question)
    return run.outcome(None)


class _Run:
    def __init__(self, start: Start, known: Known, number: int, answers: Sequence[str]) -> None:
        rules = start.rules
        self.start = start
        self.table = Table(rules, known)
        self.answers = Answers(answers)
        self.turn = Turn(self.table.context, known.state, Step(Seeded(start.seed), number))
        self.state = self.turn.state
        self.is_crowns = isinstance(rules, CityOfCrowns)
        targets_kind = AskingCrownsTargets if self.is_crowns else AskingTargets
        self.targets = targets_kind(self.table, self.turn, rules.actions, self.answers)
        self.opponent = rules.opponent_kind(self.table.context, rules.actions, self.targets)
        self.opponent.substitutes.add(DrawSuspicion, self._draw_suspicion)
        self.opponent.substitutes.add(BuildWall, self._build_wall)
        self.opponent.substitutes.add(ChooseReward, self._choose_reward)

    def outcome(self, question: Question | None) -> Outcome:
        self.turn.queue.clear()
        return Outcome(self.table.known(self.turn.seal()), tuple(self.turn.step.events), question)

    def _remind(self, what: Phrase, rule: str) -> None:
        self.turn.log(Reminder(what), rule)

    def carry_out(self, command: str) -> None:
        waiting_for = next_command(self.state)
        may_act = waiting_for in ("tavern", "turn")
        taxes = [choice.answer for choice in suspicion_choices(self.start.rules)]
        match command.split(" "):
            case ["round"] if waiting_for == "round":
                self._start_round()
            case ["tavern", shown] if waiting_for == "tavern" and shown in taxes:
                self._suspect_for_tavern(shown)
            case ["turn"] if may_act:
                self._take_turn()
            case ["turn", scheme] if may_act and scheme in scheme_actions(self.start.rules):
                self._follow_real_scheme(scheme)
            case ["pass"] if may_act:
                self.turn.player(PLAYER).passed = True
                self._take_turn()
            case ["score"] if waiting_for == "score":
                self._end_game()
            case ["inquisition"] if waiting_for and self.state.player(OPPONENT).suspicion:
                tax.give_verdict(self.turn, is_spared=False)
            case ["set", name, value] if waiting_for:
                self._correct(name, value)
            case _:
                raise error("companion-command", command=quoted(command))

    # The course of the game

    def set_up(self) -> None:
        state = self.state
        for action in scheme_actions(self.start.rules):
            self.table.describe(Scheme, action, copies=0, action=action)
        aside = tuple(action for action in self.start.schemes if action == "favour")
        deck = [action for action in self.start.schemes if action != "favour"]
        state.schemes = Pile(aside, self.turn.step.shuffle("schemes", deck))
        state.lots = ()

        opponent = state.player(OPPONENT)
        levels = [
            phrase("companion.level", attribute=each, n=opponent.level(each)) for each in opponent.attribute_order
        ]
        self._remind(phrase("companion.do.board"), "P-AI-1")
        self._remind(phrase("companion.do.markers", levels=levels), "COC-AI-1" if self.is_crowns else "P-AI-2")
        self._remind(phrase("companion.do.resource-marker"), "P-AI-3")
        self._remind(phrase("companion.do.schemes"), "COC-AI-1" if self.is_crowns else "P-AI-4")
        self.opponent.set_difficulty(self.turn, self.start.workshops)

    def _start_round(self) -> None:
        state = self.state
        if state.round:
            for row in self.table.components.card_rows:
                self._remind(phrase(f"companion.do.refresh-{row.name}"), row.solo_rule)
        if state.open_favours:
            self._remind(phrase("companion.do.clear-favours"), "P-ROUND-12")
        occupy_favours(state, 0)
        for seat in state.seats():
            self.turn.player(seat).passed = False
        state.round += 1
        state.phase = "taverns"
        self.turn.log(RoundBegan(state.round), "P-ROUND-1")
        if state.round >= FIRST_FAVOUR_ROUND:
            self._remind(phrase("companion.do.favour", n=len(state.open_favours)), "P-ROUND-2")
        self._name_orders()
        self.opponent.start_round(self.turn)
        self._remind(phrase("companion.do.taverns"), "P-AI-9")

    def _name_orders(self) -> None:
        state = self.state
        orders = self.table.components.orders
        for index, card in enumerate(state.open_orders):
            if card == UNKNOWN:
                spare = [order for order in orders.values() if order.id not in state.orders]
                choices = [Choice(each.id, CardName(each.action), (Sign(each.action),)) for each in spare]
                answer = self.answers.choice(Question("order", "P-ROUND-2", {"n": index + 1}, tuple(choices)))
                state.orders = replace_at(state.orders, index, answer)
            order = orders[state.orders[index]]
            if "count" in order.stand_in:
                counts = number_choices(order.action, range(1, 9))
                count = self.answers.choice(Question("order-count", "P-KING-1", {"action": order.action}, counts))
                self.table.keep(replace(order, count=int(count), stand_in=()))

    def _suspect_for_tavern(self, shown: str) -> None:
        """The command has already said how much Tax the card shows."""
        self.answers.unused.insert(0, shown)
        self.turn.then(DrawSuspicion(OPPONENT, "P-AI-9"))
        self._run_queue()

    def _take_turn(self) -> None:
        self.state.phase = "actions"
        self.turn.then(*self.opponent.turn_tasks(OPPONENT))
        self._run_queue()

    def _follow_real_scheme(self, scheme: str) -> None:
        """Our own deck is left as it is, in case the player goes back to it."""
        ours = self.state.schemes
        self.state.schemes = Pile(deck=(scheme,))
        self._take_turn()
        self.state.schemes = ours

    def _end_game(self) -> None:
        """P-SCORE-5: some Outsiders score for the attacks on one people. No other people is asked about."""
        opponent = self.turn.player(OPPONENT)
        scored = {self.table.components.outsiders[card].scores for card in opponent.converted}
        *first, last = sorted(PEOPLES, key=lambda people: people not in scored)
        left = len(opponent.attacked)
        attacked: list[str] = []
        for people in first:
            if left and people in scored:
                data = {"people": people, "n": len(opponent.attacked)}
                question = Question("people", "P-SCORE-5", data, number_choices(people, range(left + 1)))
                count = int(self.answers.choice(question))
                attacked += [self.table.outsider(people=people)] * count
                left -= count
        attacked += [self.table.outsider(people=last)] * left
        opponent.attacked = tuple(attacked)
        self.state.phase = "over"

    def _correct(self, name: str, value: str) -> None:
        figure = figures_of(self.table, self.turn).get(name)
        if figure is None or value not in figure.values:
            raise error("companion-command", command=quoted(f"set {name} {value}"))
        figure.put(value)
        self.turn.log(Corrected(figure.label, figure.values[figure.value], figure.values[value]), figure.rule)
        self._name_orders()

    # The queue

    def _run_queue(self) -> None:
        turn = self.turn
        while turn.queue:
            task = turn.queue.popleft()
            self.state.tax = _PLENTY_OF_TAX
            substitute = self.opponent.substitutes.find(task)
            if substitute:
                substitute(turn, task)
            else:
                assert isinstance(task, Effect)  # the opponent has a substitute for each of its decisions
                task.happen(turn)
            if self.state.tax < _PLENTY_OF_TAX:
                tax.take_tax(turn, self.answers, _PLENTY_OF_TAX - self.state.tax)

    def _draw_suspicion(self, turn: Turn, task: DrawSuspicion) -> None:
        answer = self.answers.choice(Question("suspicion", task.rule, {}, suspicion_choices(self.start.rules)))
        self.state.suspicion = Pile(deck=(self.table.describe(Suspicion, copies=1, tax=int(answer)),))
        task.happen(turn)

    def _build_wall(self, turn: Turn, task: BuildWall) -> None:
        likely = distinct(_wall_choice(wall) for wall in self.table.ours.walls.values() if not wall.stand_in)
        seen = self.answers.card(Question("wall", "P-AI-29", {}, likely, details=_WALL_DETAILS))
        assert seen is not None
        numbers = {name: int(value) for name, value in seen.details.items()}
        self.state.walls = Pile(deck=(self.table.describe(Wall, copies=1, reward=seen.reward, **numbers), *unseen(1)))
        task.happen(turn)

    def _choose_reward(self, turn: Turn, task: ChooseReward) -> None:
        """P-AI-34: recruiting has an effect only while the row has a card."""
        for option in task.reward.options:
            if option[0].kind in _RECRUITING:
                self.targets.look_at_townsfolk(self.state)
            if self.opponent.gains.is_useful(self.state, option[0]):
                break
        self.opponent.gains.choose(turn, task)


_WALL_DETAILS = (
    Detail("strength", number_choices("strength", (1, 2, 3))),
    Detail("points", number_choices("points", range(4))),
)


def _wall_choice(wall: Wall) -> Choice:
    strength = reward_choice(Reward(((Gain("strength", wall.strength),),)))
    parts = [strength, reward_choice(wall.reward)] if wall.reward.options else [strength]
    if wall.points:
        parts.append(Choice("", phrase("name.points", n=wall.points), (Sign("points", wall.points),)))
    answer = write_description(colourless(wall.reward), {"strength": wall.strength, "points": wall.points})
    return Choice(answer, [part.label for part in parts], sum((part.signs for part in parts), ()))
