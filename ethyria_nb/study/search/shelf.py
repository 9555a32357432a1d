"""What can be found: each rule, clarification, card and lesson, as it is searched and as it is shown."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ethyria_nb.core.base.words import LANGUAGES, Voice, catalogue, read_toml
from ethyria_nb.core.engine.registry import VARIANTS, VariantClass, book
from ethyria_nb.core.engine.variant import CardText
from ethyria_nb.core.game import variant_of
from ethyria_nb.core.output.reference import rule_of, rule_owners
from ethyria_nb.core.storage.entries import Entry, Wording, read_wording
from ethyria_nb.study.clarifications.clarification import ClarificationData
from ethyria_nb.study.clarifications.collection import FOLDER
from ethyria_nb.study.lessons.course import course, part_title
from ethyria_nb.study.search.ranking import Passage
from ethyria_nb.study.starting_position import read_starting_position

Kind = Literal["rule", "clarification", "card", "lesson"]

_WEIGHTS: dict[Kind, float] = {"rule": 1.0, "clarification": 0.92, "card": 0.7, "lesson": 0.75}
"""A lesson touches on many things and settles none, so it follows the rule that does. A clarification's question
counts twice, as its title and as the way it is asked for."""
_BORROWED = 0.9
"""A scenario or an expansion may change a rule that it borrows, so its own come first."""


@dataclass(frozen=True)
class Answer:
    """One thing that was found, in one language."""

    kind: Kind
    id: str
    rules: tuple[str, ...]
    title: str
    text: str
    variant: str
    provenance: str
    """Whether it is printed or our reading, in words."""
    source: str


class Item(NamedTuple):
    key: tuple[str, ...]
    """Equal for the same thing in two variants."""
    passage: Passage
    answer: Callable[[str], Answer]
    """Words it in a language."""


def _joined(*wordings: Iterable[str]) -> str:
    return "\n".join(dict.fromkeys(text for wording in wordings for text in wording))


def _in_every_language(variant: VariantClass, *keys: str) -> str:
    entries = catalogue(variant.texts)
    return _joined(*(entries.get(key, {}).values() for key in keys))


def _name_of(variant: VariantClass) -> str:
    return _joined(Voice(variant.texts, lang).word(variant.name) for lang in LANGUAGES)


def _topic(variant: VariantClass, rules: Sequence[str]) -> str:
    """That of the first rule, as the table `search.topic` has it."""
    for path in variant.texts:
        for pattern, topic in read_toml(path).get("search", {}).get("topic", {}).items():
            if rules and fnmatchcase(rules[0], pattern):
                return str(topic)
    return ""


def applies(variant: VariantClass, written_for: str, rules: Iterable[str]) -> bool:
    """A variant has what was written for it, and what is about the base rules that it leans on."""
    cited = set(rules)
    return written_for == variant.name or (bool(cited) and cited <= book(variant).sources.keys())


# Rules


def _rule_answer(variant: VariantClass, name: str, lang: str) -> Answer:
    rule = rule_of(variant, name, lang)
    say = Voice(variant.texts, lang)
    key = f"search.provenance.{book(variant).sources[name]}"
    provenance = say(key) if say.knows(key) else ""
    if rule.rulings:
        provenance = f"{provenance} {say('search.open-point')}".strip()
    return Answer("rule", name, (name,), rule.title or name, rule.text, variant.name, provenance, rule.source)


def _rules(variant: VariantClass) -> Iterator[Item]:
    owners = rule_owners()
    for name in book(variant).sources:
        text = _in_every_language(variant, f"rule.{name}")
        questions = [f"ruling.{key}" for key, ruling in book(variant).rulings.items() if ruling.rules[0] == name]
        title = _in_every_language(variant, f"rule.{name}.title")
        asked = _in_every_language(variant, f"search.asked.{name}", *questions)
        weight = _WEIGHTS["rule"]
        if owners.get(name, variant) is not variant:
            weight *= _BORROWED
        passage = Passage(title, _joined([text, _name_of(variant)]), weight, asked, _topic(variant, [name]))
        yield Item(("rule", name, text), passage, partial(_rule_answer, variant, name))


# Clarifications


class Note(NamedTuple):
    """The words of a clarification, which can be had without playing its moves."""

    id: str
    variant: str
    rules: tuple[str, ...]
    status: str
    question: Wording
    answer: Wording
    source: Mapping[str, Wording]
    sides: tuple[Wording, ...] = ()


def note_of(each: ClarificationData) -> Note:
    sides = tuple(side.answer for side in each.sides)
    return Note(
        each.id, each.before.variant, each.rules, each.shown_status, each.question, each.answer, each.source, sides
    )


def _as_wording(part: object) -> Wording:
    """A page or a date has no quotes."""
    return read_wording("source", part if isinstance(part, Mapping) else str(part))


@cache
def our_notes() -> dict[Path, Note]:
    notes = {}
    for path in sorted(FOLDER.rglob("*.toml")):
        top = Entry(read_toml(path))
        notes[path] = Note(
            id=top.text("id") or path.stem,
            variant=str(top.value("variant")),
            rules=top.strings("rules"),
            status=str(top.value("status")),
            question=top.wording("question"),
            answer=top.wording("answer"),
            source={key: _as_wording(part) for key, part in read_toml(path).get("source", {}).items()},
        )
    return notes


def _note_answer(note: Note, lang: str) -> Answer:
    say = Voice((), lang)
    parts = {key: text.said(lang) for key, text in note.source.items() if text}
    if "page" in parts:
        parts["page"] = say("case.page", page=parts["page"])
    return Answer(
        kind="clarification",
        id=note.id,
        rules=note.rules,
        title=note.question.said(lang),
        text=note.answer.said(lang),
        variant=note.variant,
        provenance=say(f"case.status.{note.status}"),
        source=", ".join(parts.values()),
    )


def note_item(note: Note) -> Item:
    question = _joined(note.question)
    body = _joined(note.answer, *note.sides, [_name_of(VARIANTS[note.variant])])
    passage = Passage(question, body, _WEIGHTS["clarification"], question, _topic(VARIANTS[note.variant], note.rules))
    return Item(("clarification", note.id, question), passage, partial(_note_answer, note))


# Cards


def _card_answer(variant: VariantClass, cards: Mapping[str, CardText], lang: str) -> Answer:
    card = cards[lang]
    say = Voice(variant.texts, lang)
    provenance = say("search.card-with-stand-ins" if card.has_stand_ins else "search.card")
    return Answer("card", card.id, card.rules, card.name, card.text, variant.name, provenance, card.source)


def _cards(variant: VariantClass) -> Iterator[Item]:
    rules = variant_of(read_starting_position({"variant": variant.name}, None))
    for wordings in zip(*(rules._card_texts(rules.voice(lang)) for lang in LANGUAGES), strict=True):
        text = _joined(card.text for card in wordings)
        passage = Passage(_joined(card.name for card in wordings), text, _WEIGHTS["card"])
        cards = dict(zip(LANGUAGES, wordings, strict=True))
        yield Item(("card", wordings[0].id, text), passage, partial(_card_answer, variant, cards))


# Lessons


def _rules_of_step(step: Mapping[str, Any]) -> list[str]:
    """Those that its mistakes name."""
    return [mistake["rule"] for mistake in step.get("mistake", ()) if "rule" in mistake]


def _lesson_answer(name: str, rules: tuple[str, ...], lang: str) -> Answer:
    path = course()[name]
    top = Entry(read_toml(path))
    say = Voice((), lang)
    return Answer(
        kind="lesson",
        id=name,
        rules=rules,
        title=top.wording("title").said(lang),
        text=top.wording("about").said(lang),
        variant=str(top.value("variant")),
        provenance=say("search.lesson"),
        source=say("search.course", part=part_title(path.parent.name, lang)),
    )


def _lessons(variant: VariantClass) -> Iterator[Item]:
    for name, path in course().items():
        table = read_toml(path)
        rules = tuple(dict.fromkeys(rule for step in table["step"] for rule in _rules_of_step(step)))
        if applies(variant, table["variant"], rules):
            top = Entry(table)
            body = _joined(top.wording("about"), *(step.wording("text") for step in top.entries("step")))
            heading = _joined(top.wording("title"), [_in_every_language(variant, "search.lesson")])
            passage = Passage(heading, body, _WEIGHTS["lesson"], topic="lesson")
            yield Item(("lesson", name), passage, partial(_lesson_answer, name, rules))


@cache
def our_items(variant: VariantClass) -> list[Item]:
    notes = [note for note in our_notes().values() if applies(variant, note.variant, note.rules)]
    return [*_rules(variant), *map(note_item, notes), *_cards(variant), *_lessons(variant)]
