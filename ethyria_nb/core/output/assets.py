"""The files that ship beside the code: the front end, and the notebooks."""

from __future__ import annotations

import re
from base64 import b64encode
from functools import cache
from pathlib import Path

from ethyria_nb.core.drawing.svg import THEME

_PACKAGE = Path(__file__).parents[2]


def _folder(installed: str, in_checkout: str) -> Path:
    """A wheel holds it inside the package, and a checkout beside it."""
    if (_PACKAGE / installed).is_dir():
        return _PACKAGE / installed
    return _PACKAGE.parent / in_checkout


FRONT_END = _folder("static", "widgets")
NOTEBOOKS = _folder("notebooks", "notebooks")


@cache
def script(name: str) -> str:
    """An ES module that holds what it imports, because a notebook cannot resolve a relative import."""

    def inline(match: re.Match[str]) -> str:
        return f'from "data:text/javascript;base64,{b64encode(script(match[1]).encode()).decode()}"'

    return re.sub(r'from "\./([\w-]+\.js)"', inline, (FRONT_END / name).read_text(encoding="utf-8"))


@cache
def stylesheet() -> str:
    """The widgets' CSS, with the colours of the pictures as its variables."""
    colours = "".join(f"--eth-{role}:light-dark({light},{dark});" for role, (light, dark) in THEME.items())
    sheets = (path.read_text(encoding="utf-8") for path in sorted(FRONT_END.glob("*.css")))
    return f".eth-root{{{colours}}}\n" + "\n".join(sheets)
