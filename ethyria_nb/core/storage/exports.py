"""The pages and pictures that the kit exports, and how an earlier one of each kind is known."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from ethyria_nb.core.storage.files import FilePath, as_path, read_bytes, write_file

_MOST_BYTES = 2**29
"""With its pictures, a large page outgrows the limit for a record."""
_PAGE_OPENING = "<!doctype html>"

FAQ_STAMP = "written-by-ethyria-nb-faq"


class Export(NamedTuple):
    """A kind of export: how every file of it opens, and a piece of markup that no other kind has."""

    opening: str
    mark: str

    def is_kind_of(self, path: Path) -> bool:
        data = read_bytes(path, _MOST_BYTES)
        return data.startswith(self.opening.encode()) and self.mark.encode() in data

    def write(self, path: FilePath, text: str) -> None:
        write_file(as_path(path), text, replaces=self.is_kind_of)


REPLAY_PAGE = Export(_PAGE_OPENING, '<div id="replay"></div></main>')
SITE_PAGE = Export(_PAGE_OPENING, '<div id="site"></div></main>')
LESSON_PAGE = Export(_PAGE_OPENING, '<div class="eth-task">')
SUMMARY_PAGE = Export(_PAGE_OPENING, '<div class="eth-summary')
FAQ_PAGE = Export(_PAGE_OPENING, f'<nav id="{FAQ_STAMP}">')
FAQ_MARKDOWN = Export("# ", f"[//]: # ({FAQ_STAMP})")
PICTURE = Export("<svg ", ' class="eth-picture" ')
