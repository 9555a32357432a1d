"""Checks for the plain arguments that many functions share."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import Any

from .errors import advice, error, quoted
from .words import LANGUAGES, set_default_language


def whole_number(value: Any, name: str, low: int, high: int) -> int:
    """An int in range. NumPy's integers pass, booleans and floats do not."""
    try:
        number = None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        number = None
    if number is None or not low <= number <= high:
        raise error("only-number" if low == high else "number", name=name, value=quoted(value), low=low, high=high)
    return number


def one_of(value: object, name: str, choices: Iterable[str]) -> str:
    """The choice that `value` spells, in any letter case."""
    choices = list(choices)
    if isinstance(value, str):
        wanted = value.strip().casefold()
        for choice in choices:
            if choice.casefold() == wanted:
                return choice
    raise error("choice", name=name, value=quoted(value), advice=advice(value, choices))


def language(code: object) -> str | None:
    return None if code is None else one_of(code, "lang", LANGUAGES)


def set_language(code: str) -> None:
    """Choose `"en"` or `"ru"` for everything that was not given a `lang=` of its own.

    >>> set_language("en")
    """
    set_default_language(one_of(code, "lang", LANGUAGES))
