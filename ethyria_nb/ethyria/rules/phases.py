"""Which actions are open in each phase, and how a move reaches its action."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, NamedTuple

from ethyria_nb.core.base.events import Event
from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.engine.step import Step
from ethyria_nb.ethyria.rules.actions import Action
from ethyria_nb.ethyria.rules.state import S
from ethyria_nb.ethyria.rules.words import Ending, Phase, Verb, verb_of


class PhaseRule(NamedTuple):
    """The rule that governs a phase, and the verbs that it allows, in the order in which their moves are listed."""

    rule: str
    verbs: tuple[Verb, ...]


class EndingRule(NamedTuple):
    """The rule that ends the game in one way, and the event that tells of it."""

    rule: str
    event: type[Event]


class PhasedRules(ABC, Generic[S]):
    """Lists, refuses and plays moves, given a game's tables of phases, endings and actions."""

    phases: ClassVar[Mapping[Phase, PhaseRule]]
    endings: ClassVar[Mapping[Ending, EndingRule]]

    def __init__(self) -> None:
        self.actions = self.make_actions()
        self._actions_by_word: dict[str, Action[S]] = {verb: action for verb, action in self.actions.items()}  # noqa: C416
        self._open_actions: dict[Phase, list[Action[S]]] = {"over": []}
        for phase, allowed in self.phases.items():
            self._open_actions[phase] = [self.actions[verb] for verb in allowed.verbs]

    @abstractmethod
    def make_actions(self) -> dict[Verb, Action[S]]:
        """The action of each verb."""

    def legal_moves(self, state: S) -> tuple[Move, ...]:
        legal: tuple[Move, ...] = ()
        for action in self._open_actions[state.phase]:
            legal += action.moves(state)
        return legal

    def play(self, state: S, move: Move, step: Step) -> S:
        return self._actions_by_word[move.verb].play(state, move, step)

    def refusal(self, state: S, move: Move) -> Refusal | None:
        """Any refusal's sentence may name the move's `target`, the card `there`, and the `card` to be laid."""
        verb = verb_of(move)
        if state.phase != "over" and verb in self.phases[state.phase].verbs:
            refused = self.actions[verb].refusal(state, move)
        else:
            refused = self.refuse_verb(state, verb)
        if refused is None:
            return None
        data = _subjects(state, move) | refused.data
        return Refusal(refused.rule, refused.why, **data)

    def refuse_verb(self, state: S, verb: Verb) -> Refusal:
        """Why a verb is not open in this phase."""
        if state.phase == "over":
            assert state.ending is not None
            return Refusal(self.endings[state.ending].rule, "over")
        opening = self.phases["arrange"]
        if verb in opening.verbs:
            return Refusal(opening.rule, "arranged")
        rule = self.phases[state.phase].rule
        if verb == "card":
            return Refusal(rule, "no-question")
        return Refusal(rule, f"in-{state.phase}")


def _subjects(state: S, move: Move) -> dict[str, str]:
    target = move.args[0] if move.args else ""
    grid = state.kingdom
    there = ""
    if target in grid.shape.numbers:
        there = grid.cells[grid.shape.numbers[target]]
    return {"target": target, "there": there, "card": state.drawn or state.discard[:1]}
