"""A folder of clarifications: reading it, searching it, and writing it out as a FAQ."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from ethyria_nb.core.base.errors import EthyriaError, error, quoted
from ethyria_nb.core.base.terms import fillers, stem, words_in
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import tag
from ethyria_nb.core.engine.registry import VariantClass, book, find_variant
from ethyria_nb.core.output import assets
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.output.reference import rule as find_rule
from ethyria_nb.core.storage.exports import FAQ_MARKDOWN, FAQ_PAGE, FAQ_STAMP, PICTURE
from ethyria_nb.core.storage.files import is_folder, make_folder
from ethyria_nb.study.clarifications.cards import card, contents, escaped, markdown_card
from ethyria_nb.study.clarifications.clarification import ClarificationData, open_clarification
from ethyria_nb.study.clarifications.own import read_shelf
from ethyria_nb.study.lessons.printing import page

if TYPE_CHECKING:
    import pandas as pd

FOLDER = Path(__file__).parents[2] / "faq"

_WORD = re.compile(r"\w+(?:[-'’]\w+)*")
_STYLE = """
article { border-top: 1px solid #bbb; margin-top: 1.5em }
[data-holds=false] { color: #b3261e }
#search { box-sizing: border-box; width: 100%; padding: 8px; font: inherit }
@media print { #search { display: none } }
"""
_COLUMNS = {
    "id": "string",
    "variant": "string",
    "status": "string",
    "question": "string",
    "answer": "string",
    "ruling": "string",
    "rules": "object",
    "holds": "boolean",
}


class Collector:
    """Opens the files of one collection, in which no two may have the same id."""

    def __init__(self) -> None:
        self._paths: dict[str, Path] = {}

    def open(self, path: Path, lang: str | None) -> ClarificationData:
        clarification = open_clarification(path, lang)
        first = self._paths.setdefault(clarification.id, path)
        if first != path:
            raise error("same-id", path=str(path), id=clarification.id, other=str(first))
        return clarification


def read_own(folder: Path, lang: str | None) -> tuple[list[ClarificationData], list[str]]:
    """The entries, and what is wrong with the other files. An unchanged file gives the same object as before."""
    shelf = read_shelf(folder, lang)
    return list(shelf.entries.values()), shelf.problems


def read_folder(folder: Path, lang: str | None) -> list[ClarificationData]:
    """Every file's mistake is reported at once. Files of other kinds are passed over."""
    if not is_folder(folder):
        raise error("no-folder", path=str(folder))
    clarifications, problems = read_own(folder, lang)
    if problems:
        raise EthyriaError("\n".join(problems))
    return clarifications


def merged(first: list[ClarificationData], second: list[ClarificationData], lang: str) -> list[ClarificationData]:
    """A clarification that both have is kept once. Every id that stands for two different ones is reported."""
    by_id = {each.id: each for each in first}
    say = Voice((), lang)
    clashes = []
    for each in second:
        other = by_id.setdefault(each.id, each)
        if {**other.table, "id": each.id} != {**each.table, "id": each.id}:
            clashes.append(say("case.clash", id=each.id, one=other.question.said(lang), other=each.question.said(lang)))
    if clashes:
        raise error("ids-clash", clashes="\n".join(clashes))
    return list(by_id.values())


@cache
def ours() -> list[ClarificationData]:
    return read_folder(FOLDER, None)


def _folded(text: str) -> str:
    return text.casefold().replace("ё", "е")


def _mentions(clarification: ClarificationData, words: list[str]) -> bool:
    texts = [clarification.id, clarification.ruling, *clarification.rules]
    wordings = [clarification.question, clarification.answer, *clarification.cases.values()]
    wordings += [claim.text for claim in clarification.claims]
    for wording in wordings:
        texts += wording  # in every language
    whole = _folded(" ".join(texts))
    if all(word in whole for word in words):
        return True
    telling = [word for word in _WORD.findall(" ".join(words)) if not fillers().issuperset(words_in(word))]
    missing = [word for word in telling if word not in whole]
    return bool(telling) and _has_other_forms(whole, missing)


def _has_other_forms(text: str, words: list[str]) -> bool:
    """An id or a number has none."""
    forms = [words_in(word.replace("’", "'").removesuffix("'s")) for word in words]
    if not all(len(form) == 1 and form[0].isalpha() for form in forms):
        return False
    return {stem(form[0]) for form in forms} <= set(map(stem, words_in(text)))


def _concerns(clarification: ClarificationData, variant: VariantClass) -> bool:
    """A variant has its own clarifications, and those of the base rules that it leans on."""
    if clarification.before.variant == variant.name:
        return True
    return bool(clarification.rules) and all(rule in book(variant).sources for rule in clarification.rules)


def select(
    clarifications: Iterable[ClarificationData], word: object, rule: object, variant: object, lang: str | None
) -> list[ClarificationData]:
    if not isinstance(word, str | None):
        raise error("setup-text", key="word", value=quoted(word))
    words = _folded(word or "").split()
    found = [each for each in clarifications if _mentions(each, words)]
    if rule is not None:
        rule_id = find_rule(str(rule), lang=lang).id
        found = [each for each in found if rule_id in each.rules]
    if variant is not None:
        chosen = find_variant(variant)
        found = [each for each in found if _concerns(each, chosen)]
    return found


def as_frame(clarifications: Iterable[ClarificationData], lang: str) -> pd.DataFrame:
    rows = []
    for each in clarifications:
        question = each.question.said(lang)
        answer = each.answer.said(lang)
        ruling = each.ruling or None
        rows.append((each.id, each.before.variant, each.shown_status, question, answer, ruling, each.rules, each.holds))
    return frame(_COLUMNS, rows)


def write_html(clarifications: list[ClarificationData], path: Path, title: str, say: Voice) -> None:
    questions = tag("nav", contents(clarifications, say.lang), id=FAQ_STAMP)
    cards = (card(each, say.lang) for each in clarifications)
    box = tag(
        "input", type="search", id="search", placeholder=say("case.search"), aria_label=say("case.search"), hidden=True
    )
    nothing = tag("p", say("case.nothing-found"), id="nothing", role="status", hidden=True)
    FAQ_PAGE.write(path, page(title, [box, nothing, questions, cards], say.lang, _STYLE, assets.script("faq.js")))


def _write_cards(cards: list[str], path: Path, title: str) -> None:
    FAQ_MARKDOWN.write(path, "\n\n".join([f"# {escaped(title)}", *cards, FAQ_MARKDOWN.mark]) + "\n")


def write_text(clarifications: list[ClarificationData], path: Path, title: str, say: Voice) -> None:
    """Markdown with no pictures, to paste into a forum."""
    _write_cards([markdown_card(each, say.lang, None) for each in clarifications], path, title)


def write_markdown(clarifications: list[ClarificationData], path: Path, title: str, say: Voice) -> None:
    """The pictures go in a folder beside it. They are named by id, so a new question renames none of the others."""
    folder = path.parent / f"{path.stem}-pictures"
    pictures: dict[Path, str] = {}

    def keep(name: str, numbers: Iterator[int], canvas: Canvas) -> str:
        file = folder / f"{name}-{next(numbers)}.svg"
        pictures[file] = canvas.svg()
        return f"{folder.name}/{file.name}"

    cards = [markdown_card(each, say.lang, partial(keep, each.id, count(1))) for each in clarifications]
    _write_cards(cards, path, title)
    for file, svg in pictures.items():
        make_folder(folder)
        PICTURE.write(file, svg)
