"""Learn, play and explore board games in a Jupyter notebook.

>>> import ethyria_nb as eth
>>> game = eth.new_game("dezanno", seed=7)
>>> game.play(game.legal_moves()[0]).step
1

What `__all__` lists is public, and nothing else is.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ethyria_nb.core.base.arguments import set_language
from ethyria_nb.core.base.errors import EthyriaError, IllegalMove, UnknownMove
from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.contract import check_variant
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.drills import DrillKind, DrillQuestion
from ethyria_nb.core.engine.mind import Mind
from ethyria_nb.core.engine.registry import register
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.engine.variant import Variant
from ethyria_nb.core.game import Game, load, new_game
from ethyria_nb.core.output.reference import rule, rules, rulings
from ethyria_nb.core.storage.house_rules import save_house_rules
from ethyria_nb.ethyria import Kingdom
from ethyria_nb.paladins.card_files import card_values, export_cards
from ethyria_nb.study.analysis.advice import hint, odds
from ethyria_nb.study.analysis.comparing import compare
from ethyria_nb.study.analysis.players import bot
from ethyria_nb.study.analysis.reviewing import review
from ethyria_nb.study.analysis.simulation import replay, simulate
from ethyria_nb.study.analysis.summarizing import summarize
from ethyria_nb.study.analysis.weighing import weigh
from ethyria_nb.study.courses.grading import gradebook
from ethyria_nb.study.drills.kinds import drills
from ethyria_nb.study.lessons.course import attempts, lessons
from ethyria_nb.study.lessons.printing import rules_summary
from ethyria_nb.study.saved_games import games
from ethyria_nb.study.search.asking import ask

import_module(".paladins", __name__)  # it registers its variants

# Widgets are imported on first use, because ipywidgets is slow to load.
_WIDGET_MODULES = {
    "Ask": "ask.ask",
    "Board": "position.board",
    "Clarification": "reference.clarification",
    "ClarificationForm": "reference.clarification_form",
    "Clarifications": "reference.clarifications",
    "Drill": "lessons.drill",
    "Course": "course.course",
    "Editor": "position.editor",
    "Home": "home.home",
    "Lesson": "lessons.lesson",
    "LogView": "table.log_view",
    "Opponent": "opponent.opponent",
    "RuleCard": "reference.rule_card",
    "ScorePad": "position.score_pad",
    "ScoreSheet": "position.score_sheet",
    "Table": "table.table",
    "Timeline": "table.timeline",
}
if TYPE_CHECKING:
    from ethyria_nb.views.ask.ask import Ask
    from ethyria_nb.views.course.course import Course
    from ethyria_nb.views.home.home import Home
    from ethyria_nb.views.lessons.drill import Drill
    from ethyria_nb.views.lessons.lesson import Lesson
    from ethyria_nb.views.opponent.opponent import Opponent
    from ethyria_nb.views.position.board import Board
    from ethyria_nb.views.position.editor import Editor
    from ethyria_nb.views.position.score_pad import ScorePad
    from ethyria_nb.views.position.score_sheet import ScoreSheet
    from ethyria_nb.views.reference.clarification import Clarification
    from ethyria_nb.views.reference.clarification_form import ClarificationForm
    from ethyria_nb.views.reference.clarifications import Clarifications
    from ethyria_nb.views.reference.rule_card import RuleCard
    from ethyria_nb.views.table.log_view import LogView
    from ethyria_nb.views.table.table import Table
    from ethyria_nb.views.table.timeline import Timeline
else:

    def __getattr__(name: str) -> Any:
        if name not in _WIDGET_MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"ethyria_nb.views.{_WIDGET_MODULES[name]}"), name)


__all__ = [
    "Ask",
    "Board",
    "Canvas",
    "Clarification",
    "ClarificationForm",
    "Clarifications",
    "Course",
    "Drill",
    "DrillKind",
    "DrillQuestion",
    "Editor",
    "EthyriaError",
    "Game",
    "Home",
    "IllegalMove",
    "Kingdom",
    "Lesson",
    "LogView",
    "Mind",
    "Move",
    "Opponent",
    "Refusal",
    "RuleCard",
    "ScorePad",
    "ScoreSheet",
    "Setup",
    "Step",
    "Table",
    "Tally",
    "Timeline",
    "UnknownMove",
    "Variant",
    "Voice",
    "ask",
    "attempts",
    "bot",
    "card_values",
    "check_variant",
    "compare",
    "drills",
    "export_cards",
    "games",
    "gradebook",
    "hint",
    "lessons",
    "load",
    "new_game",
    "odds",
    "register",
    "replay",
    "review",
    "rule",
    "rules",
    "rules_summary",
    "rulings",
    "save_house_rules",
    "set_language",
    "simulate",
    "summarize",
    "weigh",
]


def __dir__() -> list[str]:
    return __all__
