"""A folder of clarifications: reading it, searching it, and writing it out as a FAQ."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.canvas import Canvas
from ..core.entries import kind_of
from ..core.errors import EthyriaError, error, quoted, speaking
from ..core.files import files_under, make_folder, read_text, write_text
from ..core.frames import frame
from ..core.markup import tag
from ..core.reference import rule as find_rule
from ..core.registry import book, find_variant
from ..core.words import Voice
from .case_cards import card, contents, escaped, markdown_card
from .cases import Case, open_case
from .printing import page

if TYPE_CHECKING:
    import pandas as pd

FOLDER = Path(__file__).parent.parent / "faq"

_STYLE = "article { border-top: 1px solid #bbb; margin-top: 1.5em } [data-holds=false] { color: #b3261e }"
_STAMP = "written-by-ethyria-nb-faq"
_FAQ_BYTES = 2**29
"""With its pictures, a large collection's page outgrows the limit for a record."""
_OTHER_KINDS = (None, "lesson", "house rules")


def read_folder(folder: Path, lang: str | None) -> list[Case]:
    """Every file's mistake is reported at once. Files of other kinds are passed over."""
    if not folder.is_dir():
        raise error("no-folder", path=str(folder))
    cases: dict[str, tuple[Path, Case]] = {}
    problems = []
    for path in files_under(folder, ".toml"):
        try:
            with speaking((), lang):
                if kind_of(path) not in _OTHER_KINDS:  # so that a misspelt `format` is reported
                    case = open_case(path, lang)
                    if (first := cases.setdefault(case.id, (path, case))[0]) != path:
                        raise error("same-id", path=str(path), id=case.id, other=str(first))
        except EthyriaError as problem:
            problems.append(str(problem))
    if problems:
        raise EthyriaError("\n".join(problems))
    return [case for _, case in cases.values()]


@cache
def ours() -> list[Case]:
    return read_folder(FOLDER, None)


def _folded(text: str) -> str:
    return text.casefold().replace("ё", "е")


def _words(case: Case) -> str:
    texts = [case.question, case.answer, *case.cases.values(), *(claim.text for claim in case.claims)]
    return _folded(" ".join([case.id, case.ruling, *case.rules, *(part for text in texts for part in text)]))


def select(cases: Iterable[Case], word: object, rule: object, variant: object, lang: str | None) -> list[Case]:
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


def as_frame(cases: Iterable[Case], lang: str) -> pd.DataFrame:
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


def _make_way(path: Path) -> None:
    """An export replaces an earlier export, and nothing else."""
    if os.path.lexists(path) and not (path.is_file() and _STAMP in read_text(path, _FAQ_BYTES)):
        raise error("not-a-faq", path=str(path))


def write_html(cases: list[Case], path: Path, title: str, say: Voice) -> None:
    _make_way(path)
    body = tag("nav", contents(cases, say.lang), id=_STAMP), (card(case, say.lang) for case in cases)
    write_text(path, page(title, body, say.lang, _STYLE))


def write_markdown(cases: list[Case], path: Path, title: str, say: Voice) -> None:
    """The pictures go in a folder beside it. They are named by id, so a new question renames none of the others."""
    _make_way(path)
    folder = path.with_name(f"{path.stem}-pictures")

    def keep(name: str, numbers: Iterator[int], canvas: Canvas) -> str:
        make_folder(folder)
        write_text(file := folder / f"{name}-{next(numbers)}.svg", canvas.svg())
        return f"{folder.name}/{file.name}"

    cards = [markdown_card(case, say.lang, partial(keep, case.id, count(1))) for case in cases]
    write_text(path, "\n\n".join([f"# {escaped(title)}", *cards, f"[//]: # ({_STAMP})"]) + "\n")
