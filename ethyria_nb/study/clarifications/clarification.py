"""A clarification as data: reading one, and checking it. docs/clarifications.md describes the format."""

from __future__ import annotations

import datetime
import hashlib
import os
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.engine.registry import reading_named, rule_named
from ethyria_nb.core.engine.setup import plain
from ethyria_nb.core.game import Game, ply_of, variant_of
from ethyria_nb.core.output import picture
from ethyria_nb.core.storage.entries import Entry, Format, Wording, inside, read_wording
from ethyria_nb.study.analysis.comparing import find_ruling
from ethyria_nb.study.clarifications.claims import Claim, Finding, read_claim
from ethyria_nb.study.conditions.evidence import Evidence
from ethyria_nb.study.starting_position import (
    position_keys,
    read_moves,
    read_starting_position,
    write_starting_position,
)

CLARIFICATION = Format("clarification", 2)
STATUSES = ("printed", "official", "our-reading", "house-rule")
SOURCE_KEYS = ("title", "edition", "page", "url", "date")

_OWN_KEYS = (
    *("id", "status", "question", "answer", "rules", "ruling", "case", "weight", "source", "side", "claim"),
    *("position", "play", "viewer", "highlights", "show"),
)
_MOST_RULES_CITED = 4
_ID = re.compile(r"\w[\w-]{0,79}")
_PUNCTUATION = re.compile(r"""[\s,.?!:;'"’“”«»()]|(?<=[^\W\d])-(?=\w)""")
"""What can be left out of a question with no change to its sense, unlike the signs in "+1" and "-1"."""


def _first_words(question: Wording) -> str:
    words = re.findall(r"\w+", question.said("en").casefold())
    return "-".join(words[:8])[:80] or "question"


def id_for(question: Wording) -> str:
    """Its first words. If they are not the whole question, a digest of the whole follows them."""
    start = _first_words(question)
    text = unicodedata.normalize("NFC", question.said("en").casefold())
    whole = "-".join(_PUNCTUATION.sub(" ", text).split())
    if start == whole:
        return start
    digest = hashlib.sha256(whole.encode(errors="replace")).hexdigest()
    return f"{start[:60].rstrip('-')}-{digest[:8]}"


class Side(NamedTuple):
    """One party to a dispute."""

    who: str
    answer: Wording


@dataclass(frozen=True)
class ClarificationData:
    table: Mapping[str, Any]
    """As its file has it."""
    id: str
    status: str
    question: Wording
    answer: Wording
    rules: tuple[str, ...]
    ruling: str
    cases: Mapping[str, Wording]
    """What speaks for each reading."""
    weight: Wording
    source: Mapping[str, Wording]
    before: Game
    play: tuple[str, ...]
    after: Game
    viewer: int | None
    highlights: tuple[str, ...]
    show: tuple[str, ...]
    claims: tuple[Claim, ...]
    sides: tuple[Side, ...] = ()
    """Those of a dispute. `answer` is then what was decided."""
    has_position: bool = True
    """If it has none, `before` and `after` are a new game of its variant, and are not shown."""

    def start_under(self, reading: str) -> Game:
        if not reading:
            return self.before
        position = Entry(self.table).picked(position_keys())
        position["rulings"] = {**self.before.rulings, self.ruling: reading}
        return read_starting_position(position, ply_of(self.before).origin.lang)

    def findings(self, say: Voice) -> list[Finding]:
        return [claim.check(self.start_under, self.play, self.viewer or 1, say) for claim in self.claims]

    @cached_property
    def holds(self) -> bool | None:
        """None if nothing is claimed."""
        if not self.claims:
            return None
        return all(finding.holds for finding in self.findings(variant_of(self.before).voice(None)))

    @property
    def is_checked(self) -> bool:
        """Version 1 needed a claim, so the kit wrote one that the moves shown were played. That checks nothing."""
        stopgaps: list[object] = [[]]
        if self.play:
            stopgaps.append([{"holds": {"moves": len(self.play)}}])
            stopgaps.append([{"legal": self.play[-1], "play": list(self.play[:-1])}])
        return Entry(self.table).listed("claim") not in stopgaps

    @property
    def shown_status(self) -> str:
        """It is `unsourced` if it is called official, with nothing to say where that was ruled."""
        if self.status == "official" and not any(self.source.get(key) for key in ("title", "edition", "url")):
            return "unsourced"
        return self.status

    def _is_named_without_digest(self, old: Entry) -> bool:
        """Whether a file has this question under its first words alone. It keeps that id, which may be in use."""
        start = _first_words(self.question)
        if self.id == start or self.id != id_for(self.question) or old.text("id") != start:
            return False
        return old.wording("question").said("en") == self.question.said("en")

    def save(self, path: Path, lang: str | None) -> None:
        """It replaces an earlier version of itself, and nothing else."""
        name = self.id
        if os.path.lexists(path):
            with CLARIFICATION.opened(path, lang) as old:
                if self._is_named_without_digest(old):
                    name = _first_words(self.question)
                if (old.text("id") or path.stem) != name or not old.has("question"):
                    raise error("other-clarification", id=name)
                if old.picked(old.names()) | {"id": name} == _given(self.table) | {"id": name}:
                    return  # writing it again would only lose its comments
        replace(self, id=name).write(path)

    def write(self, path: Path) -> None:
        """Over whatever is there."""
        CLARIFICATION.write(path, {**self.table, "id": self.id}, replaces=lambda _: True)


