"""The state of the form that writes a clarification, what it shows, and how it saves."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ethyria_nb.core.base.arguments import language, one_of
from ethyria_nb.core.base.errors import error, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, button, select, tag
from ethyria_nb.core.engine.referee import read_move
from ethyria_nb.core.output.prose import cited
from ethyria_nb.core.storage.files import FilePath, as_path, make_folder, read_text
from ethyria_nb.study.clarifications.cards import card
from ethyria_nb.study.clarifications.clarification import STATUSES, ClarificationData, clarification_at
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import Page
from ethyria_nb.views.base.presenters.parts import banner, language_buttons, text_area
from ethyria_nb.views.table.presenters.linked import LinkedPresenter, model_of

_TEXT_ROWS = {"question": 1, "answer": 3, "source": 1}
"""The texts that a user types, with the height of the box for each."""
_LONGEST_STEM = 74
"""So much of an id is kept when a number is added to it."""

Facts = dict[str, object]


class _Claims(NamedTuple):
    legal: list[str]
    refused: list[str]
    facts: Facts


class ClarificationFormPresenter(LinkedPresenter):
    """`source` is a game, or a linked presenter such as a table's."""

    def __init__(self, source: object, folder: FilePath = ".", *, lang: str | None = None) -> None:
        with speaking((), language(lang)):
            self._folder = as_path(folder)
        super().__init__(model_of(source, lang), None, None, lang)
        self._texts = dict.fromkeys(_TEXT_ROWS, "")
        self._status = "house-rule"
        self._claimed_moves: list[str] = []
        self._claimed_facts: list[str] = []
        self.saved: ClarificationData | None = None
        """The one that was last saved."""
        self._saved_text = ""

    # The claims

    def _claims(self) -> _Claims:
        """The form claims whatever the engine says at the cursor, so the claims change when the cursor moves."""
        game = self.game
        legal = [move for move in self._claimed_moves if game.explain(move, reveal=True).legal]
        refused = [move for move in self._claimed_moves if move not in legal]
        known = self._known_facts()
        facts = {name: known[name] for name in self._claimed_facts if name in known}
        return _Claims(legal, refused, facts)

    def _known_facts(self) -> Facts:
        """With no viewer a claim is checked as player 1, whose secrets read `?` here and are left out."""
        viewer = self.viewpoint().viewer
        shown = self.game.facts(viewer)
        checked = self.game.facts(viewer or 1)
        return {name: value for name, value in shown.items() if value is not None and checked.get(name) == value}

    # What it shows

    def page(self, say: Voice) -> Page:
        regions = {"bar": tag("div.bar", tag("div.status", tag("p", say("form.how"))), language_buttons(say))}
        for name, rows in _TEXT_ROWS.items():
            box = text_area(self._texts[name], rows=rows, data_do=name)
            regions[name] = tag("label.padded.stacked", say(f"form.{name}"), box)
        regions["move"] = self._move_field(say)
        regions["fact"] = self._fact_menu(say)
        regions["claims"] = self._claim_buttons(say)
        regions["save"] = self._save_bar(say)
        regions["alert"] = banner(self.message)
        regions["card"] = self._saved_card(say)
        return Page(regions, self.model.page_data())

    # `data_of` changes with each claim that is added, so that the front end draws its control afresh, and empty.

    def _move_field(self, say: Voice) -> Html:
        field = tag("label.field", say("form.move"), tag("input", type="text", data_field="move"))
        return tag("div.bar", field, button(say("form.add"), "move"), data_of=len(self._claimed_moves))

    def _fact_menu(self, say: Voice) -> Html:
        options = {"": say("form.choose")}
        for name, value in self._known_facts().items():
            options[name] = f"{name} = {value}"
        return tag("div.bar", select(say("form.fact"), "fact", options, ""), data_of=len(self._claimed_facts))

    def _claim_buttons(self, say: Voice) -> Html:
        claims = self._claims()
        buttons = [_drop_button(say("claim.legal", move=move), move) for move in claims.legal]
        buttons += [_drop_button(say("form.refused", move=move), move) for move in claims.refused]
        buttons += [_drop_button(f"{name} = {value}", name) for name, value in claims.facts.items()]
        return tag("div.bar", buttons)

    def _save_bar(self, say: Voice) -> Html:
        statuses = {status: say(f"case.status.{status}") for status in STATUSES}
        menu = select(say("form.status"), "status", statuses, self._status)
        return tag("div.bar", menu, button(say("form.save"), "save"))

    def _saved_card(self, say: Voice) -> Html:
        if self.saved is None:
            return tag("div.padded")
        where = tag("p.total", say("form.saved", path=str(self._path(self.saved.id))))
        return tag("div.drawer", where, card(self.saved, say.lang, cited))

    # Actions

    def handlers(self) -> Handlers:
        return {
            **super().handlers(),
            **dict.fromkeys(_TEXT_ROWS, self._keep_text),
            "status": self._choose_status,
            "move": self._add_move,
            "fact": self._add_fact,
            "drop": self._drop_claim,
            "save": lambda _: self.save(),
        }

    def _keep_text(self, action: Action) -> None:
        self._texts[action.do] = action.value

    def _choose_status(self, action: Action) -> None:
        self._status = one_of(action.value, "status", STATUSES)

    def _add_move(self, action: Action) -> None:
        move = str(read_move(self.visible(), action.value))
        if move not in self._claimed_moves:
            self._claimed_moves.append(move)

    def _add_fact(self, action: Action) -> None:
        if action.value:
            self._claimed_facts.append(one_of(action.value, "fact", self._known_facts()))

    def _drop_claim(self, action: Action) -> None:
        self._claimed_moves = [move for move in self._claimed_moves if move != action.value]
        self._claimed_facts = [name for name in self._claimed_facts if name != action.value]

    # Saving

    def save(self) -> None:
        lang = self.voice().lang
        clarification = self._filled_in(lang)
        make_folder(self._folder)
        clarification = replace(clarification, id=self._free_id(clarification))
        path = self._path(clarification.id)
        clarification.save(path, lang)
        self._saved_text = read_text(path)
        self.saved = clarification

    def _filled_in(self, lang: str) -> ClarificationData:
        texts = {name: text.strip() or None for name, text in self._texts.items()}
        if not texts["question"] or not texts["answer"]:
            raise error("form-empty")
        claims = self._claims()
        conditions = {name: _equal_to(value) for name, value in claims.facts.items()}
        given = {
            "status": self._status,
            **texts,
            "viewer": self.viewpoint().viewer,
            "legal": claims.legal,
            "refused": claims.refused,
            "holds": conditions or None,
        }
        return clarification_at(self.game, None, given, lang)

    def _path(self, clarification_id: str) -> Path:
        return self._folder / f"{clarification_id}.toml"

    def _free_id(self, clarification: ClarificationData) -> str:
        candidate = clarification.id
        number = 1
        while not self._may_write(candidate, clarification):
            number += 1
            candidate = f"{clarification.id[:_LONGEST_STEM]}-{number}"
        return candidate

    def _may_write(self, candidate: str, clarification: ClarificationData) -> bool:
        """A click may only replace this form's last answer to the same question, and not once it has been edited."""
        path = self._path(candidate)
        if not os.path.lexists(path):
            return True
        if self.saved is None or self.saved.id != candidate or self.saved.question != clarification.question:
            return False
        return read_text(path) == self._saved_text


def _drop_button(label: str, claim: str) -> Html:
    return button(f"{label} ×", "drop", claim)


def _equal_to(value: object) -> object:
    """As a condition writes it. A bare text could be read as a comparison."""
    return f"= {value}" if isinstance(value, str) else value
