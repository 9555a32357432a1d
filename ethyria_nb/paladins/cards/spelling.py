"""How the words, columns and tables are spelt in each language. data/cards.toml lists the spellings."""

from __future__ import annotations

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache, partial
from typing import Literal, NamedTuple

from ethyria_nb.core.base.words import LANGUAGES, Phrase, Voice, catalogue, phrase
from ethyria_nb.paladins.cards.cells import Column
from ethyria_nb.paladins.cards.format import TEXTS, header_names
from ethyria_nb.paladins.cards.schema import Row
from ethyria_nb.paladins.cards.sheets.grid import ColumnNamer
from ethyria_nb.paladins.cards.sheets.text import folded

Group = Literal["word", "column", "table"]

_WORD_WITH_ANY_COUNT = re.compile(r"(?:([0-9]) )?([a-z_-]+)")


def spellings(group: Group, name: str) -> dict[str, list[str]]:
    """A name's spellings, by language. The first is the one that we write."""
    if name in LANGUAGES:  # a catalogue cannot have a language's code as a key
        name = f"name-{name}"
    entry = catalogue(TEXTS).get(f"sheet.{group}.{name}", {})
    return {lang: text.split(", ") for lang, text in entry.items()}


def all_spellings(group: Group, name: str) -> list[str]:
    return [text for texts in spellings(group, name).values() for text in texts]


@cache
def _meanings(group: Group, names: tuple[str, ...]) -> dict[str, str]:
    meanings = {}
    for name in names:
        for text in all_spellings(group, name):
            meanings[folded(text)] = name
    for name in names:  # a name means itself, even if it is also a spelling of another
        meanings[folded(name)] = name
    return meanings


def meaning(text: str, names: Iterable[str], group: Group = "word") -> str | None:
    """Which of the names the text spells, in any language."""
    return _meanings(group, tuple(names)).get(folded(text))


def column_namer(kind: type[Row]) -> ColumnNamer:
    """What reads the header of this kind's table."""
    return partial(meaning, names=header_names(kind), group="column")


def near_misses(column: str, headers: Iterable[str]) -> list[str]:
    """The headers that are a slip of the keys away from a column's name, in any language."""
    names = [folded(text) for text in (column, *all_spellings("column", column))]

    def is_near(text: str) -> bool:
        has_the_same_letters = any(sorted(text) == sorted(name) for name in names)
        return has_the_same_letters or bool(get_close_matches(text, names, cutoff=0.8))

    return [header for header in headers if is_near(folded(header))]


class Spelt(NamedTuple):
    """A clean cell's words, which are written in the reader's language when they are put into a sentence."""

    text: str

    def _said(self, say: Voice, form: str) -> str:
        return _WORD_WITH_ANY_COUNT.sub(lambda match: _spell(match[2], match[1], say), self.text)


def _spell(word: str, count: str | None, say: Voice) -> str:
    spelling = spellings("word", word).get(say.lang, [word])[0]
    if count is None:
        return spelling
    if say.knows(f"sheet.counted.{word}"):
        return say(f"sheet.counted.{word}", n=count)
    return f"{count} {spelling}"


def expected(column: Column) -> Phrase:
    """What a column may hold, for a message about a cell that does not fit."""
    words = [Spelt(word) for word in column.words]
    return phrase(column.expected.key, **column.expected.data, words=words)
