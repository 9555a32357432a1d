"""Learn, play and explore board games in a Jupyter notebook.

>>> import ethyria_nb as eth
>>> game = eth.new_game("dezanno", seed=7)
>>> game.play(game.legal_moves()[0]).step
1

What `__all__` lists is public, and nothing else is.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .core.canvas import Canvas
from .core.contract import check_variant
from .core.errors import EthyriaError, IllegalMove, UnknownMove
from .core.game import Game, load, new_game
from .core.houserules import save_house_rules
from .core.mind import Mind
from .core.moves import Move, Refusal
from .core.options import set_language
from .core.reference import rule, rules, rulings
from .core.registry import register
from .core.setup import Setup
from .core.step import Step
from .core.tally import Tally
from .core.variant import Variant
from .core.words import Voice
from .ethyria import Kingdom
from .paladins.cards.export import card_values, export_cards
from .study.advice import hint, odds
from .study.comparing import compare
from .study.course import attempts, lessons
from .study.players import bot
from .study.printing import rules_summary
from .study.reviewing import review
from .study.simulation import replay, simulate
from .study.summarizing import summarize
from .study.weighing import weigh

import_module(".paladins", __name__)  # it registers its variants

# Widgets are imported on first use, because ipywidgets is slow to load.
if TYPE_CHECKING:
    from .views.board import Board
    from .views.clarification import Clarification
    from .views.clarificationform import ClarificationForm
    from .views.clarifications import Clarifications
    from .views.editor import Editor
    from .views.lesson import Lesson
    from .views.logview import LogView
    from .views.rulecard import RuleCard
    from .views.scorepad import ScorePad
    from .views.scoresheet import ScoreSheet
    from .views.table import Table
    from .views.timeline import Timeline
else:

    def __getattr__(name: str) -> Any:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".views.{name.lower()}", __name__), name)


__all__ = [
    "Board",
    "Canvas",
    "Clarification",
    "ClarificationForm",
    "Clarifications",
    "Editor",
    "EthyriaError",
    "Game",
    "IllegalMove",
    "Kingdom",
    "Lesson",
    "LogView",
    "Mind",
    "Move",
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
    "attempts",
    "bot",
    "card_values",
    "check_variant",
    "compare",
    "export_cards",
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
