"""The declarative form of goals and claims. It is data, and nothing in it is ever run."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.study.conditions.evidence import LISTS, Evidence

_COMPARISONS: Mapping[str, Callable[[Any, Any], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
}
_SIGN_AND_VALUE = re.compile(r"(>=|<=|!=|==|=|>|<|has |lacks )?\s*(.*)", re.DOTALL)
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
_DEEPEST = 8


class Test(NamedTuple):
    """One question about one fact, such as `score >= 5`."""

    name: str
    sign: str
    wanted: int | str

    def holds(self, evidence: Evidence) -> bool:
        found = evidence.measure(self.name).value
        if self.sign in _COMPARISONS:
            return isinstance(found, int) and _COMPARISONS[self.sign](found, self.wanted)
        if self.name in LISTS:
            first_words = evidence.entry(self.name, str(self.wanted))
            matches = any(f"{item} ".startswith(f"{first_words} ") for item in found)
        elif self.sign in ("has", "lacks"):
            matches = str(self.wanted) in str(found or "").split()
        else:
            matches = found == self.wanted or str(found) == str(self.wanted)
        if self.sign in ("lacks", "!="):
            return not matches
        return matches

    def __str__(self) -> str:
        wanted = str(self.wanted) or quoted("")
        if isinstance(self.wanted, bool):
            wanted = wanted.lower()
        return f"{self.name} {self.sign} {wanted}"


class Condition(NamedTuple):
    """All of `tests`, one of `options` if there are any, and none of `denied`."""

    tests: tuple[Test, ...] = ()
    options: tuple[Condition, ...] = ()
    denied: tuple[Condition, ...] = ()

    def holds(self, evidence: Evidence) -> bool:
        return (
            all(test.holds(evidence) for test in self.tests)
            and (not self.options or any(option.holds(evidence) for option in self.options))
            and not any(other.holds(evidence) for other in self.denied)
        )

    def every_test(self) -> Iterator[Test]:
        yield from self.tests
        for other in (*self.options, *self.denied):
            yield from other.every_test()

    def values_in(self, evidence: Evidence) -> str:
        """What the engine gives for each fact that is asked about."""
        names = dict.fromkeys(test.name for test in self.every_test())
        return ", ".join(f"{name} = {quoted(evidence.measure(name).value)}" for name in names)

    def check_names(self, plays: Sequence[Evidence]) -> None:
        """Refuse a name or an item that none of these plays knows, which is most likely misspelt."""
        for test in self.every_test():
            if not any(evidence.knows(test.name) for evidence in plays):
                raise plays[0].unknown(test.name)
            test.holds(plays[0])  # it raises for a misspelt item of a list

    def __str__(self) -> str:
        parts = [str(test) for test in self.tests]
        if self.options:
            parts.append(f"any({' | '.join(map(str, self.options))})")
        parts += [f"not({other})" for other in self.denied]
        return ", ".join(parts)


def _read_test(name: str, value: object) -> Test:
    if isinstance(value, int) and name not in LISTS:
        return Test(name, "=", value)
    if not (isinstance(value, str) and (match := _SIGN_AND_VALUE.fullmatch(value.strip()))):
        raise error("condition-value", key=name, value=quoted(value))
    sign = (match[1] or "=").strip().replace("==", "=")
    text = match[2].replace("−", "-")
    wanted = int(text) if _NUMBER.fullmatch(text) else text
    if sign in _COMPARISONS and (isinstance(wanted, str) or name in LISTS):
        raise error("condition-value", key=name, value=quoted(value))
    if name in LISTS:
        sign = {"=": "has", "!=": "lacks"}.get(sign, sign)
    return Test(name, sign, wanted)


def _read_tests(name: str, value: object, depth: int) -> Iterator[Test]:
    if depth > _DEEPEST:
        raise error("too-deep")
    if value in ([], {}):  # it would ask nothing, and so always hold
        raise error("condition-value", key=name, value=quoted(value))
    if isinstance(value, Mapping):  # TOML makes a table of `card.b2` when it has no quotes
        for key, item in value.items():
            yield from _read_tests(f"{name}.{key}", item, depth + 1)
    elif isinstance(value, list | tuple):
        for item in value:
            yield _read_test(name, item)
    else:
        yield _read_test(name, value)


def _read_inner(table: Mapping[str, object], key: str, depth: int) -> tuple[Condition, ...]:
    """The conditions under `any` or `not`. One may stand without its brackets."""
    if key not in table:
        return ()
    value = table[key]
    items = value if isinstance(value, list) and value else [value]
    return tuple(read_condition(key, item, depth + 1) for item in items)


def read_condition(key: str, table: object, depth: int = 0) -> Condition:
    if not (isinstance(table, Mapping) and table):
        raise error("condition", key=key, value=quoted(table))
    if depth > _DEEPEST:
        raise error("too-deep")
    tests: list[Test] = []
    for name, value in table.items():
        if name not in ("any", "not"):
            tests += _read_tests(str(name), value, depth)
    return Condition(tuple(tests), _read_inner(table, "any", depth), _read_inner(table, "not", depth))
