"""Checks that the events account for every change of a counted fact."""

from __future__ import annotations

from collections import defaultdict

from ethyria_nb.core.contract.promises import require
from ethyria_nb.core.engine.accounts import accounts, holdings_in
from ethyria_nb.core.engine.ledger import Change
from ethyria_nb.core.engine.visibility import VisibleGame, viewpoint_for
from ethyria_nb.core.game import Game, ply_of, variant_of


def check_budget(game: Game, viewer: int | None = None) -> None:
    """It holds after every step, but for one that waits for a card to be named in the middle of a move."""
    variant = variant_of(game)
    items = [*variant.counted, *variant.also_counted]
    line = ply_of(game).line()
    viewpoint = viewpoint_for(line[0], viewer)

    changes: dict[int, list[Change]] = defaultdict(list)
    for ply, _, event, entry in accounts(line[-1], viewpoint):
        named = [change.item for change in entry.changes]
        require(set(named) <= set(items), f"the event {event.key!r} changes only counted facts", Game(ply))
        fits_a_row = sum(item in variant.counted for item in named) <= 1
        require(fits_a_row, f"the event {event.key!r} makes at most one change to what is `counted`", Game(ply))
        changes[ply.step] += entry.changes

    totals = holdings_in(VisibleGame(line[0], viewpoint))
    for ply in line[1:]:
        for seat, item, amount in changes[ply.step]:
            totals[seat][item] += amount
        if ply.waiting:
            continue
        for seat, facts in holdings_in(VisibleGame(ply, viewpoint)).items():
            wrong = [item for item in items if facts[item] != totals[seat][item]]
            require(not wrong, f"player {seat}'s amounts add up to the change in {', '.join(wrong)}", Game(ply))
