"""What an editor shows: its menus, a tab for each seat, the position, and beside it the score."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ethyria_nb.core.base.errors import EthyriaError, speaking
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Html, button, select, tag
from ethyria_nb.core.engine.editing import TABLE, Draft
from ethyria_nb.core.engine.registry import VARIANTS
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.engine.variant import Variant
from ethyria_nb.views.base.presenters.covers import title_of
from ethyria_nb.views.base.presenters.page import Page, PageData
from ethyria_nb.views.base.presenters.parts import alert, aria_flag, language_buttons, number_menu
from ethyria_nb.views.position.presenters.fields import Address, FieldsPage
from ethyria_nb.views.position.presenters.scores import player_tab, score_table


@dataclass(frozen=True)
class EditorPage:
    games: Sequence[str]
    variant: Variant[Any]
    draft: Draft
    seat: int
    section: str
    brush: str
    say: Voice
    message: str
    code: str
    """It is empty while its drawer is closed."""
    changes: int
    """How many can be undone."""
    has_game: bool
    refusals: Mapping[Address, int]

    def build(self) -> Page:
        fields = self._fields()
        is_painted = bool(self.draft.brushes)
        regions = {
            "bar": self._bar(),
            "tabs": tag("div.bar", self._seat_tabs(), tag("div.status", self._status())),
            "board": Html(self.canvas(live=True).svg())
            if is_painted
            else tag("div.forms", self._section_tabs(), fields),
            "fields": fields if is_painted else Html(),
            "sheet": self.sheet(live=True),
            "ways-on": self._ways_on(),
            "code": self._code_drawer(),
        }
        data: PageData = {"at": f"{self.seat}/{self.changes}", "keys": "", "forward": 0, "tick": 0, "scoring": "editor"}
        return Page(regions, data, self._problem or self._tab_label(self.seat))

    @cached_property
    def _problem(self) -> str:
        try:
            with speaking(self.variant.texts, self.say.lang):
                self.draft.check()
        except EthyriaError as problem:
            return str(problem)
        return ""

    @cached_property
    def _tallies(self) -> list[Tally]:
        """There are none for a position that cannot be scored. `_problem` says why."""
        try:
            return [self.draft.tally(seat) for seat in range(1, self.variant.seats + 1)]
        except EthyriaError:
            return []

    # Above the position

    def _bar(self) -> Html:
        say = self.say
        variant = self.variant
        games = {name: title_of(VARIANTS[name], say.lang) for name in self.games}
        menus = [tag("strong.game-title", title_of(type(variant), say.lang))]
        if len(games) > 1:
            menus = [select(say("editor.game"), "variant", games, variant.name)]
        if len(variant.player_counts) > 1:
            menus.append(number_menu(say("editor.players"), "players", sorted(variant.player_counts), variant.players))
        if level := variant.options.get("difficulty"):
            menus.append(select(say("editor.difficulty"), "difficulty", variant._difficulties(say), level))
        return tag(
            "div.bar",
            menus,
            tag("span.spring"),
            button(say("editor.undo"), "revert", disabled=not self.changes),
            button(say("editor.clear"), "clear"),
            language_buttons(say),
        )

    def _tab_label(self, seat: int) -> str:
        if seat == TABLE:
            return self.say("editor.table")
        name = self.variant._seat_name(seat, self.say)
        if not self._tallies:
            return capital(name)
        return capital(self.say("editor.tab", who=name, score=self._tallies[seat - 1].total))

    def _seat_tabs(self) -> list[Html]:
        """One player alone needs none."""
        seats = [seat for seat in range(self.variant.seats + 1) if self.draft.sections(seat, self.say)]
        if len(seats) == 1:
            return []
        return [player_tab(self._tab_label(seat), seat, self.seat) for seat in seats]

    def _status(self) -> Html:
        if self.message:
            return alert(self.message)
        if self._problem:
            return tag("p.alert", self._problem)
        return tag("p", self.say("editor.how"))

    # The position

    def canvas(self, *, live: bool) -> Canvas:
        canvas = Canvas(self.say, self.say("editor.title"), live=live)
        self.draft.draw(canvas, self.seat, self.brush)
        return canvas

    def _section_tabs(self) -> Html:
        tabs = [
            button(title, "section", name, aria_pressed=aria_flag(name == self.section))
            for name, title in self.draft.sections(self.seat, self.say).items()
        ]
        return tag("div.bar", tabs)

    def _fields(self) -> Html:
        section = self.draft.fields(self.seat, self.section, self.say)
        if not section:
            return Html()
        return FieldsPage(self.seat, self.section, self.say, self.refusals).markup(section)

    # Beside it

    def sheet(self, *, live: bool) -> Html:
        """The table has no score, so its tab shows the first player's."""
        if not self._tallies:
            return Html()
        seat = self.seat or 1
        table = score_table(self._tallies[seat - 1], self.say, live=live)
        if self.variant.seats == 1:
            return table
        return tag("div", tag("p.whose", capital(self.variant._seat_name(seat, self.say))), table)

    def _ways_on(self) -> Html:
        say = self.say
        buttons = [
            button(say("editor.ask"), "ask", title=say("ui.ask")),
            button(say("ui.code"), "show-code", aria_expanded=aria_flag(bool(self.code))),
            button(say("editor.play"), "start", kind="button.chief"),
            button(say("editor.play-box"), "start-box", title=say("editor.play-box-tip")),
        ]
        if self.has_game:
            buttons.append(button(say("editor.resume"), "resume-game"))
        return tag("div.ways-on", buttons)

    def _code_drawer(self) -> Html:
        if not self.code:
            return Html()
        return tag("div.drawer", tag("pre", self.code, tabindex=0), button(self.say("ui.copy"), "copy"))
