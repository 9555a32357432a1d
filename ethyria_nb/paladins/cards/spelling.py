"""From a cell as people and spreadsheets write it to its one clean spelling, and back into a language."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

from ethyria_nb.core.base.words import LANGUAGES, Phrase, Voice, catalogue, phrase
from ethyria_nb.paladins.cards.cells import Column
from ethyria_nb.paladins.cards.format import TEXTS

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—−"), "-")
_LOOKALIKES = str.maketrans("авекмнорстух", "abekmhopctyx")
# Three zeros could be a thousand.
_NUMBER = re.compile(r"\+?0{0,3}([0-9]{1,9})(?:[.,]00?)?(?:[eE]\+00?)?")
_COUNT = re.compile(r"(?<!\S)(?:[xх×] ?)?([0-9]+(?:[.,][0-9]+)?)(?: ?[xх×*](?![^\W\d]))?")


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    """Without stray spaces, and without the apostrophe or formula that keeps a spreadsheet's cell as text."""
    text = " ".join(unicodedata.normalize("NFC", text).translate(_INVISIBLE).split())
    return match[1] if (match := re.fullmatch(r'="([^"]*)"', text) or re.fullmatch(r"'([^']*)", text)) else text


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """What two spellings of one word have in common."""
    text = unicodedata.normalize("NFKC", text).translate(_DASHES).casefold().replace("ё", "е")
    return " ".join(re.split(r"[\s_-]+", text)).strip()


def spellings(group: str, name: str) -> dict[str, list[str]]:
    """By language. The first is the one that we write."""
    name = f"name-{name}" if name in LANGUAGES else name  # a catalogue cannot have a key `en` or `ru`
    entry = catalogue(TEXTS).get(f"sheet.{group}.{name}", {})
    return {lang: text.split(", ") for lang, text in entry.items()}


@cache
def _meanings(group: str, names: tuple[str, ...]) -> dict[str, str]:
    others = {key(text): name for name in names for texts in spellings(group, name).values() for text in texts}
    return others | {key(name): name for name in names}


def meaning(text: str, names: Iterable[str], group: str = "word") -> str | None:
    """Which of the names the text spells, in either language."""
    return _meanings(group, tuple(names)).get(key(text))


def near_misses(column: str, headers: Iterable[str]) -> list[str]:
    """The headers that are a slip of the keys away from a column's name, in any language."""
    names = [key(column), *(key(text) for texts in spellings("column", column).values() for text in texts)]

    def is_near(text: str) -> bool:
        return bool(get_close_matches(text, names, cutoff=0.8)) or sorted(text) in map(sorted, names)

    return [header for header in headers if is_near(key(header))]


def whole(text: str) -> str:
    return match[1] if (match := _NUMBER.fullmatch(unicodedata.normalize("NFKC", text))) else text


def clean_id(text: str, known: Iterable[str]) -> str:
    """A known id may come in another letter case, or typed on a Russian keyboard."""
    text = meaning(text, ("deck",)) or whole(text.translate(_DASHES))
    folded = text.casefold().translate(_LOOKALIKES)
    return next((name for name in known if name.casefold() == folded), text)


def _gain(text: str, words: tuple[str, ...]) -> str:
    """The number may stand anywhere, as in "remove 2 Suspicion"."""
    count = "1"
    if match := _COUNT.search(text):
        count, text = whole(match[1]), f"{text[: match.start()]} {text[match.end() :]}"
    if text.lstrip().startswith("-") or (word := meaning(text, words)) is None:
        raise ValueError(text)
    return word if count == "1" else f"{count} {word}"


def clean(text: str, column: Column) -> str:
    """Raises ValueError for a cell that does not fit the column."""
    if column.shape == "gains" and key(text) and whole(text) != "0" and not meaning(text, ("nothing",)):
        options = re.split(r" or | или |/", text.translate(_DASHES).casefold())
        parts = (re.split(r"\+| and | и ", option.strip().removeprefix("+")) for option in options)
        text = " or ".join(" + ".join(_gain(gain, column.words) for gain in option) for option in parts)
    elif column.shape == "gains":
        text = ""
    elif column.shape != "name":
        text = whole(text)
        text = meaning(text, column.words) or (text if key(text) and not meaning(text, ("nothing",)) else "")
    column.read(text)
    return text


class Spelt(NamedTuple):
    """A clean cell's words, as they are written in the reader's language."""

    text: str

    def _said(self, say: Voice, form: str) -> str:
        def spelt(match: re.Match[str]) -> str:
            count, word = match.groups()
            first, *others = spellings("word", word).get(say.lang, [word])
            if count and others and say.lang == "ru":
                *verb, noun = others[0].split()
                return " ".join([*verb, count, noun])
            return f"{count} {first}" if count else first

        return re.sub(r"(?:([0-9]) )?([a-z_-]+)", spelt, self.text)


def expected(column: Column) -> Phrase:
    return phrase(column.expected.key, **column.expected.data, words=[Spelt(word) for word in column.words])


def is_damaged(text: str, name: str) -> bool:
    """Whether this is what a Windows code page makes of a name: `?` or a bare letter for each that it lacks."""
    return len(text) == len(name) and all(
        got == wanted or (not wanted.isascii() and got in ("?", unicodedata.normalize("NFD", wanted)[0]))
        for got, wanted in zip(text, name, strict=True)
    )
