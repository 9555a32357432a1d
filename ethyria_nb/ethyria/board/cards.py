"""The ten kinds of card. A card is its letter: a capital face up, a small letter face down."""

from __future__ import annotations

from pathlib import Path

from ethyria_nb.core.base.words import read_toml

DATA = Path(__file__).parents[1] / "data"
VALUES = read_toml(DATA / "values.toml")
BASE_TEXTS = (DATA / "words.toml", DATA / "base.toml", DATA / "bots.toml")

KINDS = "PFMSOHEDGX"
PLAIN, FOREST, MOUNTAIN, SWAMP, PORTAL, HUMAN, ELF, DWARF, GOBLIN, DRAGON = tuple(KINDS)
NAMES = dict(zip(KINDS, "plain forest mountain swamp portal human elf dwarf goblin dragon".split(), strict=True))  # noqa: SIM905
LOCKED = PORTAL + DRAGON

EMPTY = "-"
"""A square that waits for the opening arrangement."""

INDEX = {kind: n for n, kind in enumerate(KINDS)}


def in_order(cards: str) -> str:
    return "".join(sorted(cards, key=lambda card: INDEX.get(card, len(KINDS))))
