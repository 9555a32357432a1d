"""The registered variants, with their rules and rulings."""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from ethyria_nb.core.base.arguments import one_of, renamed
from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.spelling import names_of
from ethyria_nb.core.base.words import read_toml
from ethyria_nb.core.engine.variant import Variant

VariantClass = type[Variant[Any]]
V = TypeVar("V", bound=VariantClass)

VARIANTS: dict[str, VariantClass] = {}


class Ruling(NamedTuple):
    """A point that the sources leave open."""

    rules: tuple[str, ...]
    readings: tuple[str, ...]
    """The default is first."""
    before: str
    """The reading of records that were written before this ruling existed."""

    @property
    def default(self) -> str:
        return self.readings[0]


class Book(NamedTuple):
    """The ids that apply to one variant. Their wording is in its catalogue."""

    sources: dict[str, str]
    """For each rule id, the key of its source."""
    rulings: dict[str, Ruling]


@cache
def book(variant: VariantClass) -> Book:
    sources: dict[str, str] = {}
    rulings: dict[str, Ruling] = {}
    for tables in map(read_toml, variant.texts):
        for name, entry in tables.get("rule", {}).items():
            if not any(fnmatchcase(name, omitted) for omitted in variant.omitted_rules):
                sources[name] = entry.get("source", "")
        for name, entry in tables.get("ruling", {}).items():
            readings = tuple(entry["reading"])
            if entry["rules"][0] in sources:
                rulings[name] = Ruling(tuple(entry["rules"]), readings, entry.get("before", readings[0]))
    return Book(sources, rulings)


def register(variant: V) -> V:
    """Make a `Variant` subclass known by its name. It also works as a class decorator.

    >>> try:
    ...     register(eth.Variant)
    ... except eth.EthyriaError as problem:
    ...     print(str(problem)[:41])
    The class Variant lacks name, texts, deal

    Registering a class again replaces it, so its cell can be run twice. Another class's name is refused.
    """
    if not (isinstance(variant, type) and issubclass(variant, Variant)):
        raise error("not-a-variant", value=quoted(variant))
    missing = [name for name in ("name", "texts") if not hasattr(variant, name)]
    if missing or inspect.isabstract(variant):
        raise error("unfinished-variant", name=variant.__name__, missing=missing + sorted(variant.__abstractmethods__))
    for path in variant.texts:
        if not (isinstance(path, Path) and path.is_file()):
            raise error("no-texts", name=variant.__name__, path=str(path))
    holder = VARIANTS.get(variant.name, variant)
    if (holder.__module__, holder.__qualname__) != (variant.__module__, variant.__qualname__):
        raise error("name-taken", name=quoted(variant.name))
    VARIANTS[variant.name] = variant
    return variant


def all_option_names() -> list[str]:
    """The options of `new_game` that only some games take."""
    return list(dict.fromkeys(name for variant in VARIANTS.values() for name in variant.option_names))


def find_variant(name: object, among: Iterable[str] = VARIANTS) -> VariantClass:
    return VARIANTS[one_of(name, "variant", among, lambda known: names_of(VARIANTS[known].texts, known))]


def rule_named(variant: VariantClass, name: object, key: str = "rule") -> str:
    return one_of(name, key, book(variant).sources, partial(names_of, variant.texts))


def ruling_named(variant: VariantClass, name: object, key: str = "rulings") -> str:
    return one_of(name, key, book(variant).rulings, partial(names_of, variant.texts))


def reading_named(variant: VariantClass, ruling: str, name: object) -> str:
    return one_of(name, ruling, book(variant).rulings[ruling].readings, partial(names_of, variant.texts))


def choose_readings(variant: VariantClass, chosen: object, *, from_record: bool = False) -> dict[str, str]:
    """A reading for every ruling of the variant. A stored game that lacks a ruling was played before it existed."""
    rulings = book(variant).rulings
    if from_record:
        readings = {name: ruling.before for name, ruling in rulings.items()}
    else:
        readings = {name: ruling.default for name, ruling in rulings.items()}
    if chosen is None:
        return readings
    if not isinstance(chosen, Mapping):
        raise error("setup-mapping", key="rulings", value=quoted(chosen))
    named = renamed(chosen, partial(ruling_named, variant))
    return readings | {name: reading_named(variant, name, reading) for name, reading in named.items()}


def chosen_readings(variant: Variant[Any]) -> dict[str, str]:
    """The readings in force that are not the defaults."""
    rulings = book(type(variant)).rulings
    return {name: reading for name, reading in variant.rulings.items() if reading != rulings[name].default}
