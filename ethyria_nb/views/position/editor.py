"""`Editor`: an Ethyria position, built by clicking."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, suppress
from typing import TYPE_CHECKING, Any

import traitlets

from ethyria_nb.core.base.arguments import language, whole_number
from ethyria_nb.core.base.errors import EthyriaError, error, quoted, speaking
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Html, button, select, tag
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.game import Game, new_game
from ethyria_nb.core.output import frames, picture
from ethyria_nb.core.output.python_code import new_game_call
from ethyria_nb.ethyria import Kingdom
from ethyria_nb.ethyria.board.cards import BASE_TEXTS, KINDS
from ethyria_nb.ethyria.editor.draft import EDITABLE, Draft
from ethyria_nb.ethyria.editor.drawing import draw_draft
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.widget import Action, Page
from ethyria_nb.views.position.score_sheet import player_tabs, score_table
from ethyria_nb.views.table.presenters.table_host import Host
from ethyria_nb.views.table.table import Table

if TYPE_CHECKING:
    import pandas as pd


def _first_draft(source: object, variant: object, players: object) -> Draft:
    if isinstance(game := source.game if isinstance(source, Table) else source, Game):
        sight = game._sight()
        return Draft.of(sight.variant, sight.state)
    if not isinstance(source, Kingdom | str | None):
        raise error("not-a-position", value=quoted(source))
    draft = Draft.blank(variant, players)
    return draft if source is None else draft.with_kingdom(Kingdom(source)._grid)


class Editor(Host):
    """Build a position by clicking, with its score and Legends live. It also scores a game on a real table.

    >>> import ethyria_nb as eth
    >>> editor = eth.Editor("????/EOF?/????/????")
    >>> editor.score(1), editor.setup["kingdoms"][0]
    (2, '????/EOF?/????/????')

    It starts empty, from a kingdom, or from what lies open in a game or on a table. `setup` is a trait
    to read and observe. "Play from here" puts the game on that table, or else on a new one, `table`.
    """

    setup = traitlets.Dict(read_only=True, help="The position, as `setup=` takes it.")

    def __init__(
        self,
        source: object = None,
        *,
        variant: str = "ethyria",
        players: int | None = None,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        with speaking(BASE_TEXTS, language(lang)):
            self._draft = _first_draft(source, variant, players)
        self._earlier: list[Draft] = []
        self._linked = isinstance(source, Table)
        self.table = source if isinstance(source, Table) else None
        self._brush, self._seat, self._code, self._playing = self._draft.brushes[0], 1, False, False
        super().__init__(keywords, lang=lang)
        self.set_trait("setup", self._draft.setup())
        self._paint()

    def __repr__(self) -> str:
        return f"Editor({self.variant!r})"

    @locked
    def close(self) -> None:
        if (table := getattr(self, "table", None)) and not self._linked:
            table.close()
        super().close()

    @property
    def variant(self) -> str:
        return self._draft.rules.name

    def _voice(self) -> Voice:
        return Voice(self._draft.rules.texts, self.lang)

    def _speaking(self) -> AbstractContextManager[None]:
        return speaking(self._draft.rules.texts, self.lang)

    def _player(self, player: int) -> int:
        with self._speaking():
            return whole_number(player, "player", 1, len(self._draft.kingdoms))

    def _tally(self, player: int) -> Tally:
        with self._speaking():
            return self._draft.tally(self._player(player))

    @locked
    def score(self, player: int = 1) -> int:
        """The player's score, with the Legends that they hold."""
        return self._tally(player).total

    @locked
    def breakdown(self, player: int = 1, *, lang: str | None = None) -> pd.DataFrame:
        return frames.breakdown(self._tally(player), Voice(self._draft.rules.texts, language(lang) or self.lang))

    @locked
    def kingdom(self, player: int = 1) -> Kingdom:
        return Kingdom(str(self._draft.kingdoms[self._player(player) - 1]), lang=self.lang)

    @locked
    def play(self, seed: int | None = None) -> None:
        """Start a game from the position, on `table`. The seed deals the hidden cards."""
        game = new_game(self.variant, seed=seed, setup=self._draft.setup(), rulings=self._draft.rules.rulings)
        self._open_table(game)
        self._playing = not self._linked
        self._paint()

    # The page

    def _change(self, draft: Draft, *, undoable: bool = True) -> None:
        self._earlier += [self._draft] if undoable else []
        self._draft, self._seat = draft, min(self._seat, len(draft.kingdoms))
        self._brush = self._brush if self._brush in draft.brushes else draft.brushes[0]
        self.set_trait("setup", draft.setup())

    def _canvas(self, *, live: bool) -> Canvas:
        say = self._voice()
        draw_draft(canvas := Canvas(say, say("editor.title"), live=live), self._draft, self._seat, self._brush)
        return canvas

    def _still(self) -> dict[str, str]:
        return picture.bundle(self._canvas(live=False))

    def _bar(self, say: Voice) -> Html:
        draft, counts = self._draft, self._draft.rules.player_counts
        names = {name: capital(Voice(Draft.blank(name).rules.texts, say.lang).word(name)) for name in EDITABLE}
        seats = {str(n): str(n) for n in range(1, len(draft.kingdoms) + 1)}
        several = (
            select(say("editor.players"), "players", {str(n): str(n) for n in counts}, str(len(draft.kingdoms))),
            select(say("editor.to-move"), "mover", seats, str(draft.player)),
        )
        return tag(
            "div.bar",
            select(say("editor.game"), "variant", names, self.variant),
            several if len(counts) > 1 else None,
            button(say("editor.undo"), "revert", disabled=not self._earlier),
            button(say("editor.clear"), "clear"),
            button(say("ui.code"), "show-code", aria_expanded=str(self._code).lower()),
            button(say("editor.play"), "start"),
            self._language_button(say),
        )

    def _page(self, say: Voice) -> Page:
        if self._playing and self.table:
            return self._table_page(self.table, say("editor.back"))
        draft, tallies = self._draft, []
        with suppress(EthyriaError):  # `problem` says why
            tallies = [draft.tally(player) for player in range(1, len(draft.kingdoms) + 1)]
        tally = tallies[self._seat - 1] if tallies else None
        points = say("label.points", points=tally.total) if tally is not None else ""
        problem = draft.problem(say.lang)
        status = self._alert() or (tag("p.alert", problem) if problem else tag("p", say("editor.how")))
        tabs = player_tabs([t.total for t in tallies], self._seat, say) or tag("p.total", points)
        code = [tag("pre", self._script(), tabindex=0), button(say("ui.copy"), "copy")] if self._code else None
        regions = {
            "bar": self._bar(say),
            "code": tag("div.drawer", code) if code else Html(),
            "tabs": tag("div.bar", tabs, tag("div.status", status)),
            "board": Html(self._canvas(live=True).svg()),
            "sheet": tag("div.padded", score_table(tally, say)) if tally else Html(),
        }
        return Page(regions, {"at": f"{self._seat}/{len(self._earlier)}", "keys": "", "forward": 0}, problem or points)

    def _script(self) -> str:
        return new_game_call(self._draft.rules, {"setup": self._draft.setup()})

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        shared = super()._actions()
        if self._playing and self.table:
            return shared
        draft = self._draft
        return {
            **shared,
            "spot": self._click,
            "player": lambda action: setattr(self, "_seat", self._player(action.number)),
            "mover": lambda action: self._change(draft._replace(player=self._player(action.number))),
            "players": lambda action: self._change(draft.for_players(action.number)),
            "variant": lambda action: self._change(Draft.blank(action.value)),
            "clear": lambda _: self._change(Draft.blank(self.variant, len(draft.kingdoms))),
            "revert": lambda _: self._change(self._earlier.pop() if self._earlier else draft, undoable=False),
            "show-code": lambda _: setattr(self, "_code", not self._code),
            "start": lambda _: self.play(),
        }

    def _click(self, action: Action) -> None:
        draft, name = self._draft, action.value
        square = draft.kingdoms[0].shape.numbers.get(name)
        with self._speaking():
            if name.removeprefix("brush:") in draft.brushes:
                self._brush = name.removeprefix("brush:")
            elif square is not None:
                self._change(draft.painted(self._seat, square, self._brush))
            elif name in draft.rules.legends:
                self._change(draft.with_legend(self._seat, name))
            elif name == "discard" and draft.rules.discard_key == name:
                lays = self._brush in KINDS and self._brush != draft.discard
                self._change(draft._replace(discard=self._brush if lays else ""))
            else:
                raise error("stale-click")
