"""A player's decisions, each with what it did to the chance to win and what luck did after it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.history import MANUAL, Ply
from ethyria_nb.core.engine.mind import Estimates
from ethyria_nb.core.engine.step import Step, Unanswered
from ethyria_nb.core.engine.variant import Variant
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame
from ethyria_nb.study.analysis.winning import chances
from ethyria_nb.study.conditions.sentences import move_words

FEWEST_SAMPLES = 4
_LONGEST_LINE = 4


class Choice(NamedTuple):
    before: Ply
    played: Move


class Judgement(NamedTuple):
    before: Ply
    played: Move
    samples: Estimates
    best: Move
    """It is the move played, unless another has a better chance."""
    best_win: float
    win: float
    next_win: float
    """The chance at the player's next decision, or else the result."""

    @property
    def decision(self) -> float:
        return self.win - self.best_win

    @property
    def luck(self) -> float:
        return self.next_win - self.win

    @property
    def turn(self) -> int:
        return self.before.origin.variant.turn(self.before.state)


def as_mover_sees(ply: Ply, lang: str | None = None) -> VisibleGame:
    return VisibleGame(ply, Viewpoint(ply.player, reveal=False, lang=lang))


def deed(ply: Ply, move: Move, say: Voice) -> str:
    return move_words(move, say, as_mover_sees(ply).facts())


def usual_budget(variant: Variant[object]) -> int:
    return max(FEWEST_SAMPLES, variant.mind.hint_samples // 4)


def choices(last: Ply, player: int) -> list[Choice]:
    return [
        Choice(ply.parent, ply.move)
        for ply in last.line()
        if ply.parent and ply.move and ply.parent.player == player and len(ply.parent.legal_moves()) > 1
    ]


def judge(choice: Choice, budget: int | None = None, seed: int = 0) -> Judgement:
    """By what the mover knew. It has no luck yet."""
    visible = as_mover_sees(choice.before)
    variant = visible.variant
    player = variant.player(visible.state)
    samples = variant.mind._compare(visible.state, player, choice.played, Random(seed), budget or usual_budget(variant))
    found = chances(visible, samples, choice.played)
    best = max(found, key=lambda move: (found[move], move == choice.played))
    return Judgement(*choice, samples, best, found[best], found[choice.played], found[choice.played])


def with_luck(judged: Sequence[Judgement], last: Ply, player: int) -> list[Judgement]:
    """In a game that is not over, what follows the last decision is not known yet."""
    later = [each.best_win for each in judged[1:]]
    if last.over:
        later.append(float(player in last.origin.variant.winners(last.state)))
    followed = [each._replace(next_win=win) for each, win in zip(judged, later, strict=False)]
    return [*followed, *judged[len(followed) :]]


def better_line(judgement: Judgement) -> Iterator[Choice]:
    """The best move and the expert's next ones, to the end of the turn or the first card that was not known."""
    origin = judgement.before.origin
    variant = origin.variant
    state = as_mover_sees(judgement.before).state
    player = variant.player(state)
    move = judgement.best
    for _ in range(_LONGEST_LINE):
        yield Choice(Ply(origin, None, None, state), move)
        try:
            state = variant.hide(variant.play(state, move, Step(MANUAL, 0)), player)
        except Unanswered:
            return
        moves = variant.legal_moves(state)
        if not moves or variant.player(state) != player or variant.turn(state) != judgement.turn:
            return
        move = moves[0]
        if len(moves) > 1:
            move = variant.mind.expert(state, player, Random(0), variant.mind.samples)
