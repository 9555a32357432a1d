"""What a card gives, and what an action costs."""

from __future__ import annotations

from typing import Literal, NamedTuple, get_args

from ethyria_nb.core.base.words import Voice
from ethyria_nb.paladins.model.vocabulary import WORKERS, ActionName, Goods, RewardWord


class StandIn(int):
    """A number that is our guess at the real box. It computes like any other, and is marked when put into words."""

    def _said(self, say: Voice, form: str) -> str:
        return say("stand-in", value=say.value(int(self), form))


class Gain(NamedTuple):
    """So many of one thing. The kind `worker` is a worker of the solo opponent's, which has no colour."""

    kind: RewardWord | Literal["worker"]
    amount: int = 1
    stand_in: bool = False

    def _said(self, say: Voice, form: str) -> str:
        text = self._wording(say, form)
        if self.stand_in:
            return say("stand-in", value=text)
        return text

    def _wording(self, say: Voice, form: str) -> str:
        """`form` is "acc" after a verb, which matters in a language with cases."""
        deed = f"deed.{self.kind}"
        if say.knows(deed):
            return say(deed, n=self.amount)
        case = "acc-" if form == "acc" else ""
        if self.amount == 1 and self.kind in WORKERS:
            return say.word(self.kind, f"{case}a")
        return f"{self.amount} {say._plural(self.kind, self.amount, case)}"


def printed_gain(kind: RewardWord, amount: int) -> Gain:
    """A gain whose amount comes from a card table, and so may be a stand-in."""
    return Gain(kind, int(amount), isinstance(amount, StandIn))


Option = tuple[Gain, ...]


class Reward(NamedTuple):
    """One option is a list of gains. With several options, the player chooses one."""

    options: tuple[Option, ...] = ()

    def gains(self) -> tuple[Gain, ...]:
        """Those of every option."""
        return sum(self.options, ())

    def workers(self) -> int:
        return sum(gain.amount for gain in self.gains() if gain.kind in WORKERS)

    def option_named(self, word: str) -> Reward:
        """A move names an option by its first word."""
        return Reward(tuple(option for option in self.options if option[0].kind == word))

    def _said(self, say: Voice, form: str) -> str:
        options = [say.value(option, form) for option in self.options or [()]]
        return f" {say.word('or')} ".join(options)


Borrowing = Literal["whole", "per-action", "per-unit"]
"""What a Debt may replace. It is one unit for `per-unit`. The others cover the price, and differ in their words."""
BORROWINGS: tuple[Borrowing, ...] = get_args(Borrowing)


class Price(NamedTuple):
    goods: Goods = "silver"
    amount: int = 0
    borrowing: Borrowing | None = None
    borrowing_rule: str = ""
    """The rule that allows the Debt, if it is not the one that asks for the payment."""

    def as_gain(self) -> Gain:
        """The price in the form that a sentence can name."""
        return printed_gain(self.goods, self.amount)


FREE = Price()


class Terms(NamedTuple):
    """An action, and the terms on which it is taken."""

    action: ActionName
    free: bool = False
    """Nothing is paid, and no Strength can be bought."""
    boost: Gain | None = None
    """What is added to an attribute for this action alone."""
    with_paladin: bool = True
    """Whether the Paladin's ability applies."""
