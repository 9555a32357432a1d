"""The state of an editor, what it shows, and what its clicks do."""

from __future__ import annotations

from contextlib import AbstractContextManager

from ethyria_nb.core.base.arguments import language, whole_number
from ethyria_nb.core.base.errors import EthyriaError, error, quoted, speaking
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Html, button, select, tag
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.game import Game, new_game
from ethyria_nb.core.output import picture
from ethyria_nb.core.output.python_code import new_game_call
from ethyria_nb.ethyria import Kingdom
from ethyria_nb.ethyria.board.cards import BASE_TEXTS, KINDS
from ethyria_nb.ethyria.editor.draft import EDITABLE, Draft
from ethyria_nb.ethyria.editor.drawing import draw_draft
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import MimeBundle, Page, PageData
from ethyria_nb.views.base.presenters.parts import alert, aria_flag, language_buttons, number_menu
from ethyria_nb.views.position.presenters.scores import player_tabs, score_table
from ethyria_nb.views.table.presenters.table import TablePresenter
from ethyria_nb.views.table.presenters.table_host import TableHostPresenter


def _first_draft(source: object, variant: object, players: object) -> Draft:
    if isinstance(source, TablePresenter):
        source = source.game
    if isinstance(source, Game):
        visible = source._visible()
        return Draft.of(visible.variant, visible.state)
    if source is None:
        return Draft.blank(variant, players)
    if isinstance(source, Kingdom | str):
        return Draft.blank(variant, players).with_kingdom(Kingdom(source)._grid)
    raise error("not-a-position", value=quoted(source))


