"""`ClarificationForm`: a clarification from a table's position, with no Python."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from ethyria_nb.core.base.arguments import language, one_of
from ethyria_nb.core.base.errors import error, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, button, select, tag
from ethyria_nb.core.engine.referee import read_move
from ethyria_nb.core.game import Game
from ethyria_nb.core.output.prose import cited
from ethyria_nb.core.storage.files import FilePath, as_path, make_folder, read_text
from ethyria_nb.study.clarifications.cards import card
from ethyria_nb.study.clarifications.clarification import STATUSES, ClarificationData, clarification_at
from ethyria_nb.views.base.widget import Action, Page
from ethyria_nb.views.reference.clarification import Clarification
from ethyria_nb.views.table.linked import Linked, desk_of

_TEXTS = ("question", "answer", "source")


class ClarificationForm(Linked):
    """Write a question and an answer about a table's position, add claims, and save it in `folder`.

    >>> table = eth.Table(eth.new_game("dezanno", seed=5))
    >>> ClarificationForm(table, "our-faq").clarification is None
    True

    It follows the table's cursor. `clarification` is the one that was last saved.
    """

    def __init__(self, source: object, folder: FilePath = ".", *, lang: str | None = None, **keywords: Any) -> None:
        with speaking((), language(lang)):
            self._folder = as_path(folder)
        self._texts, self._status = dict.fromkeys(_TEXTS, ""), "house-rule"
        self._moves: list[str] = []
        self._facts: list[str] = []
        self._saved: ClarificationData | None = None
        self._written = ""
        super().__init__(desk_of(source, lang), None, None, lang, keywords)

    @property
    def clarification(self) -> Clarification | None:
        saved: Any = self._saved
        return saved and Clarification(saved, lang=self.lang)

    def _claims(self) -> dict[str, Any]:
        """The form claims what the engine says at the cursor, so they follow it."""
        game, facts = self._desk_game(), self._known()
        legal = [move for move in self._moves if game.explain(move, reveal=True).legal]
        holds = {name: facts[name] for name in self._facts if name in facts}
        holds = {name: f"= {value}" if isinstance(value, str) else value for name, value in holds.items()}
        return {"legal": legal, "refused": [m for m in self._moves if m not in legal], "holds": holds or None}

    def _desk_game(self) -> Game:
        return Game(self._desk.place.ply)

    def _known(self) -> dict[str, Any]:
        """With no viewer a claim is checked as player 1, whose secrets read `?` here and are left out."""
        game, viewer = self._desk_game(), self._eyes().viewer
        checked = game.facts(viewer or 1)
        return {name: value for name, value in game.facts(viewer).items() if checked.get(name) == value is not None}

    def _field(self, name: str, say: Voice) -> Html:
        box = tag("textarea", f"\n{self._texts[name]}", rows=3 if name == "answer" else 1, data_do=name)
        return tag("label.padded.stacked", say(f"form.{name}"), box)

    def _page(self, say: Voice) -> Page:
        claims, facts = self._claims(), self._known()
        listed = [
            *((move, say("claim.legal", move=move)) for move in claims["legal"]),
            *((move, say("form.refused", move=move)) for move in claims["refused"]),
            *((name, f"{name} = {facts[name]}") for name in claims["holds"] or ()),
        ]
        move = tag("label.field", say("form.move"), tag("input", type="text", data_field="move"))
        menu = {"": say("form.choose")} | {name: f"{name} = {value}" for name, value in facts.items()}
        statuses = {name: say(f"case.status.{name}") for name in STATUSES}
        saved = self._saved and [
            tag("p.total", say("form.saved", path=str(self._path(self._saved.id)))),
            card(self._saved, say.lang, cited),
        ]
        regions = {
            "bar": tag("div.bar", tag("div.status", tag("p", say("form.how"))), self._language_button(say)),
            **{name: self._field(name, say) for name in _TEXTS},
            "move": tag("div.bar", move, button(say("form.add"), "move"), data_of=len(self._moves)),
            "fact": tag("div.bar", select(say("form.fact"), "fact", menu, ""), data_of=len(self._facts)),
            "claims": tag("div.bar", (button(f"{text} ×", "drop", key) for key, text in listed)),
            "save": tag(
                "div.bar",
                select(say("form.status"), "status", statuses, self._status),
                button(say("form.save"), "save"),
            ),
            "alert": self._banner(),
            "card": tag("div.drawer", saved) if saved else tag("div.padded"),
        }
        return Page(regions, self._desk.where())

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        return {
            **super()._actions(),
            **dict.fromkeys(_TEXTS, lambda action: self._texts.update({action.do: action.value})),
            "status": lambda action: setattr(self, "_status", one_of(action.value, "status", STATUSES)),
            "move": self._add_move,
            "fact": self._add_fact,
            "drop": self._drop,
            "save": self._save,
        }

    def _add_move(self, action: Action) -> None:
        move = str(read_move(self._sight(), action.value))
        self._moves += [move] * (move not in self._moves)

    def _add_fact(self, action: Action) -> None:
        self._facts += [one_of(action.value, "fact", self._known())] if action.value else []

    def _drop(self, action: Action) -> None:
        self._moves, self._facts = ([key for key in keys if key != action.value] for keys in (self._moves, self._facts))

    def _save(self, _: Action) -> None:
        lang, texts = self._voice().lang, {name: self._texts[name].strip() or None for name in _TEXTS}
        if not (texts["question"] and texts["answer"]):
            raise error("form-empty")
        given = {"status": self._status, **texts, "viewer": self._eyes().viewer, **self._claims()}
        case = clarification_at(self._desk_game(), None, given, lang)
        make_folder(self._folder)
        names = (case.id if n == 1 else f"{case.id[:74]}-{n}" for n in count(1))
        case = replace(case, id=next(name for name in names if self._is_free(name, case)))
        case.save(self._path(case.id), lang)
        self._saved, self._written = case, read_text(self._path(case.id))

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.toml"

    def _is_free(self, name: str, case: ClarificationData) -> bool:
        """A click may only replace this form's last answer to the same question, and not once it has been edited."""
        if not os.path.lexists(path := self._path(name)):
            return True
        last = self._saved
        return bool(last and (last.id, last.question) == (name, case.question) and read_text(path) == self._written)
