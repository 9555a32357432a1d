"""How large a user's input may be. Each is far above real use, and docs/files.md lists them."""

from __future__ import annotations

from .errors import error

FILE_BYTES = 32 * 2**20
TOML_BYTES = 2**20
MOVES = 50_000
NODES = 100_000
NOTE_LETTERS = 100_000
STEPS = 200
"""Of a lesson, and the claims of a clarification."""


def within(found: int, most: int, what: str) -> None:
    """Its sentence is `error.limit-<what>`."""
    if found > most:
        raise error(f"limit-{what}", most=most)
