"""A line of play's events, each with its entry in the ledger."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.ledger import Entry, Holdings
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame


class Account(NamedTuple):
    ply: Ply
    visible: VisibleGame
    event: LoggedEvent
    entry: Entry[Any]


def holdings_in(visible: VisibleGame) -> Holdings:
    variant = visible.variant
    return {seat: dict(variant.player_facts(visible.state, seat)) for seat in range(1, variant.seats + 1)}


def accounts(last: Ply, viewpoint: Viewpoint) -> Iterator[Account]:
    """The events of step 0 change nothing, because the position that they lead to is where counting starts."""
    variant = last.origin.variant
    line = last.line()
    before = VisibleGame(line[0], viewpoint)
    holdings = holdings_in(before)
    mover = variant.player(before.state)
    for ply in line:
        visible = VisibleGame(ply, viewpoint)
        mover = visible.mover or mover  # a card that is named carries on the last player's move
        for event in visible.events:
            player = event.data.get("player") or mover
            entry = Entry(player, before.state, visible.state, holdings if ply.parent else holdings_in(visible))
            variant.account(event, entry)
            if not ply.parent:
                entry.changes.clear()
            yield Account(ply, visible, event, entry)
        before = visible
