"""`position()`: a state as the mapping that `setup=` takes back."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ethyria_nb.paladins.context.dealer import HELD, PILES
from ethyria_nb.paladins.model.state import Cards, Pile, Player, State
from ethyria_nb.paladins.model.vocabulary import GAP, INDEX
from ethyria_nb.paladins.model.workers import spelt_out
from ethyria_nb.paladins.rules.actions.target import SIDES

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins

ROWS = ("townsfolk", "outsiders", "taverns")
SHARED_KEYS = (
    *("workers", "debts", "paid_debts", "placed", "workshops", "monks", "outposts", "jars", "passed"),
    *(key for key in HELD if key != "hired"),
)


def spelt(cards: Iterable[str]) -> str:
    return " ".join(cards)


class PositionWriter:
    def __init__(self, rules: Paladins) -> None:
        self.rules = rules

    def write(self, s: State) -> dict[str, Any]:
        position: dict[str, Any] = {"round": s.round, "phase": s.phase, "turn": s.turn, "tax": s.tax}
        if self.rules.robot or not s.lots:
            position |= {"player": s.player, "start_player": s.start}
        position |= {key: spelt(getattr(s, key)) for key in ("orders", "favours", "on_favours")}
        for name in PILES if self.rules.robot else PILES[:-1]:
            pile: Pile = getattr(s, name)
            position |= {name: spelt(pile.row)} if name in ROWS else {}
            position |= {f"{name}_deck": spelt(pile.deck), f"{name}_discard": spelt(pile.discard)}
        position["boards"] = [self.write_player(p) for p in s.players[: self.rules.players]]
        if self.rules.robot:
            position["opponent"] = self.write_opponent(s.players[-1])
            if s.lots:
                del position["opponent"]["workshops"]
        return position

    def write_board(self, p: Player) -> dict[str, Any]:
        sides = {
            name: spelt(side for n, side in enumerate(SIDES) if p.shops[INDEX[name]] >> n & 1)
            for name in self.rules.right_side
        }
        return {
            **{name: p.levels[INDEX[name]] for name in self.rules.attributes},
            **{key: getattr(p, key) for key in ("debts", "paid_debts", "passed")},
            **{key: spelt(getattr(p, key)) for key in ("monks", "outposts", *HELD) if key in SHARED_KEYS},
            "workshops": {name: covered for name, covered in sides.items() if covered},
        }

    def _placed(self, p: Player) -> dict[str, Cards]:
        return {name: p.placed[INDEX[name]] for name in self.rules.actions if p.placed[INDEX[name]]}

    def write_player(self, p: Player) -> dict[str, Any]:
        return {
            **{key: getattr(p, key) for key in ("silver", "provisions", "developed", "paladin")},
            "workers": spelt(spelt_out(p.pool)),
            **self.write_board(p),
            "placed": {name: spelt(worker or GAP for worker in crew) for name, crew in self._placed(p).items()},
            "jars": spelt(p.jars),
            "hired": spelt(p.hired),
            **{key: spelt(cards) for key, cards in p.retinue._asdict().items()},
        }

    def write_opponent(self, p: Player) -> dict[str, Any]:
        return {
            "workers": p.pool[0],
            **self.write_board(p),
            "placed": {name: len(crew) for name, crew in self._placed(p).items()},
            "jars": len(p.jars),
            "marker": p.marker + 1,
            "stack": spelt(p.stack),
        }
