"""What is still missing, after legal play that has not reached a goal."""

from __future__ import annotations

from ethyria_nb.core.base.words import Voice, numeral
from ethyria_nb.study.conditions.condition import Condition, Test
from ethyria_nb.study.conditions.evidence import Evidence
from ethyria_nb.study.conditions.sentences import clause_words, condition_words, verb_words

_MOST_CLAUSES = 2
"""More would not fit beside the board."""
_LAST_RESORTS = ("moves", "cited", "events")
"""A player understands the other facts better."""


def _unmet(goal: Condition, evidence: Evidence) -> list[Test]:
    """Of several ways to the goal, it takes the nearest."""
    tests = [test for test in goal.tests if not test.holds(evidence)]
    if goal.options and not any(option.holds(evidence) for option in goal.options):
        nearest = min((_unmet(option, evidence) for option in goal.options), key=len)
        tests.extend(nearest)
    return tests


def _missing_move(test: Test, evidence: Evidence, say: Voice) -> str:
    """It names the kind of move, and leaves the choice to the learner."""
    verb = evidence.entry(test.name, str(test.wanted)).split()[0]
    verbs = [str(move).split()[0] for move in evidence.measure(test.name).value]
    if verb in verbs:
        return say("shortfall.other-move", deed=verb_words(verb, say))
    return say("shortfall.deed", deed=verb_words(verb, say))


def _missing(test: Test, evidence: Evidence, say: Voice) -> str:
    if test.name == "played" and test.sign == "has":
        return _missing_move(test, evidence, say)
    clause = clause_words(test, say, evidence)
    value = evidence.measure(test.name).value
    if isinstance(value, int) and not isinstance(value, bool):
        return say("shortfall.so-far", clause=clause, value=numeral(value))
    return clause


def shortfall(goal: Condition, evidence: Evidence, say: Voice) -> str:
    """A sentence. `say` has the game's words."""
    unmet = _unmet(goal, evidence)
    plain = [test for test in unmet if test.name not in _LAST_RESORTS]
    if unmet:
        clauses = list(dict.fromkeys(_missing(test, evidence, say) for test in plain or unmet))
        return say("shortfall.missing", clauses="; ".join(clauses[:_MOST_CLAUSES]))
    for unwanted in goal.denied:
        if unwanted.holds(evidence):
            return say("shortfall.unwanted", clause=condition_words(unwanted, say, evidence))
    return ""
