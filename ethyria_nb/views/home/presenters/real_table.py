"""The tab for a game on a real table, and the tools that it opens."""

from __future__ import annotations

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.core.engine.registry import VARIANTS, VariantClass, find_variant
from ethyria_nb.core.game import Game
from ethyria_nb.core.storage.files import claim_file, make_folder, numbered
from ethyria_nb.core.storage.house_rules import kept_house_rules
from ethyria_nb.paladins.cards.saving import owners_cards
from ethyria_nb.paladins.companion.companion import solo_rules
from ethyria_nb.paladins.companion.files import KeptGame, read_game
from ethyria_nb.paladins.variant import Paladins
from ethyria_nb.views.ask.presenters.occasion import HOUSE_RULES_FILE
from ethyria_nb.views.base.presenters.action import Action, Handlers, read_number
from ethyria_nb.views.base.presenters.covers import cover, title_of
from ethyria_nb.views.base.presenters.host import HostPresenter
from ethyria_nb.views.base.presenters.presenter import Presenter
from ethyria_nb.views.home.presenters.opponents import FILE_PREFIX, GAMES_AT_FIRST, opponents
from ethyria_nb.views.opponent.presenters.opponent import OpponentPresenter
from ethyria_nb.views.position.presenters.editor import EditorPresenter
from ethyria_nb.views.position.presenters.score_pad import ScorePadPresenter
from ethyria_nb.views.table.presenters.table import TablePresenter

_GAMES_AT_A_TIME = 10


class RealTable:
    def __init__(self, host: HostPresenter, folder: Path, make_table: Callable[[Game], TablePresenter]) -> None:
        self._make_table = make_table
        self._host = host
        self._folder = folder
        self._tools: dict[Action, Presenter] = {}
        """By the click that opens it. Each is kept, so that going home loses nothing that was entered."""
        self._opponent: OpponentPresenter | None = None
        self._games_shown = GAMES_AT_FIRST

    def close(self) -> None:
        for tool in self._tools.values():
            tool.close()

    # What it shows

    def page(self, say: Voice) -> Html:
        rows = [_tools_for(variant, say) for variant in VARIANTS.values()]
        heading = tag("div.line.heading", tag("h3", say("home.real.tools")), tag("small", say("home.real.tools-text")))
        return join(opponents(self._folder, self._games_shown, say), heading, rows)

    # Actions

    def handlers(self) -> Handlers:
        return {
            "opponent": self._new_opponent,
            "resume-opponent": self._resume_opponent,
            "more-opponents": self._show_more_games,
            "editor": partial(self._open, self._editor),
            "score-pad": partial(self._open, self._score_pad),
        }

    def _show_more_games(self, _: Action) -> None:
        self._games_shown += _GAMES_AT_A_TIME

    def _new_opponent(self, action: Action) -> None:
        name, _, difficulty = action.value.partition(" ")
        rules = solo_rules(name, difficulty)
        house_rules = kept_house_rules(self._folder / HOUSE_RULES_FILE, self._host.lang).for_game(type(rules))
        make_folder(self._folder)
        path = self._folder / f"{FILE_PREFIX}{rules.name}-{datetime.now(UTC).astimezone():%Y-%m-%d}.toml"
        path = numbered(path, claim_file(path))
        self._show(OpponentPresenter.open(rules.name, difficulty, path, rulings=house_rules.rulings))

    def _resume_opponent(self, action: Action) -> None:
        path = action.file_in(self._folder)
        file = KeptGame(path)
        last = self._opponent
        if last and last.file and last.file.path.real == file.path.real and last.file.is_untouched():
            self._show(last)  # with its ticks and its score pad
        else:
            game, real_schemes = read_game(path, self._host.lang)
            self._show(OpponentPresenter(game, file, real_schemes=real_schemes))

    def _show(self, opponent: OpponentPresenter) -> None:
        self._opponent = opponent
        opponent.set_lang(self._host.lang)
        self._host.show_guest(opponent)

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
        kind = find_variant(variant)
        house = kept_house_rules(self._folder / HOUSE_RULES_FILE, lang).for_game(kind)
        cards = owners_cards(self._folder, kind.option_names).get("cards")
        return ScorePadPresenter(variant, players=read_number(players), rulings=house.rulings, cards=cards, lang=lang)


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
