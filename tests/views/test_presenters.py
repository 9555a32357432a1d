"""Presenters work with no widget, and one can be shown inside another."""

import subprocess
import sys

import pytest

from ethyria_nb.core.drawing.markup import tag
from ethyria_nb.study.clarifications import collection
from ethyria_nb.views.base.presenters.action import Action
from ethyria_nb.views.base.presenters.host import HostPresenter
from ethyria_nb.views.base.presenters.page import Page
from ethyria_nb.views.lessons.presenters.lesson import LessonPresenter
from ethyria_nb.views.reference.presenters.clarification import ClarificationPresenter
from ethyria_nb.views.table.presenters.table import TablePresenter
from tests.helpers import ROOT
from tests.views.page import Shown

WITH_NO_WIDGETS = """
import sys

import ethyria_nb as eth
from ethyria_nb.study.clarifications import collection
from ethyria_nb.views.base.presenters.action import Action
from ethyria_nb.views.lessons.presenters.lesson import LessonPresenter
from ethyria_nb.views.opponent.presenters.opponent import OpponentPresenter
from ethyria_nb.views.position.presenters.board import BoardPresenter
from ethyria_nb.views.position.presenters.editor import EditorPresenter
from ethyria_nb.views.position.presenters.score_pad import ScorePadPresenter
from ethyria_nb.views.position.presenters.score_sheet import ScoreSheetPresenter
from ethyria_nb.views.reference.presenters.clarification import ClarificationPresenter
from ethyria_nb.views.reference.presenters.clarification_form import ClarificationFormPresenter
from ethyria_nb.views.reference.presenters.rule_card import RuleCardPresenter
from ethyria_nb.views.table.presenters.log_view import LogViewPresenter
from ethyria_nb.views.table.presenters.table import TablePresenter
from ethyria_nb.views.table.presenters.timeline import TimelinePresenter


def drive(presenter, *actions):
    for action in actions:
        do, _, value = action.partition(" ")
        presenter.handle(Action(do, value, presenter.screen().data.get("at", "")))
        assert not presenter.screen().alert, (action, presenter.message)
        presenter.still()


table = TablePresenter(eth.new_game("dezanno", seed=5), "game.json")
drive(table, "move arrange PMOE", "hint", "code", "move draw", "undo", "rule DEZ-2")
drive(TablePresenter(eth.new_game("paladins", seed=1, players=2), bots={1: "random"}), "tick")
drive(TimelinePresenter(table), "note Mine", "last", "delete", "restore", "undo")
drive(LogViewPresenter(table), "cites E-TURN-1")
drive(BoardPresenter(table, highlights="a1"), "spot a1")
drive(ScoreSheetPresenter(table), "point 0")
drive(RuleCardPresenter(table), "rule SOLO-3", "case own-discard")
drive(ClarificationFormPresenter(table), "question Why?", "answer Because.", "verb draw", "legal", "save", "entries")
drive(ClarificationPresenter(collection.ours()[0]), "open", "undo", "edit")
drive(EditorPresenter(), "spot a1", "show-code", "start", "move draw", "edit")
drive(ScorePadPresenter(), "silver 7", "player 2")
drive(OpponentPresenter.open("paladins", None, "it.toml"), "input order-attack", "sheet correct", "sheet log", "undo")
drive(LessonPresenter("portals"), *["hint"] * 5, "tick", "next", "restart")
print([name for name in ("anywidget", "ipywidgets", "pandas", "traitlets") if name in sys.modules])
"""


def test_presenters_load_no_widget_library_and_no_pandas(tmp_path):
    script = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{WITH_NO_WIDGETS}"
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.stdout.strip() == "[]", done.stderr


class Hall(HostPresenter):
    """The least that a presenter needs to show others."""

    def own_page(self, say):
        return Page({"hall": tag("p", "Welcome")}, {})

    def own_handlers(self):
        return {}

    def way_back(self, say):
        return "To the hall"


def hall_with(guest):
    hall = Hall()
    hall.show_guest(guest)
    return hall


def click(presenter, do, value=""):
    presenter.handle(Action(do, value, presenter.screen().data.get("at", "")))


def text(screen):
    return Shown("".join(screen.regions.values())).text


def test_a_host_shows_a_table_and_passes_clicks_on(game):
    table = TablePresenter(game)
    hall = hall_with(table)
    click(hall, "move", "draw")
    assert table.game == game.play("draw")
    assert hall.screen().regions["board"] == table.screen().regions["board"]
    click(hall, "edit")
    assert text(hall.screen()) == "Welcome"


def test_a_host_repaints_for_its_guest_and_not_for_one_that_has_left(game):
    table, repaints = TablePresenter(game), []
    hall = hall_with(table)
    hall.on_repaint.append(lambda: repaints.append(table.game.step))
    table.play("draw")
    hall.show_guest(None)
    table.play("place a2")
    assert set(repaints) == {1}


def test_a_host_shows_a_lesson():
    lesson = LessonPresenter("portals", progress=None)
    hall = hall_with(lesson)
    click(hall, "next")
    assert lesson.step_number == hall.screen().data["task"] == 2


def test_the_way_back_from_a_guests_guest_goes_one_step_at_a_time():
    clarification = collection.ours()[0]
    hall = hall_with(ClarificationPresenter(clarification))
    click(hall, "open")
    assert "board" in hall.screen().regions
    click(hall, "edit")
    assert clarification.question.said("en") in text(hall.screen())
    click(hall, "edit")
    assert text(hall.screen()) == "Welcome"


@pytest.mark.parametrize("seat", ["", "1"])
def test_a_host_keeps_its_guests_secrets(toy, seat):
    hall = hall_with(TablePresenter(toy()))
    click(hall, "seat", seat)
    assert hall.shows_secrets() == bool(seat)
