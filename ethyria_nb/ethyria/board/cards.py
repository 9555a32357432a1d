"""The ten kinds of card. A card is its letter: a capital face up, a small letter face down."""

from __future__ import annotations

from pathlib import Path

from ethyria_nb.core.base.words import read_toml

DATA = Path(__file__).parents[1] / "data"
VALUES = read_toml(DATA / "values.toml")
BASE_TEXTS = tuple(DATA / f"{name}.toml" for name in ("words", "base", "bots", "search", "claims", "drills"))

PLAIN = "P"
FOREST = "F"
MOUNTAIN = "M"
SWAMP = "S"
PORTAL = "O"
HUMAN = "H"
ELF = "E"
DWARF = "D"
GOBLIN = "G"
DRAGON = "X"

EMPTY = "-"
"""A square that waits for the opening arrangement."""

NAMES = {
    PLAIN: "plain",
    FOREST: "forest",
    MOUNTAIN: "mountain",
    SWAMP: "swamp",
    PORTAL: "portal",
    HUMAN: "human",
    ELF: "elf",
    DWARF: "dwarf",
    GOBLIN: "goblin",
    DRAGON: "dragon",
}
KINDS = "".join(NAMES)
INDEX = {kind: index for index, kind in enumerate(KINDS)}

LOCKED = PORTAL + DRAGON
"""E-TURN-3: the kinds that cannot be replaced once they are face up."""


def in_order(cards: str) -> str:
    """The cards in the order of `KINDS`, with the unknown ones last."""
    return "".join(sorted(cards, key=lambda card: INDEX.get(card, len(KINDS))))
