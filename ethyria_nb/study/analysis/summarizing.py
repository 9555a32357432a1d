"""The summary of `simulate`'s rows, which may have been through a CSV file or a spreadsheet."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from ethyria_nb.core.base.errors import advice, error, quoted, speaking
from ethyria_nb.core.output.frames import frame
from ethyria_nb.study.analysis.intervals import mean_interval, share
from ethyria_nb.study.analysis.playouts import STATUSES

if TYPE_CHECKING:
    import pandas as pd

    from ethyria_nb.study.analysis.reports import Summary

_NEEDED = ("status", "won", "score")
_FIGURES = {
    **dict.fromkeys(("games", "unfinished"), "int64"),
    **dict.fromkeys(("won", "won_low", "won_high", "score", "score_low", "score_high"), "float64"),
}
_TRUE = ("true", "истина", "yes", "да")
_FALSE = ("false", "ложь", "no", "нет")
_DECIMAL_COMMA = re.compile(r",(?=\d\d?$)")  # before three digits, a comma may set off thousands


def _text(cell: object) -> str:
    return str(cell).strip().casefold()


def _number(cell: object) -> float | None:
    try:
        number = float(_DECIMAL_COMMA.sub(".", _text(cell)).replace("−", "-"))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _integer(cell: Any) -> int | None:
    if _text(cell).isdecimal():  # a seed may have more digits than a float holds
        return int(cell)
    number = _number(cell)
    return int(number) if number is not None and number.is_integer() else None


def _boolean(cell: object) -> bool | None:
    if _text(cell) in _TRUE or _number(cell) == 1:
        return True
    if _text(cell) in _FALSE or _number(cell) == 0:
        return False
    return None


_KEY_READERS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(("seed", "player", "score", "moves"), _integer),
    **dict.fromkeys(("won", "stand_ins"), _boolean),
    "status": _text,
}


def _column(rows: pd.DataFrame, name: str) -> pd.Series[Any]:
    """The column of that name or, failing that, the one whose header differs only by case and spaces."""
    headers = [header for header in rows.columns if header == name]
    headers = headers or [header for header in rows.columns if _text(header) == _text(name)]
    if not headers and name not in _NEEDED:
        raise error("choice", name="by", value=quoted(name), advice=advice(name, map(str, rows.columns)))
    if len(headers) != 1:
        raise error("rows-column", column=name, found=quoted(list(rows.columns)))
    column: pd.Series[Any] = rows[headers[0]].rename(name)
    return column


def _without_empty_rows(rows: pd.DataFrame) -> pd.DataFrame:
    blank = rows.map(lambda cell: isinstance(cell, str) and not cell.strip()).to_numpy(dtype=bool)
    empty = (rows.isna().to_numpy(dtype=bool) | blank).all(axis=1)
    filled: pd.DataFrame = rows.loc[~empty]
    return filled


def _result(row: object, status: object, won: object, score: object) -> tuple[bool, bool | None, float | None]:
    """Whether the game finished and, if it did, its result."""
    if _text(status) not in STATUSES:
        raise error("rows-status", row=quoted(row), value=quoted(status), advice=advice(status, STATUSES))
    if _text(status) != "finished":
        return False, None, None
    if _boolean(won) is None:
        raise error("rows-won", row=quoted(row), value=quoted(won))
    if _number(score) is None:
        raise error("rows-score", row=quoted(row), value=quoted(score))
    return True, _boolean(won), _number(score)


def _key(rows: pd.DataFrame, name: object) -> pd.Series[Any]:
    """A column to group by, in which player `1` and player `"1"` are one. Labels of the user's own stay."""
    if not isinstance(name, str):
        raise error("choice", name="by", value=quoted(name), advice=advice(name, map(str, rows.columns)))
    column = _column(rows, name).reset_index(drop=True)
    if column.dtype == "category" or column.dtype.kind not in "Of":
        return column

    def read(cell: object) -> object:
        value = _KEY_READERS[name](cell) if name in _KEY_READERS else None
        if value is not None:
            return value
        return cell.strip() if isinstance(cell, str) else cell

    cleaned = column.map(read, na_action="ignore")
    return cleaned if name in _KEY_READERS else cleaned.astype(column.dtype)


def _figures(results: pd.DataFrame) -> tuple[float, ...]:
    ended = results[results["finished"]]
    won = share(int(ended["won"].sum()), len(ended))
    score = mean_interval(ended["score"].tolist())
    return len(ended), len(results) - len(ended), *won, *score


def summarize(rows: pd.DataFrame, by: str | Iterable[str] = ("variant", "player", "bot")) -> Summary:
    """Win rate and mean score with their 95% intervals, for each group of `simulate`'s rows. It has a `chart()`.

    >>> rows = eth.simulate("dezanno", 5, bot="random", jobs=1, progress=False)
    >>> summarize(rows).columns.tolist()
    ['games', 'unfinished', 'won', 'won_low', 'won_high', 'score', 'score_low', 'score_high']

    Only finished games count. A shared win is a win. The rows may have been through a CSV file or a spreadsheet.
    """
    import pandas as pd

    from ethyria_nb.study.analysis.reports import Summary

    if isinstance(by, str):
        by = by.split()
    names = list(by) if isinstance(by, Iterable) else [by]
    with speaking((), None):
        if not isinstance(rows, pd.DataFrame):
            raise error("not-rows", value=quoted(type(rows).__name__))
        rows = _without_empty_rows(rows)
        cells = zip(rows.index, *(_column(rows, name) for name in _NEEDED), strict=True)
        results = frame({"finished": "bool", "won": "boolean", "score": "float64"}, (_result(*row) for row in cells))
        keys = [_key(rows, name) for name in names or [""]]
    groups = results.groupby(keys, sort=False, dropna=False, observed=True)
    table = frame(_FIGURES, (_figures(group) for _, group in groups))
    return Summary(table.set_axis(groups.size().index).round(3))
