"""Checks for the plain arguments that many functions share."""

from __future__ import annotations

import operator
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from ethyria_nb.core.base.errors import advice, error, quoted
from ethyria_nb.core.base.spelling import folded, names_of, place_names, tidy
from ethyria_nb.core.base.words import LANGUAGES, set_default_language

Names = Callable[[str], Iterable[str]]
"""Gives what else a choice is called, such as its Russian name."""

_LONGEST_NAME = 200


def _as_integer(value: Any) -> int | None:
    if isinstance(value, bool):
        return None
    try:
        return operator.index(value)
    except TypeError:
        return None


def whole_number(value: object, name: str, low: int, high: int) -> int:
    """An int in range. NumPy's integers pass, booleans and floats do not."""
    number = _as_integer(value)
    if number is not None and low <= number <= high:
        return number
    if low == high:
        raise error("only-number", name=name, value=quoted(value), low=low, high=high)
    raise error("number", name=name, value=quoted(value), low=low, high=high)


def known_version(version: object, name: str, newest: int) -> int:
    """A file's version. One from a later release says so."""
    if isinstance(version, int) and version > newest:
        raise error("record-newer", key=name, found=version, known=newest)
    return whole_number(version, name, 1, newest)


def steps_back(n: object, step: int) -> int:
    """The `n` of an undo, in a game that has had `step` moves."""
    steps = whole_number(n, "n", 0, 10**9)
    if steps > step:
        raise error("undo-too-far", n=steps, step=step)
    return steps


def check_generator(rng: object) -> None:
    if not callable(getattr(rng, "random", None)):
        raise error("not-random", value=quoted(rng))


def _key(text: str) -> str:
    return folded(text[:_LONGEST_NAME]).replace("_", "-").replace(" ", "-")


def spelt_by(text: str, choices: Collection[str], names: Names | None = None) -> list[str]:
    """The choices that the text may spell. `names` gives what else each choice is called."""
    readings = place_names(tidy(text[:_LONGEST_NAME])) or [text]
    wanted = [_key(reading) for reading in readings]
    found = [choice for choice in choices if _key(choice) in wanted]
    if names and not found:
        return [choice for choice in choices if wanted[0] in map(_key, names(choice))]
    return found


def one_of(value: object, name: str, choices: Iterable[str], names: Names | None = None) -> str:
    """The choice that `value` spells, however it was typed."""
    choices = list(choices)
    if isinstance(value, str):
        if value in choices:
            return choices[choices.index(value)]
        found = spelt_by(value, choices, names)
        if len(found) == 1:
            return found[0]
        if found:
            raise error("ambiguous", name=name, value=quoted(value), choices=[repr(choice) for choice in found])
    raise error("choice", name=name, value=quoted(value), advice=advice(value, choices))


def renamed(given: Mapping[Any, Any], named: Callable[[Any], str]) -> dict[str, Any]:
    """With each key as `named` spells it. Two spellings of one key are refused, since one value would be lost."""
    found: dict[str, Any] = {}
    for key, value in given.items():
        name = named(key)
        if name in found:
            raise error("record-twice", key=quoted(name))
        found[name] = value
    return found


def _language(code: object) -> str:
    return one_of(code, "lang", LANGUAGES, lambda name: names_of((), f"language-{name}"))


def language(code: object) -> str | None:
    """Check a user's `lang=`, which may be None."""
    return None if code is None else _language(code)


def set_language(code: str) -> None:
    """Choose `"en"` or `"ru"` for everything that was not given a `lang=` of its own.

    >>> set_language("en")
    """
    set_default_language(_language(code))
