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
from ethyria_nb.core.game import Game, new_game, ply_of, variant_of
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.study.analysis.players import Bot, distinct_names
from ethyria_nb.study.analysis.playouts import LONGEST, for_each_seed, play_out, read_bots
from ethyria_nb.study.starting_position import read_starting_position, write_starting_position

if TYPE_CHECKING:
    import pandas as pd

_FIRST_COLUMNS = {
    "variant": "string",
    "seed": "int64",
    "player": "int64",
    "bot": "string",
    "status": "string",
    "won": "boolean",
    "score": "int64",
    "moves": "int64",
}
_LAST_COLUMNS = {"detail": "string", "line": "string", "options": "string", "stand_ins": "bool"}
_REPLAYED_COLUMNS = ["variant", "seed", "line", "options"]
_MOST_GAMES = 10**8


def read_seeds(games: object, seed: object) -> range:
    count = whole_number(games, "games", 0, _MOST_GAMES)
    first = whole_number(seed, "seed", 0, LARGEST_SEED // 2 - _MOST_GAMES)
    return range(first, first + count)


def seeded_start(variant: str, players: int | None, lang: str, options: Mapping[str, Any]) -> Game:
    """The game whose rules every seed is played under. Bots cannot name cards, so `chance` is no option here."""
    with speaking((), lang):
        if "chance" in options:
            raise error("no-option", variant="simulate", name=quoted("chance"))
    return new_game(variant, seed=0, players=players, lang=lang, **options)


def warn_if_cut_short(done: int, seeds: range, lang: str | None) -> None:
    if done < len(seeds):
        warnings.warn(Voice((), lang)("summary.interrupted", done=done, games=len(seeds)), stacklevel=3)


def _play_one_seed(
    origin: Origin, seed: int, bots: Sequence[Bot], longest: int, facts: Sequence[str]
) -> list[tuple[object, ...]]:
    """For each player, the columns from `status` to `line`."""
    playout = play_out(origin, seed, bots, longest)
    game = Game(playout.last)
    line = ", ".join(game.moves)
    winners = game.winners
    rows = []
    for seat in range(1, len(bots) + 1):
        won = seat in winners if playout.status == "finished" else None
        known = game.facts(seat) if facts else {}
        asked_for = [known.get(name) for name in facts]
        rows.append((playout.status, won, game.score(seat), game.step, *asked_for, playout.detail, line))
    return rows


def _read_facts(value: object, start: Game) -> list[str]:
    names = value.split() if isinstance(value, str) else value
    if not isinstance(names, list | tuple):
        raise error("setup-list", key="facts", value=quoted(value))
    known = start.facts()
    for name in names:
        if not isinstance(name, str) or name not in known:
            raise error("no-fact", value=quoted(name), advice=advice(name, known))
    return [name for name in dict.fromkeys(names) if name not in _FIRST_COLUMNS | _LAST_COLUMNS]


def _options_cell(start: Game) -> str:
    """What `replay` needs besides the variant, the seed and the moves."""
    position = write_starting_position(start)
    del position["variant"], position["seed"]
    return json.dumps(position, ensure_ascii=False)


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
    **options: Any,
) -> pd.DataFrame:
    """Let bots play the seeds from `seed` on, and return a row for each game and player.

    >>> rows = simulate("ethyria", 3, bot=["greedy", "random"], jobs=1, progress=False)
    >>> rows["seed"].tolist(), set(rows["status"])
    ([0, 0, 1, 1, 2, 2], {'finished'})

    `bot` is one for all seats or a list with one for each: a name, or a function of a view and a generator. `facts`
    names more columns, from the last position. `jobs` is joblib's. An interrupt returns the games that have finished.
    `stand_ins` says whether the card tables hold values that we invented. The other arguments are `new_game`'s.
    """
    lang = Voice((), language(lang)).lang  # a worker process does not know the language that was set
    if players is None and setup is None and isinstance(bot, list | tuple):
        players = len(bot)
    options |= {"setup": setup, "rulings": rulings, "difficulty": difficulty, "cards": cards}
    start = seeded_start(variant, players, lang, options)
    with speaking((), lang):
        seeds = read_seeds(games, seed)
        bots = read_bots(bot, start.players)
        fact_names = _read_facts(facts, start)
        longest = whole_number(max_moves, "max_moves", 1, 10**9)
        origin = ply_of(start).origin
        results = for_each_seed(_play_one_seed, origin, (bots, longest, fact_names), seeds, jobs, bool(progress))
    warn_if_cut_short(len(results), seeds, lang)

    bot_names = distinct_names(bots)
    options_cell = _options_cell(start)
    stand_ins = variant_of(start)._has_stand_ins()
    rows = [
        (start.variant, game_seed, seat, bot_names[seat - 1], *cells, options_cell, stand_ins)
        for game_seed, players_cells in results
        for seat, cells in enumerate(players_cells, 1)
    ]
    table = frame(_FIRST_COLUMNS | dict.fromkeys(fact_names, "object") | _LAST_COLUMNS, rows)
    return table.assign(**{name: table[name].convert_dtypes() for name in fact_names})


def _cells_of(row: Any) -> dict[str, Any]:
    """A Series, a mapping, one of `itertuples`, or a DataFrame with the rows of one game."""
    if hasattr(row, "itertuples") and len(row.filter(_REPLAYED_COLUMNS).drop_duplicates()) == 1:
        return dict(row.iloc[0])
    if hasattr(row, "_asdict"):
        return dict(row._asdict())
    return dict(row)


def replay(row: pd.Series[Any] | pd.DataFrame | Mapping[str, Any], *, lang: str | None = None) -> Game:
    """The game behind a row of `simulate`, as far as it went. The row may have been through a CSV file.

    >>> rows = eth.simulate("dezanno", 1, bot="random", jobs=1, progress=False)
    >>> replay(rows.iloc[0]).over
    True
    """
    lang = language(lang)
    with speaking((), lang):
        try:
            cells = _cells_of(row)
            position = {**json.loads(cells["options"]), "variant": cells["variant"], "seed": cells["seed"]}
            line = cells["line"]
        except (AttributeError, KeyError, TypeError, ValueError, RecursionError):
            raise error("not-a-row", value=quoted(type(row).__name__)) from None
        position["moves"] = []
        if isinstance(line, str) and line:  # an empty cell comes back from a file as NaN
            position["moves"] = line.split(", ")
        return read_starting_position(position, lang)
