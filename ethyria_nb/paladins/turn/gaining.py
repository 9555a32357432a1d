"""From the words of a reward to the tasks that give it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Self

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.paladins.context.abilities import Ability
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.rewards import Gain, Reward
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.vocabulary import REWARD_WORDS, RewardWord, move_of
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Decision, Effect

_TASK_FOR_WORD: dict[str, type[Gaining]] = {}


class Gaining(Effect):
    """The effect of a word of a reward. A subclass says which words are its own:

    class TakeDebt(Gaining, words=["debt"]): ...
    """

    gain: Gain

    def __init_subclass__(cls, words: Iterable[RewardWord] = ()) -> None:
        super().__init_subclass__()
        for word in words:
            _TASK_FOR_WORD[word] = cls

    @property
    def name(self) -> str:
        return self.gain.kind

    def with_amount(self, amount: int) -> Self:
        return type(self)(self.seat, self.rule, self.gain._replace(amount=amount))

    def rest(self) -> list[Task]:
        """All but the first of a gain that is taken one at a time."""
        if self.gain.amount == 1:
            return []
        return [self.with_amount(self.gain.amount - 1)]


def gaining(seat: int, rule: str, gain: Gain) -> Gaining:
    return _TASK_FOR_WORD[gain.kind](seat, rule, gain)


def rewarding(seat: int, rule: str, reward: Reward) -> list[Task]:
    """The tasks that give a reward, in the order in which it is printed."""
    if not reward.options:
        return []
    if len(reward.options) > 1:
        return [ChooseReward(seat, rule, reward)]
    return [gaining(seat, rule, gain) for gain in reward.options[0]]


class ChooseReward(Decision, key="choose"):
    """Between the options of a reward, each of which is named by its first word."""

    verbs = ("choose",)
    reward: Reward

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        return [move_of("choose", word) for word in REWARD_WORDS]

    def question(self) -> Phrase:
        return phrase("ask.choose", reward=self.reward)

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        return [move_of("choose", option[0].kind) for option in self.reward.options]

    def resolve(self, turn: Turn, move: Move) -> None:
        chosen = self.reward.option_named(move.args[0])
        turn.then(*rewarding(self.seat, self.rule, chosen))


class UsedAbility(PlayerEvent, key="ability"):
    card: str


class UseAbility(Effect, key="ability"):
    card: str
    reward: Reward

    def happen(self, turn: Turn) -> None:
        turn.log(UsedAbility(self.seat, self.card), self.rule)
        turn.then(*rewarding(self.seat, self.rule, self.reward))


def using(seat: int, abilities: Iterable[Ability]) -> list[Task]:
    return [UseAbility(seat, ability.rule, ability.card, ability.reward) for ability in abilities]


class HadNoUse(PlayerEvent, key="no-effect"):
    what: Gain


def waste(turn: Turn, task: Gaining) -> None:
    """P-WORK-9: a reward that cannot be used is lost."""
    turn.log(HadNoUse(task.seat, task.gain), "P-WORK-9")
