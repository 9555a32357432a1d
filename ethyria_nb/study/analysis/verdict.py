"""A review in a few plain sentences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ethyria_nb.core.base.words import Phrase, Voice, capital, numeral, phrase
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.study.analysis.judging import Judgement, deed
from ethyria_nb.study.analysis.winning import caveat, chance_words

COSTLY = 0.06
"""A decision that lost this much of the chance to win is worth a remark."""
_SWING = 0.12
_HARD_START = 0.25
_MOST_OF_A_KIND = 2


class Sentence(NamedTuple):
    text: str
    about: int | None = None
    """The place in the review of the decision that it tells of."""


def when(judgement: Judgement) -> Phrase:
    return phrase("verdict.turn", n=judgement.turn) if judgement.turn else phrase("verdict.setup")


def mistakes(judged: Sequence[Judgement], most: int = _MOST_OF_A_KIND) -> list[int]:
    """The places of the decisions that cost most, or that let a certain win go."""
    costly = [
        place
        for place, each in enumerate(judged)
        if each.decision <= -COSTLY or (each.best_win == 1 and each.win < 1 and each.next_win < 1 - COSTLY)
    ]
    return sorted(costly, key=lambda place: judged[place].decision)[:most]


def _swings(judged: Sequence[Judgement], last: Ply) -> list[int]:
    """The largest strokes of luck. In a finished game only those count that went the way of the result."""
    sizes = [abs(each.luck) for each in judged]
    if last.over:
        sizes = [each.luck if judged[-1].next_win else -each.luck for each in judged]
    large = [place for place, size in enumerate(sizes) if size >= _SWING]
    return sorted(large, key=lambda place: -sizes[place])[:_MOST_OF_A_KIND]


def _mistake(each: Judgement, say: Voice) -> str:
    moves = {"deed": deed(each.before, each.played, say), "better": deed(each.before, each.best, say)}
    chances = {"win": chance_words(each.win, say), "best": chance_words(each.best_win, say)}
    return capital(say("verdict.mistake", when=when(each), **moves, **chances))


def _swing(each: Judgement, say: Voice) -> str:
    key = "verdict.good-luck" if each.luck > 0 else "verdict.bad-luck"
    chances = {"old": chance_words(each.win, say), "new": chance_words(each.next_win, say)}
    return capital(say(key, when=when(each), deed=deed(each.before, each.played, say), **chances))


def _cause(judged: Sequence[Judgement], last: Ply, by_play: float, by_luck: float) -> str:
    if not last.over:
        return "unfinished"
    if judged[-1].next_win:
        return "won-by-luck" if by_luck > 1 / 2 else "won"
    if judged[0].best_win < _HARD_START and -by_play < _HARD_START:
        return "lost-from-start"
    if by_play < by_luck:
        return "lost-by-play"
    return "lost-by-luck" if last.origin.variant.seats == 1 else "lost-by-luck-or-rival"


def verdict(judged: Sequence[Judgement], last: Ply, say: Voice) -> list[Sentence]:
    """The turning points in their order, then the sums, then what decided the game."""
    if not judged:
        return [Sentence(say("verdict.no-decisions"))]
    points = [(place, _mistake(judged[place], say)) for place in mistakes(judged)]
    points += [(place, _swing(judged[place], say)) for place in _swings(judged, last)]
    sentences = [Sentence(text, place) for place, text in sorted(points, key=lambda point: point[0])]
    if not sentences:
        sentences.append(Sentence(say("verdict.no-turning-point")))

    by_play = sum(each.decision for each in judged)
    by_luck = sum(each.luck for each in judged)
    start = round(100 * judged[0].best_win)
    end = round(100 * judged[-1].next_win)
    play = round(100 * by_play)
    luck = end - start - play  # so that the rounded figures add up too
    figures = {"start": start, "end": end, "play": numeral(play, signed=True), "luck": numeral(luck, signed=True)}
    sentences.append(Sentence(say("verdict.sums", **figures)))
    if warning := caveat(last.origin.variant, say):
        sentences.append(Sentence(warning))
    return [*sentences, Sentence(say(f"verdict.{_cause(judged, last, by_play, by_luck)}"))]
