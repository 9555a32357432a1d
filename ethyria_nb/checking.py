"""`ethyria check`: opening every kind of file that users keep, and saying what is wrong with each."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from .core import records
from .core.entries import kind_of
from .core.errors import EthyriaError, error, speaking
from .core.files import files_under, read_text
from .core.game import new_game
from .core.houserules import read_house_rules
from .core.words import Voice
from .paladins.cards.sheets import Unreadable
from .paladins.cards.sources import read_bytes, table_named
from .paladins.cards.workbook import read_workbook
from .study import progress
from .study.case_cards import voice_of
from .study.cases import open_case
from .study.lesson_file import read_lesson

Checker = Callable[[Path, str | None], object]


def _check_clarification(path: Path, lang: str | None) -> None:
    case = open_case(path, lang)
    say = voice_of(case, lang)
    failed = [
        say("check.claim", path=str(path), n=n, claim=claim.statement(say), cause=finding.cause)
        for n, (claim, finding) in enumerate(zip(case.claims, case.findings(say), strict=True), 1)
        if not finding.holds
    ]
    if failed:
        raise EthyriaError("\n".join(failed))


def _check_cards(path: Path, lang: str | None) -> None:
    for variant in ("city-of-crowns", "paladins"):
        new_game(variant, cards=path, lang=lang)


def _unknown(path: Path, lang: str | None) -> None:
    read_text(path)
    raise error("unknown-file", path=str(path))


_TOML: dict[str | None, Checker] = {
    "lesson": read_lesson,
    "clarification": _check_clarification,
    "broken": _check_clarification,  # any reader will say where it is broken
    "house rules": read_house_rules,
}
_OTHERS: dict[str, Checker] = {
    ".json": records.read,
    ".jsonl": progress.read,
    ".xlsx": _check_cards,
    ".csv": _check_cards,
}


def _checker(path: Path) -> Checker:
    suffix = path.suffix.lower()
    return _TOML.get(kind_of(path), _unknown) if suffix == ".toml" else _OTHERS.get(suffix, _unknown)


def _is_card_table(title: str) -> bool:
    return table_named(title) not in (None, "version")


def _is_ours(path: Path) -> bool:
    """A folder may hold other things. A file that is unreadable or cut short is checked, so that it is reported."""
    if path.suffix.lower() == ".toml":
        return kind_of(path) is not None
    if path.suffix.lower() == ".xlsx":
        with suppress(Unreadable):
            return any(map(_is_card_table, read_workbook(read_bytes(path), lambda _: False)))
        return True
    with suppress(EthyriaError):
        return "ethyria-nb" in (text := read_text(path)) or not text.rstrip().endswith(("}", "]"))
    return True


def _targets(path: Path) -> Iterator[tuple[Path, Checker]]:
    if not path.is_dir():
        yield path, _checker(path) if path.exists() else _unknown
        return
    folders = {file.parent for file in files_under(path, ".csv") if _is_card_table(file.stem)}
    yield from ((folder, _check_cards) for folder in sorted(folders))
    yield from (
        (file, _checker(file)) for file in files_under(path, ".toml", ".json", ".jsonl", ".xlsx") if _is_ours(file)
    )


def check(paths: Sequence[Path], lang: str | None) -> int:
    """Print each failure, and return the exit status. A path with nothing to check is a failure too."""
    say, checked, failed = Voice((), lang), 0, 0
    for path in paths:
        for target, checker in list(_targets(path)) or [(path, _nothing)]:
            checked += 1
            try:
                with speaking((), lang):
                    checker(target, lang)
            except EthyriaError as problem:
                failed += 1
                print(problem if str(target) in str(problem) else f"{target}: {problem}")
    print(say("check.total", checked=checked, failed=failed))
    return int(failed > 0)


def _nothing(path: Path, lang: str | None) -> None:
    raise error("nothing-to-check", path=str(path))
