"""Going over a finished or unfinished game, decision by decision."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import speaking
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.game import Game
from ethyria_nb.core.output.frames import frame
from ethyria_nb.study.analysis.advice import estimates, game_of, reason, with_margin
from ethyria_nb.study.analysis.players import LARGEST_BUDGET

if TYPE_CHECKING:
    from ethyria_nb.study.analysis.reports import Review

_COLUMNS = {
    **{"step": "int64", "turn": "int64", "move": "string", "value": "float64", "margin": "float64"},
    **{"better": "string", "loss": "float64", "loss_margin": "float64", "reason": "string"},
}


def _row(before: Ply, after: Ply, budget: int, seed: int, lang: str | None) -> tuple[Any, ...]:
    sight, played = Game(before)._sight(before.player, lang=lang), after.move
    assert played is not None
    found, half, doubt = estimates(sight, budget, seed), budget // 2, sight.variant.mind.doubt
    # The move that tops some samples was partly lucky in them, so its gain is measured on the others.
    best = max(found, key=lambda move: (sum(found[move][:half]), move == played))
    loss, margin = with_margin([a - b for a, b in zip(found[best][half:], found[played][half:], strict=True)], doubt)
    verdict = (str(best), loss, margin, reason(sight, best)) if loss > 1e-9 else (None, 0.0, 0.0, None)
    return after.step, sight.variant.turn(before.state), str(played), *with_margin(found[played], doubt), *verdict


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
    seat, say = game._seat(player), game._sight(lang=lang).say
    usual = max(4, game._ply.origin.variant.mind.hint_samples // 4)
    with speaking((), say.lang):
        samples = usual if budget is None else whole_number(budget, "budget", 4, LARGEST_BUDGET)
    rows = [
        _row(ply.parent, ply, samples, seed, lang)
        for ply in game._ply.line()
        if ply.parent and ply.parent.player == seat and len(ply.parent.legal_moves()) > 1
    ]
    return Review.of(frame(_COLUMNS, rows).round(3), game, say)
