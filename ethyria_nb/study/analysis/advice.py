"""Hints and odds. Both read only what the player knows."""

from __future__ import annotations

from collections.abc import Sequence
from math import hypot
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from ethyria_nb.core.base.arguments import language, whole_number
from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import capital
from ethyria_nb.core.engine.mind import LARGEST_BUDGET, Estimates
from ethyria_nb.core.engine.origins import LARGEST_SEED
from ethyria_nb.core.engine.referee import preview
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.core.game import Game
from ethyria_nb.core.output.frames import frame
from ethyria_nb.study.analysis.intervals import mean_and_margin
from ethyria_nb.study.analysis.winning import caveat, chances
from ethyria_nb.study.conditions.sentences import move_words

if TYPE_CHECKING:
    import pandas as pd

_HINT_COLUMNS = {
    "move": "string",
    "value": "float64",
    "margin": "float64",
    "close": "bool",
    "reason": "string",
    "win": "float64",
}


class Advice(NamedTuple):
    move: Move
    value: float
    margin: float
    close: bool
    """Whether its gap to the first move is within that gap's margin."""


def game_of(source: object, lang: str | None) -> Game:
    """A table stands for the game at its cursor."""
    game = getattr(source, "game", source)
    with speaking((), language(lang)):
        if not isinstance(game, Game):
            raise error("not-a-source", value=quoted(source))
    return game


def _check_no_card_to_name(visible: VisibleGame) -> None:
    with speaking(visible.variant.texts, visible.viewpoint.lang):
        if visible.question:
            raise error("name-first", what=visible.question.what)


def estimates(visible: VisibleGame, budget: int | None, seed: int) -> Estimates:
    """The values of each move of the viewer, who is to move."""
    mind = visible.variant.mind
    with speaking(visible.variant.texts, visible.viewpoint.lang):
        samples = mind.hint_samples
        if budget is not None:
            samples = whole_number(budget, "budget", 2, LARGEST_BUDGET)
        rng = Random(whole_number(seed, "seed", 0, LARGEST_SEED))
    _check_no_card_to_name(visible)
    if visible.player is None:
        return {}
    return mind.estimate(visible.state, visible.player, rng, samples)


def with_margin(values: Sequence[float], doubt: float) -> tuple[float, float]:
    """The mean, and its 95% sampling error joined with the bot's doubt as an independent error."""
    value, error_of_samples = mean_and_margin(values)
    return value, hypot(error_of_samples, doubt)


def gap_between(better: Sequence[float], worse: Sequence[float], doubt: float) -> tuple[float, float]:
    """By how much one move beats another in the same samples, with the margin of that."""
    return with_margin([high - low for high, low in zip(better, worse, strict=True)], doubt)


def ranked(values: Estimates, doubt: float, order: Sequence[Move] = ()) -> list[Advice]:
    """The moves in that order, or else with the highest value first."""
    order = order or sorted(values, key=lambda move: -sum(values[move]))
    advice = []
    for move in order:
        value, margin = with_margin(values[move], doubt)
        gap, margin_of_gap = gap_between(values[order[0]], values[move], doubt)
        advice.append(Advice(move, value, margin, close=gap <= margin_of_gap))
    return advice


def reason(visible: VisibleGame, move: Move) -> str:
    """What the move does, and what the game's bot sees in it."""
    effect, _ = preview(visible, move)
    aim = visible.variant.mind.reason(visible.state, visible.player or 1, move, visible.say)
    return ". ".join(capital(part) for part in (effect, aim) if part) or capital(
        move_words(move, visible.say, visible.facts())
    )


def hint(game: Game, budget: int | None = None, *, seed: int = 0, lang: str | None = None) -> pd.DataFrame:
    """The moves, best first, by what the mover knows: `move`, `value`, `margin`, `close`, `reason`, `win`.

    >>> game = eth.new_game("dezanno", seed=5).play("arrange PMOE")
    >>> len(hint(game, budget=4)) == len(game.legal_moves())
    True

    `win` is the chance to win after the move, with the expert playing on. It is 0 or 1 only if that is certain. Under
    rules for which it was not fitted, a sentence below the rows says so, and `attrs["note"]` holds it.

    A value is an estimate over `budget` samples of the hidden cards. `margin` is its 95% sampling error, joined in
    Ethyria's variants with the bot's doubt: how far a value moves, on average, by the player's next decision.
    `close` marks the moves whose gap to the first is within the same kind of margin.

    `ethyria`, `dezanno` and `pudugruen` use exact odds and no samples. There `margin` is the doubt alone, which is no
    95% bound, `budget` is the most moves that are followed a turn further, and `seed` changes nothing.
    """
    from ethyria_nb.study.analysis.noted import Noted

    game = game_of(game, lang)
    visible = game._visible(game.player, lang=lang)
    values = estimates(visible, budget, seed)
    wins = chances(visible, values)
    rows = [
        (str(advice.move), advice.value, advice.margin, advice.close, reason(visible, advice.move), wins[advice.move])
        for advice in ranked(values, visible.variant.mind.doubt, list(wins))
    ]
    table = frame(_HINT_COLUMNS, rows).round(3)
    if note := caveat(visible.variant, visible.say):
        table = Noted(table)
        table.attrs["note"] = note
    return table


def odds(game: Game, player: int | None = None, *, lang: str | None = None) -> pd.DataFrame:
    """The chance of each card being the next from its pile: `pile`, `card`, `name`, `chance`.

    >>> table = odds(eth.new_game("dezanno", seed=5))
    >>> round(float(table["chance"].sum()), 9)
    1.0

    It is exact, given what `player` has seen. That is by default the player to move.
    """
    game = game_of(game, lang)
    if player is None:
        player = game.player or 1
    seat = game._seat(player)
    visible = game._visible(seat, lang=lang)
    _check_no_card_to_name(visible)
    rows = []
    for pile, by_card in visible.variant.mind.odds(visible.state, seat).items():
        likeliest_first = sorted(by_card, key=lambda card: (-by_card[card], card))
        rows += [(pile, card, visible.say.word(card), by_card[card]) for card in likeliest_first if by_card[card]]
    return frame({"pile": "string", "card": "string", "name": "string", "chance": "float64"}, rows)
