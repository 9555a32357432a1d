"""The declarative form of goals and claims. It is data, and nothing in it is ever run."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.study.conditions.evidence import LISTS, Evidence

_ORDER: Mapping[str, Callable[[Any, Any], bool]] = {
    ">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt,
}  # fmt: skip
_FORM = re.compile(r"(>=|<=|!=|==|=|>|<|has |lacks )?\s*(.*)", re.DOTALL)
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
_DEEPEST = 8


class Test(NamedTuple):
    name: str
    sign: str
    wanted: int | str

    def holds(self, evidence: Evidence) -> bool:
        found = evidence.measure(self.name).value
        if self.name in LISTS:
            wanted = evidence.entry(self.name, str(self.wanted))
            return any(f"{item} ".startswith(f"{wanted} ") for item in found) == (self.sign == "has")
        if self.sign in ("has", "lacks"):
            return (str(self.wanted) in str(found or "").split()) == (self.sign == "has")
        if self.sign in _ORDER:
            return isinstance(found, int) and _ORDER[self.sign](found, self.wanted)
        return (found == self.wanted or str(found) == str(self.wanted)) == (self.sign == "=")

    def __str__(self) -> str:
        wanted = str(self.wanted).lower() if isinstance(self.wanted, bool) else self.wanted
        return f"{self.name} {self.sign} {wanted if wanted != '' else quoted('')}"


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

    def check_names(self, plays: Sequence[Evidence]) -> None:
        """Refuse a name or an item that none of these plays knows, which is most likely misspelt."""
        for test in self.every_test():
            if not any(evidence.knows(test.name) for evidence in plays):
                raise plays[0].unknown(test.name)
            test.holds(plays[0])

    def __str__(self) -> str:
        options = [f"any({' | '.join(map(str, self.options))})"] if self.options else []
        return ", ".join([*map(str, self.tests), *options, *(f"not({other})" for other in self.denied)])


def _read_test(name: str, value: object) -> Test:
    if isinstance(value, int) and name not in LISTS:
        return Test(name, "=", value)
    if not (isinstance(value, str) and (match := _FORM.fullmatch(value.strip()))):
        raise error("condition-value", key=name, value=quoted(value))
    sign, text = (match[1] or "=").strip().replace("==", "="), match[2]
    number = int(text) if _NUMBER.fullmatch(text := text.replace("−", "-")) else None
    if sign in _ORDER and (number is None or name in LISTS):
        raise error("condition-value", key=name, value=quoted(value))
    if name in LISTS:
        sign = "has" if sign in ("=", "has") else "lacks"
    return Test(name, sign, text if number is None else number)


def _read_tests(name: str, value: object, depth: int) -> Iterator[Test]:
    if depth > _DEEPEST:
        raise error("too-deep")
    if value in ([], {}):  # it would ask nothing, and so always hold
        raise error("condition-value", key=name, value=quoted(value))
    if isinstance(value, Mapping):  # TOML makes a table of `card.b2` when it has no quotes
        for key, item in value.items():
            yield from _read_tests(f"{name}.{key}", item, depth + 1)
    else:
        yield from (_read_test(name, item) for item in (value if isinstance(value, list | tuple) else [value]))


def read_condition(key: str, table: object, depth: int = 0) -> Condition:
    if not (isinstance(table, Mapping) and table):
        raise error("condition", key=key, value=quoted(table))
    if depth > _DEEPEST:
        raise error("too-deep")

    def several(name: str) -> tuple[Condition, ...]:
        items = value if isinstance(value := table.get(name), list) and value else [value] if name in table else []
        return tuple(read_condition(name, item, depth + 1) for item in items)

    tests = (_read_tests(str(name), value, depth) for name, value in table.items() if name not in ("any", "not"))
    return Condition(tuple(test for group in tests for test in group), several("any"), several("not"))
