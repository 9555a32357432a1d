"""Hints and odds. Both read only what the player knows."""

from __future__ import annotations

from collections.abc import Sequence
from math import hypot
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from ethyria_nb.core.base.arguments import language, whole_number
from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.base.words import capital
from ethyria_nb.core.engine.mind import Estimates
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.core.engine.origins import LARGEST_SEED
from ethyria_nb.core.engine.referee import preview
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.core.game import Game
from ethyria_nb.core.output.frames import frame
from ethyria_nb.study.analysis.intervals import mean_and_margin
from ethyria_nb.study.analysis.players import LARGEST_BUDGET

if TYPE_CHECKING:
    import pandas as pd


class Advice(NamedTuple):
    move: Move
    value: float
    margin: float
    close: bool
    """Whether its gap to the first move is within that gap's margin."""


def game_of(source: object, lang: str | None) -> Game:
    """A table stands for the game at its cursor."""
    with speaking((), language(lang)):
        if not isinstance(game := getattr(source, "game", source), Game):
            raise error("not-a-source", value=quoted(source))
    return game


def estimates(sight: VisibleGame, budget: int | None, seed: int) -> Estimates:
    """For the viewer, who is to move."""
    mind = sight.variant.mind
    with speaking(sight.variant.texts, sight.eyes.lang):
        samples = mind.hint_samples if budget is None else whole_number(budget, "budget", 2, LARGEST_BUDGET)
        rng = Random(whole_number(seed, "seed", 0, LARGEST_SEED))
        if sight.question:
            raise error("name-first", what=sight.question.what)
    return mind.estimate(sight.state, sight.player, rng, samples) if sight.player else {}


def with_margin(values: Sequence[float], doubt: float) -> tuple[float, float]:
    """The mean, and its 95% sampling error joined with the mind's doubt as an independent error."""
    value, error_of_samples = mean_and_margin(values)
    return value, hypot(error_of_samples, doubt)


def ranked(found: Estimates, doubt: float) -> list[Advice]:
    order = sorted(found, key=lambda move: -sum(found[move]))
    advice = []
    for move in order:
        gap, margin = with_margin([top - own for top, own in zip(found[order[0]], found[move], strict=True)], doubt)
        advice.append(Advice(move, *with_margin(found[move], doubt), close=gap <= margin))
    return advice


def reason(sight: VisibleGame, move: Move) -> str:
    """What the move does, and what the game's mind sees in it."""
    aim = sight.variant.mind.reason(sight.state, sight.player or 1, move, sight.say)
    return ". ".join(capital(part) for part in (preview(sight, move)[0], aim) if part) or str(move)


def hint(game: Game, budget: int | None = None, *, seed: int = 0, lang: str | None = None) -> pd.DataFrame:
    """The moves, likeliest best first, by what the mover knows: `move`, `value`, `margin`, `close`, `reason`.

    >>> game = eth.new_game("dezanno", seed=5).play("arrange PMOE")
    >>> len(hint(game, budget=4)) == len(game.legal_moves())
    True

    A value is an estimate over `budget` samples of the hidden cards. `margin` is its 95% sampling error, joined in
    Ethyria's variants with the bot's doubt: how far a value moves, on average, by the player's next decision.
    `close` marks the moves whose gap to the first is within the same kind of margin.

    `ethyria`, `dezanno` and `pudugruen` use exact odds and no samples. There `margin` is the doubt alone, which is no
    95% bound, `budget` is the most moves that are followed a turn further, and `seed` changes nothing.
    """
    game = game_of(game, lang)
    sight = game._sight(game.player, lang=lang)
    columns = {"move": "string", "value": "float64", "margin": "float64", "close": "bool", "reason": "string"}
    advice = ranked(estimates(sight, budget, seed), sight.variant.mind.doubt)
    rows = [(str(a.move), *a[1:], reason(sight, a.move)) for a in advice]
    return frame(columns, rows).round(3)


def odds(game: Game, player: int | None = None, *, lang: str | None = None) -> pd.DataFrame:
    """The chance of each card being the next from its pile: `pile`, `card`, `name`, `chance`.

    >>> table = odds(eth.new_game("dezanno", seed=5))
    >>> round(float(table["chance"].sum()), 9)
    1.0

    It is exact, given what `player` has seen. That is by default the player to move.
    """
    game = game_of(game, lang)
    seat = game._seat((game.player or 1) if player is None else player)
    sight = game._sight(seat, lang=lang)
    with speaking(sight.variant.texts, sight.eyes.lang):
        if sight.question:
            raise error("name-first", what=sight.question.what)
    rows = [
        (pile, card, sight.say.word(card), chance)
        for pile, cards in sight.variant.mind.odds(sight.state, seat).items()
        for card, chance in sorted(cards.items(), key=lambda item: (-item[1], item[0]))
        if chance
    ]
    return frame(dict.fromkeys(("pile", "card", "name"), "string") | {"chance": "float64"}, rows)
