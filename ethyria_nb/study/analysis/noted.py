"""A DataFrame that ends on some sentences."""

from __future__ import annotations

from typing import Any

import pandas as pd

from ethyria_nb.core.drawing.markup import join, tag


class Noted(pd.DataFrame):
    """It shows `attrs["note"]` below its rows, and so do its `head()` and its other parts."""

    @property
    def _constructor(self) -> Any:
        return Noted

    def __repr__(self) -> str:
        return f"{pd.DataFrame(self)!r}\n{self.attrs.get('note', '')}".rstrip()

    def _repr_html_(self) -> str | None:
        plain: Any = pd.DataFrame(self)
        rows: str | None = plain._repr_html_()
        return rows and rows + join(tag("p", line) for line in self.attrs.get("note", "").splitlines())
