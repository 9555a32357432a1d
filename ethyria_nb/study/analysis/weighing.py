"""How much a ruling matters, by simulation."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ethyria_nb.core.base.arguments import language, whole_number
from ethyria_nb.core.base.errors import error, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.history import Origin, Ply
from ethyria_nb.core.engine.visibility import Viewpoint
from ethyria_nb.core.game import Game, new_game
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.study.analysis.comparing import find_ruling, parting, replayed, under
from ethyria_nb.study.analysis.intervals import mean_and_margin, share
from ethyria_nb.study.analysis.players import Bot
from ethyria_nb.study.analysis.playouts import FINISHED, LONGEST, for_each_seed, play_out, read_bots
from ethyria_nb.study.analysis.simulation import read_seeds, warn_if_cut_short

if TYPE_CHECKING:
    from ethyria_nb.study.analysis.reports import Summary

_REFEREE = Viewpoint(None, True, None)
_FIGURES = ("comes_up", "won", "won_change", "score", "score_change")


class Result(NamedTuple):
    came_up: bool
    won: bool
    score: int


def _comes_up(line: list[Ply], origin: Origin) -> bool:
    """Whether these rules would at some point have offered other moves in this game, or given another result."""
    other = replayed(line, origin)
    if any(mine.legal_moves() != theirs.legal_moves() for mine, theirs in zip(line, other, strict=False)):
        return True
    # Equal states can still be scored differently, and the last position shows that.
    suspects = [n for n, ply in enumerate(other) if ply.state != line[n].state or n == len(other) - 1]
    return parting([line[n] for n in suspects], [other[n] for n in suspects], _REFEREE) is not None


def _one_seed(origins: Sequence[Origin], seed: int, bots: Sequence[Bot], player: int) -> list[Result] | str:
    """Each reading's result, or why a game did not finish."""
    played = [play_out(origin, seed, bots, LONGEST) for origin in origins]
    if unfinished := [game.detail or game.status for game in played if game.status != FINISHED]:
        return unfinished[0]
    lines = [game.last.line() for game in played]
    rules = [line[0].origin for line in lines]
    came_up = [n > 0 and (_comes_up(lines[0], rules[n]) or _comes_up(line, rules[0])) for n, line in enumerate(lines)]
    came_up[0] = any(came_up)
    games = [Game(game.last) for game in played]
    return [Result(up, player in game.winners, game.score(player)) for up, game in zip(came_up, games, strict=True)]


def _around(values: list[float]) -> tuple[float, float, float]:
    middle, margin = mean_and_margin(values)
    return middle, middle - margin, middle + margin


def _row(own: list[Result], first: list[Result]) -> list[float]:
    pairs = list(zip(own, first, strict=True))
    return [
        *share(sum(result.came_up for result in own), len(own)),
        *share(sum(result.won for result in own), len(own)),
        *_around([mine.won - usual.won for mine, usual in pairs]),
        *_around([result.score for result in own]),
        *_around([mine.score - usual.score for mine, usual in pairs]),
    ]


def weigh(
    variant: str,
    ruling: str,
    games: int = 200,
    *,
    bot: str | Bot | Sequence[str | Bot] = "expert",
    seed: int = 0,
    jobs: int | None = -1,
    players: int | None = None,
    player: int = 1,
    rulings: Mapping[str, str] | FilePath | None = None,
    difficulty: str | None = None,
    cards: FilePath | None = None,
    progress: bool = True,
    lang: str | None = None,
) -> Summary:
    """Simulate the same seeds under each reading, and give a row for each, with the one in force first.

    >>> weights = weigh("dezanno", "own-discard", 4, bot="random", jobs=1, progress=False)
    >>> weights.index.tolist(), weights["games"].tolist()
    (['allowed', 'forbidden'], [4, 4])

    `comes_up` is the share of seeds in which a reading parts from the first; in the first row, in which any does.
    `won` and `score` are `player`'s, and `won_change` and `score_change` compare them with the first row, seed by seed.
    Each has a 95% interval in `_low` and `_high`. A seed that any reading leaves `unfinished` counts for none.
    `stand_ins` says whether the card tables hold values that we invented.
    """
    from ethyria_nb.study.analysis.reports import Summary

    options: dict[str, Any] = {"players": players, "rulings": rulings, "difficulty": difficulty, "cards": cards}
    origin = new_game(variant, seed=0, lang=(lang := Voice((), language(lang)).lang), **options)._ply.origin
    with speaking((), lang):
        (name, readings), seeds, count = find_ruling(origin, ruling), read_seeds(games, seed), origin.variant.players
        arguments = read_bots(bot, count), whole_number(player, "player", 1, count)
        origins = [under(origin, name, reading) for reading in readings]
        results = for_each_seed(_one_seed, origins, arguments, seeds, jobs, bool(progress))
        whole = [found for _, found in results if not isinstance(found, str)]
        if results and not whole:
            raise error("none-weighed", cause=results[0][1])
    warn_if_cut_short(len(results), seeds, lang)
    columns = [[found[n] for found in whole] for n in range(len(readings))]
    counts = {"reading": "string", "games": "int64", "unfinished": "int64"}
    table = frame(
        counts | {f"{figure}{end}": "float64" for figure in _FIGURES for end in ("", "_low", "_high")},
        [
            (reading, len(whole), len(results) - len(whole), *_row(own, columns[0]))
            for reading, own in zip(readings, columns, strict=True)
        ],
    )
    table["stand_ins"] = origin.variant._has_stand_ins()
    return Summary(table.set_index("reading").round(3))
