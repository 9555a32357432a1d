"""A first game with a coach beside the board."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from ethyria_nb.core.base.arguments import language, one_of
from ethyria_nb.core.base.errors import error, speaking
from ethyria_nb.core.base.moves import Refusal
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.game import new_game
from ethyria_nb.core.storage.files import FilePath, FixedPath, make_folder
from ethyria_nb.study.lessons.coaching import LEARNER, Coach, coached_games, last_decision, missed_chance
from ethyria_nb.study.lessons.progress import Attempt, Diary, now
from ethyria_nb.study.lessons.steps import ILLEGAL, RIGHT, WRONG
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.lessons.presenters.coached_page import CoachedPage
from ethyria_nb.views.table.presenters.table import TablePresenter
from ethyria_nb.views.table.presenters.table_page import TablePage

_GAMES_FOLDER = "coached"


class CoachedPresenter(TablePresenter):
    """A fresh deal, or the one that the learner left. It is saved in a folder beside the file `progress`."""

    def __init__(self, variant: str, *, progress: FilePath | None, lang: str | None = None) -> None:
        self.open_lesson: Callable[[str], None] | None = None
        self.on_finished: Callable[[], None] | None = None
        self._coach = Coach()
        self._note_number: int | None = None
        """The note that the learner has turned to. With None, it is the first new one."""
        self._refused_rule = ""
        with speaking((), language(lang)):
            settings = coached_games()[one_of(variant, "variant", coached_games())]
            path = None if progress is None else FixedPath(progress)
            self.diary = Diary(path, lang)
            folder = Path(path.real).parent if path else Path()
            autosave = None
            if path is not None:
                make_folder(folder / _GAMES_FOLDER)
                autosave = folder / _GAMES_FOLDER / f"{variant}.json"
        bots = dict(enumerate(settings.get("bots", ()), LEARNER + 1))
        super().__init__(new_game(variant, **settings.get("options", {})), autosave, bots=bots, lang=lang)
        self.folder = folder

    def _record(self, step: str, outcome: str, rule: str = "") -> None:
        self.diary.sync(self.lang, Attempt(now(), f"coached:{self.game.variant}", step, outcome, rule=rule))

    def play(self, *moves: str, at: int | None = None) -> None:
        super().play(*moves, at=at)
        if moves and (chance := missed_chance(self.cursor.ply)):
            self._record("move", WRONG, chance.rule)
        if self.cursor.ply.over:
            self._record("game", RIGHT)

    def _refuse(self, refused: Refusal) -> None:
        super()._refuse(refused)
        self._refused_rule = refused.rule
        self._record("move", ILLEGAL, refused.rule)

    def refresh(self) -> None:
        self._note_number = None
        super().refresh()

    # What it shows

    def _table_page(self, say: Voice) -> TablePage:
        table = super()._table_page(say)
        ply = self.cursor.ply
        decision = last_decision(ply)
        return CoachedPage(
            **vars(table),
            notes=self._coach.notes(ply),
            new_from_step=decision.step if decision else 0,
            note_number=self._note_number,
            chance=missed_chance(ply),
            refused_rule=self._refused_rule if self.message else "",
            has_lessons=self.open_lesson is not None,
            can_go_on=self.on_finished is not None,
        )

    # Actions

    def handle(self, action: Action) -> None:
        self._refused_rule = ""
        super().handle(action)

    def handlers(self) -> Handlers:
        return {
            "coach-note": self._turn_to_note,
            "coach-lesson": self._click_lesson,
            "onward": self._go_on,
            **super().handlers(),
        }

    def _turn_to_note(self, action: Action) -> None:
        self._note_number = action.number

    def _click_lesson(self, action: Action) -> None:
        if self.open_lesson is None:
            raise error("bad-action")
        self.open_lesson(action.value)

    def _go_on(self, _: Action) -> None:
        if self.on_finished is None:
            raise error("bad-action")
        self.on_finished()
