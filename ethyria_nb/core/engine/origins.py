"""Checking the options that a game starts from."""

from __future__ import annotations

import secrets
import unicodedata
from collections.abc import Hashable, Iterable, Mapping, Set
from functools import lru_cache
from itertools import islice
from typing import Any

from ethyria_nb.core.base.arguments import known_version, one_of, whole_number
from ethyria_nb.core.base.errors import advice, error, nearest, quoted
from ethyria_nb.core.base.limits import NAME_LETTERS
from ethyria_nb.core.engine.chance import Chance, Seeded
from ethyria_nb.core.engine.history import MANUAL, Names, Origin
from ethyria_nb.core.engine.registry import VARIANTS, VariantClass, all_option_names
from ethyria_nb.core.engine.setup import Setup, plain
from ethyria_nb.core.engine.variant import Variant

LARGEST_SEED = 2**64 - 1
_MOST_NAMES = 1000
_ALLOWED_IN_NAMES = dict.fromkeys(map(ord, "\u00a0\u200c\u200d"))
"""The no-break space and the joiners, which Python does not count as printable."""
_NAMED_OPTIONS = ("difficulty", "cards")
"""`new_game` passes these on whether or not they were given."""
_COMMON_OPTIONS = ("seed", "players", "setup", "rulings", "chance", "lang", "names")


@lru_cache(maxsize=64)
def rules_for(
    variant: VariantClass,
    players: int,
    readings: tuple[tuple[str, str], ...],
    options: tuple[tuple[str, Any], ...],
    rules_version: int,
) -> Variant[Any]:
    """Games under the same rules share one object, and whatever it has worked out."""
    return variant._of_version(rules_version, players, dict(readings), dict(options))


def _position(variant: VariantClass, setup: object) -> dict[str, Any]:
    if setup is not None and not isinstance(setup, Mapping):
        raise error("setup-mapping", key="setup", value=quoted(setup))
    position: dict[str, Any] = plain(setup or {})
    if position:
        keys_of_any_game = {key for other in VARIANTS.values() for key in other.setup_keys}
        Setup(position).check_keys(variant.setup_keys, keys_of_any_game)
    return position


def _player_count(variant: VariantClass, players: object, implied: int | None) -> int:
    """`implied` is the number that the position has, if it tells."""
    counts = variant.player_counts
    if players is not None:
        count = whole_number(players, "players", min(counts), max(counts))
        if implied not in (None, count):
            raise error("players-differ", players=count, implied=implied)
    elif implied is not None:
        count = implied
    else:
        count = counts[0]
    if count not in counts:
        raise error("player-count", variant=variant.name, counts=list(counts), count=count)
    return count


def _chance(chance: object, seed: object) -> Chance:
    if seed is None:
        number = secrets.randbelow(10**9)
    else:
        number = whole_number(seed, "seed", 0, LARGEST_SEED)
    if one_of(chance, "chance", ("seed", "manual")) == "manual":
        return MANUAL
    return Seeded(number)


def read_name(given: object) -> str:
    """Without the spaces around it. Line breaks and signs that turn the text's direction would spoil a sentence."""
    name = unicodedata.normalize("NFC", given).strip() if isinstance(given, str) else ""
    if not 1 <= len(name) <= NAME_LETTERS or not name.translate(_ALLOWED_IN_NAMES).isprintable():
        raise error("name", value=quoted(given), most=NAME_LETTERS)
    return str(name)


def _listed_names(given: object) -> list[str | None]:
    if isinstance(given, str | bytes | Mapping | Set) or not isinstance(given, Iterable):
        raise error("names-list", value=quoted(given))
    return [None if name is None else read_name(name) for name in islice(given, _MOST_NAMES)]


def _names(given: object, players: int) -> Names:
    if given is None:
        return ()
    names = _listed_names(given)
    if len(names) != players:
        raise error("names-count", found=len(names), players=players)
    for name in names:
        if name and names.count(name) > 1:
            raise error("names-twice", name=quoted(name))
    return tuple(names) if any(names) else ()


def _own_options(variant: VariantClass, options: Mapping[str, object]) -> dict[str, object]:
    """Those that were given. None leaves an option out, so another game's option may be passed as None."""
    given = {}
    for name, value in options.items():
        if value is None and (name in _NAMED_OPTIONS or name in all_option_names()):
            continue
        if name not in variant.option_names:
            near = nearest(name, [*_COMMON_OPTIONS, *variant.option_names])
            if near and name not in all_option_names():
                raise error("misspelt-option", name=quoted(name), advice=advice(name, near))
            raise error("no-option", variant=variant.name, name=quoted(name))
        given[name] = value
    return given


def make_origin(
    variant: VariantClass,
    *,
    seed: object,
    players: object,
    setup: object,
    readings: Mapping[str, str],
    chance: object,
    lang: str | None,
    options: Mapping[str, object],
    rules_version: int | None = None,
    names: object = None,
) -> Origin:
    """What a game starts from, made of the values that a user or a file gave."""
    version = None if rules_version is None else known_version(rules_version, "rules_version", variant.rules_version)
    position = _position(variant, setup)
    count = _player_count(variant, players, variant.players_in(Setup(position)))
    source_of_chance = _chance(chance, seed)
    if version is None:
        version = variant._version_for(position, from_real_box=source_of_chance is MANUAL)
    checked = variant.read_options(count, _own_options(variant, options))
    rules = rules_for(variant, count, tuple(readings.items()), tuple(checked.items()), version)
    return Origin(rules, source_of_chance, position, lang, seed_given=seed is not None, names=_names(names, count))


def under(origin: Origin, ruling: str, reading: str) -> Origin:
    """The same deal, with another reading of one ruling."""
    old = origin.variant
    readings = {**old.rulings, ruling: reading}
    rules = rules_for(type(old), old.players, tuple(readings.items()), tuple(old.options.items()), old.rules_version)
    return origin._replace(variant=rules)


def with_option(origin: Origin, name: str, value: Hashable) -> Origin:
    """The same deal, with another checked value of one option."""
    old = origin.variant
    options = {**old.options, name: value}
    rules = rules_for(type(old), old.players, tuple(old.rulings.items()), tuple(options.items()), old.rules_version)
    return origin._replace(variant=rules)


def dealt_afresh(origin: Origin) -> Origin:
    """The same game with another seed. One from the real box has none."""
    chance = origin.chance if origin.seed is None else _chance("seed", None)
    return origin._replace(chance=chance, setup=origin.setup or {}, seed_given=False)
