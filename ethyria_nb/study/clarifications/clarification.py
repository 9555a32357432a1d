"""A clarification as data: reading one, and checking it. docs/clarifications.md describes the format."""

from __future__ import annotations

import datetime
import hashlib
import os
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.engine.registry import reading_named, rule_named
from ethyria_nb.core.engine.setup import plain
from ethyria_nb.core.game import Game
from ethyria_nb.core.output import picture
from ethyria_nb.core.storage.entries import Entry, Format, Wording, inside, read_wording
from ethyria_nb.study import starting_position as scenes
from ethyria_nb.study.analysis.comparing import find_ruling
from ethyria_nb.study.clarifications.claims import Claim, Finding, read_claim
from ethyria_nb.study.conditions.evidence import Evidence

CLARIFICATION = Format("clarification", 1)
STATUSES = ("printed", "official", "our-reading", "house-rule")
SOURCE_KEYS = ("title", "edition", "page", "url", "date")

_KEYS = (
    *("id", "status", "question", "answer", "rules", "ruling", "case", "weight", "source", "claim"),
    *("play", "viewer", "highlights", "show", *scenes.KEYS),
)
_ID = re.compile(r"\w[\w-]{0,79}")
_PUNCTUATION = re.compile(r"""[\s,.?!:;'"’“”«»()]|(?<=[^\W\d])-(?=\w)""")
"""What can be left out of a question with no change to its sense, unlike the signs in "+1" and "-1"."""


def _first_words(question: Wording) -> str:
    words = re.findall(r"\w+", question.said("en").casefold())
    return "-".join(words[:8])[:80] or "question"


def _id_for(question: Wording) -> str:
    """Its first words. If they are not the whole question, a digest of the whole follows them."""
    start = _first_words(question)
    text = unicodedata.normalize("NFC", question.said("en").casefold())
    whole = "-".join(_PUNCTUATION.sub(" ", text).split())
    if start == whole:
        return start
    digest = hashlib.sha256(whole.encode(errors="replace")).hexdigest()
    return f"{start[:60].rstrip('-')}-{digest[:8]}"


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

    def start_under(self, reading: str) -> Game:
        if not reading:
            return self.before
        scene = Entry(self.table).picked(scenes.KEYS) | {"rulings": {**self.before.rulings, self.ruling: reading}}
        return scenes.read_starting_position(scene, self.before._ply.origin.lang)

    def findings(self, say: Voice) -> list[Finding]:
        return [claim.check(self.start_under, self.play, self.viewer or 1, say) for claim in self.claims]

    @cached_property
    def holds(self) -> bool:
        return all(finding.holds for finding in self.findings(Voice()))

    def _is_named_without_digest(self, old: Entry) -> bool:
        """Whether a file has this question under its first words alone. It keeps that id, which may be in use."""
        start = _first_words(self.question)
        if self.id == start or self.id != _id_for(self.question) or old.text("id") != start:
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
                if old.picked(old.names()) | {"id": name} == Entry(self.table).picked(self.table) | {"id": name}:
                    return  # writing it again would only lose its comments
        CLARIFICATION.write(path, {**self.table, "id": name}, replaces=lambda _: True)


def _read_source(top: Entry) -> dict[str, Wording]:
    if isinstance(title := top.value("source"), str):
        return {"title": read_wording("source", title)}
    top.mapping("source")
    (source := Entry(top.picked(["source"]).get("source", {}))).only(SOURCE_KEYS)
    texts = {k: str(v) if isinstance(v, int | datetime.date) else v for k, v in source.picked(SOURCE_KEYS).items()}
    return {key: read_wording(f"source.{key}", value) for key, value in texts.items()}


