"""The text of one cell, and undoing what typing, pasting and saving do to it."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—−"), "-")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')
_AFTER_APOSTROPHE = re.compile(r"'([^']*)")
_WHOLE_NUMBER = re.compile(r"\+?0{0,3}([0-9]{1,9})(?:[.,]00?)?(?:[eE]\+00?)?")
"""It takes at most two zeros after a point or a comma, because three could be a thousand."""


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    """Remove stray spaces, and the apostrophe or formula that keeps a spreadsheet's cell as text."""
    visible = unicodedata.normalize("NFC", text).translate(_INVISIBLE)
    text = " ".join(visible.split())
    wrapped = _TEXT_FORMULA.fullmatch(text) or _AFTER_APOSTROPHE.fullmatch(text)
    if wrapped:
        return wrapped[1]
    return text


def plain_dashes(text: str) -> str:
    return text.translate(_DASHES)


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """What two ways of typing one word have in common. It is empty for a cell that holds only a dash."""
    text = plain_dashes(unicodedata.normalize("NFKC", text))
    text = text.casefold().replace("ё", "е")
    return " ".join(re.split(r"[\s_-]+", text)).strip()


def plain_number(text: str) -> str:
    """A whole number such as `2,0` or `2.00E+00` as its digits alone. Any other text stays as it is."""
    number = _WHOLE_NUMBER.fullmatch(unicodedata.normalize("NFKC", text))
    if number:
        return number[1]
    return text


def fits_a_code_page(text: str) -> bool:
    """Whether the text could have been saved in one of Windows' code pages, which lose the letters that they lack."""
    return any(len(text.encode(page, errors="ignore")) == len(text) for page in ("cp1251", "cp1252"))


def is_damaged(text: str, original: str) -> bool:
    """Whether `text` is what a Windows code page makes of the original."""
    return len(text) == len(original) and all(map(_may_stand_for, text, original))


def _may_stand_for(letter: str, original: str) -> bool:
    """A code page writes `?` for a letter that it lacks, or else the letter without its accent."""
    if letter == original:
        return True
    without_accent = unicodedata.normalize("NFD", original)[0]
    return not original.isascii() and letter in ("?", without_accent)
