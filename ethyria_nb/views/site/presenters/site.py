"""What `Home` needs with no notebook around it: links, and a way in and out for files."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from ethyria_nb.core.base.arguments import language, one_of
from ethyria_nb.core.base.errors import EthyriaError, error, quoted
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.core.storage import records
from ethyria_nb.core.storage.files import changed_at, claim_file, files_under, numbered, read_bytes, write_file
from ethyria_nb.study.clarifications import collection
from ethyria_nb.study.courses.syllabus import COACHED, DRILL, LESSON
from ethyria_nb.study.lessons import progress
from ethyria_nb.study.saved_games import SavedGame
from ethyria_nb.views.ask.presenters.occasion import FAQ_FOLDER
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.home.presenters.home import HomePresenter
from ethyria_nb.views.opponent.presenters.opponent import OpponentPresenter
from ethyria_nb.views.reference.presenters.clarification import ClarificationPresenter

AS_PUBLISHED = 0
"""The time stamp of an author's file that the visitor has not changed."""

_ALL_FILES = "ethyria.zip"


class SitePresenter(HomePresenter):
    def __init__(self, folder: Path, course: Path | None, lang: str) -> None:
        """`course` is the author's folder of lessons."""
        super().__init__(folder, lang=lang)
        self.on_download: list[Callable[[str, bytes], None]] = []
        """These are given the name and the content of a file to save."""
        self._first_lang = lang
        if course is not None:
            self._course_folder = course
            self._guide.puts_teachers_first = True

    def handlers(self) -> Handlers:
        return super().handlers() | {"link": self._follow_link}

    def own_handlers(self) -> Handlers:
        return super().own_handlers() | {
            "download": self._download,
            "download-all": self._download_all,
            "load": self._load,
        }

    # Links

    def link(self) -> str:
        """What follows `#` in the address of the place that is open. A reload comes back by it."""
        fields = self._place()
        if self.lang != self._first_lang:
            fields["lang"] = self.voice().lang
        return urlencode(fields)

    def _place(self) -> dict[str, str]:
        if self.table is not None and self.guest is self.table and self.table.model.autosave is not None:
            return {"game": self.table.model.autosave.path.given.name}
        if isinstance(self.guest, OpponentPresenter) and self.guest.file is not None:
            return {"opponent": self.guest.file.path.given.name}
        if isinstance(self.guest, ClarificationPresenter):
            return {"clarification": self.guest.clarification.id}
        kind, _, name = self._guide.place.partition(":")
        if self.guest is not None and name:
            return {kind: name}
        return {} if self._tab == "play" else {"tab": self._tab}

    def _follow_link(self, action: Action) -> None:
        fields = dict(parse_qsl(action.value))
        if "lang" in fields:
            self.set_lang(language(fields.pop("lang")))
        self._guide.leave()
        self._open_tab(Action("tab", "play"))
        with self.speaking():
            self._open_place(fields)
        self.repaint()

    def _open_place(self, fields: dict[str, str]) -> None:
        if "deal" in fields:
            self._deal(fields.pop("deal"), fields)
            return
        openers: Handlers = {
            **dict.fromkeys((LESSON, COACHED, DRILL), self._open_stop),
            "clarification": self._open_clarification,
            "game": self._open_game,
            "opponent": self._open_opponent,
            "tab": self._open_tab,
        }
        for kind, name in list(fields.items())[:1]:
            openers[one_of(kind, "link", [*openers, "deal"])](Action(kind, name))

    def _open_stop(self, action: Action) -> None:
        self._open_tab(Action("tab", "learn"))
        self._guide.open_in_either_course(action)

    def _open_clarification(self, action: Action) -> None:
        self._open_tab(Action("tab", "ask"))
        own, _ = collection.read_own(self.folder / FAQ_FOLDER, self.voice().lang)
        by_id = {each.id: each for each in (*collection.ours(), *own)}
        found = by_id[one_of(action.value, "clarification", by_id)]
        self.show_guest(ClarificationPresenter(found, self.folder, lang=self.lang))

    def _require_file(self, action: Action) -> None:
        if not action.file_in(self.folder).is_file():
            raise error("site-no-game", value=quoted(action.value))

    def _open_game(self, action: Action) -> None:
        self._require_file(action)
        self._resume(action)

    def _open_opponent(self, action: Action) -> None:
        self._open_tab(Action("tab", "real"))
        self._require_file(action)
        self._real_table.handlers()["resume-opponent"](action)

    def _deal(self, variant: str, choices: Mapping[str, str]) -> None:
        """The other fields of the link fill in the form for a new game, which stays open if one is refused."""
        form = self._choose_game(Action("choose", variant))
        handlers = form.handlers()
        for name, value in choices.items():
            handlers[one_of(name, "link", handlers)](Action(name, value))
        self._start(form)

    # Files

    def _is_visitors(self, file: Path) -> bool:
        return changed_at(file).timestamp() != AS_PUBLISHED

    def _may_be_last_game(self, game: SavedGame) -> bool:
        return self._is_visitors(game.path)

    def _more_buttons(self, game: SavedGame, say: Voice) -> Html:
        return button(say("site.download"), "download", game.path.name)

    def _list(self, say: Voice) -> Html:
        if self._tab != "games":
            return super()._list(say)
        has_progress = (self.folder / progress.FILE).is_file()
        tools = [
            tag("label.button.load", say("site.load"), tag("input.unseen", type="file", accept=".json")),
            button(say("site.download-progress"), "download", progress.FILE, disabled=not has_progress),
            button(say("site.download-all"), "download-all"),
        ]
        return join(tag("div.line.files", tools, tag("small", say("site.kept-here"))), super()._list(say))

    def _download(self, action: Action) -> None:
        self._hand_over(action.value, read_bytes(action.file_in(self.folder)))

    def _download_all(self, _: Action) -> None:
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
            for file in files_under(self.folder):
                packed.write(file, file.relative_to(self.folder))
        self._hand_over(_ALL_FILES, data.getvalue())

    def _hand_over(self, name: str, content: bytes) -> None:
        for listener in self.on_download:
            listener(name, content)

    def _load(self, action: Action) -> None:
        """The host has put the visitor's file at the path that the action names. No saved game is replaced."""
        source = Path(action.value)
        try:
            records.read(source, self.voice().lang)
        except EthyriaError as problem:
            raise EthyriaError(str(problem).replace(str(source), source.name)) from None
        wanted = self.folder / f"{source.stem.lstrip('.~') or 'game'}.json"
        target = numbered(wanted, claim_file(wanted))
        write_file(target, read_bytes(source))
        self._resume(Action("resume", target.name))
