"""The expansion's hidden cards: the staged decks and the secret Orders."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.paladins.context.dealer import Change, Dealer, unknown
from ethyria_nb.paladins.crowns.cards import SYMBOLS, Muster, Negotiate
from ethyria_nb.paladins.crowns.model.state import court, crowns
from ethyria_nb.paladins.model.state import OVER, Cards, Pile, Player, State
from ethyria_nb.paladins.model.vocabulary import GAP, put
from ethyria_nb.paladins.turn.queue import Turn

if TYPE_CHECKING:
    from ethyria_nb.paladins.crowns.variant import CityOfCrowns


class Stages(NamedTuple):
    """COC-SET-4, COC-SET-5: a deck is built stage upon stage, so a card's height tells which it is of."""

    name: str
    from_the_bottom: tuple[int, ...]
    """The stage of each card under the first ones that show."""

    def kind_at(self, height: int) -> str:
        return f"{self.name}:{self.from_the_bottom[height - 1] if height <= len(self.from_the_bottom) else 1}"

    def rewrite(self, deck: Cards, change: Change) -> Cards:
        return tuple(change(self.kind_at(len(deck) - depth), (card,))[0] for depth, card in enumerate(deck))


def stages(
    name: str, cards: Mapping[str, Muster] | Mapping[str, Negotiate], removed: Mapping[int, int], stacks: int
) -> Stages:
    all_stages = [int(card.stage) for card in cards.values()]
    sizes = {stage: (all_stages.count(stage) - removed.get(stage, 0)) // stacks for stage in (4, 3, 2)}
    return Stages(name, tuple(stage for stage, size in sizes.items() for _ in range(size)))


class CrownsDealer(Dealer):
    rules: CityOfCrowns

    def __init__(self, rules: CityOfCrowns) -> None:
        super().__init__(rules)
        self.boxes |= {"symbols": SYMBOLS, "allies": tuple(rules.allies)}
        for name, rows in (("muster", rules.muster), ("negotiate", rules.negotiate)):
            self.boxes[name] = tuple(rows)
            for stage in range(1, 5):
                self.boxes[f"{name}:{stage}"] = tuple(card for card, row in rows.items() if row.stage == stage)

    def rewrite(self, state: State, change: Change) -> State:
        rules, table = self.rules, crowns(state)
        muster = change("muster:1", table.muster)
        under = tuple(rules.muster_stages.rewrite(stack, change) for stack in table.under)
        row, deck = (
            change("negotiate:1", table.negotiate.row),
            rules.negotiate_row.stages.rewrite(table.negotiate.deck, change),
        )
        s = super().rewrite(state, change)
        s.extra = table._replace(
            muster=muster, under=under, negotiate=Pile(row, deck, change("negotiate", table.negotiate.discard))
        )
        return s

    def rewrite_player(self, p: Player, seat: int, change: Change) -> Player:
        own = court(p)
        p.extra = own._replace(
            musters=change("muster", own.musters),
            enlisted=change("negotiate", own.enlisted),
            symbol=own.symbol and change("symbols", (own.symbol,))[0],
            secret=own.secret and change("orders", (own.secret,))[0],
        )
        return super().rewrite_player(p, seat, change)

    def show_open_cards(self, t: Turn) -> None:
        super().show_open_cards(t)
        s = t.s
        for at, card in enumerate(crowns(s).muster):
            if card != GAP:
                card = t.see(card, "muster:1", "COC-SET-4")
                s.extra = crowns(s)._replace(muster=put(crowns(s).muster, at, card))
        for part, kind in (("row", "negotiate:1"), ("discard", "negotiate")):
            for at, card in enumerate(getattr(crowns(s).negotiate, part)):
                if card != GAP:
                    card, pile = t.see(card, kind, "COC-SET-5"), crowns(s).negotiate
                    s.extra = crowns(s)._replace(negotiate=pile._replace(**{part: put(getattr(pile, part), at, card)}))
        for seat in range(1, len(s.players) + 1):
            p = t.of(seat)
            for at, card in enumerate(court(p).musters):
                p.extra = court(p)._replace(musters=put(court(p).musters, at, t.see(card, "muster", "COC-MUS-4")))
            for at, card in enumerate(court(p).enlisted):
                p.extra = court(p)._replace(enlisted=put(court(p).enlisted, at, t.see(card, "negotiate", "COC-NEG-3")))
            if court(p).symbol:
                p.extra = court(p)._replace(symbol=t.see(court(p).symbol, "symbols", "COC-SET-6"))
        # With several players the Orders come from one deck, so asking for one would show which the others hold.
        if self.rules.robot or s.phase == OVER:
            self.show_secrets(t)
        for seat, p in enumerate(s.players, 1):
            if court(p).secret in self.rules.orders and s.phase != OVER:
                t.confide(seat, "holds-secret", "COC-SET-3", card=court(p).secret)

    def show_secrets(self, t: Turn) -> None:
        for seat in range(1, self.rules.players + 1):
            if secret := court(p := t.of(seat)).secret:
                options = partial(self.could_be, t.s, "orders")
                card = t.step.turn_up(secret, t.s, "secret", "COC-SET-3", options, player=seat)
                p.extra = court(p)._replace(secret=card)

    def hide(self, state: State, viewer: int | None) -> State:
        s, table = super().hide(state, viewer), crowns(state)
        negotiate = table.negotiate._replace(deck=unknown(table.negotiate.deck))
        s.extra = table._replace(under=tuple(map(unknown, table.under)), negotiate=negotiate)
        return s

    def hide_player(self, s: State, p: Player, own: bool) -> Player:
        if court(p).secret and not own and s.phase != OVER:
            p.extra = court(p)._replace(secret=UNKNOWN)
        return super().hide_player(s, p, own)
