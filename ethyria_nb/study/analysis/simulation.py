"""Many games as a DataFrame, and the way back from a row to its game."""

from __future__ import annotations

import json
import warnings
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ethyria_nb.core.base.arguments import language, whole_number
from ethyria_nb.core.base.errors import advice, error, quoted, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.history import Origin
from ethyria_nb.core.engine.origins import LARGEST_SEED
from ethyria_nb.core.game import Game, new_game
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.study import starting_position as scenes
from ethyria_nb.study.analysis.players import Bot, distinct_names
from ethyria_nb.study.analysis.playouts import FINISHED, LONGEST, for_each_seed, play_out, read_bots

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS = {
    **{"variant": "string", "seed": "int64", "player": "int64", "bot": "string", "status": "string"},
    **{"won": "boolean", "score": "int64", "moves": "int64"},
}
_LAST = dict.fromkeys(("detail", "line", "options"), "string") | {"stand_ins": "bool"}
_MOST_GAMES = 10**8


def read_seeds(games: object, seed: object) -> range:
    count = whole_number(games, "games", 0, _MOST_GAMES)
    first = whole_number(seed, "seed", 0, LARGEST_SEED // 2 - _MOST_GAMES)
    return range(first, first + count)


def warn_if_cut_short(done: int, seeds: range, lang: str | None) -> None:
    if done < len(seeds):
        warnings.warn(Voice((), lang)("summary.interrupted", done=done, games=len(seeds)), stacklevel=3)


def _game_rows(origin: Origin, seed: int, bots: Sequence[Bot], longest: int, facts: Sequence[str]) -> list[Any]:
    last, status, detail = play_out(origin, seed, bots, longest)
    game, rows = Game(last), []
    line, winners = ", ".join(game.moves), game.winners
    for seat in range(1, len(bots) + 1):
        known = game.facts(seat) if facts else {}
        result = seat in winners if status == FINISHED else None, game.score(seat), last.step
        rows.append((status, *result, *(known.get(name) for name in facts), detail, line))
    return rows


def _read_facts(value: object, start: Game) -> list[str]:
    names, known = value.split() if isinstance(value, str) else value, start.facts()
    if not isinstance(names, list | tuple):
        raise error("setup-list", key="facts", value=quoted(value))
    for name in names:
        if not isinstance(name, str) or name not in known:
            raise error("no-fact", value=quoted(name), advice=advice(name, known))
    return [name for name in dict.fromkeys(names) if name not in _COLUMNS | _LAST]


def simulate(
    variant: str,
    games: int = 100,
    *,
    bot: str | Bot | Sequence[str | Bot] = "expert",
    seed: int = 0,
    jobs: int | None = -1,
    players: int | None = None,
    setup: Mapping[str, Any] | None = None,
    rulings: Mapping[str, str] | FilePath | None = None,
    difficulty: str | None = None,
    cards: FilePath | None = None,
    facts: str | Sequence[str] = (),
    max_moves: int = LONGEST,
    progress: bool = True,
    lang: str | None = None,
) -> pd.DataFrame:
    """Let bots play the seeds from `seed` on, and return a row for each game and player.

    >>> rows = simulate("ethyria", 3, bot=["greedy", "random"], jobs=1, progress=False)
    >>> rows["seed"].tolist(), set(rows["status"])
    ([0, 0, 1, 1, 2, 2], {'finished'})

    `bot` is one for all seats or a list with one for each: a name, or a function of a view and a generator. `facts`
    names more columns, from the last position. `jobs` is joblib's. An interrupt returns the games that have finished.
    `stand_ins` says whether the card tables hold values that we invented.
    """
    options: dict[str, Any] = {"setup": setup, "rulings": rulings, "difficulty": difficulty, "cards": cards}
    if players is None and isinstance(bot, list | tuple) and setup is None:
        players = len(bot)
    start = new_game(variant, seed=0, players=players, lang=(lang := Voice((), language(lang)).lang), **options)
    with speaking((), lang):
        seeds, bots, names = read_seeds(games, seed), read_bots(bot, start.players), _read_facts(facts, start)
        arguments = bots, whole_number(max_moves, "max_moves", 1, 10**9), names
        results = for_each_seed(_game_rows, start._ply.origin, arguments, seeds, jobs, bool(progress))
    warn_if_cut_short(len(results), seeds, lang)
    scene = {
        key: value
        for key, value in scenes.write_starting_position(start).items()
        if key not in ("variant", "seed") and value
    }
    stored = json.dumps(scene, ensure_ascii=False)
    labels = distinct_names(bots)
    stand_ins = start._ply.origin.variant._has_stand_ins()
    table = frame(
        _COLUMNS | dict.fromkeys(names, "object") | _LAST,
        (
            (start.variant, number, seat, labels[seat - 1], *row, stored, stand_ins)
            for number, rows in results
            for seat, row in enumerate(rows, 1)
        ),
    )
    return table.assign(**{name: table[name].convert_dtypes() for name in names})


def replay(row: pd.Series[Any] | pd.DataFrame | Mapping[str, Any], *, lang: str | None = None) -> Game:
    """The game behind a row of `simulate`, as far as it went. The row may have been through a CSV file.

    >>> rows = eth.simulate("dezanno", 1, bot="random", jobs=1, progress=False)
    >>> replay(rows.iloc[0]).over
    True
    """
    given: Any = row
    needed = ["variant", "seed", "line", "options"]
    if hasattr(given, "itertuples") and len(given.filter(needed).drop_duplicates()) == 1:
        given = given.iloc[0]  # the rows of one game
    with speaking((), lang := language(lang)):
        try:
            cells = given._asdict() if isinstance(given, tuple) else dict(given)  # type: ignore[attr-defined]
            scene = {**json.loads(cells["options"]), "variant": cells["variant"], "seed": cells["seed"]}
            line = cells["line"] if isinstance(cells["line"], str) else ""
        except (AttributeError, KeyError, TypeError, ValueError, RecursionError):
            raise error("not-a-row", value=quoted(type(row).__name__)) from None
        return scenes.read_starting_position(scene | {"moves": line.split(", ") if line else []}, lang)
