"""A clarification that is being written or corrected in a form."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.engine.setup import plain
from ethyria_nb.core.game import Game
from ethyria_nb.core.storage.entries import Entry, Wording, read_wording
from ethyria_nb.study.clarifications.clarification import (
    ClarificationData,
    id_for,
    read_clarification,
    rules_behind,
    scene_at,
)
from ethyria_nb.study.starting_position import position_keys

TEXTS = ("question", "answer", "source")
_SCENE_KEYS = ("position", "play", "viewer", "highlights", "show")


def _corrected(old: Wording, text: str, lang: str) -> str | dict[str, str] | None:
    """A text that was given in several languages keeps the others."""
    text = text.strip()
    if not text:
        return None
    if text == old.said(lang):
        return old.plain()
    if len(set(old)) <= 1:
        return text
    return {**old.texts, lang: text}


@dataclass
class SideDraft:
    who: str = ""
    answer: str = ""


@dataclass
class Draft:
    lang: str
    """The language whose texts it shows."""
    texts: dict[str, str] = field(default_factory=lambda: dict.fromkeys(TEXTS, ""))
    status: str = "house-rule"
    sides: list[SideDraft] = field(default_factory=list)
    claims: list[dict[str, Any]] = field(default_factory=list)
    """As a file has them."""
    original: ClarificationData | None = None
    """What it corrects. Whatever the form does not show is kept from there."""

    @classmethod
    def of(cls, entry: ClarificationData, lang: str) -> Draft:
        source = entry.source.get("title", Wording())
        texts = {"question": entry.question.said(lang), "answer": entry.answer.said(lang), "source": source.said(lang)}
        sides = [SideDraft(side.who, side.answer.said(lang)) for side in entry.sides]
        claims = Entry(entry.table).listed("claim") if entry.is_checked else []
        return cls(lang, texts, entry.status, sides, claims, entry)

    def _kept(self) -> dict[str, Any]:
        return dict(self.original.table) if self.original else {}

    def _with_scene(self, scene: dict[str, Any] | None) -> dict[str, Any]:
        table = self._kept()
        if scene is not None:
            table = {key: value for key, value in table.items() if key not in (*_SCENE_KEYS, *position_keys())} | scene
            if self.original and self.original.before.variant != scene["variant"]:
                table = {key: value for key, value in table.items() if key not in ("rules", "ruling", "case")}
        return table

    def _source(self) -> dict[str, Any] | None:
        old = self.original.source if self.original else {}
        source: dict[str, Any] = {key: text.plain() for key, text in old.items() if text and key != "title"}
        if title := _corrected(old.get("title", Wording()), self.texts["source"], self.lang):
            source["title"] = title
        return source or None

    def _sides(self) -> list[dict[str, Any]] | None:
        old = [side.answer for side in self.original.sides] if self.original else []
        sides = []
        for number, side in enumerate(self.sides):
            before = old[number] if number < len(old) else Wording()
            answer = _corrected(before, side.answer, self.lang)
            if side.who.strip() and not answer:
                raise error("side-empty", who=side.who.strip())
            if answer:
                sides.append({"who": side.who.strip() or None, "answer": answer})
        return sides or None

    def position(self, scene: dict[str, Any] | None, claims: list[dict[str, Any]]) -> ClarificationData:
        """The position with these claims and no texts, to check them before the rest is written."""
        table = self._with_scene(scene) | {"question": "?", "answer": "?", "status": self.status, "claim": claims}
        return read_clarification(Entry(table), "draft", self.lang)

    def finished(self, scene: dict[str, Any] | None, claims: list[dict[str, Any]]) -> ClarificationData:
        """`scene` holds a file's keys for the position. With None, the original's position stays."""
        original = self.original
        question = _corrected(original.question if original else Wording(), self.texts["question"], self.lang)
        answer = _corrected(original.answer if original else Wording(), self.texts["answer"], self.lang)
        if not question or not answer:
            raise error("form-empty")
        name = original.id if original else id_for(read_wording("question", question))
        own = {"id": name, "status": self.status, "question": question, "answer": answer}
        table = own | self._with_scene(scene) | own
        table |= {"source": self._source(), "side": self._sides(), "claim": claims or None}
        table["rules"] = list(dict.fromkeys([*Entry(table).strings("rules"), *rules_behind(claims)])) or None
        return read_clarification(Entry(table), name, self.lang)


def scene_of(game: Game, viewer: int | None) -> dict[str, Any]:
    """The last turn of a game, through one player's eyes or everyone's."""
    return dict(plain(scene_at(game, None) | {"viewer": viewer}))


def no_scene(variant: str) -> dict[str, Any]:
    return {"variant": variant, "position": False}
