"""What each event changes in a player's facts, and the card and the place that it is about."""

from __future__ import annotations

from typing import ClassVar

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.engine.ledger import Entry
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import RIGHT_SIDE, WORKERS, Cards
from ethyria_nb.paladins.opponent.gains import COLOURLESS
from ethyria_nb.paladins.opponent.schemes import GotWorkers, GotWorkshop, OpponentActed
from ethyria_nb.paladins.rules.actions.absolve import PlacedJar
from ethyria_nb.paladins.rules.actions.action import PlacedWorkers
from ethyria_nb.paladins.rules.actions.attack import Attacked
from ethyria_nb.paladins.rules.actions.commission import SentMonk
from ethyria_nb.paladins.rules.actions.convert import Converted
from ethyria_nb.paladins.rules.actions.develop import PlacedWorkshop
from ethyria_nb.paladins.rules.actions.favour import UsedFavour
from ethyria_nb.paladins.rules.actions.fortify import BuiltWall
from ethyria_nb.paladins.rules.actions.garrison import BuiltOutpost
from ethyria_nb.paladins.rules.actions.passing import KeptWorkers
from ethyria_nb.paladins.rules.inquisition import FoundGuilty, RemovedSuspicion
from ethyria_nb.paladins.rules.paying import Paid
from ethyria_nb.paladins.rules.rewards import DestroyedDebt, DrewSuspicion, Gained, PaidDebt, TookDebt
from ethyria_nb.paladins.rules.rounds import FavourOpened
from ethyria_nb.paladins.rules.taverns import TookTavern

_FACT_OF_REWARD = {"tax": "silver", "provision": "provisions"}


def card_at(cards: Cards, place: int) -> str | None:
    """Places count from 1. A move that waits for a card from the real box may not have filled the place yet."""
    return cards[place - 1] if place <= len(cards) else None


class Accountant:
    counted: ClassVar[tuple[str, ...]] = (
        *("silver", "provisions", "workers", "strength", "faith", "influence", "suspicion", "debts"),
        *("develop", "commission", "fortify", "garrison", "attack", "convert"),
    )
    also_counted: ClassVar[tuple[str, ...]] = (
        "paid_debts",
        "absolve",  # the opponent's Jar has no event but the one in which it spends its workers
        *(f"workers.{worker}" for worker in WORKERS),
        *(f"workshops.{action}" for action in RIGHT_SIDE),
    )

    def __init__(self, context: Context) -> None:
        self.seats = context.seats
        self.components = context.components

    def account(self, event: LoggedEvent, entry: Entry[State]) -> None:
        entry.card = event.data.get("card")
        entry.spot = event.data.get("spot") or event.data.get("action")
        self._holdings(event, entry)
        self._workers(event, entry)
        self._actions(event, entry)

    def _holdings(self, event: LoggedEvent, entry: Entry[State]) -> None:
        if gained := Gained.read(event):
            self._add(entry, gained.what.kind, gained.what.amount)
        elif paid := Paid.read(event):
            self._add(entry, paid.what.kind, -paid.what.amount)
        elif DrewSuspicion.read(event):
            entry.add("suspicion", 1)
        elif removed := RemovedSuspicion.read(event):
            entry.add("suspicion", -removed.n)
        elif took := TookDebt.read(event):
            entry.add("debts", took.what.amount)
        elif FoundGuilty.read(event):
            entry.add("debts", 1)
        elif DestroyedDebt.read(event):
            entry.add("debts", -1)
        elif PaidDebt.read(event):
            entry.add("debts", -1)
            entry.add("paid_debts", 1)

    def _workers(self, event: LoggedEvent, entry: Entry[State]) -> None:
        if placed := PlacedWorkers.read(event):
            entry.add("workers", -sum(group.amount for group in placed.workers))
            for group in placed.workers:
                entry.add(f"workers.{group.kind}", -group.amount)
        elif kept := KeptWorkers.read(event):
            entry.add("workers", -kept.lost)
            left: dict[str, int] = {group.kind: group.amount for group in kept.workers}
            for worker in WORKERS:
                entry.reach(f"workers.{worker}", left.get(worker, 0))
        elif got := GotWorkers.read(event):
            self._add(entry, "worker", got.n - entry.held("workers"))
        elif acted := OpponentActed.read(event):
            # P-AI-26: resting ends its round, so it costs all the workers that it has left.
            spent = entry.held("workers") if acted.action == "rest" else acted.n
            self._add(entry, "worker", -spent)
            self._opponent_takes(entry, acted.action)

    def _actions(self, event: LoggedEvent, entry: Entry[State]) -> None:
        if event.key in (SentMonk.key, BuiltOutpost.key, Attacked.key, Converted.key, PlacedJar.key):
            entry.add(event.key, 1)
        if jar := PlacedJar.read(event):
            entry.spot = f"jar.{jar.space}"
        elif wall := BuiltWall.read(event):
            entry.add("fortify", 1)
            entry.card = card_at(entry.after.player(entry.player).walls, wall.n)
        elif workshop := PlacedWorkshop.read(event):
            entry.reach("develop", entry.after.player(entry.player).developed)  # one that is only moved adds nothing
            entry.add(f"workshops.{workshop.action}", 1)
        elif given := GotWorkshop.read(event):
            self._give_workshop(entry, given)
        elif tavern := TookTavern.read(event):
            entry.card = card_at(entry.before.taverns.row, tavern.place)
            entry.spot = f"tavern.{tavern.place}"
        elif favour := UsedFavour.read(event) or FavourOpened.read(event):
            entry.card = card_at(entry.after.favours, favour.place)
            entry.spot = f"favour.{favour.place}"
            if isinstance(favour, UsedFavour):
                self._add(entry, favour.worker, -1)

    def _give_workshop(self, entry: Entry[State], given: GotWorkshop) -> None:
        """An action that is full takes no more."""
        item = f"workshops.{given.action}"
        if entry.held(item) < len(entry.after.player(entry.player).workshops_on(given.action)):
            entry.add(item, 1)

    def _opponent_takes(self, entry: Entry[State], action: str) -> None:
        """P-AI-28: its Jars go on no space, so no later event tells of them."""
        if action == "absolve" and entry.player == self.seats.opponent:
            entry.add("absolve", 1)

    def _add(self, entry: Entry[State], word: str, amount: int) -> None:
        """`word` is that of a reward."""
        if word == "worker" or word in WORKERS:
            colour = COLOURLESS if entry.player == self.seats.opponent else word
            entry.add("workers", amount)
            entry.add(f"workers.{colour}", amount)
        else:
            entry.add(_FACT_OF_REWARD.get(word, word), amount)
