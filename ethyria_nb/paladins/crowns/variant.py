"""The variant: the base game with the expansion's parts in place of its own."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, ClassVar

from ethyria_nb.core.base.words import Voice
from ethyria_nb.paladins.cards.tables import DATA, Tables
from ethyria_nb.paladins.crowns import cards as schema
from ethyria_nb.paladins.crowns.bots import CrownsMind
from ethyria_nb.paladins.crowns.context.dealer import CrownsDealer, stages
from ethyria_nb.paladins.crowns.drawing import CrownsTabletop
from ethyria_nb.paladins.crowns.model.state import STACKS, court, crowns
from ethyria_nb.paladins.crowns.opponent import CrownsOpponent
from ethyria_nb.paladins.crowns.positions import CrownsPositions
from ethyria_nb.paladins.crowns.rules import decisions as menus
from ethyria_nb.paladins.crowns.rules.actions.muster import MusterAction, Stacks, Visits, next_muster
from ethyria_nb.paladins.crowns.rules.actions.negotiate import NegotiateAction, NegotiateRow, Nobles, discard_persuaded
from ethyria_nb.paladins.crowns.rules.rounds import CrownsRounds, leave_round
from ethyria_nb.paladins.crowns.rules.scoring import CrownsScorer
from ethyria_nb.paladins.model.state import Player, State, Task
from ethyria_nb.paladins.model.vocabulary import ATTRIBUTES
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.choosing import SharedSpaces
from ethyria_nb.paladins.rules.actions.target import Terms
from ethyria_nb.paladins.rules.rewards import Price, asking
from ethyria_nb.paladins.turn.decisions import Menu
from ethyria_nb.paladins.turn.queue import Effect
from ethyria_nb.paladins.variant import Paladins

_TEXTS = Path(__file__).with_name("data")
_TRIGGER_RULES = {"enlist": "COC-CARD-1", "muster": "COC-CARD-1", "pass": "COC-END-2"}


class CityOfCrowns(Paladins):
    name = "city-of-crowns"
    texts: ClassVar[tuple[Path, ...]] = (
        *Paladins.texts,
        *(_TEXTS / f"{name}.toml" for name in ("words", "table", "rules", "minds")),
    )
    categories = (*Paladins.categories, "muster", "sets")
    setup_keys: ClassVar[Collection[str]] = CrownsPositions.keys
    figures: ClassVar[Mapping[str, str]] = {
        **Paladins.figures,
        **dict.fromkeys(("diplomacy", "muster", "negotiate", "allies"), "int64"),
    }
    headlines = Paladins.headlines | CrownsOpponent.reasons | {"muster", "ally", "secret"}

    row_kinds = schema.CROWNS_ROW_KINDS
    sets: ClassVar[tuple[Path, ...]] = (*Paladins.sets, DATA / "crowns")
    attributes: ClassVar[tuple[str, ...]] = ATTRIBUTES
    action_kinds: ClassVar[tuple[type[Action], ...]] = (*Paladins.action_kinds, MusterAction, NegotiateAction)
    shared_kinds: ClassVar[tuple[type[SharedSpaces], ...]] = (*Paladins.shared_kinds, Visits)
    menu_kinds: ClassVar[tuple[type[Menu], ...]] = (
        *Paladins.menu_kinds, Stacks, Nobles, menus.FirstTownsfolk, menus.ExtraWorkshop, menus.Bottom,
        menus.Borrow, menus.Lift, menus.SetDown, menus.Dismiss, menus.Penalty,
    )  # fmt: skip
    effects: ClassVar[Mapping[str, Effect]] = {
        **Paladins.effects,
        "free-discard": asking("recruit", "COC-CARD-2", Terms("recruit", free=True, modes=("discard",))),
        "move-workshop": asking("lift", "COC-CARD-2"),
        "dismiss": asking("dismissal", "COC-CARD-2"),
        "next-muster": next_muster,
        "persuaded": discard_persuaded,
        "pass": leave_round,
    }
    paladin_fates: ClassVar[tuple[str, ...]] = (*Paladins.paladin_fates, "removed")
    paladin_rule = "COC-PAL-1"
    dealer_kind, rounds_kind, scorer_kind = CrownsDealer, CrownsRounds, CrownsScorer
    opponent_kind, positions_kind, tabletop = CrownsOpponent, CrownsPositions, CrownsTabletop
    mind_kind = CrownsMind
    dealer: CrownsDealer

    def read_values(self, tables: Tables) -> None:
        super().read_values(tables)
        self.muster, self.negotiate = tables[schema.Muster], tables[schema.Negotiate]
        self.offers, self.allies = tables[schema.Offer], tables[schema.Ally]
        self.gaps = [self.numbers[f"gap-{n}"].value for n in range(1, STACKS)]
        # COC-SET-4, COC-SET-5: smaller games leave cards in the box.
        few = self.players <= 2
        self.muster_stages = stages("muster", self.muster, {2: 4 * few}, STACKS)
        staged = stages("negotiate", self.negotiate, {2: 2 * few, 3: 2 * (self.players <= 3)}, 1)
        places = tuple(sorted(self.offers, key=lambda name: (name.isdigit(), name)))
        self.negotiate_row = NegotiateRow("negotiate", places, leftward=False, rule="COC-END-1", stages=staged)
        self.card_rows = (*self.card_rows, self.negotiate_row)

    def count(self, p: Player, action: str) -> int:
        """A persuaded card is not kept, so it is no Negotiate for Orders or Rogues."""
        if action in ("muster", "negotiate"):
            return len(court(p).musters if action == "muster" else court(p).enlisted)
        return super().count(p, action)

    def symbols(self, p: Player) -> Counter[str]:
        """Those on a player's cards."""
        return Counter(self.negotiate[card].symbol for card in court(p).enlisted if card in self.negotiate)

    def price(self, p: Player, terms: Terms, usual: Price) -> Price:
        """COC-PAL-3, COC-OWN-7"""
        price = super().price(p, terms, usual)
        if price.amount and not price.debt and (paladin := self.paladin_for(p, terms)) and paladin.borrows:
            return price._replace(debt=self.rulings["maugris-debt"])
        return price

    def triggered(self, p: Player, seat: int, trigger: str) -> list[Task]:
        """COC-CARD-1, COC-END-2"""
        tasks = super().triggered(p, seat, trigger)
        if trigger == "pass":
            tasks += [Task("ability", seat, "", (name, self.allies[name].income)) for name in court(p).allies]
        return [task._replace(rule=_TRIGGER_RULES[trigger]) for task in tasks] if trigger in _TRIGGER_RULES else tasks

    def starts_turn(self, state: State) -> bool:
        return super().starts_turn(state) or any(task.kind == "penalty" for task in state.queue[:1])

    def card_names(self, say: Voice) -> Iterator[tuple[str, str]]:
        yield from super().card_names(say)
        yield from ((name, say("name.muster", id=name)) for name in self.muster)
        yield from ((name, say("name.negotiate", id=name)) for name in self.negotiate)
        yield from ((name, say(f"name.ally-{row.symbol}")) for name, row in self.allies.items())

    def facts(self, state: State) -> dict[str, Any]:
        table = crowns(state)
        return {
            **super().facts(state),
            **{f"muster.{n}": card for n, card in enumerate(table.muster, 1)},
            **{f"on_muster.{n}": worker for n, worker in enumerate(table.on_muster, 1)},
            "diplomat": table.diplomat + 1,
            "honour": table.honour,
        }

    def player_facts(self, state: State, player: int) -> dict[str, Any]:
        p = state.players[player - 1]
        own, symbols = court(p), self.symbols(p)
        return {
            **super().player_facts(state, player),
            **{f"symbols.{name}": symbols[name] for name in schema.SYMBOLS},
            "allies": len(own.allies),
            "printed_symbol": own.symbol,
            "secret": own.secret,
        }
