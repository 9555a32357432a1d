"""A group's readings, kept in a file that `rulings=` takes."""

from __future__ import annotations

import os
from collections.abc import Mapping

from ethyria_nb.core.base.arguments import language, one_of, renamed
from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.base.spelling import names_of
from ethyria_nb.core.engine.registry import VARIANTS, VariantClass, book, reading_named
from ethyria_nb.core.storage.entries import Format
from ethyria_nb.core.storage.files import FilePath, as_path

HOUSE_RULES = Format("house rules", 1)


def _checked(chosen: object) -> dict[str, str]:
    if not isinstance(chosen, Mapping):
        raise error("setup-mapping", key="rulings", value=quoted(chosen))
    owners = {name: variant for variant in VARIANTS.values() for name in book(variant).rulings}

    def ruling_named(key: object) -> str:
        return one_of(key, "rulings", owners, lambda name: names_of(owners[name].texts, name))

    named = renamed(chosen, ruling_named)
    return {name: reading_named(owners[name], name, reading) for name, reading in named.items()}


def read_house_rules(path: object, lang: str | None) -> dict[str, str]:
    with HOUSE_RULES.opened(as_path(path), lang) as top:
        top.only(("rulings",))
        return _checked(top.value("rulings") or {})


def readings_for(variant: VariantClass, given: object, lang: str | None) -> object:
    """One file serves all of a group's games, so the rulings of other variants are passed over."""
    if not isinstance(given, str | os.PathLike):
        return given
    return {name: reading for name, reading in read_house_rules(given, lang).items() if name in book(variant).rulings}


def save_house_rules(path: FilePath, rulings: Mapping[str, str], *, lang: str | None = None) -> None:
    """Write a group's readings, for any of the games, to a file that `rulings=` takes.

    >>> save_house_rules("club.toml", {"own-discard": "forbidden"})
    >>> eth.new_game("dezanno", rulings="club.toml").rulings["own-discard"]
    'forbidden'

    The readings join those that the file already has. A file that holds anything else is left as it is.
    """
    lang = language(lang)
    with speaking((), lang):
        file = as_path(path)
        chosen = _checked(rulings)
        kept = read_house_rules(file, lang) if os.path.lexists(file) else {}
        if not kept or kept | chosen != kept:  # writing the same again would only lose its comments
            HOUSE_RULES.write(file, {"rulings": kept | chosen}, replaces=lambda _: True)  # it was just read as such
