"""Text as people type and paste it: other spaces and dashes, any case, and Cyrillic for Latin."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from ethyria_nb.core.base.words import catalogue

_MARKS = str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\xad"))
_QUOTES = "«»“”„‘’\"'`"
_LOOKS = str.maketrans("АВЕКМНОРСТУХавекмнорстух", "ABEKMHOPCTYXabekmhopctyx")
_PLACES = {"а": "a", "б": "b", "в": "bc", "г": "d", "д": "de", "е": "ef", "с": "c", "ж": "g"}
"""What a letter beside a number may stand for: by its look, its sound or its place in the alphabet."""
_NAME_FORMS = ("name", "a", "acc", "acc-a", "gen", "ins", "one", "acc-one")


def tidy(text: str) -> str:
    """With plain dashes, single spaces, and no quotes around it."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_MARKS).split()).strip(_QUOTES).strip()


def latin(text: str) -> str:
    """With each Cyrillic letter that looks like a Latin one replaced by it."""
    return text.translate(_LOOKS)


def folded(text: str) -> str:
    """Equal for two ways of typing one name."""
    return latin(tidy(text).casefold().replace("ё", "е"))


def place_names(word: str) -> list[str]:
    """What a square or a spot such as `в2` or `3б`, with a Cyrillic letter, may mean."""
    if not (match := re.fullmatch(r"([0-9]*)([а-я])([0-9]*)", word.casefold())) or bool(match[1]) == bool(match[3]):
        return []
    return [f"{match[1]}{letter}{match[3]}" for letter in _PLACES.get(match[2], "")]


@cache
def _names(texts: tuple[Path, ...]) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for key, wordings in catalogue(texts).items():
        kind, _, name = key.partition(".")
        for wording in wordings.values():
            if kind == "spoken":
                names.setdefault(name, []).extend(wording.split(", "))
            elif kind == "word":
                forms = [wording] if isinstance(wording, str) else [wording.get(form, "") for form in _NAME_FORMS]
                names.setdefault(name, []).extend(filter(None, forms))
            elif kind == "rule" and name.endswith(".title"):
                names.setdefault(name.removesuffix(".title"), []).append(wording)
    return names


def names_of(texts: tuple[Path, ...], name: str) -> Iterable[str]:
    """What an id is called in any language: its `word`, its title as a rule, and what `spoken` lists for it."""
    return _names(texts).get(name, ())
