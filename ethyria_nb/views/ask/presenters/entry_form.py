"""The form in which a group writes, corrects and deletes the entries of its FAQ."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.base.errors import EthyriaError, error
from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.markup import Content, Html, button, join, select, tag
from ethyria_nb.core.engine.registry import VARIANTS, find_variant
from ethyria_nb.core.output.prose import cited
from ethyria_nb.study.clarifications import collection, own
from ethyria_nb.study.clarifications.cards import card, claim_item, voice_of
from ethyria_nb.study.clarifications.clarification import STATUSES, ClarificationData, open_clarification
from ethyria_nb.study.clarifications.draft import TEXTS, Draft, SideDraft, no_scene, scene_of
from ethyria_nb.study.conditions.sentences import play_words
from ethyria_nb.views.ask.presenters import entry_list
from ethyria_nb.views.ask.presenters.claim_picker import ClaimPicker, is_secret, public_facts
from ethyria_nb.views.ask.presenters.occasion import Occasion
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import Page
from ethyria_nb.views.base.presenters.parts import alert, language_buttons, text_area
from ethyria_nb.views.base.presenters.presenter import Presenter

_MOST_SIDES = 6
_ROWS = {"question": 2, "answer": 4, "source": 1}


class _Sheet:
    """One entry on the form. It is kept while another is open, so that nothing typed is lost."""

    def __init__(self, draft: Draft, variant: str, path: Path | None = None) -> None:
        self.draft = draft
        self.variant = variant
        self.path = path
        self.scene = "kept" if path else "table"
        """Its position: the one `kept` in its file, the `table`'s, that through the viewer's `eyes`, or `none`."""
        self.picker = ClaimPicker()


class EntryFormPresenter(Presenter):
    """It saves in the occasion's `faq`. `question` starts a new entry, and `entry_id` reopens one."""

    def __init__(
        self,
        occasion: Callable[[], Occasion],
        *,
        variant: str | None = None,
        question: str = "",
        entry_id: str | None = None,
        lang: str | None = None,
    ) -> None:
        super().__init__(lang)
        self._occasion = occasion
        self._sheets: dict[Path | None, _Sheet] = {}
        self._view: Literal["form", "card", "list"] = "form"
        self._notice = ""
        self._words = ""
        self._binned: Path | None = None
        """The entry that has just been deleted."""
        self.saved: ClarificationData | None = None
        """The one that was last saved."""
        with self.speaking():
            self._variant = find_variant(variant).name if variant else ""
            self._start_new()
            self._sheet.draft.texts["question"] = question
            if entry_id is not None:
                self._reopen(entry_id)

    @property
    def _folder(self) -> Path:
        return self._occasion().faq

    @property
    def _lang(self) -> str:
        return self.voice().lang

    # The position

    def _scenes(self) -> list[str]:
        """Where the position may come from."""
        occasion = self._occasion()
        scenes = []
        if self._sheet.path:
            scenes.append("kept")
        if occasion.game is not None:
            scenes.append("table")
            if occasion.viewer and occasion.game.players > 1:
                scenes.append("eyes")
        return [*scenes, "none"]

    def _scene_name(self) -> str:
        scenes = self._scenes()
        return self._sheet.scene if self._sheet.scene in scenes else scenes[0]

    def _scene(self) -> dict[str, Any] | None:
        name = self._scene_name()
        occasion = self._occasion()
        if name == "kept":
            return None
        if name != "none" and occasion.game is not None:
            return scene_of(occasion.game, occasion.viewer if name == "eyes" else None)
        if not self._game_name():
            raise error("no-game-chosen")
        return no_scene(self._game_name())

    def _game_name(self) -> str:
        game = self._occasion().game
        return self._sheet.variant or (game.variant if game else "")

    def _position(self, *claims: dict[str, Any]) -> ClarificationData:
        return self._sheet.draft.position(self._scene(), list(claims))

    def _checked(self, claim: dict[str, Any]) -> ClarificationData:
        """The position with one claim. The table may have moved on to where its verdict would tell a secret."""
        entry = self._position(claim)
        if self._scene_name() != "kept":
            (made,) = entry.claims
            game = entry.after
            hidden = set(game.facts(entry.viewer or 1)) - set(public_facts(game, entry.viewer)) - {"won", "player"}
            asks_secret = any(test.name in hidden for test in made.condition.every_test())
            if asks_secret or (made.move and is_secret(Move(made.move), game, entry.viewer)):
                raise error("claim-secret")
        return entry

    # What it shows

    def page(self, say: Voice) -> Page:
        with self.speaking():
            if self._view == "list":
                buttons: Content = None
                body = entry_list.listing(self._folder, self._words, say)
            elif self._view == "card" and (entry := self._sheet.draft.original):
                buttons = [button(say("form.correct"), "reopen", entry.id), button(say("form.delete"), "delete")]
                body = tag("div.padded", card(entry, say.lang, cited))
            else:
                buttons = self._form_buttons(say)
                body = self._form(say)
        is_new = self._view == "form" and self._sheet.path is None
        new = button(say("form.new"), "new", disabled=is_new)
        others = [new, button(say("form.list"), "entries"), language_buttons(say)]
        bar = tag("div.bar", buttons, tag("span.spring"), others)
        whole = tag("div.entry-form", bar, self._status_line(say), tag("div.entry-body", body, data_of=self._key()))
        return Page({"entry": whole}, {"at": "", "keys": "", "tick": 0}, self._notice)

    def _key(self) -> str:
        """The fields start afresh when it changes."""
        original = self._sheet.draft.original
        return f"{self._view}:{original.id if original else ''}"

    def _form_buttons(self, say: Voice) -> Content:
        if self._sheet.path is None:
            return button(say("form.save"), "save", kind="button.chief")
        save = button(say("form.save-changes"), "save", kind="button.chief")
        return [save, button(say("form.cancel"), "cancel"), button(say("form.delete"), "delete")]

    def _status_line(self, say: Voice) -> Html:
        undo = button(say("form.restore"), "restore", self._binned.name) if self._binned else None
        return tag("div.entry-status", alert(self.message) or tag("p", self._notice), undo)

    def _form(self, say: Voice) -> Html:
        draft = self._sheet.draft
        statuses = {status: say(f"case.status.{status}") for status in STATUSES}
        add_side = None
        if len(draft.sides) < _MOST_SIDES:
            add_side = button(say("form.add-side" if draft.sides else "form.dispute"), "add-side")
        texts = join(
            self._text_box("question", say("form.question")),
            tag("div", [self._side(number, side, say) for number, side in enumerate(draft.sides, 1)]),
            self._text_box("answer", say("form.decided" if draft.sides else "form.answer")),
            tag("div.bar", select(say("form.status"), "status", statuses, draft.status), add_side),
            self._text_box("source", say("form.source")),
        )
        claims = tag("div.claims", self._scene_menus(say), self._claims(say))
        return tag("div.entry-columns", tag("div", texts), claims)

    def _text_box(self, name: str, label: str) -> Html:
        box = text_area(self._sheet.draft.texts[name], rows=_ROWS[name], data_do=name)
        return tag("label.padded.stacked", label, box)

    def _side(self, number: int, side: SideDraft, say: Voice) -> Html:
        who = tag("input", type="text", data_do=f"who-{number}", value=side.who)
        answer = text_area(side.answer, rows=2, data_do=f"side-{number}")
        return tag("div.party", tag("label", say("form.who"), who), tag("label", say("form.their-answer"), answer))

    def _scene_menus(self, say: Voice) -> Html:
        menus = []
        if len(scenes := self._scenes()) > 1:
            options = {name: say(f"form.scene.{name}", player=self._occasion().viewer or 1) for name in scenes}
            menus.append(select(say("form.position"), "scene", options, self._scene_name()))
        if self._scene_name() == "none":
            games = {name: capital(Voice(variant.texts, say.lang).word(name)) for name, variant in VARIANTS.items()}
            menus.append(select(say("form.game"), "game", {"": say("form.choose")} | games, self._game_name()))
        return tag("div.bar", menus)

    def _claims(self, say: Voice) -> Html:
        rows = [self._claim_row(number, claim, say) for number, claim in enumerate(self._sheet.draft.claims)]
        made = tag("ul", rows[::-1])  # the verdict on the newest is next to the menus
        try:
            with self.speaking():
                entry = None if self._scene_name() == "none" else self._position()
        except EthyriaError as problem:
            return join(alert(str(problem)), made)
        if entry is None or not entry.has_position:
            return join(tag("p.where", say("form.no-position")), made)
        voice = voice_of(entry, say.lang)
        lead = say("form.claims")
        if entry.play:
            lead = say("form.claims-after", moves=play_words(entry.before, entry.after, entry.viewer, voice))
        return join(tag("p.where", lead), self._sheet.picker.controls(entry.after, entry.viewer, voice), made)

    def _claim_row(self, number: int, claim: dict[str, Any], say: Voice) -> Html:
        drop = button(say("form.drop"), "drop", number, kind="link")
        try:
            with self.speaking():
                entry = self._checked(claim)
        except EthyriaError as problem:
            return tag("li", str(problem), " ", drop)
        voice = voice_of(entry, say.lang)
        return claim_item(entry.claims[0], entry.findings(voice)[0], voice, cited, drop)

    # Actions

    def handle(self, action: Action) -> None:
        if action.do not in ("rule", "spot"):
            self._notice = ""
            self._binned = None
        super().handle(action)

    def handlers(self) -> Handlers:
        sheet = self._sheet
        handlers: Handlers = {
            **super().handlers(),
            **dict.fromkeys(TEXTS, lambda action: sheet.draft.texts.update({action.do: action.value})),
            "status": lambda action: setattr(sheet.draft, "status", one_of(action.value, "status", STATUSES)),
            "scene": lambda action: setattr(sheet, "scene", one_of(action.value, "scene", self._scenes())),
            "game": lambda action: setattr(sheet, "variant", action.value and find_variant(action.value).name),
            "add-side": self._add_side,
            "verb": self._choose_verb,
            "which": lambda action: setattr(sheet.picker, "move", action.value),
            "typed": lambda action: setattr(sheet.picker, "typed", action.value),
            "fact": lambda action: setattr(sheet.picker, "fact", action.value),
            "legal": self._claim_move,
            "refused": self._claim_move,
            "value": self._claim_fact,
            "drop": self._drop_claim,
            "save": lambda _: self.save(),
            "cancel": self._cancel,
            "new": lambda _: self._start_new(),
            "entries": lambda _: setattr(self, "_view", "list"),
            "filter": lambda action: setattr(self, "_words", action.value),
            "entry": lambda action: self._show(self._path_of(action.value)),
            "reopen": lambda action: self._reopen(action.value),
            "delete": self._delete,
            "restore": self._restore,
        }
        for number in range(1, len(sheet.draft.sides) + 1):
            handlers[f"who-{number}"] = handlers[f"side-{number}"] = self._keep_side
        return handlers

    def _add_side(self, _: Action) -> None:
        sides = self._sheet.draft.sides
        if not sides:
            sides.append(SideDraft())  # a dispute has two
        if len(sides) < _MOST_SIDES:
            sides.append(SideDraft())

    def _keep_side(self, action: Action) -> None:
        part, _, number = action.do.partition("-")
        side = self._sheet.draft.sides[int(number) - 1]
        if part == "who":
            side.who = action.value
        else:
            side.answer = action.value

    def _choose_verb(self, action: Action) -> None:
        entry = self._position()
        self._sheet.picker.choose_verb(action.value, entry.after, entry.viewer)

    def _claim_move(self, action: Action) -> None:
        entry = self._position()
        self._add_claim(
            self._sheet.picker.claim_move(entry.after, entry.viewer, self._lang, legal=action.do == "legal")
        )

    def _claim_fact(self, action: Action) -> None:
        if action.value:
            entry = self._position()
            say = voice_of(entry, self._lang)
            self._add_claim(self._sheet.picker.claim_fact(action.value, entry.after, entry.viewer, say))

    def _add_claim(self, claim: dict[str, Any]) -> None:
        claims = self._sheet.draft.claims
        if claim not in claims:
            claims.append(claim)

    def _drop_claim(self, action: Action) -> None:
        del self._sheet.draft.claims[action.number : action.number + 1]

    # The folder's entries

    def _start_new(self) -> None:
        self._sheet = self._sheets.setdefault(None, _Sheet(Draft(self._lang), self._variant))
        self._view = "form"

    def begin(self, question: str, variant: str) -> None:
        """Turn to a new entry on this question. One that already has an answer typed in stays as it is."""
        self._variant = variant
        self._start_new()
        if not self._sheet.draft.texts["answer"]:
            self._sheet.draft.texts["question"] = question
            self._sheet.variant = variant

    def _path_of(self, entry_id: str) -> Path:
        for path, entry in own.read_shelf(self._folder, self._lang).entries.items():
            if entry.id == entry_id:
                return path
        raise error("no-entry")

    def _show(self, path: Path) -> None:
        entry = open_clarification(path, self._lang)
        self._sheet = _Sheet(Draft.of(entry, self._lang), entry.before.variant, path)
        self._view = "card"

    def _reopen(self, entry_id: str) -> None:
        path = self._path_of(entry_id)
        self._show(path)
        if (entry := self._sheet.draft.original) and not entry.has_position:
            self._sheet.scene = "none"
        self._sheet = self._sheets.setdefault(path, self._sheet)
        self._view = "form"

    def _cancel(self, _: Action) -> None:
        if path := self._sheet.path:
            self._sheets.pop(path, None)
            self._show(path)

    def _delete(self, _: Action) -> None:
        path = self._sheet.path
        if path is None:
            raise error("no-entry")
        self._binned = own.delete(self._folder, path)
        self._sheets.pop(path, None)
        self._start_new()
        self._view = "list"
        self._notice = self.voice()("form.deleted")

    def _restore(self, action: Action) -> None:
        binned = {path.name: path for path in entry_list.deleted(self._folder, self._lang)}
        if action.value not in binned:
            raise error("no-entry")
        self._show(own.restore(self._folder, binned[action.value], self._lang))
        self._notice = self.voice()("form.restored")

    # Saving

    def save(self) -> None:
        sheet = self._sheet
        if self._scene_name() == "none":
            if sheet.draft.claims or sheet.picker.typed.strip():
                raise error("claim-without-position")
        else:
            sheet.picker.refuse_unfinished()
        claims = [self._with_rule(claim) for claim in sheet.draft.claims]
        entry = sheet.draft.finished(self._scene(), claims)
        notice = "form.saved"
        if sheet.path and os.path.lexists(sheet.path):
            path = sheet.path
            if self._has_changed(path):
                own.keep_copy(self._folder, path)
                notice = "form.saved-over"
            entry.write(path)
        else:
            path = own.add(self._folder, entry, self._lang, reserved=[each.id for each in collection.ours()])
        self._sheets.pop(sheet.path, None)
        self._show(path)
        self.saved = self._sheet.draft.original
        self._notice = self.voice()(notice, path=str(Path(self._folder.name, path.name)))

    def _with_rule(self, claim: dict[str, Any]) -> dict[str, Any]:
        """A refusal that the engine confirms is kept with its rule, under which the entry is then found."""
        entry = self._checked(claim)
        rule = entry.findings(voice_of(entry, self._lang))[0].rule
        return {"rule": rule} | claim if rule and "refused" in claim else claim

    def _has_changed(self, path: Path) -> bool:
        """Whether someone has edited the file since the form opened it."""
        original = self._sheet.draft.original
        try:
            return original is None or open_clarification(path, self._lang).table != original.table
        except EthyriaError:
            return True
