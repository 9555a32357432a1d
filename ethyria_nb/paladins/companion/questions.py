"""What the player is asked about the real table, and how an answer is written.

An answer is a text. One that describes a card is its reward, as a card table writes it, and then any details:
`strength + labourer; points 1`.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final, NamedTuple

from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.paladins.cards.cells import gains
from ethyria_nb.paladins.model.rewards import Gain, Option, Reward
from ethyria_nb.paladins.model.vocabulary import REWARD_WORDS, WORKERS
from ethyria_nb.paladins.opponent.gains import COLOURLESS

NONE: Final = "none"
"""The answer when the table has no such card."""
OR: Final = "or"

_REWARD = gains(REWARD_WORDS)


class Sign(NamedTuple):
    """An icon, with a number beside it or not. The icon `OR` parts the options of a reward."""

    icon: str
    number: int | None = None


class Choice(NamedTuple):
    answer: str
    label: object
    """Anything that a `Voice` can put into words."""
    signs: tuple[Sign, ...] = ()


class Detail(NamedTuple):
    """A value of a card beside its reward. The first choice holds unless the answer names another."""

    name: str
    choices: tuple[Choice, ...]


class Question(NamedTuple):
    key: str
    rule: str
    data: Mapping[str, Any]
    """What its sentence names."""
    choices: tuple[Choice, ...] = ()
    """The answers that take one click."""
    describes_card: bool = False
    """Whether any reward is an answer too."""
    details: tuple[Detail, ...] = ()
    rewards: tuple[Choice, ...] = ()
    """If no card is likely enough to be a choice, these are whole rewards to offer beside the single icons."""
    row: tuple[str, ...] = ()
    """If it sends the player along a row, all of that row's slots. `data["places"]` has those to try, in order."""

    @property
    def text(self) -> Phrase:
        return Phrase(f"companion.ask.{self.key}", self.data)


class Description(NamedTuple):
    reward: Reward
    details: Mapping[str, str]


class Unanswered(Exception):
    """Stops a step at a question. The step is run again from its start once the answer is known."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Answers:
    """What the player has said so far in one step."""

    def __init__(self, given: Sequence[str]) -> None:
        self.unused = list(given)

    def _next(self, question: Question) -> str:
        if not self.unused:
            raise Unanswered(question)
        return self.unused.pop(0)

    def choice(self, question: Question) -> str:
        answer = self._next(question)
        if answer not in [choice.answer for choice in question.choices]:
            raise error("companion-answer", answer=quoted(answer))
        return answer

    def card(self, question: Question) -> Description | None:
        """It is None if the player finds no such card."""
        answer = self._next(question._replace(describes_card=True))
        if answer == NONE and NONE in [choice.answer for choice in question.choices]:
            return None
        return _read_description(answer, question.details)


def _read_description(answer: str, details: Sequence[Detail]) -> Description:
    reward, *given = answer.split("; ")
    values = {detail.name: detail.choices[0].answer for detail in details}
    allowed = [f"{detail.name} {choice.answer}" for detail in details for choice in detail.choices]
    for text in given:
        if text not in allowed:
            raise error("companion-answer", answer=quoted(answer))
        name, _, value = text.partition(" ")
        values[name] = value
    return Description(read_reward(reward), values)


def read_reward(text: str) -> Reward:
    try:
        reward: Reward = _REWARD.read(text)
    except ValueError:
        raise error("companion-reward") from None
    return reward


def write_description(reward: Reward, details: Mapping[str, object] | None = None) -> str:
    options = [" + ".join(map(write_gain, option)) for option in reward.options]
    return "; ".join([" or ".join(options), *(f"{name} {value}" for name, value in (details or {}).items())])


def write_gain(gain: Gain) -> str:
    return gain.kind if gain.amount == 1 else f"{gain.amount} {gain.kind}"


# Rewards as the opponent sees them


def colourless(reward: Reward) -> Reward:
    """P-AI-10: its workers are all alike, but for Criminals. So many cards become one answer."""
    return Reward(tuple(map(_colourless_option, reward.options)))


def _colourless_option(option: Option) -> Option:
    others = [Gain(gain.kind, gain.amount) for gain in option if gain.kind not in WORKERS or gain.kind == "criminal"]
    workers = sum(gain.amount for gain in option if gain.kind in WORKERS and gain.kind != "criminal")
    if workers:
        others.append(Gain(COLOURLESS, workers))
    return tuple(others)


def as_shown(reward: Reward) -> Reward:
    """A colourless reward for a sentence, which says "worker" and not "Labourer"."""
    options = []
    for option in reward.options:
        options.append(tuple(gain._replace(kind="worker") if gain.kind == COLOURLESS else gain for gain in option))
    return Reward(tuple(options))


def signs_of(reward: Reward) -> tuple[Sign, ...]:
    signs: list[Sign] = []
    for option in reward.options:
        if signs:
            signs.append(Sign(OR))
        signs += [Sign(gain.kind, gain.amount if gain.amount > 1 else None) for gain in option]
    return tuple(signs)


def reward_choice(reward: Reward) -> Choice:
    plain = colourless(reward)
    return Choice(write_description(plain), as_shown(plain), signs_of(as_shown(plain)))


def distinct(choices: Iterable[Choice]) -> tuple[Choice, ...]:
    """One of each, with like beside like."""
    by_answer = {choice.answer: choice for choice in choices}
    return tuple(sorted(by_answer.values(), key=lambda choice: [(s.icon, s.number or 1) for s in choice.signs]))


def none_choice(key: str) -> Choice:
    return Choice(NONE, phrase(f"companion.none.{key}"))


def number_choices(icon: str, numbers: Iterable[int]) -> tuple[Choice, ...]:
    return tuple(Choice(str(number), "", (Sign(icon, number),)) for number in numbers)
