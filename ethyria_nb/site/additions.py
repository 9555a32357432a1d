"""What an author adds to a site. Only the files that the kit reads are taken, never the rest of their folders."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.storage import records
from ethyria_nb.core.storage.files import is_folder, numbered
from ethyria_nb.core.storage.house_rules import read_house_rules
from ethyria_nb.paladins.card_files import card_values, is_one_table, table_files_in
from ethyria_nb.paladins.cards.saving import usual_tables_in
from ethyria_nb.site.host import COURSES, PUBLISHED
from ethyria_nb.study.clarifications.clarification import ClarificationData, open_clarification
from ethyria_nb.study.clarifications.collection import merged
from ethyria_nb.study.clarifications.own import read_shelf
from ethyria_nb.study.courses import syllabus
from ethyria_nb.study.lessons.reading import read_lesson
from ethyria_nb.study.saved_games import SavedGame, saved_games
from ethyria_nb.views.ask.presenters.occasion import FAQ_FOLDER, HOUSE_RULES_FILE

Places = dict[Path, Path]
"""For each place in the site's archive, the author's file that goes there."""


class Additions(NamedTuple):
    lessons: Path | None = None
    clarifications: Sequence[Path] = ()
    house_rules: Path | None = None
    cards: Path | None = None
    games: Sequence[Path] = ()

    def paths(self) -> list[Path]:
        given = [self.lessons, *self.clarifications, self.house_rules, self.cards, *self.games]
        return list(dict.fromkeys(path for path in given if path is not None))

    def places(self, lang: str) -> Places:
        """A path that holds nothing of its option's kind is refused."""
        places = _clarifications(self.clarifications, lang) | _games(self.games, lang)
        if self.lessons is not None:
            places |= _lessons(self.lessons, lang)
        if self.house_rules is not None:
            read_house_rules(self.house_rules, lang)
            places[PUBLISHED / HOUSE_RULES_FILE] = self.house_rules
        if self.cards is not None:
            places |= _cards(self.cards)
        return places


def _lessons(path: Path, lang: str) -> Places:
    """The folder keeps its name, by which progress files know the course."""
    if not is_folder(path):
        read_lesson(path, lang)
        return {COURSES / path.stem / f"{path.stem}.toml": path}
    folder = path.resolve()
    files = [stop.path for stop in syllabus.read_syllabus(folder, lang).stops() if stop.path]
    if (folder / syllabus.FILE).is_file():
        files.append(folder / syllabus.FILE)
    return {COURSES / folder.name / file.relative_to(folder): file for file in files}


def _clarifications(paths: Sequence[Path], lang: str) -> Places:
    places: Places = {}
    so_far: list[ClarificationData] = []
    for path in paths:
        if is_folder(path):
            entries = read_shelf(path, lang).entries
        else:
            entries = {path: open_clarification(path, lang)}
        if not entries:
            raise error("site-nothing", option="--clarifications", path=str(path))
        so_far = merged(so_far, list(entries.values()), lang)  # it refuses a clash of ids
        places |= {PUBLISHED / FAQ_FOLDER / f"{entry.id}.toml": file for file, entry in entries.items()}
    return places


def _cards(path: Path) -> Places:
    card_values(cards=path)  # it refuses what is no card table
    folder = usual_tables_in(PUBLISHED)
    if is_one_table(path):
        return {folder / path.name: path}
    if is_folder(path):
        return {folder / file.name: file for file in table_files_in(path)}
    return {folder.with_suffix(".xlsx"): path}


def _games(paths: Sequence[Path], lang: str) -> Places:
    places: Places = {}
    for file in dict.fromkeys(_records_in(paths, lang)):
        names = (numbered(PUBLISHED / f"{file.stem}.json", number) for number in count(1))
        places[next(name for name in names if name not in places)] = file
    return places


def _records_in(paths: Sequence[Path], lang: str) -> Iterator[Path]:
    for path in paths:
        if not is_folder(path):
            records.read(path, lang)
            yield path
        elif found := [game.path for game in saved_games(path, lang) if isinstance(game, SavedGame)]:
            yield from sorted(found)
        else:
            raise error("site-nothing", option="--games", path=str(path))
