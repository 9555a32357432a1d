"""`ScoreSheet`: a score, item by item."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import traitlets

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.words import Voice, capital, numeral
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.output.prose import cited
from ethyria_nb.views.base.widget import Action, Page
from ethyria_nb.views.position.position_widget import PositionWidget
from ethyria_nb.views.table.linked import Linked


def score_table(tally: Tally, say: Voice, *, live: bool = True, pointable: bool = False) -> Html:
    rows = []
    for n, item in enumerate(tally):
        points = pointable and bool(item.spots)
        cells = (
            tag("td.points", numeral(item.points, signed=True)),
            tag("td", capital(say(item.what.key, **item.what.data))),
            tag("td", cited(item.rule) if live else item.rule),
        )
        rows.append(tag("tr", cells, data_point=n if points else None, tabindex=0 if points else None))
    head = tag("tr", (tag("th", say(f"ui.{column}"), scope="col") for column in ("points", "for-what", "rule")))
    total = tag("tr.total", tag("td.points", numeral(tally.total)), tag("td", say("ui.total"), colspan=2))
    return tag("table.sheet", head, rows, total)


def player_tabs(scores: list[int], chosen: int, say: Voice) -> list[Html]:
    return [
        button(say("ui.player-score", player=n, score=score), "player", n, aria_pressed=str(n == chosen).lower())
        for n, score in enumerate(scores if len(scores) > 1 else (), 1)
    ]


class ScoreSheet(PositionWidget):
    """The breakdown of a table's position, a game or a kingdom. Pointing at a row lights the cards that earned it.

    >>> import ethyria_nb as eth
    >>> eth.ScoreSheet(eth.Kingdom("EOF/???"))
    ScoreSheet(score=2)

    They light up on the table that it follows, or else in a picture of its own. `source` and `player`
    are traits, and `pointed` holds the names of the lit cards.
    """

    player = traitlets.Any(None, help="Whose score is shown. None is the viewer, or player 1.")
    pointed = traitlets.Tuple((), help="The cards of the row that the user points at.")

    def __init__(
        self,
        source: object,
        player: int | None = None,
        *,
        viewer: int | None = None,
        reveal: bool | None = None,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        super().__init__(source, viewer, reveal, lang, keywords, player=player)

    def __repr__(self) -> str:
        return f"ScoreSheet(score={self._tallies(live=False)[self._seat() - 1].total})"

    def _seats(self) -> int:
        return self._desk.place.ply.origin.variant.seats if self._desk else 1

    def _seat(self) -> int:
        return int(self.player) if self.player and self.player <= self._seats() else self._home()

    @traitlets.validate("player")
    def _check_player(self, proposal: Any) -> int | None:
        with self._speaking():
            return None if proposal["value"] is None else whole_number(proposal["value"], "player", 1, self._seats())

    @traitlets.observe("player")
    def _player_changed(self, _: object) -> None:
        self._refresh()

    def _refresh(self) -> None:
        self.pointed = ()
        super()._refresh()

    def _tallies(self, *, live: bool) -> list[Tally]:
        if not self._desk:
            return [self.source._tally()]
        sight, tallies = self._sight(self._desk, live=live), [Tally() for _ in range(self._seats())]
        for seat, tally in enumerate(tallies, 1):
            sight.variant.tally(sight.state, seat, tally)
        return tallies

    def _still(self) -> dict[str, str]:
        return {"text/html": score_table(self._tallies(live=False)[self._seat() - 1], self._voice(), live=False)}

    def _page(self, say: Voice) -> Page:
        tallies, seat = self._tallies(live=True), self._seat()
        tabs = player_tabs([tally.total for tally in tallies], seat, say)
        regions = {"alert": self._banner(), "bar": tag("div.bar", tabs) if tabs else Html()}
        if not isinstance(self.source, Linked):
            marks.highlight(canvas := self._canvas(live=True), self.pointed, seat)
            regions["board"] = Html(canvas.svg())
        regions["sheet"] = tag("div.padded", score_table(tallies[seat - 1], say, pointable=True))
        return Page(regions, self._where())

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        return {**super()._actions(), "point": self._point, "player": lambda a: setattr(self, "player", a.number)}

    def _point(self, action: Action) -> None:
        tally = self._tallies(live=True)[self._seat() - 1]
        on_row = action.value and action.at == self._where()["at"] and action.number < len(tally)
        self.pointed = tally[action.number].spots if on_row else ()
        if self._desk:
            self._desk.lit = self._seat(), self.pointed
            self._desk.repaint()
