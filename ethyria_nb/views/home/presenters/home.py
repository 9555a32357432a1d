"""The state of the front door, and what its clicks do."""

from __future__ import annotations

import os
import re
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.base.errors import EthyriaError, error
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.registry import find_variant
from ethyria_nb.core.game import Game, ply_of
from ethyria_nb.core.storage.files import FilePath, FixedPath, claim_file, is_folder, make_folder, numbered
from ethyria_nb.study.clarifications.clarification import ClarificationData
from ethyria_nb.study.lessons import progress
from ethyria_nb.study.saved_games import Damaged, SavedGame, saved_games
from ethyria_nb.views.ask.presenters.ask import AskPresenter
from ethyria_nb.views.ask.presenters.occasion import HOUSE_RULES_FILE, Occasion
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.covers import poster
from ethyria_nb.views.base.presenters.page import MimeBundle, Page
from ethyria_nb.views.base.presenters.parts import aria_flag, banner, language_buttons
from ethyria_nb.views.course.presenters.guide import Guide
from ethyria_nb.views.home.presenters import lists
from ethyria_nb.views.home.presenters.game_form import GameForm
from ethyria_nb.views.home.presenters.real_table import RealTable
from ethyria_nb.views.table.presenters.replay import ReplayPresenter
from ethyria_nb.views.table.presenters.seats import BotsBySeat
from ethyria_nb.views.table.presenters.sitting import Sitting
from ethyria_nb.views.table.presenters.table import TablePresenter
from ethyria_nb.views.table.presenters.table_host import TableHostPresenter

_TABS = ("play", "real", "learn", "ask", "games")
_GAMES_AT_A_TIME = 20
"""Each is replayed to find its score, so a large folder is read a part at a time."""
_HOUSE = "M2 9l7-7l7 7M4 8v8h4v-5h2v5h4V8"