def _given(table: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if value is not None}


def _inner_table(top: Entry, key: str) -> dict[str, Any]:
    top.mapping(key)  # refuses anything but a table
    return dict(top.picked([key]).get(key, {}))


def _read_source(top: Entry) -> dict[str, Wording]:
    title = top.value("source")
    if isinstance(title, str):
        return {"title": read_wording("source", title)}
    source = Entry(_inner_table(top, "source"))
    source.only(SOURCE_KEYS)
    texts = {}
    for key, value in source.picked(SOURCE_KEYS).items():
        if isinstance(value, int | datetime.date):  # a page or a date that has no quotes
            value = str(value)
        texts[key] = read_wording(f"source.{key}", value)
    return texts


def _read_cases(top: Entry, game: Game, ruling: str) -> dict[str, Wording]:
    texts = _inner_table(top, "case")
    if texts:
        top.require("ruling")
    variant = type(variant_of(game))
    return {reading_named(variant, ruling, key): read_wording(f"case.{key}", text) for key, text in texts.items()}


def _read_sides(top: Entry, lang: str | None) -> tuple[Side, ...]:
    sides = []
    for number, entry in enumerate(top.entries("side"), 1):
        with inside("side", lang, n=number):
            entry.only(("who", "answer"))
            entry.require("answer")
            sides.append(Side((entry.text("who") or "").strip(), entry.wording("answer")))
    return tuple(sides)


def _has_position(top: Entry) -> bool:
    stated = top.value("position")
    if not isinstance(stated, bool | None):
        raise error("record-value", key="position", value=quoted(stated))
    if stated is False and any(top.value(key) for key in ("claim", "play", "moves", "setup")):
        raise error("claim-without-position")
    return stated is not False


