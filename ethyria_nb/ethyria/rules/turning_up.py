"""Bringing cards to light. In a game from the real box, this is where the player is asked to name one.

Each function returns the state in which the card shows.
"""

from __future__ import annotations

from functools import partial

from ethyria_nb.core.engine.step import Step
from ethyria_nb.ethyria.board.cards import in_order
from ethyria_nb.ethyria.rules.dealing import Dealer, unseen_legends
from ethyria_nb.ethyria.rules.state import S, for_player


def turn_up_square(dealer: Dealer, state: S, player: int, square: int, step: Step) -> S:
    grid = state.kingdoms[player - 1]
    question = "square" if len(state.kingdoms) == 1 else "players-square"
    card = step.turn_up(
        grid.cells[square].upper(),
        state,
        question,
        dealer.rule,
        lambda: dealer.could_lie_face_down(state),
        square=grid.shape.names[square],
        player=player,
    )
    return state.replace(kingdoms=for_player(state.kingdoms, player, grid.put(square, card)))


def turn_up_replaced(dealer: Dealer, before: S, state: S, square: str, step: Step) -> S:
    """E-TURN-2: the top discard, which lay face down on that square `before`."""
    top = state.discard[0]
    card = step.turn_up(top, state, "replaced", dealer.rule, lambda: dealer.could_lie_face_down(before), square=square)
    if card == top:
        return state
    return state.replace(discard=card + state.discard[1:])


def turn_up_centres(dealer: Dealer, state: S, step: Step) -> S:
    """E-SETUP-2"""
    if not dealer.deals_centres:
        return state.replace(centres=tuple(map(in_order, state.centres)))
    question = "centre" if len(state.kingdoms) == 1 else "players-centre"
    for player, centre in enumerate(state.centres, 1):
        for place, dealt in enumerate(centre):
            options = partial(dealer.could_join_centre, state, centre)
            card = step.turn_up(dealt, state, question, "E-SETUP-2", options, number=place + 1, player=player)
            if card != dealt:
                centre = centre[:place] + card + centre[place + 1 :]
                state = state.replace(centres=for_player(state.centres, player, centre))
    return state.replace(centres=tuple(map(in_order, state.centres)))


def turn_up_discards(dealer: Dealer, state: S, step: Step) -> S:
    """E-SETUP-3"""
    for place, dealt in enumerate(state.discard):
        card = step.turn_up(dealt, state, "discard", dealer.rule, partial(dealer.could_start_discard, state))
        if card != dealt:
            state = state.replace(discard=state.discard[:place] + card + state.discard[place + 1 :])
    return state


def turn_up_legend(state: S, place: int, step: Step) -> S:
    """E-SETUP-3: one Legend of the row."""
    row = state.legends
    legend = step.turn_up(row[place], state, "legend", "E-SETUP-3", lambda: unseen_legends(state))
    if legend == row[place]:
        return state
    return state.replace(legends=(*row[:place], legend, *row[place + 1 :]))
