"""How much a ruling matters, by simulation."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ethyria_nb.core.base.arguments import language, whole_number
from ethyria_nb.core.base.errors import error, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.history import Origin, Ply
from ethyria_nb.core.engine.origins import under
from ethyria_nb.core.engine.visibility import Viewpoint
from ethyria_nb.core.game import Game, ply_of
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.study.analysis.comparing import find_ruling, parting, replayed
from ethyria_nb.study.analysis.intervals import mean_interval, share
from ethyria_nb.study.analysis.players import Bot
from ethyria_nb.study.analysis.playouts import LONGEST, for_each_seed, play_out, read_bots
from ethyria_nb.study.analysis.simulation import read_seeds, seeded_start, warn_if_cut_short

if TYPE_CHECKING:
    from ethyria_nb.study.analysis.reports import Summary

_REFEREE = Viewpoint(None, True, None)
_FIGURES = ("comes_up", "won", "won_change", "score", "score_change")
_COLUMNS = {
    "reading": "string",
    "games": "int64",
    "unfinished": "int64",
    **{f"{figure}{end}": "float64" for figure in _FIGURES for end in ("", "_low", "_high")},
}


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
    last = len(other) - 1
    suspects = [step for step, ply in enumerate(other) if ply.state != line[step].state or step == last]
    return parting([line[step] for step in suspects], [other[step] for step in suspects], _REFEREE) is not None


def _lines_part(one: list[Ply], other: list[Ply]) -> bool:
    return _comes_up(one, other[0].origin) or _comes_up(other, one[0].origin)


def _play_one_seed(origins: Sequence[Origin], seed: int, bots: Sequence[Bot], player: int) -> list[Result] | str:
    """Each reading's result, or why a game did not finish."""
    playouts = [play_out(origin, seed, bots, LONGEST) for origin in origins]
    for playout in playouts:
        if playout.status != "finished":
            return playout.detail or playout.status
    first, *others = [playout.last.line() for playout in playouts]
    parted = [_lines_part(first, line) for line in others]
    results = []
    for playout, came_up in zip(playouts, [any(parted), *parted], strict=True):
        game = Game(playout.last)
        results.append(Result(came_up, player in game.winners, game.score(player)))
    return results


def _figures(own: list[Result], first: list[Result]) -> list[float]:
    """Each of `_FIGURES` with its interval."""
    pairs = list(zip(own, first, strict=True))
    return [
        *share(sum(result.came_up for result in own), len(own)),
        *share(sum(result.won for result in own), len(own)),
        *mean_interval([mine.won - usual.won for mine, usual in pairs]),
        *mean_interval([result.score for result in own]),
        *mean_interval([mine.score - usual.score for mine, usual in pairs]),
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
    **options: Any,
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

    lang = Voice((), language(lang)).lang  # a worker process does not know the language that was set
    options |= {"rulings": rulings, "difficulty": difficulty, "cards": cards}
    start = seeded_start(variant, players, lang, options)
    origin = ply_of(start).origin
    with speaking((), lang):
        name, readings = find_ruling(origin, ruling)
        seeds = read_seeds(games, seed)
        bots = read_bots(bot, start.players)
        seat = whole_number(player, "player", 1, start.players)
        origins = [under(origin, name, reading) for reading in readings]
        by_seed = for_each_seed(_play_one_seed, origins, (bots, seat), seeds, jobs, bool(progress))
        finished = [results for _, results in by_seed if not isinstance(results, str)]
        if by_seed and not finished:
            raise error("none-weighed", cause=by_seed[0][1])
    warn_if_cut_short(len(by_seed), seeds, lang)

    in_force = [results[0] for results in finished]
    rows = []
    for index, reading in enumerate(readings):
        own = [results[index] for results in finished]
        rows.append((reading, len(finished), len(by_seed) - len(finished), *_figures(own, in_force)))
    table = frame(_COLUMNS, rows)
    table["stand_ins"] = origin.variant._has_stand_ins()
    return Summary(table.set_index("reading").round(3))
