"""How large a user's input may be. Each is far above real use, and docs/files.md lists them."""

from __future__ import annotations

from ethyria_nb.core.base.errors import error

FILE_BYTES = 32 * 2**20
TOML_BYTES = 2**20
MOVES = 50_000
NODES = 100_000
NOTE_LETTERS = 100_000
NAME_LETTERS = 20
STEPS = 200
"""Of a lesson, and the claims of a clarification."""
NESTING = 40


def within(found: int, most: int, what: str) -> None:
    """Its sentence is `error.limit-<what>`."""
    if found > most:
        raise error(f"limit-{what}", most=most)


def check_nesting(parsed: object) -> None:
    """A parser may build what is too deep to print or compare, so this goes level by level."""
    level = [parsed]
    for _ in range(NESTING + 1):
        groups = [item for item in level if isinstance(item, dict | list)]
        if not groups:
            return
        level = []
        for group in groups:
            level += group.values() if isinstance(group, dict) else group
    raise error("too-deep")
