"""The words that moves, card tables and positions are made of."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple, TypeVar

from ethyria_nb.core.base.words import Voice, plural_form
from ethyria_nb.core.engine.moves import Move

T = TypeVar("T")

WORKERS = LABOURER, SCOUT, MERCHANT, FIGHTER, CLERIC, CRIMINAL = (
    "labourer", "scout", "merchant", "fighter", "cleric", "criminal",
)  # fmt: skip
ANY = "any"
ATTRIBUTES = STRENGTH, FAITH, INFLUENCE, DIPLOMACY = "strength", "faith", "influence", "diplomacy"
SILVER, PROVISION, DEBT = "silver", "provision", "debt"

LEFT_SIDE = ("develop", "hunt", "trade", "recruit", "pray", "conspire")
RIGHT_SIDE = ("commission", "fortify", "garrison", "absolve", "attack", "convert")
ACTIONS = (*LEFT_SIDE, *RIGHT_SIDE, "muster", "negotiate")

INDEX = {name: n for names in (WORKERS, ATTRIBUTES, ACTIONS) for n, name in enumerate(names)}
"""A word's place in a player's tuple of workers, of attributes or of actions."""

GOODS = (*WORKERS, *ATTRIBUTES, SILVER, PROVISION, "tax", DEBT)
DEEDS = ("remove-suspicion", "pay-debt", "destroy-debt", "pray", "free-recruit", "develop")
EXPANSION_DEEDS = ("free-discard", "move-workshop", "dismiss", "pass")
REWARD_WORDS = (*GOODS, *DEEDS, *EXPANSION_DEEDS)

GAP = "-"
"""An empty place in a row."""
DECK = "deck"
"""The name of a row's place that is the top of a face-up deck."""
HIGHEST = 12
ROUNDS = 7


class StandIn(int):
    """A stand-in number. It computes like any other, and is marked when it is put into words."""

    def _said(self, say: Voice, form: str) -> str:
        return say("stand-in", value=say.value(int(self), form))


class Gain(NamedTuple):
    kind: str
    n: int = 1
    stand_in: bool = False

    def _said(self, say: Voice, form: str) -> str:
        """`form` is "acc" after a verb, which matters in Russian."""
        if say.knows(key := f"deed.{self.kind}"):
            text = say(key, n=self.n)
        elif self.n == 1 and self.kind in WORKERS:
            text = say.word(self.kind, "acc-a" if form == "acc" else "a")
        else:
            plural = plural_form(self.n, say.lang)
            text = f"{self.n} {say.word(self.kind, f'acc-{plural}' if form == 'acc' else plural)}"
        return say("stand-in", value=text) if self.stand_in else text


class Reward(NamedTuple):
    """One option is a list of gains. With several, the player chooses."""

    options: tuple[tuple[Gain, ...], ...] = ()

    def gains(self) -> tuple[Gain, ...]:
        return self.options[0] if len(self.options) == 1 else sum(self.options, ())

    def _said(self, say: Voice, form: str) -> str:
        return f" {say.word('or')} ".join(say.value(option, form) for option in self.options or [()])


def reward(kind: str, n: int = 1) -> Reward:
    return Reward(((Gain(kind, n),),))


@cache
def move(*words: str) -> Move:
    return Move(" ".join(words))


def put(values: tuple[T, ...], place: int, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[place] = value
    return tuple(changed)


def less(values: tuple[T, ...], value: T) -> tuple[T, ...]:
    place = values.index(value)
    return values[:place] + values[place + 1 :]
