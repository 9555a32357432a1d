"""Going over a finished or unfinished game, decision by decision."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import speaking
from ethyria_nb.core.engine.mind import LARGEST_BUDGET
from ethyria_nb.core.engine.origins import LARGEST_SEED
from ethyria_nb.core.game import Game, ply_of, variant_of
from ethyria_nb.core.output.frames import frame
from ethyria_nb.study.analysis.advice import game_of, gap_between, reason, with_margin
from ethyria_nb.study.analysis.judging import (
    FEWEST_SAMPLES,
    Judgement,
    as_mover_sees,
    choices,
    judge,
    usual_budget,
    with_luck,
)
from ethyria_nb.study.analysis.verdict import verdict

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
    "win": "float64",
    "decision": "float64",
    "luck": "float64",
}
_SECONDS_BEFORE_PROGRESS = 0.5


class _Alternative(NamedTuple):
    """Some columns of a row. As it stands, it says that no move looks better."""

    better: str | None = None
    loss: float = 0.0
    loss_margin: float = 0.0
    reason: str | None = None


def _alternative(judgement: Judgement, lang: str) -> _Alternative:
    visible = as_mover_sees(judgement.before, lang)
    values = judgement.samples
    played = judgement.played
    # The move that tops some samples was partly lucky in them, so its gain is measured on the others.
    half = len(values[played]) // 2
    best = max(values, key=lambda move: (sum(values[move][:half]), move == played))
    if judgement.decision < 0 or judgement.win == 1:  # the chance to win has the last word
        best = judgement.best
    loss, margin = gap_between(values[best][half:], values[played][half:], visible.variant.mind.doubt)
    if loss > 1e-9 or judgement.decision < 0:
        return _Alternative(str(best), max(0.0, loss), margin, reason(visible, best))
    return _Alternative()


def _row(each: Judgement, lang: str) -> tuple[object, ...]:
    value, margin = with_margin(each.samples[each.played], each.before.origin.variant.mind.doubt)
    played = (each.before.step + 1, each.turn, str(each.played), value, margin)
    return *played, *_alternative(each, lang), each.win, each.decision, each.luck


def review(
    game: Game,
    player: int | None = None,
    *,
    budget: int | None = None,
    seed: int = 0,
    progress: bool = True,
    lang: str | None = None,
) -> Review:
    """A row for each of a player's decisions, judged by what they knew then. It ends on a few sentences.

    >>> game = eth.new_game("dezanno", seed=5).play("arrange PMOE", "take a1")
    >>> review(game, budget=4)["move"].tolist()
    ['arrange PMOE', 'take a1']

    `win` is the chance to win after the move. `decision` is what the move lost against the best one, and `luck` is
    the change from then until the next decision or the end. The first chance, `win - decision` in the first row, and
    the sums of `decision` and `luck` add up to the result, which is 0 or 1.

    `value` is the bot's estimate after the move. Where another looks `better`, `loss` is by how much. The DataFrame
    also has `verdict`, `chart()`, `costliest(n)` and `add_to(table)`. Only a solo game may leave out `player`.

    `budget` and `margin` are as in `hint`. `loss_margin` includes the bot's doubt too, so `costliest` passes over
    a loss that is smaller than a value's usual drift, unless it cost six points of the chance to win.
    """
    from tqdm.auto import tqdm

    from ethyria_nb.study.analysis.reports import Review

    game = game_of(game, lang)
    seat = game._seat(player)
    say = game._visible(lang=lang).say
    if budget is None:
        budget = usual_budget(variant_of(game))
    with speaking((), say.lang):
        budget = whole_number(budget, "budget", FEWEST_SAMPLES, LARGEST_BUDGET)
        seed = whole_number(seed, "seed", 0, LARGEST_SEED)
    last = ply_of(game)
    to_judge = tqdm(choices(last, seat), disable=not progress, delay=_SECONDS_BEFORE_PROGRESS, leave=False, unit="")
    judged = with_luck([judge(choice, budget, seed) for choice in to_judge], last, seat)
    rows = frame(_COLUMNS, [_row(each, say.lang) for each in judged]).round(3)
    return Review.of(rows, game, say, [sentence.text for sentence in verdict(judged, last, say)])
