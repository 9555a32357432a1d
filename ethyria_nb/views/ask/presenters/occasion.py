"""Where a question is asked: the group's folder, and the game in front of the player."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ethyria_nb.core.game import Game

FAQ_FOLDER = "faq"
HOUSE_RULES_FILE = "house-rules.toml"


@dataclass(frozen=True)
class Occasion:
    faq: Path
    """The folder of the group's own clarifications. It need not exist yet."""
    house_rules: Path
    """The file of the readings that the group has adopted. It need not exist yet."""
    game: Game | None = None
    """The position on the table or in the lesson."""
    viewer: int | None = None
    """Whose eyes that position is seen through."""
    adopt: Callable[[str, str], str] | None = None
    """Given a ruling and a reading, it changes the running game, and says what became of its moves."""

    @classmethod
    def in_folder(cls, folder: Path) -> Occasion:
        return cls(folder / FAQ_FOLDER, folder / HOUSE_RULES_FILE)
