"""`position()`: a state as the mapping that `setup=` takes back."""

from __future__ import annotations

from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.context.seats import OPPONENT, Seats
from ethyria_nb.paladins.model.player import PALADIN_PILES, Player
from ethyria_nb.paladins.model.state import PILES, PileName, State
from ethyria_nb.paladins.model.vocabulary import GAP, ActionName
from ethyria_nb.paladins.model.workers import Seating, workers_in
from ethyria_nb.paladins.positions.lists import spelt

Position = dict[str, object]

PILES_WITH_ROWS: tuple[PileName, ...] = ("townsfolk", "outsiders", "taverns")


def piles_in_play(seats: Seats) -> list[PileName]:
    return [name for name in PILES if seats.solo or name != "schemes"]


class PositionWriter:
    def __init__(self, context: Context) -> None:
        self.seats = context.seats
        self.components = context.components

    def write(self, state: State) -> Position:
        position: Position = {"round": state.round, "phase": state.phase, "turn": state.turn_number, "tax": state.tax}
        if self.seats.solo or not state.lots:
            position["player"] = state.active_seat
            position["start_player"] = state.start_player
        position["orders"] = spelt(state.orders)
        position["favours"] = spelt(state.favours)
        position["on_favours"] = spelt(state.on_favours)
        for name in piles_in_play(self.seats):
            pile = state.pile(name)
            if name in PILES_WITH_ROWS:
                position[name] = spelt(pile.row)
            position[f"{name}_deck"] = spelt(pile.deck)
            position[f"{name}_discard"] = spelt(pile.discard)
        position["boards"] = [self.write_player(player) for player in state.players[: self.seats.players]]
        if self.seats.solo:
            opponent = self.write_opponent(state.player(OPPONENT))
            if state.lots:  # its Workshops are still to be drawn
                del opponent["workshops"]
            position["opponent"] = opponent
        return position

    def write_common(self, player: Player) -> Position:
        """What a player and the opponent both have."""
        developed = [action for action in self.components.right_side if player.workshops_on(action)]
        return {
            **{str(attribute): player.level(attribute) for attribute in self.components.attributes},
            "debts": player.debts,
            "paid_debts": player.paid_debts,
            "passed": player.passed,
            "monks": spelt(player.monks),
            "outposts": spelt(player.outposts),
            "attacked": spelt(player.attacked),
            "converted": spelt(player.converted),
            "walls": spelt(player.walls),
            "suspicion": spelt(player.suspicion),
            "workshops": {action: spelt(player.workshops_on(action)) for action in developed},
        }

    def _placed(self, player: Player) -> dict[ActionName, Seating]:
        return {action: player.placed_on(action) for action in self.components.actions if player.placed_on(action)}

    def write_player(self, player: Player) -> Position:
        placed = {}
        for action, seating in self._placed(player).items():
            placed[action] = spelt(worker or GAP for worker in seating)
        return {
            "silver": player.silver,
            "provisions": player.provisions,
            "developed": player.developed,
            "paladin": player.paladin,
            "workers": spelt(workers_in(player.pool)),
            **self.write_common(player),
            "placed": placed,
            "jars": spelt(player.jars),
            "hired": spelt(player.hired),
            **{str(pile): spelt(player.paladins.pile(pile)) for pile in PALADIN_PILES},
        }

    def write_opponent(self, opponent: Player) -> Position:
        return {
            "workers": sum(opponent.pool),
            **self.write_common(opponent),
            "placed": {action: len(seating) for action, seating in self._placed(opponent).items()},
            "jars": len(opponent.jars),
            "marker": opponent.marker + 1,
            "stack": spelt(opponent.attribute_order),
        }
