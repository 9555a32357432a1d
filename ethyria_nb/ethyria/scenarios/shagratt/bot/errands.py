"""What Shagratt's bot does before it moves: a trade, a look or a griffin's flight."""

from __future__ import annotations

from ethyria_nb.core.base.moves import Move
from ethyria_nb.ethyria.board.masks import squares_in
from ethyria_nb.ethyria.rules.words import has_verb, verb_of
from ethyria_nb.ethyria.scenarios.shagratt.bot.plan import Walk, WalkPlanner
from ethyria_nb.ethyria.scenarios.shagratt.bot.weights import WEIGHTS, stock
from ethyria_nb.ethyria.scenarios.shagratt.pieces import Raid
from ethyria_nb.ethyria.solo.tokens import GRIFFIN, WEAPONS, as_token


def traded(raid: Raid, trade: Move) -> Raid:
    gem, ware = map(as_token, trade.args)
    return raid.discarding(gem).gaining(ware)


def profit(raid: Raid, trade: Move) -> float:
    """From using a smuggler that was kept."""
    return stock(traded(raid, trade)) - stock(raid) - WEIGHTS.smuggler


def errand(raid: Raid, legal: tuple[Move, ...], planner: WalkPlanner, first_step: Walk, walk: Walk) -> Move | None:
    """The move that is worth making before the walk, if there is one."""
    if trades := [move for move in legal if verb_of(move) == "trade" and profit(raid, move) > 0]:
        return max(trades, key=lambda trade: profit(raid, trade))
    if not any(has_verb(move, "peek", "griffin") for move in legal):
        return None

    names = planner.shape.names
    search = _Search(raid, planner)
    if search.griffins >= planner.start.missing == len(search.weapons):
        return Move(f"griffin {names[search.weapons[0]]}")
    if search.unknown and f"peek {names[search.unknown[0]]}" in legal:
        return Move(f"peek {names[search.square_to_peek(walk)]}")
    square = search.square_to_fetch(first_step, walk)
    if square is None:
        return None
    return Move(f"griffin {names[square]}")


class _Search:
    """Where the missing weapons are, or may be."""

    def __init__(self, raid: Raid, planner: WalkPlanner) -> None:
        self.raid = raid
        self.planner = planner
        self.tolls = planner.tolls()
        self.griffins = raid.held.count(GRIFFIN)
        self.weapons = [square for square, token in enumerate(raid.tokens) if token in WEAPONS]
        self.unknown = [square for square, token in enumerate(raid.tokens) if token == "?" and planner.weapon_odds]

    def square_to_peek(self, walk: Walk) -> int:
        """A look is best spent on a token that would be dear to try, and soon."""
        for square in walk.path:
            if square in self.unknown and self.planner.is_dangerous(square):
                return square
        dear = [square for square in self.unknown if self.tolls[square] >= 1]
        return min(dear or self.unknown, key=self.tolls.__getitem__)

    def square_to_fetch(self, first_step: Walk, walk: Walk) -> int | None:
        """A griffin fetches another for free. Otherwise it is kept until walking would cost something."""
        if not self.griffins:
            return None
        for square in squares_in(self.raid.seen):
            if self.raid.tokens[square] == GRIFFIN and self.tolls[square] >= 1:
                return square

        start = self.planner.start
        pays = (
            first_step.companions < start.companions or first_step.truces < start.truces or first_step.gems < start.gems
        )
        walk_wins = not walk.missing
        if walk_wins and (walk.companions or len(walk.path) == 1 or not pays):
            return None
        if pays and self.weapons:
            return max(self.weapons, key=self.tolls.__getitem__)
        desperate = not first_step.companions or (pays and not walk.companions)
        enough_for_all = len(self.unknown + self.weapons) <= self.griffins
        if self.unknown and (desperate or enough_for_all):
            return max(self.unknown, key=self.tolls.__getitem__)
        return None
