"""The scores at the end of a game."""

from __future__ import annotations

from ethyria_nb.core.base.words import Voice, capital, numeral, with_small_marks
from ethyria_nb.core.drawing.markup import Html, tag
from ethyria_nb.core.engine.tally import Item, Tally
from ethyria_nb.core.engine.visibility import VisibleGame


def final_scores(visible: VisibleGame) -> Html:
    """One player's score item by item, or everyone's side by side, with a row for each category."""
    say = visible.say
    tallies = [_tally(visible, seat) for seat in range(1, visible.variant.seats + 1)]
    if len(tallies) == 1:
        rows = [tag("tr", _row_heading(_words(item, say)), _points(item.points)) for item in tallies[0]]
    else:
        categories = dict.fromkeys(item.category for tally in tallies for item in tally)
        rows = [_names(visible), *(_category_row(category, tallies, say) for category in categories)]
    rows.append(tag("tr.total", _row_heading(say("ui.total")), [_points(tally.total) for tally in tallies]))
    return tag("table.sheet", rows)


def _tally(visible: VisibleGame, seat: int) -> Tally:
    tally = Tally()
    visible.variant.tally(visible.state, seat, tally)
    return tally


def _words(item: Item, say: Voice) -> str:
    return capital(with_small_marks(say.value(item.what), say))


def _row_heading(text: str) -> Html:
    return tag("th", text, scope="row")


def _points(points: int, details: str | None = None) -> Html:
    return tag("td.points", numeral(points), title=details)


def _names(visible: VisibleGame) -> Html:
    cells = [tag("td")]
    for seat in range(1, visible.variant.seats + 1):
        name = capital(visible.variant._seat_name(seat, visible.say))
        won = tag("small", visible.say("ui.winner")) if seat in visible.winners() else None
        cells.append(tag("th.points", name, won, scope="col"))
    return tag("tr", cells)


def _category_row(category: str, tallies: list[Tally], say: Voice) -> Html:
    """Pointing at a figure lists the items behind it."""
    key = f"category.{category}"
    cells = [_row_heading(capital(say(key) if say.knows(key) else say.word(category)))]
    for tally in tallies:
        items = [item for item in tally if item.category == category]
        details = "\n".join(f"{numeral(item.points, signed=True)} {_words(item, say)}" for item in items)
        cells.append(_points(sum(item.points for item in items), details or None))
    return tag("tr", cells)
