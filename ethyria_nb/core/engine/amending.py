"""Correcting the past: one step is replaced, and the later ones are played again."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import IllegalMove, error
from ethyria_nb.core.engine.adopting import AsBefore
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.referee import legal_move, refusal
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame, shown_move


class Amendment(NamedTuple):
    last: Ply
    """The end of the new line."""
    left_over: tuple[Ply, ...]
    """The steps of the old line that it lacks. The first is the one that could not be played."""


def amended(last: Ply, step: object, move: object, lang: str | None) -> Amendment:
    """The line up to `last`, with another move at a step. A `move` that is not legal there raises."""
    if not last.step:
        raise error("nothing-to-amend")
    number = whole_number(step, "step", 1, last.step)
    line = last.line()
    before = line[number - 1]
    new_move = legal_move(before, move, lang)
    if new_move == line[number].move:
        return Amendment(last, ())
    return played_again(before.after(new_move), line[number + 1 :])


def played_again(start: Ply, steps: Sequence[Ply]) -> Amendment:
    """Play the steps of another line from `start`, for as long as they can be played."""
    ply = start
    for index, old in enumerate(steps):
        if old.move is None or old.move not in ply.legal_moves() or _asked(old.back(1)) != _asked(ply):
            return Amendment(ply, tuple(steps[index:]))
        ply = ply.after(old.move, AsBefore(old))
    return Amendment(ply, ())


def _asked(ply: Ply) -> object:
    """Who must decide, and what kind of card they must name. Its place may be what was corrected."""
    return ply.decider, ply.waiting and ply.waiting.question.what.key


def why_it_stopped(amendment: Amendment, viewpoint: Viewpoint, *, in_notation: bool = True) -> IllegalMove:
    """Which step could not be played again, and why. Of somebody else's secret it gives only the number."""
    old = amendment.left_over[0]
    visible = VisibleGame(amendment.last, viewpoint)
    say = visible.say
    move = shown_move(old, viewpoint)
    is_secret = move != old.move or len(visible.moves) < len(amendment.last.legal_moves())
    refused = None if move is None or is_secret else refusal(visible, move)
    if refused is None:
        reason = say("amend.asked-now", prompt=visible.prompt().rstrip("."))
    elif visible.question and move and move.verb == "card":  # the refusal would list every card that it can be
        reason = say("amend.not-that-card", what=visible.question.what, card=move.args[0], rule=refused.rule)
    else:
        reason = refused.text(say)
    what = str(move) if in_notation else VisibleGame(old, viewpoint).story().partition("; ")[0]
    text = say("amend.stopped", step=old.step, move=what, reason=reason)
    return IllegalMove(text, refused.rule if refused else "")
