"""Reading a move, refusing it with a reason, and saying what it would do."""

from __future__ import annotations

from typing import Any, NamedTuple

from ethyria_nb.core.base.errors import IllegalMove, UnknownMove, nearest, quoted
from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.base.words import capital, phrase
from ethyria_nb.core.engine.history import MANUAL, Ply
from ethyria_nb.core.engine.notation import Readings, readings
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


def read_move(visible: VisibleGame, text: object) -> Move:
    """The move that the user's text spells, whether or not it is legal."""
    moves, by_letter = readings(visible.variant, text) if isinstance(text, str) else Readings([])
    if not by_letter:  # several cards may share a name, and then a legal move is the one that was meant
        moves = [move for move in moves if move in visible.moves] or moves[:1]
    if not moves:
        raise _unknown_move(visible, text)
    if len(moves) > 1:
        offered = [repr(str(move)) for move in moves]
        raise UnknownMove(visible.say("error.ambiguous-move", value=quoted(text), choices=offered), moves)
    return moves[0]


def _unknown_move(visible: VisibleGame, text: object) -> UnknownMove:
    near = nearest(text, [*visible.moves, *visible.variant.spellings()])
    if near:
        advice = phrase("advice.nearest", choices=[repr(move) for move in near])
    elif visible.moves:
        advice = phrase("advice.moves", choices=[quoted(move) for move in visible.moves[:4]])
    else:
        advice = phrase("advice.none")
    return UnknownMove(visible.say("error.unknown-move", value=quoted(text), advice=advice), near)


def refusal(visible: VisibleGame, move: Move) -> Refusal | None:
    """Why the move is not legal, or None if it is."""
    question = visible.question
    if question is None:
        return visible.variant.refusal(visible.state, move)
    if move.verb != "card":
        return Refusal(question.rule, "name-first", what=question.what)
    if move not in visible.moves:
        # The cards missing from a list of the possible ones would be its owner's hand.
        why = "cannot-be-secret" if question.owner and visible.variant.players > 1 else "cannot-be"
        return Refusal(question.rule, why, what=question.what, card=move.args[0], options=question.options)
    return None


def _refusal_text(visible: VisibleGame, move: Move, refused: Refusal) -> str:
    return visible.say("explain.refused", move=str(move), reason=refused.text(visible.say))


def _decider_viewpoint(ply: Ply, lang: str | None) -> Viewpoint:
    return viewpoint_for(ply, ply.decider, lang=lang)


def legal_move(ply: Ply, text: object, lang: str | None = None) -> Move:
    """The legal move that the text spells. Otherwise raises `UnknownMove` or `IllegalMove`."""
    legal = ply.legal_moves()
    if isinstance(text, str) and text in legal:
        return legal[legal.index(text)]
    move = read_move(VisibleGame(ply, viewpoint_for(ply, lang=lang)), text)
    visible = VisibleGame(ply, _decider_viewpoint(ply, lang))
    refused = refusal(visible, move)
    if refused is not None:
        raise IllegalMove(_refusal_text(visible, move, refused), refused.rule)
    return move


class Preview(NamedTuple):
    text: str
    rule: str | None
    """The first that it cites."""


def preview(visible: VisibleGame, move: Move) -> Preview:
    """What a legal move would do.

    The move is played on the hidden state up to the first unknown card, so nothing can leak.
    """
    say = visible.say
    if visible.question:
        return Preview(say("log.named", what=visible.question.what, card=move.args[0]), visible.question.rule)

    variant = visible.variant
    before = visible.state
    step = Step(MANUAL, 0)
    unknown = None
    try:
        after = variant.play(before, move, step)
    except Unanswered as stop:
        after = stop.state
        unknown = stop.question

    player = variant.player(before)
    events = [event for event in step.events if visible.viewpoint.may_see(event.seen_by)]
    clauses = variant.story(events, player, say)
    old_score = variant.score(before, player)
    new_score = variant.score(after, player)
    if old_score != new_score:
        clauses.append(say("explain.score", old=old_score, new=new_score))
    clauses += variant.outlook(before, after, say)

    rules = [event.rule for event in events]
    if unknown:
        clauses.append(say("explain.unknown", what=unknown.what))
        rules.append(unknown.rule)
    return Preview("; ".join(clauses), rules[0] if rules else None)


def _explanation(text: str, *, legal: bool, rule: str | None) -> Explanation:
    explanation = Explanation(text)
    explanation.legal = legal
    explanation.rule = rule
    return explanation


def explain(ply: Ply, text: object, viewer: int | None, reveal: bool, lang: str | None) -> Explanation:
    """What `Game.explain` says. With no viewer, it goes by what the player who must decide knows."""
    decider = _decider_viewpoint(ply, lang).viewer
    visible = VisibleGame(ply, viewpoint_for(ply, decider if viewer is None else viewer, reveal, lang))
    say = visible.say
    move = read_move(visible, text)

    secret = visible.question.owner if visible.question else visible.variant.is_secret(move)
    if secret and not visible.viewpoint.may_see(decider):
        return Explanation(capital(say("explain.secret", player=decider)))

    refused = refusal(visible, move)
    if refused is not None:
        return _explanation(_refusal_text(visible, move, refused), legal=False, rule=refused.rule)

    effect, rule = preview(visible, move)
    if not effect:
        return _explanation(say("explain.just-legal", move=str(move)), legal=True, rule=rule)
    if rule:
        effect = f"{effect} ({rule})"
    return _explanation(say("explain.legal", move=str(move), effect=effect), legal=True, rule=rule)
