"""Going over a finished or unfinished game, decision by decision."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import speaking
from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.engine.mind import LARGEST_BUDGET, Estimates
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.core.game import Game, ply_of, variant_of
from ethyria_nb.core.output.frames import frame
from ethyria_nb.study.analysis.advice import estimates, game_of, gap_between, reason, with_margin

if TYPE_CHECKING:
    from ethyria_nb.study.analysis.reports import Review

_COLUMNS = {
    "step": "int64",
    "turn": "int64",
    "move": "string",
    "value": "float64",
    "margin": "float64",
    "better": "string",
    "loss": "float64",
    "loss_margin": "float64",
    "reason": "string",
}
_FEWEST_SAMPLES = 4


class _Verdict(NamedTuple):
    """The last columns of a row. As it stands, it says that no move looks better."""

    better: str | None = None
    loss: float = 0.0
    loss_margin: float = 0.0
    reason: str | None = None


def _verdict(visible: VisibleGame, played: Move, values: Estimates, budget: int) -> _Verdict:
    # The move that tops some samples was partly lucky in them, so its gain is measured on the others.
    half = budget // 2
    best = max(values, key=lambda move: (sum(values[move][:half]), move == played))
    loss, margin = gap_between(values[best][half:], values[played][half:], visible.variant.mind.doubt)
    if loss > 1e-9:
        return _Verdict(str(best), loss, margin, reason(visible, best))
    return _Verdict()


def _row(before: Game, played: Move, budget: int, seed: int, lang: str | None) -> tuple[object, ...]:
    visible = before._visible(before.player, lang=lang)
    values = estimates(visible, budget, seed)
    value, margin = with_margin(values[played], visible.variant.mind.doubt)
    turn = visible.variant.turn(visible.state)
    return before.step + 1, turn, str(played), value, margin, *_verdict(visible, played, values, budget)


def review(
    game: Game, player: int | None = None, *, budget: int | None = None, seed: int = 0, lang: str | None = None
) -> Review:
    """A row for each of a player's decisions, judged by what they knew then.

    >>> game = eth.new_game("dezanno", seed=5).play("arrange PMOE", "take a1")
    >>> review(game, budget=4)["move"].tolist()
    ['arrange PMOE', 'take a1']

    `value` is the estimate after the move. Where another looks `better`, `loss` is by how much. The DataFrame also has
    `chart()`, `costliest(n)` and `add_to(table)`. Only a solo game may leave out `player`.

    `budget` and `margin` are as in `hint`. `loss_margin` includes the bot's doubt too, so `costliest` passes over
    a loss that is smaller than a value's usual drift.
    """
    from ethyria_nb.study.analysis.reports import Review

    game = game_of(game, lang)
    seat = game._seat(player)
    say = game._visible(lang=lang).say
    if budget is None:
        budget = max(_FEWEST_SAMPLES, variant_of(game).mind.hint_samples // 4)
    with speaking((), say.lang):
        budget = whole_number(budget, "budget", _FEWEST_SAMPLES, LARGEST_BUDGET)
    rows = [
        _row(Game(before), played, budget, seed, lang)
        for before, played in zip(ply_of(game).line(), game.moves, strict=False)
        if before.player == seat and len(before.legal_moves()) > 1
    ]
    return Review.of(frame(_COLUMNS, rows).round(3), game, say)
