"""Each move's chance to win, and the words for a chance."""

from __future__ import annotations

from random import Random
from typing import Any

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Voice, phrase
from ethyria_nb.core.engine.mind import Estimates, mean
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.variant import Variant
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.study.analysis.endgame import Bounds, Endgame
from ethyria_nb.study.analysis.win_model import features, log_odds_of, logistic, model_for, unfitted

Chances = dict[Move, float]

_SLIGHTEST = 0.001
"""Only a certain result is nearer than this to 0 or 1."""
_NEAR_THE_END = 0.18
_LEADING_MOVES = 3
_PLAYOUTS = 16
_PLAYOUT_MOVES = 400
"""All the playouts for one decision may take this many together."""
_PLAIN_TRIES = 800
_PLAIN_COST = 0.3
"""In log-odds, for each point of value, in a game that has no model."""


def _uncertain(chance: float) -> float:
    return min(1 - _SLIGHTEST, max(_SLIGHTEST, chance))


def _within(estimate: float, proved: Bounds) -> float:
    if proved.low == 1 or proved.high == 0:
        return proved.low
    return round(_uncertain(min(proved.high, max(proved.low, estimate))), 3)


def _played_out(variant: Variant[Any], known: object, player: int, first: Move) -> float:
    """The share of a few games that the greedy bot wins from here, drawn a little towards a half."""
    rng = Random(0)
    results = [0.5]
    moves_left = _PLAYOUT_MOVES
    for dealt, chance in variant.mind.deals(known, rng, _PLAYOUTS):
        state = variant.play(dealt, first, Step(chance, 1))
        while moves_left and variant.legal_moves(state):
            mover = variant.player(state)
            move = variant.mind.greedy(variant.hide(state, mover), mover, rng)
            state = variant.play(state, move, Step(chance, 1 + moves_left))
            moves_left -= 1
        if variant.legal_moves(state):
            break
        results.append(player in variant.winners(state))
    return mean(results)


def _estimated(variant: Variant[Any], known: object, player: int, values: dict[Move, float]) -> tuple[float, Chances]:
    """The chance of the move with the best value, and how much lower each move's log-odds are."""
    first = max(values, key=values.__getitem__)
    best = values[first]
    own = {move: variant.mind._chance_of(value) for move, value in values.items()}
    if own[first] is not None:
        log_odds = {move: log_odds_of(_uncertain(chance or 0)) for move, chance in own.items()}
        return logistic(log_odds[first]), {move: log_odds[first] - each for move, each in log_odds.items()}
    if model := model_for(variant):
        seen = features(variant, known, player)
        costs = {move: model.cost(seen, best - value) for move, value in values.items()}
        return logistic(model.log_odds(seen, best)), costs
    costs = {move: _PLAIN_COST * (best - value) for move, value in values.items()}
    return _played_out(variant, known, player, first), costs


def _tries(variant: Variant[Any], known: object, player: int) -> int:
    model = model_for(variant)
    if model is None:
        return _PLAIN_TRIES
    far, near = model.searches
    return near if model.clock.left(features(variant, known, player)) < _NEAR_THE_END else far


def chances(visible: VisibleGame, samples: Estimates, played: Move | None = None) -> Chances:
    """For the viewer, who is to move, with the best move first. A move that was `played` is searched as hard as it."""
    variant = visible.variant
    known = visible.state
    player = visible.player
    if player is None:
        return {}
    order = sorted(samples, key=lambda move: -sum(samples[move]))
    estimate, costs = _estimated(variant, known, player, {move: mean(samples[move]) for move in order})
    tries = _tries(variant, known, player)
    leading = {*order[:_LEADING_MOVES], played}
    proved = {}
    for move in order:
        share = 4 if move in leading else 40
        proved[move] = Endgame(variant, player, tries // share).bounds(known, move)
    if proved[order[0]].low < 1:  # the others are measured from the first, so they follow what is proved of it
        estimate = _within(estimate, proved[order[0]])
    log_odds = log_odds_of(_uncertain(estimate))
    found = {move: _within(logistic(log_odds - costs[move]), proved[move]) for move in order}
    return {move: found[move] for move in sorted(order, key=lambda move: -found[move])}


def chance_words(chance: float, say: Voice) -> str:
    """To the nearest five points, since the model is no finer."""
    percent = 5 * round(20 * chance)
    if chance in (0, 1):
        return say("chance.certain", n=percent)
    if percent == 0:
        return say("chance.slight")
    if percent == 100:
        return say("chance.nearly")
    return say("chance.about", n=percent)


def outcome_words(chance: float, say: Voice) -> str:
    """What stands beside a move: "wins", "loses" or "about 70%"."""
    if chance == 1:
        return say("chance.wins")
    if chance == 0:
        return say("chance.loses")
    return chance_words(chance, say)


def caveat(variant: Variant[Any], say: Voice) -> str:
    """It is empty if the chances were fitted for these very rules."""
    causes = [say.value(phrase(f"chance.unfitted.{cause}")) for cause in unfitted(variant)]
    if not causes:
        return ""
    return say("chance.not-fitted", causes=", ".join(causes))
