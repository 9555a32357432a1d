"""The texts and the keys of a position that the scenarios' variant classes share."""

from __future__ import annotations

from pathlib import Path

from ethyria_nb.ethyria.board.cards import BASE_TEXTS

_FOLDER = Path(__file__).parent

SOLO_TEXTS = (*BASE_TEXTS, _FOLDER / "texts.toml", _FOLDER / "tokens.toml", _FOLDER / "claims.toml")

SOLO_KEYS = ("kingdom", "kingdoms", "player", "turn", "ended")
"""The keys of `setup=` that every scenario takes."""

DISCARD_KEYS = (*SOLO_KEYS, "centres", "deck", "discard", "own_discard", "legends", "claimed")
"""Those of a scenario that has a discard pile."""
