"""Transcribing a box by playing: a real card's values go into the owner's tables, and into the running game."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from ethyria_nb.core.base.errors import error, speaking
from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.core.engine.adopting import adopted
from ethyria_nb.core.engine.amending import played_again
from ethyria_nb.core.engine.origins import with_option
from ethyria_nb.paladins.cards import transcribing
from ethyria_nb.paladins.cards.reading import read_tables
from ethyria_nb.paladins.cards.saving import save_card, usual_tables_in
from ethyria_nb.paladins.cards.schema import Row
from ethyria_nb.paladins.variant import Paladins
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.table.presenters.card_form import CardForm
from ethyria_nb.views.table.presenters.linked import LinkedPresenter
from ethyria_nb.views.table.presenters.real_box import RealBox


class OwnerCards:
    """`folder` gives the place of the tables for a game that was started without any."""

    def __init__(self, table: LinkedPresenter, real_box: RealBox, folder: Callable[[], Path]) -> None:
        self._table = table
        self._model = table.model
        self._real_box = real_box
        self._folder = folder
        self._first_file = self._model.cursor.ply.origin.cards_file
        """A game that is resumed from its autosave has the record's tables, which do not say where they are from."""
        self._form: CardForm | None = None
        self._form_for: object = None

    @property
    def _path(self) -> Path:
        file = self._model.cursor.ply.origin.cards_file or self._first_file
        return Path(file) if file else usual_tables_in(self._folder())

    def _question(self) -> object:
        """A form lasts through a change of language, and no longer than its question and its viewer."""
        return self._real_box.asking, self._table.live_viewpoint()[:2]

    def _open_form(self) -> CardForm | None:
        return self._form if self._form_for == self._question() else None

    @property
    def shows_form(self) -> bool:
        return self._open_form() is not None

    def _asked_for(self) -> tuple[Paladins, type[Row]] | None:
        """The game and the kind of card, if the card that is asked for can be entered."""
        asking = self._real_box.asking
        variant = asking.origin.variant
        if not asking.waiting or not asking.waiting.question.options or not isinstance(variant, Paladins):
            return None
        kind = transcribing.kind_of(variant.tables, asking.waiting.question.options[0])
        return None if kind is None else (variant, kind)

    # What it shows

    def offer(self, say: Voice) -> Html:
        asked = self._asked_for()
        if asked is None:
            return Html()
        left = transcribing.stand_ins_left(asked[0].tables)
        return join(button(say("entering.button"), "different"), tag("p.where", say("entering.left", n=left)))

    def form(self, say: Voice) -> Html:
        form = self._open_form()
        return Html() if form is None else form.page(say)

    # Actions

    def handlers(self) -> Handlers:
        form = self._open_form()
        if form is None:
            return {"different": self._open}
        return {**form.handlers(), "different": self._close, "save-card": lambda _: self._save(form)}

    def _close(self, _: Action) -> None:
        self._form = None

    def _open(self, action: Action) -> None:
        self._real_box.require_question(action)
        asked = self._asked_for()
        if asked is None:
            raise error("stale-click")
        variant, kind = asked
        cards = [move.args[0] for move in self._real_box.matches or self._real_box.asking.legal_moves()]
        # The file may have gained cards since this game began, and those must not be written over unseen.
        tables = variant.tables
        if os.path.lexists(self._path):
            with speaking(variant.texts, self._table.voice().lang):
                saved = read_tables(self._path, variant.our_tables())
            if saved[kind].keys() >= set(cards):
                tables = saved
        rows = tables[kind]
        first = max(cards, key=lambda card: (len(transcribing.guessed(rows[card])), not rows[card].confirmed))
        correcting = self._model.correcting
        if correcting and correcting.move and correcting.move.args[0] in cards:
            first = correcting.move.args[0]
        self._form = CardForm(variant, tables, kind, cards, first)
        self._form_for = self._question()

    def _save(self, form: CardForm) -> None:
        """All is checked before the file is written, and the game changes only once it has been."""
        say = self._table.voice()
        old = self._model.cursor
        variant = old.ply.origin.variant
        assert isinstance(variant, Paladins)
        asking = self._real_box.asking
        correcting = self._model.correcting
        with speaking(variant.texts, say.lang):
            card = form.card(say.lang)
            tables = transcribing.with_card(variant.tables, variant.our_tables(), form.kind, card)
            adoption = adopted(old, with_option(old.ply.origin, "cards", tables))
            if adoption.parting is not None and adoption.parting.step <= asking.step:
                raise error("card-used-earlier", step=adoption.parting.step)
            save_card(self._path, variant.our_tables(), form.kind, card, say)

        self._form = None
        typed = self._real_box.typed
        self._model.change_rules(adoption)
        move = Move(f"card {card['id']}")
        if correcting is None:
            self._real_box.answer(move, typed)
        else:
            start = adoption.cursor.tree[old.line[asking.step]].ply.after(move)
            later = [old.tree[node].ply for node in old.line[correcting.step + 1 :]]
            amendment = played_again(start, later)
            self._model.go_along(amendment, max(old.step, correcting.step))
            self._real_box.report(amendment, correcting.step)
        if not self._table.message:
            left = transcribing.stand_ins_left(tables)
            self._model.tell(f"{say('entering.saved', file=self._path.name)} {say('entering.left', n=left)}")
