"""Reading a `setup=` mapping, with errors that name the key."""

from __future__ import annotations

import operator
from collections.abc import Callable, Collection, Mapping
from typing import Any

from ethyria_nb.core.base.arguments import one_of, whole_number
from ethyria_nb.core.base.errors import EthyriaError, advice, error, nearest, quoted

_DEEPEST = 6


def plain(value: Any, depth: int = 0) -> Any:
    """A private copy made of JSON's types, so that a record can hold it and the caller cannot change it."""
    if hasattr(value, "_as_setup"):
        value = value._as_setup()
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return str(value)
    if depth < _DEEPEST and isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
        return {key: plain(item, depth + 1) for key, item in value.items()}
    if depth < _DEEPEST and isinstance(value, list | tuple):
        return [plain(item, depth + 1) for item in value]
    if not isinstance(value, int) and _is_numpy_boolean(value):
        return bool(value)
    try:
        return operator.index(value)
    except TypeError:
        raise error("setup-value", value=quoted(value)) from None


def _is_numpy_boolean(value: object) -> bool:
    from pandas.api.types import is_bool  # here, so that a setup of plain values does not load pandas

    return is_bool(value)


class Setup:
    """A position as the user gave it. Each getter returns None for a key that was left out.

    >>> setup = Setup({"deck": "FM"})
    >>> setup.text("deck"), setup.text("discard"), setup.number("turn", 1, 0, 99)
    ('FM', None, 1)
    """

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = {key: value for key, value in values.items() if value is not None}

    def __bool__(self) -> bool:
        return bool(self._values)

    def check_keys(self, used: Collection[str], known: Collection[str]) -> None:
        """Refuse a key that is not `used`, unless it is empty. An empty one that looks like a typo must be `known`."""
        for key, value in self._values.items():
            if key in used:
                continue
            looks_misspelt = key not in known and nearest(key, used)
            if value or looks_misspelt:
                raise error("setup-key", key=quoted(key), advice=advice(key, used))

    def refuse(self, why: str, /, **data: Any) -> EthyriaError:
        """The error to raise for an impossible position. Its sentence is `error.<why>`."""
        return error(why, **data)

    def _get(self, key: str, shape: str, fits: Callable[[object], bool]) -> Any:
        """A value that does not fit is refused with the sentence `error.setup-<shape>`."""
        value = self._values.get(key)
        if value is not None and not fits(value):
            raise error(f"setup-{shape}", key=key, value=quoted(value))
        return value

    def text(self, key: str) -> str | None:
        """One text."""
        text: str | None = self._get(key, "text", lambda value: isinstance(value, str))
        return text

    def texts(self, key: str) -> list[str] | None:
        """A list of texts."""
        texts: list[str] | None = self._get(key, "list", _are_texts)
        return texts

    def lists(self, key: str) -> list[list[str]] | None:
        """A list of lists of texts."""
        lists: list[list[str]] | None = self._get(key, "lists", _are_lists)
        return lists

    def mapping(self, key: str) -> Setup | None:
        """A nested mapping, read in the same way."""
        value = self._get(key, "mapping", lambda value: isinstance(value, dict))
        return None if value is None else Setup(value)

    def mappings(self, key: str) -> list[Setup] | None:
        """A list of nested mappings."""
        found = self._get(key, "mappings", _are_mappings)
        return None if found is None else [Setup(item) for item in found]

    def value(self, key: str) -> object:
        """Unchecked, for a key that takes several shapes."""
        return self._values.get(key)

    def names(self) -> list[str]:
        """The keys that were given."""
        return list(self._values)

    def flag(self, key: str) -> bool:
        """True or False. A key that was left out is False."""
        return bool(self._get(key, "flag", lambda value: isinstance(value, bool)))

    def number(self, key: str, default: int, low: int, high: int) -> int:
        """A whole number from `low` to `high`."""
        return whole_number(self._values.get(key, default), key, low, high)

    def choice(self, key: str, choices: Collection[str]) -> str | None:
        """One of the choices, in any letter case."""
        if not self._values.get(key):
            return None
        return one_of(self._values[key], key, choices)


def _are_lists(value: object) -> bool:
    return isinstance(value, list) and all(_are_texts(item) for item in value)


def _are_mappings(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def _are_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)
