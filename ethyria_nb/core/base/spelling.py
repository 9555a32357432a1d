"""Text as people type and paste it: other spaces and dashes, any case, and Cyrillic for Latin."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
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
    plain = unicodedata.normalize("NFKC", text).translate(_MARKS)
    return " ".join(plain.split()).strip(_QUOTES).strip()


def latin(text: str) -> str:
    """With each Cyrillic letter that looks like a Latin one replaced by it."""
    return text.translate(_LOOKS)


def folded(text: str) -> str:
    """Equal for two ways of typing one name."""
    return latin(tidy(text).casefold().replace("ё", "е"))


def place_names(word: str) -> list[str]:
    """What a square or a spot such as `в2` or `3б`, with a Cyrillic letter, may mean."""
    match = re.fullmatch(r"([0-9]*)([а-я])([0-9]*)", word.casefold())
    if match is None:
        return []
    before, letter, after = match.groups()
    if bool(before) == bool(after):  # a place has its number on one side of the letter
        return []
    return [f"{before}{meant}{after}" for meant in _PLACES.get(letter, "")]


def _name_forms(wording: str | dict[str, str]) -> list[str]:
    """The forms of a word that someone may type in a move."""
    forms = [wording] if isinstance(wording, str) else [wording.get(form, "") for form in _NAME_FORMS]
    return [form for form in forms if form]


@cache
def _names(texts: tuple[Path, ...]) -> dict[str, list[str]]:
    names: dict[str, list[str]] = defaultdict(list)
    for key, wordings in catalogue(texts).items():
        kind, _, name = key.partition(".")
        for wording in wordings.values():
            if kind == "spoken":
                names[name] += wording.split(", ")
            elif kind == "word":
                names[name] += _name_forms(wording)
            elif kind == "rule" and name.endswith(".title"):
                names[name.removesuffix(".title")].append(wording)
    return names


def names_of(texts: tuple[Path, ...], name: str) -> Iterable[str]:
    """What an id is called in any language: its `word`, its title as a rule, and what `spoken` lists for it."""
    return _names(texts).get(name, ())
