"""The markup of scores, which the score sheet, the editor and the score pad share."""

from __future__ import annotations

from collections.abc import Sequence

from ethyria_nb.core.base.words import Voice, capital, numeral
from ethyria_nb.core.drawing.markup import Html, button, tag
from ethyria_nb.core.engine.tally import Item, Tally
from ethyria_nb.core.output.prose import cited
from ethyria_nb.views.base.presenters.parts import aria_flag


def score_table(tally: Tally, say: Voice, *, live: bool = True, pointable: bool = False) -> Html:
    """In a `live` table the rule ids are buttons. In a `pointable` one a row with cards answers the pointer."""
    headings = [say("ui.points"), say("ui.for-what"), say("ui.rule")]
    rows = [tag("tr", [tag("th", heading, scope="col") for heading in headings])]
    for index, item in enumerate(tally):
        cells = _cells(item, say, live=live)
        if pointable and item.spots:
            rows.append(tag("tr", cells, data_point=index, tabindex=0))
        else:
            rows.append(tag("tr", cells))
    rows.append(tag("tr.total", tag("td.points", numeral(tally.total)), tag("td", say("ui.total"), colspan=2)))
    return tag("table.sheet", rows)


def _cells(item: Item, say: Voice, *, live: bool) -> list[Html]:
    return [
        tag("td.points", numeral(item.points, signed=True)),
        tag("td", capital(say(item.what.key, **item.what.data))),
        tag("td", cited(item.rule) if live else item.rule),
    ]


def player_tab(label: str, player: int, chosen: int) -> Html:
    return button(label, "player", player, aria_pressed=aria_flag(player == chosen))


def player_tabs(tallies: Sequence[Tally], chosen: int, say: Voice) -> list[Html]:
    """A button with each player's score. One player alone needs none."""
    if len(tallies) < 2:
        return []
    return [
        player_tab(say("ui.player-score", player=player, score=tally.total), player, chosen)
        for player, tally in enumerate(tallies, 1)
    ]
