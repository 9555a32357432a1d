"""What a condition can ask about some play: the facts, and more than `facts()` lists. docs/conditions.md has them."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Any, NamedTuple

from ethyria_nb.core.base.errors import EthyriaError, advice, error, quoted
from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.spelling import folded
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.notation import readings
from ethyria_nb.core.engine.registry import book, rule_named
from ethyria_nb.core.engine.tally import Item, Tally
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.core.game import Game, ply_of, variant_of

LISTS = ("played", "cited", "events", "legal")
"""The names whose value is a list of moves, rule ids or events."""

_OF_A_SEAT = re.compile(r"p(?P<seat>[1-9])\.(?P<name>.+)")
_POINTS = re.compile(r"(?P<prefix>(?:change\.)?(?:p(?P<seat>[1-9])\.)?points\.)(?P<item>.*)")


class Measure(NamedTuple):
    value: Any
    rules: tuple[str, ...] = ()
    """Those that the engine gives as its reasons."""


class Evidence:
    """The play from `start` to `end`, as one player sees it."""

    def __init__(self, start: Game, end: Game, viewer: int = 1) -> None:
        self.start = start
        self.end = end
        self.viewer = viewer
        self._variant = variant_of(end)

    @cached_property
    def plies(self) -> list[Ply]:
        return ply_of(self.end).line()[self.start.step + 1 :]

    @cached_property
    def _visible(self) -> VisibleGame:
        return self.end._visible(self.viewer)

    @cached_property
    def _facts(self) -> dict[str, Any]:
        events = [event for ply in self.plies for event in ply.events]
        return {
            **self._visible.facts(),
            "moves": len(self.plies),
            "winners": " ".join(map(str, self.end.winners)),
            "played": tuple(ply.move for ply in self.plies),
            "cited": tuple(dict.fromkeys(event.rule for event in events)),
            "events": tuple(event.key for event in events),
            "legal": self.end.legal_moves(),
        }

    def knows(self, name: str) -> bool:
        if self._find(name) is None:
            return False
        if match := _POINTS.fullmatch(name):
            return self._could_score(int(match["seat"] or self.viewer), match["item"])
        return True

    def _could_score(self, seat: int, name: str) -> bool:
        """Whether this is a category, a rule, a card that scores now, or a place that a move can name."""
        variant = self._variant
        if not variant.categories or name in variant.categories or name in book(type(variant)).sources:
            return True
        if any(name in item.spots[:1] for item in self._tally(seat)):
            return True
        return any(name in move.split()[1:] for move in variant.spellings())

    def measure(self, name: str) -> Measure:
        """A fact that comes and goes, such as the level of one square's city, is None while it is absent."""
        return self._find(name) or Measure(None)

    def unknown(self, name: str) -> EthyriaError:
        """The error for a name that is no fact."""
        known = list(self._facts)
        if match := _POINTS.fullmatch(name):
            known = [match["prefix"] + category for category in self._variant.categories]
        return error("no-fact", value=quoted(name), advice=advice(name, known))

    def _find(self, name: str) -> Measure | None:
        seat, own_name = self._whose(name)
        if name in self._facts:
            if own_name == "score":
                return Measure(self._facts[name], tuple(item.rule for item in self._tally(seat)))
            return Measure(self._facts[name])
        kind, _, rest = name.partition(".")
        if kind == "change":
            return self._change(rest)
        if kind == "legal":
            return self._targets(rest)
        if own_name.startswith("points."):
            return self._points(seat, own_name.removeprefix("points."))
        if found := self._variant.measure(self._visible.state, seat, own_name):
            return Measure(*found)
        return None

    def _whose(self, name: str) -> tuple[int, str]:
        """The seat and the rest of a name such as `p2.score`. Any other name is the viewer's."""
        match = _OF_A_SEAT.fullmatch(name)
        if match and int(match["seat"]) <= self._variant.seats:
            return int(match["seat"]), match["name"]
        return self.viewer, name

    def _tally(self, seat: int) -> Tally:
        tally = Tally()
        self._variant.tally(self._visible.state, seat, tally)
        return tally

    def items(self, name: str) -> list[Item] | None:
        """Those that add up to a score or to a part of one. Any other fact has None."""
        seat, own_name = self._whose(name)
        if own_name == "score":
            return self._tally(seat)
        if own_name.startswith("points."):
            return self._items_of(seat, own_name.removeprefix("points."))
        return None

    def _items_of(self, seat: int, name: str) -> list[Item]:
        """Those of a category, of a rule, or of the card in one place."""
        return [item for item in self._tally(seat) if name in (item.category, item.rule, *item.spots[:1])]

    def _points(self, seat: int, name: str) -> Measure:
        items = self._items_of(seat, name)
        return Measure(sum(item.points for item in items), tuple(item.rule for item in items))

    def _change(self, name: str) -> Measure | None:
        """By how much a number has grown since the start. One that is absent at either end counts as 0 there."""
        if name.startswith("change."):
            return None
        before = Evidence(self.start, self.start, self.viewer)._find(name)
        after = self._find(name)
        if before is None and after is None:
            return None
        before = before or Measure(0)
        after = after or Measure(0)
        if isinstance(before.value, int) and isinstance(after.value, int):
            return Measure(after.value - before.value, after.rules)
        return None

    def _targets(self, verb: str) -> Measure | None:
        """What the verb's legal moves name first, with the rules against its others."""
        moves = [move for move in map(Move, self._variant.spellings()) if move.verb == verb and move.args]
        if not moves:
            return None
        legal = self.end.legal_moves()
        targets = sorted({move.args[0] for move in legal if move.verb == verb and move.args})
        refusals = [self._variant.refusal(self._visible.state, move) for move in moves if move not in legal]
        rules = dict.fromkeys(refusal.rule for refusal in refusals if refusal)
        return Measure(" ".join(targets), tuple(rules))

    def entry(self, name: str, text: str) -> str:
        """How an item of one of `LISTS` is spelt."""
        text = " ".join(text.split())
        if name == "cited":
            return rule_named(type(self._variant), text, name)
        if name == "events":
            if not self._visible.say.knows(f"event.{text}"):
                raise error("record-value", key=name, value=quoted(text))
            return text
        return self._move_entry(name, text)

    def _move_entry(self, name: str, text: str) -> str:
        """A move's first words stand for any move that starts so."""
        moves = readings(self._variant, text).moves
        if len(moves) > 1:
            raise error("ambiguous", name=name, value=quoted(text), choices=[quoted(move) for move in moves])
        if moves:
            return moves[0]
        first_words = folded(text)
        spellings = list(self._variant.spellings())
        if not any(spelling.startswith(f"{first_words} ") for spelling in spellings):
            raise error("choice", name=name, value=quoted(first_words), advice=advice(first_words, spellings))
        return first_words