class HomePresenter(TableHostPresenter):
    def __init__(self, folder: FilePath = ".", *, lang: str | None = None) -> None:
        super().__init__(lang)
        with self.speaking():
            fixed = FixedPath(folder)
            self.folder = Path(fixed.real)
            if os.path.lexists(self.folder) and not is_folder(self.folder):
                raise error("not-a-folder", path=str(fixed))
        self._course_folder = self.folder
        self._tab = "play"
        self._form: GameForm | None = None
        self._names: dict[int, str] = {}
        self._asker = AskPresenter(lambda: Occasion.in_folder(self.folder), lang=lang)
        self._guide = Guide(self, FixedPath(self.folder / progress.FILE))
        self._asker.open_lesson = self._guide.look_up
        self._asker.open_position = self._open_position
        self._real_table = RealTable(self, self.folder, self._table_for)
        self._games_shown = _GAMES_AT_A_TIME

    def close(self) -> None:
        self._guide.close()
        self._real_table.close()
        super().close()

    def go_back(self) -> None:
        self._guide.go_back()

    def _viewpoint_changed(self) -> None:
        for shown in (self.table, self.guest, self._asker):
            if shown is not None:
                shown.set_lang(self.lang)
        super()._viewpoint_changed()

    # What it shows

    def still(self) -> MimeBundle:
        say = self.voice()
        return {"text/html": tag("div", tag("p", tag("b", say("home.how-to-start"))), poster(say))}

    def way_back(self, say: Voice) -> str:
        return say("home.back")

    def back_button(self, say: Voice) -> Html:
        if self._tab == "learn":
            return self._guide.back_button(say)
        label = self.way_back(say)
        house = tag("svg", tag("path", d=_HOUSE), viewBox="0 0 18 18", aria_hidden="true")
        return button(house, "edit", kind="button.sign", aria_label=label, title=label)

    def page(self, say: Voice) -> Page:
        page = super().page(say)
        place = self._tab
        if self.guest is not None:
            place = "guest"
        elif self._form is not None:
            place = "form"
        return Page(page.regions, {**page.data, "home": place}, page.announce)

    def own_page(self, say: Voice) -> Page:
        tabs = [
            button(say(f"home.tab.{tab}"), "tab", tab, kind="door", aria_pressed=aria_flag(tab == self._tab))
            for tab in _TABS
        ]
        regions = {"doors": tag("nav", tag("h2", say("home.title")), tabs, language_buttons(say))}
        if self._form is not None:
            regions |= self._form.page(say.lang, self.message)
        elif self._tab == "ask":
            asked = self._asker.page(say)
            regions["alert"] = banner(self.message)
            return Page(regions | asked.regions, asked.data, self._asker.message or asked.announce)
        elif self._tab == "learn":
            regions["map"] = self._guide.map(say, stands_alone=False)
        else:
            regions["alert"] = banner(self.message)
            regions[f"list-{self._tab}"] = self._list(say)
        return Page(regions, {"at": "", "keys": "", "tick": 0}, say(f"home.tab.{self._tab}"))

    def _list(self, say: Voice) -> Html:
        try:
            with self.speaking():
                return self._list_from_files(say, has_files=is_folder(self.folder))
        except EthyriaError as problem:
            return join(banner(str(problem)), self._list_from_files(say, has_files=False))

    def _list_from_files(self, say: Voice, *, has_files: bool) -> Html:
        if self._tab == "real":
            return self._real_table.page(say)
        saved = saved_games(self.folder, say.lang) if has_files else iter(())
        if self._tab == "play":
            sound = (game for game in saved if isinstance(game, SavedGame))
            return lists.boxes(next(filter(self._may_be_last_game, sound), None), say)
        found: list[SavedGame | Damaged] = list(islice(saved, self._games_shown))
        return lists.my_games(found, self._more_buttons, say, has_more=next(saved, None) is not None)

    def _may_be_last_game(self, game: SavedGame) -> bool:
        return True

    def _more_buttons(self, game: SavedGame, say: Voice) -> Html:
        """For the row of a saved game."""
        return Html()

    # Actions

    def own_handlers(self) -> Handlers:
        handlers: Handlers = {
            "tab": self._open_tab,
            "choose": self._choose_game,
            "own-box": self._choose_game,
            "resume": self._resume,
            "replay": self._replay,
            "more": self._show_more_games,
        }
        if self._tab == "learn":
            handlers |= self._guide.handlers()
        if self._tab == "real":
            handlers |= self._real_table.handlers()
        if self._tab == "ask":
            handlers |= self._asker.handlers_for_owner()
        if self._form is not None:
            form = self._form
            handlers |= form.handlers()
            handlers["start"] = lambda _: self._start(form)
        return handlers

    def _open_tab(self, action: Action) -> None:
        self._tab = one_of(action.value, "tab", _TABS)
        self._form = None
        if self._tab == "learn":
            self._guide.offer_course_in(self._course_folder)

    def _choose_game(self, action: Action) -> GameForm:
        from_own_box = action.do == "own-box"
        house_rules = self.folder / HOUSE_RULES_FILE
        self._form = GameForm(find_variant(action.value), self._names, house_rules, from_own_box=from_own_box)
        self._tab = "real" if from_own_box else "play"
        return self._form

    def _show_more_games(self, _: Action) -> None:
        self._games_shown += _GAMES_AT_A_TIME

    def _open_position(self, clarification: ClarificationData) -> None:
        table = TablePresenter(clarification.after, viewer=clarification.viewer, lang=self.lang)
        table.folder = self.folder
        self.show_guest(table)

    # Games

    def _start(self, form: GameForm) -> None:
        sitting = Sitting(Cursor.after(ply_of(form.game(self.voice().lang))))
        self._play(sitting, self._new_file(sitting), form.bots())

    def _new_file(self, sitting: Sitting) -> Path:
        make_folder(self.folder)
        game = re.sub(r"\W+", "-", sitting.cursor.ply.origin.variant.name)
        path = self.folder / f"{game}-{datetime.now(UTC).astimezone():%Y-%m-%d}.json"
        return numbered(path, claim_file(path))

    def _resume(self, action: Action) -> None:
        path = action.file_in(self.folder)
        if self.table is not None and self.table.model.sitting.is_kept_in(path):
            self.show_guest(self.table)
        else:
            self._play(Sitting.read(path, self.voice().lang), path, None)

    def _play(self, sitting: Sitting, path: Path, bots: BotsBySeat | None) -> None:
        """With `bots` None, they are the record's. They move only once the table is on the page."""
        table = self._saving_table(sitting, path, bots)
        self._show_table(table)
        table.let_bots_move()

    def _saving_table(self, sitting: Sitting, path: Path, bots: BotsBySeat | None) -> TablePresenter:
        sitting.save_into(path)
        table = TablePresenter.of_sitting(sitting, bots=bots, lang=self.lang)
        table.model.new_file = self._new_file
        table.model.take_over_files()
        table.model.keep()
        return table

    def _table_for(self, game: Game) -> TablePresenter:
        """For a game that the editor starts, and shows itself."""
        sitting = Sitting(Cursor.after(ply_of(game)))
        return self._saving_table(sitting, self._new_file(sitting), {})

    def _replay(self, action: Action) -> None:
        sitting = Sitting.read(action.file_in(self.folder), self.voice().lang)
        sitting.cursor = sitting.cursor._replace(step=0)
        self._show_table(ReplayPresenter.of_sitting(sitting, lang=self.lang))

    def _show_table(self, table: TablePresenter) -> None:
        if self.table is not None:
            self.table.model.set_cut_off(True)
        self.table = table
        table.folder = self.folder
        self._form = None
        self.show_guest(table)
