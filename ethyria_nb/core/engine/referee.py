"""Reading a move, refusing it with a reason, and saying what it would do."""

from __future__ import annotations

from typing import Any

from ethyria_nb.core.base.errors import IllegalMove, UnknownMove, nearest, quoted
from ethyria_nb.core.base.words import capital, phrase
from ethyria_nb.core.engine.history import MANUAL, Ply
from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.core.engine.notation import readings
from ethyria_nb.core.engine.step import Step, Unanswered
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame, viewpoint_for


class Text(str):
    """A notebook shows it as it reads, with no quotes or escapes."""

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


class Explanation(Text):
    """The sentence that `Game.explain` returns. It also has `legal`, and the id of a `rule`."""

    legal: bool | None = None
    rule: str | None = None


def read_move(sight: VisibleGame, text: object) -> Move:
    """The move that the user's text spells, whether or not it is legal."""
    moves, by_letter = readings(sight.variant, text) if isinstance(text, str) else ([], False)
    if not by_letter:  # several cards may share a name
        moves = [move for move in moves if move in sight.moves] or moves[:1]
    if len(moves) == 1:
        return moves[0]
    if moves:
        offered = [repr(str(move)) for move in moves]
        raise UnknownMove(sight.say("error.ambiguous-move", value=quoted(text), choices=offered), moves)
    near = nearest(text, [*sight.moves, *sight.variant.spellings()])
    if near:
        advice = phrase("advice.nearest", choices=[repr(move) for move in near])
    else:
        advice = phrase("advice.moves" if sight.moves else "advice.none", choices=[quoted(m) for m in sight.moves[:4]])
    raise UnknownMove(sight.say("error.unknown-move", value=quoted(text), advice=advice), near)


def refusal(sight: VisibleGame, move: Move) -> Refusal | None:
    if (question := sight.question) is None:
        return sight.variant.refusal(sight.state, move)
    if move.verb != "card":
        return Refusal(question.rule, "name-first", what=question.what)
    if move not in sight.moves:
        # The cards missing from a list of the possible ones would be its owner's hand.
        why = "cannot-be-secret" if question.owner and sight.variant.players > 1 else "cannot-be"
        return Refusal(question.rule, why, what=question.what, card=move.args[0], options=question.options)
    return None


def _refusal_text(sight: VisibleGame, move: Move, refused: Refusal) -> str:
    return sight.say("explain.refused", move=str(move), reason=refused.text(sight.say))


def _decider_eyes(ply: Ply, lang: str | None) -> Viewpoint:
    return viewpoint_for(ply, ply.decider, lang=lang)


def legal_move(ply: Ply, text: object, lang: str | None = None) -> Move:
    """The legal move that the text spells. Otherwise raises `UnknownMove` or `IllegalMove`."""
    legal = ply.legal_moves()
    if isinstance(text, str) and text in legal:
        return legal[legal.index(text)]
    move = read_move(VisibleGame(ply, viewpoint_for(ply, lang=lang)), text)
    sight = VisibleGame(ply, _decider_eyes(ply, lang))
    if (refused := refusal(sight, move)) is not None:
        raise IllegalMove(_refusal_text(sight, move, refused), refused.rule)
    return move


def preview(sight: VisibleGame, move: Move) -> tuple[str, str | None]:
    """What a legal move would do, and the first rule that it cites.

    The move is played on the hidden state up to the first unknown card, so nothing can leak.
    """
    variant, say, before = sight.variant, sight.say, sight.state
    if sight.question:
        return say("log.named", what=sight.question.what, card=move.args[0]), sight.question.rule
    step, ending, rule = Step(MANUAL, 0), [], None
    try:
        after = variant.play(before, move, step)
    except Unanswered as stop:
        after, rule = stop.state, stop.question.rule
        ending = [say("explain.unknown", what=stop.question.what)]
    events = [event for event in step.events if sight.eyes.may_see(event[3])]
    parts = variant.story(events, player := variant.player(before), say)
    if (old := variant.score(before, player)) != (new := variant.score(after, player)):
        parts.append(say("explain.score", old=old, new=new))
    parts += variant.outlook(before, after, say)
    return "; ".join(parts + ending), events[0][1] if events else rule


def explain(ply: Ply, text: object, viewer: int | None, reveal: bool, lang: str | None) -> Explanation:
    decider = _decider_eyes(ply, lang)
    sight = VisibleGame(ply, viewpoint_for(ply, decider.viewer if viewer is None else viewer, reveal, lang))
    move = read_move(sight, text)
    secret = sight.question.owner if sight.question else sight.variant.is_secret(move)
    if secret and not sight.eyes.may_see(decider.viewer):
        return Explanation(capital(sight.say("explain.secret", player=decider.viewer)))
    if (refused := refusal(sight, move)) is not None:
        answer = Explanation(_refusal_text(sight, move, refused))
        answer.legal, answer.rule = False, refused.rule
        return answer
    effect, rule = preview(sight, move)
    cited = f"{effect} ({rule})" if rule else effect
    answer = Explanation(sight.say("explain.legal" if effect else "explain.just-legal", move=str(move), effect=cited))
    answer.legal, answer.rule = True, rule
    return answer
