"""What a lesson's author is told: slips that do not keep it from opening, and how the game gets to a number."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from ethyria_nb.core.base.errors import advice
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.game import Game
from ethyria_nb.core.output.reference import rule_owners
from ethyria_nb.core.storage.entries import Wording
from ethyria_nb.study.conditions.evidence import Evidence
from ethyria_nb.study.lessons.steps import Script

_LIKE_AN_ID = re.compile(r"(?<![\w/-])(?P<book>[A-ZА-Я]{1,12})(?P<chapters>(?:-[A-ZА-Я]{1,12}){0,3})-\d+[a-z]?(?!\w)")


def _unknown_ids(wordings: Iterable[Wording]) -> list[str]:
    """Words such as UTF-8 are left alone: an id has a chapter, or starts as a known one does."""
    known = rule_owners()
    books = {name.partition("-")[0] for name in known}
    matches = (match for wording in wordings for text in wording for match in _LIKE_AN_ID.finditer(text))
    ids = (match[0] for match in matches if match["chapters"] or match["book"] in books)
    return [name for name in dict.fromkeys(ids) if name not in known]


def _complaints(wordings: Iterable[Wording], say: Voice) -> Iterator[str]:
    for name in _unknown_ids(wordings):
        yield say("lesson.unknown-rule", rule=name, advice=advice(name, list(rule_owners()))).strip()


def slips(script: Script, say: Voice) -> Iterator[str]:
    """A sentence for each rule id that is cited and does not exist."""
    yield from _complaints([script.title, script.about], say)
    for number, step in enumerate(script.steps, 1):
        comments = [mistake.comment for mistake in step.mistakes]
        for complaint in _complaints([step.text, step.task, step.done, *step.hints, *comments], say):
            yield say("error.in-step", n=number, cause=complaint)


def _score_items(evidence: Evidence, fact: str, say: Voice) -> Counter[tuple[int, str, str]]:
    return Counter((item.points, say.value(item.what), item.rule) for item in evidence.items(fact) or ())


def _score_lines(evidence: Evidence, fact: str, say: Voice) -> list[str]:
    """A change of score is the items that came, and those that went."""
    name = fact.removeprefix("change.")
    after = _score_items(evidence, name, say)
    before: Counter[tuple[int, str, str]] = Counter()
    if name != fact:
        before = _score_items(Evidence(evidence.start, evidence.start, evidence.viewer), name, say)
    items = list((after - before).elements())
    items += [(-points, say("lesson.gone", what=what), rule) for points, what, rule in (before - after).elements()]
    lines = [f"{points:+} {what} ({rule})".replace("-", "−", points < 0) for points, what, rule in items]
    return lines or [say("lesson.no-items")]


def itemised(evidence: Evidence, fact: str, lang: str | None) -> list[str]:
    """The items of a score. For another fact, what the solution does, and the rules that the fact rests on."""
    say = evidence.end._visible(evidence.viewer, lang=lang).say
    if evidence.items(fact.removeprefix("change.")) is not None:
        return _score_lines(evidence, fact, say)
    stories = [Game(ply)._visible(evidence.viewer, lang=lang).told(cite=True) for ply in evidence.plies]
    lines = [f"{capital(story)}." for story in stories if story]
    if rules := evidence.measure(fact).rules:
        lines.append(say("lesson.rests-on", rules=list(dict.fromkeys(rules))))
    return lines
