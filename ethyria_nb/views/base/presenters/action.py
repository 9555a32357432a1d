"""What comes in from a page."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ethyria_nb.core.base.errors import error

_MOST_DIGITS = 9


class Action(NamedTuple):
    """A click, a key or a tick of the page's clock."""

    do: str
    """What is asked for: the `data-do` of a control, or `move`, `pick`, `why` or `spot` for a part of a picture."""
    value: str = ""
    at: str = ""
    """Names the position that the user was looking at, so that a late click can be refused."""

    @classmethod
    def read(cls, sent: object) -> Action:
        """The action in a page's message. Nonsense becomes an action that no presenter knows."""
        if isinstance(sent, dict):
            fields = [sent.get(name, "") for name in cls._fields]
            if all(isinstance(field, str) for field in fields):
                return cls(*fields)
        return cls(do="")

    @property
    def number(self) -> int:
        return read_number(self.value)

    def file_in(self, folder: Path) -> Path:
        """The file that it names. A page can name only what lies in the folder."""
        if Path(self.value).name != self.value:
            raise error("bad-action")
        return folder / self.value


Handlers = dict[str, Callable[[Action], object]]
"""For each `do`, the function that carries it out."""


def is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS


def read_number(text: str) -> int:
    if not is_number(text):
        raise error("bad-action")
    return int(text)
