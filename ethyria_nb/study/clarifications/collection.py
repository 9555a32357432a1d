"""A folder of clarifications: reading it, searching it, and writing it out as a FAQ."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from ethyria_nb.core.base.errors import EthyriaError, error, quoted, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import tag
from ethyria_nb.core.engine.registry import book, find_variant
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.output.reference import rule as find_rule
from ethyria_nb.core.storage.entries import kind_of
from ethyria_nb.core.storage.exports import FAQ_MARKDOWN, FAQ_PAGE, FAQ_STAMP, PICTURE
from ethyria_nb.core.storage.files import files_under, is_folder, make_folder
from ethyria_nb.study.clarifications.cards import card, contents, escaped, markdown_card
from ethyria_nb.study.clarifications.clarification import ClarificationData, open_clarification
from ethyria_nb.study.lessons.printing import page

if TYPE_CHECKING:
    import pandas as pd

FOLDER = Path(__file__).parents[2] / "faq"

_STYLE = "article { border-top: 1px solid #bbb; margin-top: 1.5em } [data-holds=false] { color: #b3261e }"
_OTHER_KINDS = (None, "lesson", "house rules")


def is_for_a_collection(path: Path) -> bool:
    """Every TOML file that is not plainly something else, so that a misspelt `format` is reported."""
    return path.suffix.lower() == ".toml" and kind_of(path) not in _OTHER_KINDS


class Collector:
    """Opens the files of one collection, in which no two may have the same id."""

    def __init__(self) -> None:
        self._paths: dict[str, Path] = {}

    def open(self, path: Path, lang: str | None) -> ClarificationData:
        case = open_clarification(path, lang)
        first = self._paths.setdefault(case.id, path)
        if first != path:
            raise error("same-id", path=str(path), id=case.id, other=str(first))
        return case


def read_folder(folder: Path, lang: str | None) -> list[ClarificationData]:
    """Every file's mistake is reported at once. Files of other kinds are passed over."""
    if not is_folder(folder):
        raise error("no-folder", path=str(folder))
    collector = Collector()
    cases = []
    problems = []
    for path in filter(is_for_a_collection, files_under(folder)):
        try:
            with speaking((), lang):
                cases.append(collector.open(path, lang))
        except EthyriaError as problem:
            problems.append(str(problem))
    if problems:
        raise EthyriaError("\n".join(problems))
    return cases


@cache
def ours() -> list[ClarificationData]:
    return read_folder(FOLDER, None)


def _folded(text: str) -> str:
    return text.casefold().replace("ё", "е")


def _words(case: ClarificationData) -> str:
    texts = [case.question, case.answer, *case.cases.values(), *(claim.text for claim in case.claims)]
    return _folded(" ".join([case.id, case.ruling, *case.rules, *(part for text in texts for part in text)]))


def select(
    cases: Iterable[ClarificationData], word: object, rule: object, variant: object, lang: str | None
) -> list[ClarificationData]:
    """A variant has its own clarifications, and those of the base rules that it leans on."""
    if not isinstance(word, str | None):
        raise error("setup-text", key="word", value=quoted(word))
    found = [case for case in cases if all(part in _words(case) for part in _folded(word or "").split())]
    if rule is not None:
        name = find_rule(str(rule), lang=lang).id
        found = [case for case in found if name in case.rules]
    if variant is not None:
        ids = set(book(kind := find_variant(variant)).sources)
        found = [case for case in found if case.before.variant == kind.name or (case.rules and ids >= set(case.rules))]
    return found


def as_frame(cases: Iterable[ClarificationData], lang: str) -> pd.DataFrame:
    texts = dict.fromkeys(("id", "variant", "status", "question", "answer", "ruling"), "string")
    rows = (
        (
            c.id,
            c.before.variant,
            c.status,
            c.question.said(lang),
            c.answer.said(lang),
            c.ruling or None,
            c.rules,
            c.holds,
        )
        for c in cases
    )
    return frame(texts | {"rules": "object", "holds": "bool"}, rows)


def write_html(cases: list[ClarificationData], path: Path, title: str, say: Voice) -> None:
    body = tag("nav", contents(cases, say.lang), id=FAQ_STAMP), (card(case, say.lang) for case in cases)
    FAQ_PAGE.write(path, page(title, body, say.lang, _STYLE))


def write_markdown(cases: list[ClarificationData], path: Path, title: str, say: Voice) -> None:
    """The pictures go in a folder beside it. They are named by id, so a new question renames none of the others."""
    folder = path.parent / f"{path.stem}-pictures"
    pictures: dict[Path, str] = {}

    def keep(name: str, numbers: Iterator[int], canvas: Canvas) -> str:
        file = folder / f"{name}-{next(numbers)}.svg"
        pictures[file] = canvas.svg()
        return f"{folder.name}/{file.name}"

    cards = [markdown_card(case, say.lang, partial(keep, case.id, count(1))) for case in cases]
    FAQ_MARKDOWN.write(path, "\n\n".join([f"# {escaped(title)}", *cards, FAQ_MARKDOWN.mark]) + "\n")
    for file, svg in pictures.items():
        make_folder(folder)
        PICTURE.write(file, svg)
