"""`ethyria check`: opening users' files with the readers that a notebook uses, and saying what is wrong with each."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from ethyria_nb.core.base.errors import EthyriaError, error, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.game import new_game
from ethyria_nb.core.storage import records
from ethyria_nb.core.storage.entries import kind_of
from ethyria_nb.core.storage.files import files_under, is_folder, read_text
from ethyria_nb.core.storage.house_rules import read_house_rules
from ethyria_nb.paladins.card_files import holds_tables, is_one_table, table_files_in
from ethyria_nb.paladins.companion.files import read_game
from ethyria_nb.study.clarifications.cards import voice_of
from ethyria_nb.study.clarifications.collection import Collector
from ethyria_nb.study.clarifications.own import is_for_a_collection
from ethyria_nb.study.courses.syllabus import check_course_file
from ethyria_nb.study.lessons import progress
from ethyria_nb.study.lessons.proofreading import slips
from ethyria_nb.study.lessons.reading import read_lesson

Reader = Callable[[Path, str | None], object]

_WORKBOOKS = (".xlsx", ".xlsm")


def _read_cards(path: Path, lang: str | None) -> None:
    for variant in ("city-of-crowns", "paladins"):
        new_game(variant, cards=path, lang=lang)


def _read_lesson(path: Path, lang: str | None) -> None:
    if found := list(slips(read_lesson(path, lang), Voice((), lang))):
        raise EthyriaError("\n".join(f"{path}: {slip}" for slip in found))


def _refuse(path: Path, lang: str | None) -> None:
    read_text(path)  # a missing or unreadable file has a better error
    raise error("unknown-file", path=str(path))


def _json_reader(path: Path) -> Reader | None:
    """A record and a progress file may have any name, so they are known by how they open."""
    is_json = path.suffix.lower() in (".json", ".jsonl")
    try:
        text = read_text(path).strip()
    except EthyriaError:
        return records.read if is_json else None
    if text.startswith("{") and '"ethyria-nb progress"' in text.partition("\n")[0]:
        return progress.read
    if text.startswith("{") and '"ethyria-nb record"' in text:
        return records.read
    if is_json and ("ethyria-nb" in text or not text.endswith(("}", "]"))):  # damaged, or cut short
        return progress.read if path.suffix.lower() == ".jsonl" else records.read
    return None


class _Report:
    def __init__(self, lang: str | None) -> None:
        self.lang = lang
        self.say = Voice((), lang)
        self.checked = 0
        self.failed = 0
        self.collector = Collector()

    def check_path(self, path: Path) -> None:
        """Each path is a collection of its own, as it would be for `Clarifications(path)`."""
        self.collector = Collector()
        try:
            with speaking((), self.lang):
                if is_folder(path):
                    self._check_folder(path)
                else:
                    self._check(path, self._reader_for_named(path))
        except EthyriaError as problem:
            self.checked += 1
            self._fail(path, problem)

    def _check_folder(self, folder: Path) -> None:
        checked_before = self.checked
        files = files_under(folder)
        card_files: set[Path] = set()
        for parent in sorted({file.parent for file in files}):
            if holds_tables(parent):
                self._check(parent, _read_cards)
                card_files.update(table_files_in(parent))
        for file in files:
            if file in card_files:
                continue
            if reader := self._reader_for(file):
                self._check(file, reader)
            else:
                print(self.say("check.skipped", path=str(file)))
        if self.checked == checked_before:
            raise error("nothing-to-check", path=str(folder))

    def _reader_for(self, path: Path) -> Reader | None:
        if is_for_a_collection(path):
            return self._read_clarification
        if path.suffix.lower() in _WORKBOOKS:
            return _read_cards if holds_tables(path) else None
        if path.suffix.lower() == ".toml":
            return self._toml_reader(path)
        return _json_reader(path)

    def _reader_for_named(self, path: Path) -> Reader:
        """A notebook opens a file that it is given whatever its suffix."""
        if is_one_table(path):
            return _read_cards
        return self._reader_for(path) or self._toml_reader(path) or _refuse

    def _toml_reader(self, path: Path) -> Reader | None:
        readers: dict[str | None, Reader] = {
            "lesson": _read_lesson,
            "course": check_course_file,
            "house rules": read_house_rules,
            "opponent": read_game,
            "clarification": self._read_clarification,
        }
        return readers.get(kind_of(path))

    def _read_clarification(self, path: Path, lang: str | None) -> None:
        clarification = self.collector.open(path, lang)
        say = voice_of(clarification, lang)
        checked = zip(clarification.claims, clarification.findings(say), strict=True)
        failed = [
            say("check.claim", path=str(path), n=number, claim=claim.statement(say), cause=finding.cause)
            for number, (claim, finding) in enumerate(checked, 1)
            if not finding.holds
        ]
        if failed:
            raise EthyriaError("\n".join(failed))

    def _check(self, path: Path, read: Reader) -> None:
        self.checked += 1
        try:
            with speaking((), self.lang):
                read(path, self.lang)
        except EthyriaError as problem:
            self._fail(path, problem)

    def _fail(self, path: Path, problem: EthyriaError) -> None:
        self.failed += 1
        print(problem if str(path) in str(problem) else f"{path}: {problem}")


def check(paths: Sequence[Path], lang: str | None) -> int:
    """Print each failure and each file that was skipped, and return the exit status."""
    report = _Report(lang)
    for path in paths:
        report.check_path(path)
    print(report.say("check.total", checked=report.checked, failed=report.failed))
    return int(report.failed > 0)
