"""What a condition can ask about some play: the facts, and more than `facts()` lists. docs/conditions.md has them."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Any, NamedTuple

from ethyria_nb.core.base.errors import advice, error, quoted
from ethyria_nb.core.base.spelling import folded
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.core.engine.notation import readings
from ethyria_nb.core.engine.registry import book, rule_named
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.engine.visibility import VisibleGame, viewpoint_for
from ethyria_nb.core.game import Game

LISTS = ("played", "cited", "events", "legal")
"""The names whose value is a list of moves, rule ids or events."""

_SEAT = re.compile(r"p([1-9])\.(.+)")
_POINTS = re.compile(r"((?:change\.)?(?:p([1-9])\.)?points\.)(.*)")


class Measure(NamedTuple):
    value: Any
    rules: tuple[str, ...] = ()
    """Those that the engine gives as its reasons."""


class Evidence:
    """The play from `start` to `end`, as one player sees it."""

    def __init__(self, start: Game, end: Game, viewer: int = 1) -> None:
        self.start, self.end, self.viewer = start, end, viewer

    @cached_property
    def plies(self) -> list[Ply]:
        return self.end._ply.line()[self.start.step + 1 :]

    @cached_property
    def _sight(self) -> VisibleGame:
        return VisibleGame(self.end._ply, viewpoint_for(self.end._ply, self.viewer))

    @cached_property
    def _facts(self) -> dict[str, Any]:
        events = [event for ply in self.plies for event in ply.events]
        return {
            **self._sight.facts(),
            "moves": len(self.plies),
            "winners": " ".join(map(str, self.end.winners)),
            "played": tuple(ply.move for ply in self.plies),
            "cited": tuple(dict.fromkeys(event[1] for event in events)),
            "events": tuple(event[0] for event in events),
            "legal": self.end.legal_moves(),
        }

    def knows(self, name: str) -> bool:
        if self._find(name) is None:
            return False
        match = _POINTS.fullmatch(name)
        return not match or self._could_score(int(match[2] or self.viewer), match[3])

    def _could_score(self, seat: int, name: str) -> bool:
        """Whether this is a category, a rule, a card that scores now, or a place that a move can name."""
        variant = self._sight.variant
        if not variant.categories or name in variant.categories or name in book(type(variant)).sources:
            return True
        scoring = any(name in item.spots[:1] for item in self._tally(seat))
        return scoring or any(name in move.split()[1:] for move in variant.spellings())

    def measure(self, name: str) -> Measure:
        """A fact that comes and goes, such as the level of one square's city, is None while it is absent."""
        return self._find(name) or Measure(None)

    def unknown(self, name: str) -> Exception:
        match = _POINTS.fullmatch(name)
        names = [match[1] + each for each in self._sight.variant.categories] if match else self._facts
        return error("no-fact", value=quoted(name), advice=advice(name, names))

    def _find(self, name: str) -> Measure | None:
        if name in self._facts:
            return Measure(self._facts[name], self._reasons(name))
        kind, _, rest = name.partition(".")
        if kind == "change":
            return None if rest.startswith("change.") else self._change(rest)
        if kind == "legal":
            return self._targets(rest)
        seat, sight = self.viewer, self._sight
        if (match := _SEAT.fullmatch(name)) and int(match[1]) <= sight.variant.seats:
            seat, name = int(match[1]), match[2]
        if name.startswith("points."):
            items = [i for i in self._tally(seat) if name[7:] in (i.category, i.rule, *i.spots[:1])]
            return Measure(sum(item.points for item in items), tuple(item.rule for item in items))
        return (found := sight.variant.measure(sight.state, seat, name)) and Measure(*found)

    def _tally(self, seat: int) -> Tally:
        self._sight.variant.tally(self._sight.state, seat, tally := Tally())
        return tally

    def _reasons(self, name: str) -> tuple[str, ...]:
        seat, name = (int(match[1]), match[2]) if (match := _SEAT.fullmatch(name)) else (self.viewer, name)
        return tuple(item.rule for item in self._tally(seat)) if name == "score" else ()

    def _change(self, name: str) -> Measure | None:
        before, after = Evidence(self.start, self.start, self.viewer)._find(name), self._find(name)
        values = [found.value if found else 0 for found in (before, after)]
        if not (before or after) or not all(isinstance(value, int) for value in values):
            return None
        return Measure(values[1] - values[0], after.rules if after else ())

    def _targets(self, verb: str) -> Measure | None:
        """What the verb's legal moves name first, with the rules against its others."""
        variant, legal = self._sight.variant, self.end.legal_moves()
        if not (moves := [move for move in map(Move, variant.spellings()) if move.verb == verb and move.args]):
            return None
        refusals = (variant.refusal(self._sight.state, move) for move in moves if move not in legal)
        names = sorted({move.args[0] for move in legal if move.verb == verb and move.args})
        return Measure(" ".join(names), tuple(dict.fromkeys(refused.rule for refused in refusals if refused)))

    def entry(self, name: str, text: str) -> str:
        """How an item of one of `LISTS` is spelt. A move's first words stand for any move that starts so."""
        variant, text = self._sight.variant, " ".join(text.split())
        if name == "cited":
            return rule_named(type(variant), text, name)
        if name == "events" and not self._sight.say.knows(f"event.{text}"):
            raise error("record-value", key=name, value=quoted(text))
        if name not in ("played", "legal"):
            return text
        if len(moves := readings(variant, text).moves) > 1:
            raise error("ambiguous", name=name, value=quoted(text), choices=[quoted(move) for move in moves])
        if moves:
            return moves[0]
        text = folded(text)
        if not any(spelling.startswith(f"{text} ") for spelling in variant.spellings()):
            raise error("choice", name=name, value=quoted(text), advice=advice(text, variant.spellings()))
        return text
