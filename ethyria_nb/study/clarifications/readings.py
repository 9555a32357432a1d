"""A ruling's example, played out under one reading."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.core.base.errors import IllegalMove
from ethyria_nb.core.base.words import Voice, with_small_marks
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.referee import read_move, refusal
from ethyria_nb.core.engine.visibility import VisibleGame, viewpoint_for
from ethyria_nb.core.game import ply_of
from ethyria_nb.study.clarifications.clarification import ClarificationData


class Upshot(NamedTuple):
    """What a claim says of a reading."""

    text: str
    holds: bool


class PlayedReading(NamedTuple):
    story: list[str]
    """A line for each move, and for a refusal."""
    upshots: list[Upshot]
    end: VisibleGame

    @property
    def score(self) -> int:
        """The viewer's, or player 1's."""
        return self.end.variant.score(self.end.state, self.end.viewpoint.viewer or 1)


def _visible(clarification: ClarificationData, ply: Ply, say: Voice) -> VisibleGame:
    return VisibleGame(ply, viewpoint_for(ply, clarification.viewer, lang=say.lang))


def _refusal_line(visible: VisibleGame, text: str) -> str:
    """It is empty for a legal move, and gives no reason that rests on another player's secrets."""
    move = read_move(visible, text)
    is_secret = visible.question.owner if visible.question else visible.variant.is_secret(move)
    if is_secret and not visible.viewpoint.may_see(visible.player):
        return ""
    refused = refusal(visible, move)
    if refused is None:
        return ""
    return visible.say("settle.refused", reason=refused.text(visible.say))


def play_out(clarification: ClarificationData, reading: str, say: Voice) -> PlayedReading:
    """The moves are those of the reading's first claim, or else the clarification's, as far as they are legal."""
    claims = [claim for claim in clarification.claims if claim.reading == reading]
    moves = clarification.play
    if claims and claims[0].play is not None:
        moves = claims[0].play
    if claims and claims[0].move:
        moves = (*moves, claims[0].move)

    story = []
    try:
        game = clarification.start_under(reading)
    except IllegalMove:
        game = clarification.before
        moves = ()
        story.append(say("settle.cannot-arise"))
    for move in moves:
        if not game.explain(move, reveal=True).legal:
            story.append(_refusal_line(_visible(clarification, ply_of(game), say), move))
            break
        game = game.play(move)
        story.append(_visible(clarification, ply_of(game), say).told())

    upshots = []
    for claim, finding in zip(clarification.claims, clarification.findings(say), strict=True):
        if claim.reading == reading:
            upshots.append(Upshot(claim.text.said(say.lang) or claim.statement(say), finding.holds))
    lines = [with_small_marks(line, say) for line in story if line]
    return PlayedReading(lines, upshots, _visible(clarification, ply_of(game), say))