class EditorPresenter(TableHostPresenter):
    """`source` is None, a kingdom or its text, a game, or a table's presenter, on which it will then play."""

    def __init__(
        self, source: object = None, *, variant: str = "ethyria", players: int | None = None, lang: str | None = None
    ) -> None:
        with speaking(BASE_TEXTS, language(lang)):
            self.draft = _first_draft(source, variant, players)
        super().__init__(lang, source if isinstance(source, TablePresenter) else None)
        self._earlier_drafts: list[Draft] = []
        self._brush = self.draft.brushes[0]
        """The card or the gem that a click on a square lays."""
        self._shown_player = 1
        self._shows_code = False

    def voice(self) -> Voice:
        return Voice(self.draft.variant.texts, self.lang)

    def speaking(self) -> AbstractContextManager[None]:
        return speaking(self.draft.variant.texts, self.lang)

    # The position

    @property
    def _players(self) -> int:
        return len(self.draft.kingdoms)

    def _check_player(self, player: object) -> int:
        with self.speaking():
            return whole_number(player, "player", 1, self._players)

    def tally(self, player: int) -> Tally:
        with self.speaking():
            return self.draft.tally(self._check_player(player))

    def kingdom(self, player: int) -> Kingdom:
        grid = self.draft.kingdoms[self._check_player(player) - 1]
        return Kingdom(str(grid), lang=self.lang)

    def code(self) -> str:
        """The Python that starts a game from the position."""
        return new_game_call(self.draft.variant, {"setup": self.draft.setup()})

    def play(self, seed: int | None = None) -> None:
        """A table that was given is on the page already. Its own table takes the editor's place."""
        variant = self.draft.variant
        options = variant.plain_options(defaults=False)
        game = new_game(variant.name, seed=seed, setup=self.draft.setup(), rulings=variant.rulings, **options)
        table = self.put_on_table(game)
        self.show_guest(table if self.owns_table else None)

    def _change(self, draft: Draft) -> None:
        self._earlier_drafts.append(self.draft)
        self._show(draft)

    def _show(self, draft: Draft) -> None:
        self.draft = draft
        self._shown_player = min(self._shown_player, self._players)
        if self._brush not in draft.brushes:
            self._brush = draft.brushes[0]
        self.repaint()
        self.publish(setup=draft.setup())

    # What it shows

    def still(self) -> MimeBundle:
        return picture.bundle(self._canvas(live=False))

    def way_back(self, say: Voice) -> str:
        return say("editor.back")

    def own_page(self, say: Voice) -> Page:
        problem = self.draft.problem(say.lang)
        tallies = self._tallies()
        points = ""
        sheet = Html()
        if tallies:
            tally = tallies[self._shown_player - 1]
            points = say("label.points", points=tally.total)
            if tally:
                sheet = tag("div.padded", score_table(tally, say))
        tabs = player_tabs(tallies, self._shown_player, say) or [tag("p.total", points)]
        regions = {
            "bar": self._bar(say),
            "code": self._code_drawer(say),
            "tabs": tag("div.bar", tabs, tag("div.status", self._status(problem, say))),
            "board": Html(self._canvas(live=True).svg()),
            "sheet": sheet,
        }
        data: PageData = {"at": f"{self._shown_player}/{len(self._earlier_drafts)}", "keys": "", "forward": 0}
        return Page(regions, data, problem or points)

    def _tallies(self) -> list[Tally]:
        """There are none for a position that cannot be scored. The draft's `problem` says why."""
        try:
            return [self.draft.tally(player) for player in range(1, self._players + 1)]
        except EthyriaError:
            return []

    def _canvas(self, *, live: bool) -> Canvas:
        say = self.voice()
        canvas = Canvas(say, say("editor.title"), live=live)
        draw_draft(canvas, self.draft, self._shown_player, self._brush)
        return canvas

    def _bar(self, say: Voice) -> Html:
        games = {variant: _name_of_game(variant, say.lang) for variant in EDITABLE}
        return tag(
            "div.bar",
            select(say("editor.game"), "variant", games, self.draft.variant.name),
            self._player_menus(say),
            button(say("editor.undo"), "revert", disabled=not self._earlier_drafts),
            button(say("editor.clear"), "clear"),
            button(say("ui.code"), "show-code", aria_expanded=aria_flag(self._shows_code)),
            button(say("editor.play"), "start"),
            language_buttons(say),
        )

    def _player_menus(self, say: Voice) -> list[Html]:
        counts = self.draft.variant.player_counts
        if len(counts) == 1:
            return []
        return [
            number_menu(say("editor.players"), "players", counts, self._players),
            number_menu(say("editor.to-move"), "mover", range(1, self._players + 1), self.draft.player),
        ]

    def _code_drawer(self, say: Voice) -> Html:
        if not self._shows_code:
            return Html()
        return tag("div.drawer", tag("pre", self.code(), tabindex=0), button(say("ui.copy"), "copy"))

    def _status(self, problem: str, say: Voice) -> Html:
        if self.message:
            return alert(self.message)
        if problem:
            return tag("p.alert", problem)
        return tag("p", say("editor.how"))

    # Actions

    def own_handlers(self) -> Handlers:
        return {
            "spot": self._click_spot,
            "player": self._show_player,
            "mover": self._choose_mover,
            "players": lambda action: self._change(self.draft.for_players(action.number)),
            "variant": lambda action: self._change(Draft.blank(action.value)),
            "clear": lambda _: self._change(Draft.blank(self.draft.variant.name, self._players)),
            "revert": self._undo,
            "show-code": self._toggle_code,
            "start": lambda _: self.play(),
        }

    def _click_spot(self, action: Action) -> None:
        draft = self.draft
        spot = action.value
        brush = spot.removeprefix("brush:")
        square = draft.kingdoms[0].shape.numbers.get(spot)
        with self.speaking():
            if brush in draft.brushes:
                self._brush = brush
            elif square is not None:
                self._change(draft.painted(self._shown_player, square, self._brush))
            elif spot in draft.components.legends:
                self._change(draft.with_legend(self._shown_player, spot))
            elif spot == "discard" and draft.components.has_discard_pile:
                self._paint_discard()
            else:
                raise error("stale-click")

    def _paint_discard(self) -> None:
        """A second click with the same card empties the pile."""
        lays_card = self._brush in KINDS and self._brush != self.draft.discard
        self._change(self.draft._replace(discard=self._brush if lays_card else ""))

    def _show_player(self, action: Action) -> None:
        self._shown_player = self._check_player(action.number)

    def _choose_mover(self, action: Action) -> None:
        self._change(self.draft._replace(player=self._check_player(action.number)))

    def _undo(self, _: Action) -> None:
        if self._earlier_drafts:
            self._show(self._earlier_drafts.pop())

    def _toggle_code(self, _: Action) -> None:
        self._shows_code = not self._shows_code


def _name_of_game(variant: str, lang: str) -> str:
    say = Voice(Draft.blank(variant).variant.texts, lang)
    return capital(say.word(variant))
