"""The Tax supply and the Inquisition. The player takes Tax too, so only they know when the supply is empty."""

from __future__ import annotations

from ethyria_nb.core.base.words import phrase
from ethyria_nb.paladins.companion.questions import NONE, Answers, Choice, Question, Sign, none_choice
from ethyria_nb.paladins.companion.table import PLAYER, unseen
from ethyria_nb.paladins.context.seats import OPPONENT
from ethyria_nb.paladins.model.task import TABLE
from ethyria_nb.paladins.model.vocabulary import ATTRIBUTES, WORKERS
from ethyria_nb.paladins.rules.inquisition import GiveVerdict
from ethyria_nb.paladins.turn.events import TableEvent
from ethyria_nb.paladins.turn.queue import Turn

_UNTOUCHED_BY_VERDICT = {*ATTRIBUTES, *WORKERS, "silver", "provision", "end-turn", "persuaded", "next-muster"}
_UNTOUCHED_BY_VERDICT.remove("criminal")
"""The names of the tasks that come out the same before an Inquisition and after it."""


class TookTax(TableEvent):
    n: int


class TookTaxUnsuspected(TookTax, key="tax-unsuspected"):
    """An Inquisition could not touch the opponent."""


class TookTaxLast(TookTax, key="tax-last"):
    """An Inquisition can wait for the end of the step, when the player reports it."""


class TookTaxNow(TookTax, key="tax-now"):
    """The rest of the step depends on whether there is an Inquisition."""


class JudgedPlayer(TableEvent, key="judge-player"):
    n: int


def take_tax(turn: Turn, answers: Answers, amount: int) -> None:
    if not turn.state.player(OPPONENT).suspicion:
        turn.log(TookTaxUnsuspected(amount), "P-TAX-2")
    elif not turn.state.player(PLAYER).passed and all(task.name in _UNTOUCHED_BY_VERDICT for task in turn.queue):
        turn.log(TookTaxLast(amount), "P-TAX-2")
    else:
        turn.log(TookTaxNow(amount), "P-TAX-2")
        answer = answers.choice(_is_it_empty(len(turn.state.player(OPPONENT).suspicion)))
        if answer != NONE:
            give_verdict(turn, is_spared=answer == "more")


def _is_it_empty(held: int) -> Question:
    more = Choice("more", phrase("companion.more", n=held), (Sign("inquisition-suspected"),))
    no_more = Choice("no-more", phrase("companion.no-more", n=held), (Sign("inquisition-clean"),))
    return Question("tax", "P-TAX-2", {"n": held}, (none_choice("tax"), more, no_more))


def give_verdict(turn: Turn, *, is_spared: bool) -> None:
    """The player is lent enough Suspicion to spare the opponent, or none."""
    held = len(turn.state.player(OPPONENT).suspicion)
    turn.log(JudgedPlayer(held), "P-INQ-2")
    turn.player(PLAYER).suspicion = unseen(held + 1 if is_spared else 0)
    GiveVerdict(TABLE, "P-INQ-2").happen(turn)
