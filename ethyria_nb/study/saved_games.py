"""The games that are saved in a folder."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ethyria_nb.core.base.arguments import language, one_of
from ethyria_nb.core.base.errors import EthyriaError, error, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.visibility import VisibleGame, viewpoint_for
from ethyria_nb.core.output import frames
from ethyria_nb.core.storage import records
from ethyria_nb.core.storage.details import KeptBot
from ethyria_nb.core.storage.files import FilePath, as_path, files_under, is_folder, read_text
from ethyria_nb.core.storage.record_format import FORMAT

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS = {
    "file": "string",
    "date": "datetime64[s, UTC]",
    "variant": "string",
    "seed": "UInt64",
    "player": "int64",
    "name": "string",
    "bot": "string",
    "over": "bool",
    "won": "boolean",
    "score": "int64",
    "moves": "int64",
    "attempt": "int64",
}
_LABELS = {"file": "string", "variant": "string", "name": "string"}
"""What goes before the columns of a log or of events."""


class Seat(NamedTuple):
    name: str | None
    bot: KeptBot | None
    score: int


class SavedGame(NamedTuple):
    """A record at its cursor, as everyone at the table knows it."""

    path: Path
    date: datetime
    variant: str
    seed: int | None
    seats: tuple[Seat, ...]
    over: bool
    winners: tuple[int, ...]
    moves: int
    attempt: int


class Damaged(NamedTuple):
    path: Path
    cause: str
    """It names the file."""


class _Stamp(NamedTuple):
    """It changes whenever a file is written."""

    changed: int = 0
    size: int = 0
    inode: int = 0


def _stamp(path: Path) -> _Stamp:
    with suppress(OSError):  # reading it will name the cause
        status = path.stat()
        return _Stamp(status.st_mtime_ns, status.st_size, status.st_ino)
    return _Stamp()


@lru_cache(maxsize=1024)
def _summary(path: Path, _: _Stamp, lang: str | None) -> SavedGame:
    tree, cursor, details = records.read(path, lang)
    ply = tree[cursor].ply
    visible = VisibleGame(ply, viewpoint_for(ply))
    variant = visible.variant
    names = ply.origin.names or (None,) * variant.players
    bots = details.bots or {}
    seats = [Seat(name, bots.get(seat), variant.score(visible.state, seat)) for seat, name in enumerate(names, 1)]
    return SavedGame(
        path=path,
        date=details.date or datetime.now(UTC),
        variant=variant.name,
        seed=ply.origin.seed,
        seats=tuple(seats),
        over=ply.over,
        winners=visible.winners(),
        moves=ply.step,
        attempt=details.attempt or 1,
    )


def _is_other_json(path: Path) -> bool:
    """Whether it is sound, and never was a record."""
    try:
        text = read_text(path)
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return FORMAT not in text and '"rules_version"' not in text


def saved_games(folder: Path, lang: str | None) -> Iterator[SavedGame | Damaged]:
    """The one that was last played comes first. Each is read only when it is asked for."""
    stamps = {path: _stamp(path) for path in files_under(folder, ".json", deep=False)}
    for path in sorted(stamps, key=lambda path: (stamps[path].changed, path.stem), reverse=True):
        try:
            yield _summary(path, stamps[path], lang)
        except EthyriaError as problem:
            if not _is_other_json(path):
                yield Damaged(path, str(problem))


def _bot_name(bot: KeptBot | None) -> str | None:
    """As in the rows of `simulate`."""
    if bot is None:
        return None
    return f"{bot.name}:{bot.budget}" if bot.budget else bot.name or bot.function


def _rows(game: SavedGame) -> Iterator[tuple[object, ...]]:
    which = (os.fspath(game.path), game.date.astimezone(UTC).replace(microsecond=0), game.variant, game.seed)
    for player, seat in enumerate(game.seats, 1):
        won = player in game.winners if game.over else None
        yield (*which, player, seat.name, _bot_name(seat.bot), game.over, won, seat.score, game.moves, game.attempt)


def _results(games: Sequence[SavedGame], lang: str | None) -> pd.DataFrame:
    from ethyria_nb.study.results import Results

    results = Results(frames.frame(_COLUMNS, (row for game in games for row in _rows(game))))
    results._lang = lang
    return results


def _history(game: SavedGame, rows: str, lang: str | None) -> pd.DataFrame:
    tree, cursor, _ = records.read(game.path, lang)
    ply = tree[cursor].ply
    viewpoint = viewpoint_for(ply, lang=lang)
    table = frames.log(ply, viewpoint) if rows == "log" else frames.events(ply, viewpoint)
    names = {player: seat.name for player, seat in enumerate(game.seats, 1)}
    which = (os.fspath(game.path), game.variant)
    labels = frames.frame(_LABELS, ((*which, names.get(player)) for player in table["player"].fillna(0)))
    return labels.join(table)


def _joined(histories: Sequence[pd.DataFrame], rows: str) -> pd.DataFrame:
    """A figure that only some of the variants have is missing in the others' rows, and stays a whole number."""
    import pandas as pd

    columns = _LABELS | (frames.LOG_COLUMNS if rows == "log" else frames.EVENT_COLUMNS)
    filled = [history for history in histories if len(history)]
    if not filled:
        return frames.frame(columns, ())
    figures = {name: "Int64" for table in filled for name in table.select_dtypes("int64") if name not in columns}
    return pd.concat(filled, ignore_index=True).astype(figures)


def games(folder: FilePath = ".", *, rows: str = "players", lang: str | None = None) -> pd.DataFrame:
    """A row for each saved game in a folder and each of its players, with the oldest game first.

    >>> import os
    >>> os.makedirs("club", exist_ok=True)
    >>> eth.new_game("ethyria", seed=5, names=["Anna", "Boris"]).save("club/friday.json")
    >>> games("club")[["name", "over", "moves"]].values.tolist()
    [['Anna', False, 0], ['Boris', False, 0]]

    The columns are `file`, `date`, `variant`, `seed`, `player`, `name`, `bot`, `over`, `won`, `score`, `moves` and
    `attempt`, and `chart()` draws the results. With `rows="log"` or `rows="events"` you get all the games' logs or
    events, after the columns `file`, `variant` and `name`. A damaged file is named in a warning, and the others are
    listed.
    """
    lang = language(lang)
    say = Voice((), lang)
    with speaking((), say.lang):
        rows = one_of(rows, "rows", ("players", "log", "events"))
        path = as_path(folder)
        if not is_folder(path):
            raise error("no-folder", path=str(path))
        found = list(saved_games(path, say.lang))
    causes = [each.cause for each in found if isinstance(each, Damaged)]
    sound = [each for each in reversed(found) if isinstance(each, SavedGame)]
    sound.sort(key=lambda game: game.date.replace(microsecond=0))
    histories = []
    for game in sound if rows != "players" else ():
        try:
            histories.append(_history(game, rows, say.lang))
        except EthyriaError as problem:  # it has changed since it was listed
            causes.append(str(problem))
    for cause in causes:
        warnings.warn(say("home.left-out", cause=cause), stacklevel=2)
    if rows == "players":
        return _results(sound, lang)
    return _joined(histories, rows)
