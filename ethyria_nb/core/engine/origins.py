"""Checking the options that a game starts from."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ethyria_nb.core.base.arguments import one_of, whole_number
from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.engine.chance import Seeded
from ethyria_nb.core.engine.history import MANUAL, Origin
from ethyria_nb.core.engine.registry import VARIANTS, VariantClass
from ethyria_nb.core.engine.setup import Setup, plain
from ethyria_nb.core.engine.variant import Variant

LARGEST_SEED = 2**64 - 1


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


def _known_version(variant: VariantClass, version: object) -> int:
    """None is the newest."""
    if version is None:
        return variant.rules_version
    if isinstance(version, int) and version > variant.rules_version:
        raise error("record-newer", key="rules_version", found=version, known=variant.rules_version)
    return whole_number(version, "rules_version", 1, variant.rules_version)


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
) -> Origin:
    version = _known_version(variant, rules_version)
    if setup is not None and not isinstance(setup, Mapping):
        raise error("setup-mapping", key="setup", value=quoted(setup))
    position = plain(setup or {})
    reader = Setup(position)
    if reader:
        reader.check_keys(variant.setup_keys, {key for other in VARIANTS.values() for key in other.setup_keys})

    implied, counts = variant.players_in(reader), variant.player_counts
    if players is not None:
        count = whole_number(players, "players", min(counts), max(counts))
        if implied not in (None, count):
            raise error("players-differ", players=count, implied=implied)
    else:
        count = counts[0] if implied is None else implied
    if count not in counts:
        raise error("player-count", variant=variant.name, counts=list(counts), count=count)

    number = secrets.randbelow(10**9) if seed is None else whole_number(seed, "seed", 0, LARGEST_SEED)
    manual = one_of(chance, "chance", ("seed", "manual")) == "manual"
    given = {name: value for name, value in options.items() if value is not None}
    if strays := [name for name in given if name not in variant.option_names]:
        raise error("no-option", variant=variant.name, name=quoted(strays[0]))
    checked = tuple(variant.read_options(count, given).items())
    rules = rules_for(variant, count, tuple(readings.items()), checked, version)
    return Origin(rules, MANUAL if manual else Seeded(number), position, lang, seed is not None)
