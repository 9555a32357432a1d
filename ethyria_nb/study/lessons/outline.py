"""What progress needs to know of a lesson, read without playing it: its steps, and a fingerprint of each.

A fingerprint is a digest of what the step asks, followed by a digest of its task in each language. Only the first says
which step it is. The others tell apart two steps that ask for the same answer in the same position.
"""

from __future__ import annotations

import json
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from ethyria_nb.core.storage.entries import Entry, Wording
from ethyria_nb.study.starting_position import position_keys

_ASKING_KEYS = ("goal", "number", "pick", "fact")


class StepOutline(NamedTuple):
    id: str
    fingerprint: str


class Outline(NamedTuple):
    id: str
    title: Wording
    steps: tuple[StepOutline, ...]

    def fingerprint(self, step_id: str) -> str:
        return dict(self.steps)[step_id]

    def whole_fingerprint(self) -> str:
        """Of the lesson, which a restart is about."""
        return " ".join(question_of(step.fingerprint) for step in self.steps)

    def has_any(self, fingerprint: str) -> bool:
        """Whether the fingerprint is of this lesson, or of an edition with which it shares a step."""
        return not set(fingerprint.split()).isdisjoint(self.whole_fingerprint().split())

    def find(self, step_id: str, fingerprint: str) -> str | None:
        """The id that a step has now. An attempt of version 1 has no fingerprint, so its id is taken on trust."""
        if not fingerprint:
            return step_id if step_id in dict(self.steps) else None
        alike = [step for step in self.steps if question_of(step.fingerprint) == question_of(fingerprint)]

        def likeness(step: StepOutline) -> tuple[bool, int, bool]:
            same_id = step.id == step_id
            same_words = set(step.fingerprint.split()) & set(fingerprint.split())
            return same_id and not step_id.isdigit(), len(same_words), same_id

        return max(alike, key=likeness).id if alike else None


def question_of(fingerprint: str) -> str:
    return fingerprint.partition(" ")[0]


def _digest(value: object, length: int) -> str:
    return sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:length]


def _fingerprint(entry: Entry, position: dict[str, Any]) -> str:
    asked = entry.picked(_ASKING_KEYS)
    if "pick" in asked:
        asked["pick"] = sorted(" ".join(map(str, entry.listed("pick"))).split())
    tasks = sorted({_digest(text, 4) for text in entry.wording("task")})
    return " ".join([_digest([position, asked], 12), *tasks])


def outline_of(top: Entry, path: Path) -> Outline:
    """`top` is the top table of the lesson in that file."""
    steps = []
    left: dict[str, Any] = {"moves": []}
    for number, entry in enumerate(top.entries("step"), 1):
        if entry.flag("continues"):
            position = left | {"moves": [*left["moves"], *entry.strings("moves")]}
        else:
            position = top.picked(position_keys()) | entry.picked(position_keys())
            position["moves"] = list(Entry(position).strings("moves"))
        steps.append(StepOutline(entry.text("id") or str(number), _fingerprint(entry, position)))
        left = position | {"moves": [*position["moves"], *entry.strings("solution")]}
    return Outline(top.text("id") or path.stem, top.wording("title"), tuple(steps))
