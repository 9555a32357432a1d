"""The tab for a game on a real table, and the tools that it opens."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.core.engine.registry import VARIANTS, VariantClass, find_variant
from ethyria_nb.core.game import Game
from ethyria_nb.core.storage.house_rules import kept_house_rules
from ethyria_nb.paladins.variant import Paladins
from ethyria_nb.views.ask.presenters.occasion import HOUSE_RULES_FILE
from ethyria_nb.views.base.presenters.action import Action, Handlers, read_number
from ethyria_nb.views.base.presenters.covers import cover, title_of
from ethyria_nb.views.base.presenters.host import HostPresenter
from ethyria_nb.views.base.presenters.presenter import Presenter
from ethyria_nb.views.position.presenters.editor import EditorPresenter
from ethyria_nb.views.position.presenters.score_pad import ScorePadPresenter
from ethyria_nb.views.table.presenters.table import TablePresenter


class RealTable:
    def __init__(self, host: HostPresenter, folder: Path, make_table: Callable[[Game], TablePresenter]) -> None:
        self._make_table = make_table
        self._host = host
        self._folder = folder
        self._tools: dict[Action, Presenter] = {}
        """By the click that opens it. Each is kept, so that going home loses nothing that was entered."""

    def close(self) -> None:
        for tool in self._tools.values():
            tool.close()

    # What it shows

    def page(self, say: Voice) -> Html:
        rows = [_tools_for(variant, say) for variant in VARIANTS.values()]
        return join(tag("h3", say("home.real.tools")), tag("small", say("home.real.tools-text")), rows)

    # Actions

    def handlers(self) -> Handlers:
        return {"editor": partial(self._open, self._editor), "score-pad": partial(self._open, self._score_pad)}

    def _open(self, make: Callable[[str], Presenter], action: Action) -> None:
        click = Action(action.do, action.value)
        if click not in self._tools:
            self._tools[click] = make(action.value)
        self._tools[click].set_lang(self._host.lang)
        self._host.show_guest(self._tools[click])

    def _editor(self, variant: str) -> Presenter:
        editor = EditorPresenter(variant=variant, folder=self._folder, lang=self._host.lang)
        editor.games = [editor.variant.name]
        editor.make_table = self._make_table
        return editor

    def _score_pad(self, value: str) -> Presenter:
        variant, _, players = value.partition(" ")
        lang = self._host.lang
        house = kept_house_rules(self._folder / HOUSE_RULES_FILE, lang).for_game(find_variant(variant))
        return ScorePadPresenter(variant, players=read_number(players), rulings=house.rulings, lang=lang)


def _tools_for(variant: VariantClass, say: Voice) -> Html:
    pads = None
    if issubclass(variant, Paladins):
        counts = [
            button(count, "score-pad", f"{variant.name} {count}", aria_label=say("home.real.pad-for", n=count))
            for count in sorted(variant.player_counts)
        ]
        pads = tag("div.line", say("home.real.pad"), counts)
    return tag(
        "div.saved.tools",
        cover(variant),
        tag("p", tag("strong", title_of(variant, say.lang))),
        pads,
        button(say("home.real.editor"), "editor", variant.name) if variant._editable else None,
        button(say("home.real.box"), "own-box", variant.name),
    )
