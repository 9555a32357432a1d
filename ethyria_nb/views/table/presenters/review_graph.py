"""A review's graph. A button lies over each of its points."""

from __future__ import annotations

from collections.abc import Sequence

from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.study.analysis.judging import Judgement, deed
from ethyria_nb.study.analysis.verdict import when
from ethyria_nb.study.analysis.winning import outcome_words

_WIDTH = 590
_HEIGHT = 220
_LEFT = 40
_TOP = 10
_BOTTOM = 196
_NOTICEABLE = 0.02
_MOST_LABELS = 10


def _height_of(chance: float) -> float:
    return round(_BOTTOM - chance * (_BOTTOM - _TOP), 1)


def _grid() -> Html:
    parts = []
    for percent in range(0, 101, 25):
        y = _height_of(percent / 100)
        parts.append(tag("path.level", d=f"M{_LEFT} {y}H{_WIDTH}"))
        parts.append(tag("text", f"{percent}%", x=_LEFT - 5, y=y + 4, text_anchor="end"))
    return join(parts)


def _mark(each: Judgement, x: float) -> Html:
    y = _height_of(each.win)
    if each.decision > -_NOTICEABLE:
        return tag("circle", cx=x, cy=y, r=2.5)
    return tag("path.drop", d=f"M{x} {_height_of(each.best_win)}V{y}m-4 -4h8l-4 6z")


def _turns(judged: Sequence[Judgement], places: Sequence[float], say: Voice) -> Html:
    labels = []
    last_turn = 0
    for index in range(0, len(judged), len(judged) // _MOST_LABELS + 1):
        if judged[index].turn != last_turn:
            last_turn = judged[index].turn
            words = say.value(when(judged[index]))
            labels.append(tag("text", words, x=places[index], y=_HEIGHT - 5, text_anchor="middle"))
    return join(labels)


def _button(place: int, each: Judgement, say: Voice) -> Html:
    played = deed(each.before, each.played, say)
    label = capital(say("reviewing.point", when=when(each), deed=played, win=outcome_words(each.win, say)))
    return button("", "review-point", place, kind="point", title=label, aria_label=label)


def graph(judged: Sequence[Judgement], say: Voice) -> Html:
    if not judged:
        return Html()
    column = (_WIDTH - _LEFT) / (len(judged) + 1)  # the last is the result's
    *places, end = (round(_LEFT + column * (index + 0.5), 1) for index in range(len(judged) + 1))
    steps = [f"{x} {_height_of(each.best_win)}V{_height_of(each.win)}" for x, each in zip(places, judged, strict=True)]
    result = _height_of(judged[-1].next_win)
    picture = tag(
        "svg",
        _grid(),
        tag("path.course", d=f"M{'L'.join(steps)}L{end} {result}"),
        map(_mark, judged, places),
        tag("rect", x=end - 3, y=result - 3, width=6, height=6),
        _turns(judged, places, say),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        aria_hidden="true",
    )
    points = [_button(place, each, say) for place, each in enumerate(judged)]
    return tag("div.graph", picture, tag("div", points, tag("span")))
