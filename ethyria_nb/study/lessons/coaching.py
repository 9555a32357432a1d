"""A coach for a first game: which rules come up in it, and which chances the learner misses."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import read_toml
from ethyria_nb.core.engine.history import MANUAL, Ply
from ethyria_nb.core.engine.referee import preview
from ethyria_nb.core.engine.step import Step, Unanswered
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame
from ethyria_nb.study.lessons.course import FOLDER

LEARNER = 1
_MOST_KINDS_OF_MOVE = 3
"""A wider choice is explained one action at a time, as each is taken."""


def coached_games() -> dict[str, dict[str, Any]]:
    """By variant. course/coached.toml explains the keys."""
    return read_toml(FOLDER / "coached.toml")


def _as_learner_sees(ply: Ply) -> VisibleGame:
    return VisibleGame(ply, Viewpoint(LEARNER, reveal=False, lang=None))


def _tally(visible: VisibleGame, state: object) -> Tally:
    tally = Tally()
    visible.variant.tally(state, LEARNER, tally)
    return tally


def _rules_at(ply: Ply) -> Iterator[str]:
    """Those of the learner's choice, of what has just happened, and of the learner's score."""
    visible = _as_learner_sees(ply)
    one_of_each_kind = {move.verb: move for move in visible.moves}
    if ply.player == LEARNER and len(one_of_each_kind) <= _MOST_KINDS_OF_MOVE:
        yield from filter(None, (preview(visible, move).rule for move in one_of_each_kind.values()))
    yield from (event.rule for event in visible.events)
    yield from (item.rule for item in _tally(visible, visible.state) if item.points)


class Note(NamedTuple):
    rule: str
    step: int
    """Where it first came up."""


class Coach:
    """It remembers the line that it last looked at, so that each move costs only its own work."""

    def __init__(self) -> None:
        self._rules: dict[Ply, tuple[str, ...]] = {}

    def notes(self, ply: Ply) -> list[Note]:
        """Each rule that has come up on the way to this ply, once."""
        self._rules = {each: self._rules.get(each) or tuple(_rules_at(each)) for each in ply.line()}
        first_steps = dict.fromkeys(coached_games()[ply.origin.variant.name]["opening"], 0)
        for each, rules in self._rules.items():
            for rule in rules:
                first_steps.setdefault(rule, each.step)
        return [Note(rule, step) for rule, step in first_steps.items()]


def last_decision(ply: Ply) -> Ply | None:
    """The ply that the learner's last move led to."""
    while ply.parent is not None:
        if ply.parent.player == LEARNER:
            return ply
        ply = ply.parent
    return None


class MissedChance(NamedTuple):
    before: Ply
    move: Move
    """What the learner could have played."""
    rule: str
    points: int = 0
    """How many more it would have scored, if that is why it was a chance."""


def missed_chance(ply: Ply) -> MissedChance | None:
    """In the learner's last move. It rests only on what they could see then."""
    played = last_decision(ply)
    if played is None or played.parent is None or played.move is None:
        return None
    settings = coached_games()[ply.origin.variant.name]
    for kind in settings.get("missed", ()):
        if played.move.verb in kind["chosen"] and (chance := _passed_over(played.parent, played, kind["offered"])):
            return chance
    if "points" in settings:
        return _better_place(played.parent, played.move, settings["points"])
    return None


def _passed_over(before: Ply, after: Ply, verbs: list[str]) -> MissedChance | None:
    visible = _as_learner_sees(before)
    variant = visible.variant
    is_same_turn = after.player == LEARNER and not variant.starts_turn(after.state)
    for move in visible.moves:
        is_still_open = is_same_turn and move in after.legal_moves()
        if move.verb in verbs and not is_still_open:
            return MissedChance(before, move, preview(visible, move).rule or "")
    return None


def _tally_after(visible: VisibleGame, move: Move) -> Tally:
    """As far as the move can be followed without turning up a card."""
    try:
        state = visible.variant.play(visible.state, move, Step(MANUAL, 0))
    except Unanswered as stop:
        state = stop.state
    return _tally(visible, state)


def _better_place(before: Ply, played: Move, least: int) -> MissedChance | None:
    visible = _as_learner_sees(before)
    tallies = {move: _tally_after(visible, move) for move in visible.moves if move.verb == played.verb}
    best = max(tallies, key=lambda move: tallies[move].total)
    more = tallies[best].total - tallies[played].total
    if more < least:
        return None
    gains: dict[str, int] = {}
    for sign, move in ((1, best), (-1, played)):
        for item in tallies[move]:
            gains[item.rule] = gains.get(item.rule, 0) + sign * item.points
    return MissedChance(before, best, max(gains, key=gains.__getitem__), more)