def read_clarification(top: Entry, default_id: str, lang: str | None) -> ClarificationData:
    top.only((*_OWN_KEYS, *position_keys()))
    top.require("question", "answer", "status")
    name = top.text("id") or default_id
    if not _ID.fullmatch(name):
        raise error("case-id", value=quoted(name))
    has_position = _has_position(top)
    before = read_starting_position(top.picked(position_keys()), lang)
    play = read_moves(top, "play", before)
    ruling = ""
    if top.has("ruling"):
        ruling, _ = find_ruling(ply_of(before).origin, top.value("ruling"))
    cases = _read_cases(top, before, ruling)
    viewer = None
    if top.has("viewer"):
        viewer = top.number("viewer", 1, 1, before.players)
    highlights = marks.read_spots(top.value("highlights"))
    show = marks.read_spots(top.value("show"))
    if highlights or show:
        marks.check_spots(picture.draw(before._visible(viewer), playable=False), highlights + show, viewer or 1)
    claims = []
    for number, entry in enumerate(top.entries("claim"), 1):
        with inside("claim", lang, n=number):
            claims.append(read_claim(entry, before, play, ruling, viewer))
    return ClarificationData(
        table=top.picked(top.names()),
        id=name,
        status=one_of(top.value("status"), "status", STATUSES),
        question=top.wording("question"),
        answer=top.wording("answer"),
        rules=tuple(rule_named(type(variant_of(before)), rule, "rules") for rule in top.strings("rules")),
        ruling=ruling,
        cases=cases,
        weight=top.wording("weight"),
        source=_read_source(top),
        before=before,
        play=play,
        after=before.play(*play),
        viewer=viewer,
        highlights=highlights,
        show=show,
        claims=tuple(claims),
        sides=_read_sides(top, lang),
        has_position=has_position,
    )


def open_clarification(path: Path, lang: str | None) -> ClarificationData:
    default_id = re.sub(r"[^\w-]+", "-", path.stem).strip("-")
    with CLARIFICATION.opened(path, lang) as top:
        return read_clarification(top, default_id, lang)


def _given_claims(game: Game, given: Entry, lang: str | None) -> list[Any]:
    """The claims of the arguments `claims`, `legal`, `refused` and `holds`, as a file has them."""
    claims = given.listed("claims")
    claims += [{"legal": str(move)} for move in given.listed("legal")]
    for move in given.listed("refused"):
        answer = game.explain(move, reveal=True, lang=lang)
        if answer.legal:
            raise error("not-refused", cause=str(answer))
        claims.append({"refused": str(move), "rule": answer.rule})
    claims += [{"holds": condition} for condition in given.listed("holds")]
    return claims


def _start_of_last_turn(game: Game) -> Game:
    ply = ply_of(game)
    return Game((ply.parent or ply).turn_start() or ply)


def scene_at(game: Game, since: Game | None) -> dict[str, Any]:
    """A file's keys for the moves from `since`, by default those of the last turn."""
    start = since or _start_of_last_turn(game)
    play = [str(move) for move in game.moves[start.step :]]
    return write_starting_position(start) | {"play": play or None}


def rules_behind(claims: list[Any]) -> list[str]:
    return [claim["rule"] for claim in claims if isinstance(claim, Mapping) and claim.get("rule")]


def _given_sides(sides: object) -> list[dict[str, Any]] | None:
    if not isinstance(sides, Mapping | None):
        raise error("record-value", key="sides", value=quoted(sides))
    return [{"who": who, "answer": answer} for who, answer in (sides or {}).items()] or None


def clarification_at(game: Game, since: Game | None, given: Mapping[str, Any], lang: str | None) -> ClarificationData:
    """A new one. It shows the moves from `since`, and claims what is given and nothing else."""
    start = since or _start_of_last_turn(game)
    Entry(given).require("question", "answer")
    claims = _given_claims(game, Entry(given), lang)
    rules = rules_behind(claims) or Evidence(start, game).measure("cited").value[:_MOST_RULES_CITED]
    name = id_for(read_wording("question", given.get("question")))

    table: dict[str, Any] = {"id": name, "rules": list(dict.fromkeys(rules))}
    arguments = ("claims", "legal", "refused", "holds", "sides")
    table |= {key: value for key, value in _given(given).items() if key not in arguments}
    table |= scene_at(game, start)
    table |= {"side": _given_sides(given.get("sides")), "claim": claims or None}
    return read_clarification(Entry(plain(table)), name, lang)
