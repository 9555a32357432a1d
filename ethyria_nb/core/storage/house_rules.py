"""A group's readings and numbers, kept in a file that `rulings=` takes."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import NamedTuple

from ethyria_nb.core.base.arguments import language, one_of, renamed
from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.base.spelling import names_of
from ethyria_nb.core.engine.registry import VARIANTS, VariantClass, book, reading_named
from ethyria_nb.core.storage.entries import Format
from ethyria_nb.core.storage.files import FilePath, as_path

HOUSE_RULES = Format("house rules", 2)
_WITHOUT_NUMBERS = HOUSE_RULES._replace(version=1)
"""Earlier releases can open this, so it is written whenever it is enough."""


class HouseRules(NamedTuple):
    rulings: dict[str, str]
    numbers: dict[str, int]

    def for_game(self, variant: VariantClass) -> HouseRules:
        """One file serves all of a group's games, so what belongs to other variants is passed over."""
        return HouseRules(
            {name: reading for name, reading in self.rulings.items() if name in book(variant).rulings},
            {name: value for name, value in self.numbers.items() if name in variant._numbers},
        )


def _checked_readings(chosen: object) -> dict[str, str]:
    if not isinstance(chosen, Mapping):
        raise error("setup-mapping", key="rulings", value=quoted(chosen))
    owners = {name: variant for variant in VARIANTS.values() for name in book(variant).rulings}

    def ruling_named(key: object) -> str:
        return one_of(key, "rulings", owners, lambda name: names_of(owners[name].texts, name))

    named = renamed(chosen, ruling_named)
    return {name: reading_named(owners[name], name, reading) for name, reading in named.items()}


def _checked_numbers(chosen: object) -> dict[str, int]:
    if not isinstance(chosen, Mapping):
        raise error("setup-mapping", key="numbers", value=quoted(chosen))
    known = {name: number for variant in VARIANTS.values() for name, number in variant._numbers.items()}
    named = renamed(chosen, lambda key: one_of(key, "numbers", known))
    return {name: known[name].read(value, name) for name, value in named.items()}


def read_house_rules(path: object, lang: str | None) -> HouseRules:
    with HOUSE_RULES.opened(as_path(path), lang) as top:
        top.only(("rulings", "numbers"))
        return HouseRules(_checked_readings(top.value("rulings") or {}), _checked_numbers(top.value("numbers") or {}))


def kept_house_rules(path: FilePath, lang: str | None) -> HouseRules:
    """There are none until the file is made."""
    if not os.path.lexists(path):
        return HouseRules({}, {})
    return read_house_rules(path, lang)


def save_house_rules(
    path: FilePath, rulings: Mapping[str, str], *, numbers: Mapping[str, int] | None = None, lang: str | None = None
) -> None:
    """Write a group's readings, for any of the games, to a file that `rulings=` takes.

    >>> save_house_rules("club.toml", {"own-discard": "forbidden"}, numbers={"companions": 4})
    >>> eth.new_game("dezanno", rulings="club.toml").rulings["own-discard"]
    'forbidden'

    `numbers` changes those of the scenarios, by the names that `new_game` takes. Both join what the file already has.
    A file that holds anything else is left as it is.
    """
    lang = language(lang)
    with speaking((), lang):
        file = as_path(path)
        chosen = HouseRules(_checked_readings(rulings), _checked_numbers({} if numbers is None else numbers))
        kept = kept_house_rules(file, lang)
        joined = HouseRules(kept.rulings | chosen.rulings, kept.numbers | chosen.numbers)
        if any(kept) and joined == kept:  # writing the same again would only lose its comments
            return
        kind = HOUSE_RULES if joined.numbers else _WITHOUT_NUMBERS
        table = {"rulings": joined.rulings, "numbers": joined.numbers or None}
        kind.write(file, table, replaces=lambda _: True)  # it was just read as such