def read_clarification(table: Mapping[str, Any], default_id: str, lang: str | None) -> ClarificationData:
    (top := Entry(table)).only(_KEYS)
    top.require("question", "answer", "status", "claim")
    if not _ID.fullmatch(name := top.text("id") or default_id):
        raise error("case-id", value=quoted(name))
    before = scenes.read_starting_position(top.picked(scenes.KEYS), lang)
    play, kind = scenes.read_moves(top, "play", before), type(before._ply.origin.variant)
    ruling = find_ruling(before._ply.origin, top.value("ruling"))[0] if top.has("ruling") else ""
    top.mapping("case")
    cases = top.picked(["case"]).get("case", {})
    if cases:
        top.require("ruling")
    viewer = top.number("viewer", 1, 1, before.players) if top.has("viewer") else None
    highlights, show = (marks.read_spots(top.value(key)) for key in ("highlights", "show"))
    if highlights or show:
        marks.check_spots(picture.draw(before._sight(viewer), playable=False), highlights + show, viewer or 1)
    claims = []
    for n, entry in enumerate(top.entries("claim"), 1):
        with inside("claim", lang, n=n):
            claims.append(read_claim(entry, before, play, ruling, viewer or 1))
    return ClarificationData(
        table=table,
        id=name,
        status=one_of(top.value("status"), "status", STATUSES),
        question=top.wording("question"),
        answer=top.wording("answer"),
        rules=tuple(rule_named(kind, rule, "rules") for rule in top.strings("rules")),
        ruling=ruling,
        cases={reading_named(kind, ruling, key): read_wording(f"case.{key}", text) for key, text in cases.items()},
        weight=top.wording("weight"),
        source=_read_source(top),
        before=before,
        play=play,
        after=before.play(*play),
        viewer=viewer,
        highlights=highlights,
        show=show,
        claims=tuple(claims),
    )


def open_clarification(path: Path, lang: str | None) -> ClarificationData:
    with CLARIFICATION.opened(path, lang) as top:
        top.only(_KEYS)
        return read_clarification(top.picked(top.names()), re.sub(r"[^\w-]+", "-", path.stem).strip("-"), lang)


def _several(value: object) -> list[Any]:
    return Entry({"items": value}).listed("items")


def _plain_claim(game: Game, play: list[str], viewer: int | None) -> dict[str, Any]:
    """With no claim given, the moves shown are legal. It names none that the pictures keep secret."""
    if not play:
        raise error("nothing-claimed")
    if list(game.log(viewer)["move"][-len(play) :]) != play:
        return {"holds": {"moves": len(play)}}
    return {"legal": play[-1], "play": play[:-1]}


def clarification_at(game: Game, since: Game | None, given: Mapping[str, Any], lang: str | None) -> ClarificationData:
    """A new one. It shows the moves from `since`, by default those of the last turn, and claims what is given."""
    start = since or Game((game._ply.parent or game._ply).turn_start() or game._ply)
    play, table = [str(move) for move in game.moves[start.step :]], dict(given)
    Entry(table).require("question", "answer")
    claims = _several(table.pop("claims", None))
    claims += [{"legal": str(move)} for move in _several(table.pop("legal", None))]
    for move in _several(table.pop("refused", None)):
        if (answer := game.explain(move, reveal=True, lang=lang)).legal:
            raise error("not-refused", cause=str(answer))
        claims.append({"refused": str(move), "rule": answer.rule})
    claims += [{"holds": condition} for condition in _several(table.pop("holds", None))]
    claims = claims or [_plain_claim(game, play, table.get("viewer"))]
    refusing = [claim["rule"] for claim in claims if isinstance(claim, Mapping) and claim.get("rule")]
    cited = refusing or Evidence(start, game).measure("cited").value[:4]
    question = read_wording("question", table.get("question"))
    slug = _id_for(question)
    table = {"id": slug, "rules": list(dict.fromkeys(cited))} | {k: v for k, v in table.items() if v is not None}
    return read_clarification(
        plain(table | scenes.write_starting_position(start) | {"play": play or None, "claim": claims}), slug, lang
    )
