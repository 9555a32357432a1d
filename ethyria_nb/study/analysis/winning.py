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
_PLAIN_COST = {"points": 0.3, "chance": 4.0}
"""In log-odds, for each unit of value, in a game that has no model."""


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


def chances(visible: VisibleGame, samples: Estimates, played: Move | None = None) -> Chances:
    """For the viewer, who is to move, with the best move first. A move that was `played` is searched as hard as it."""
    variant = visible.variant
    known = visible.state
    player = visible.player
    if player is None:
        return {}
    order = sorted(samples, key=lambda move: -sum(samples[move]))
    best = mean(samples[order[0]])
    gaps = {move: max(0.0, best - mean(samples[move])) for move in order}

    if model := model_for(variant):
        seen = features(variant, known, player)
        top = logistic(model.log_odds(seen, best))
        costs = {move: model.cost(seen, gap) for move, gap in gaps.items()}
        far, near = model.searches
        tries = near if model.clock.left(seen) < _NEAR_THE_END else far
    else:
        top = _played_out(variant, known, player, order[0])
        costs = {move: gap * _PLAIN_COST.get(variant.mind.unit, _PLAIN_COST["points"]) for move, gap in gaps.items()}
        tries = _PLAIN_TRIES

    leading = {*order[:_LEADING_MOVES], played}
    proved = {}
    for move in order:
        share = 4 if move in leading else 40
        proved[move] = Endgame(variant, player, tries // share).bounds(known, move)
    if proved[order[0]].low < 1:  # the others are measured from the first, so they follow what is proved of it
        top = _within(top, proved[order[0]])
    log_odds = log_odds_of(_uncertain(top))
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
