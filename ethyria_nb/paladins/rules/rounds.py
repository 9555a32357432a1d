"""The course of a game: whose turn comes next, and what happens between rounds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ethyria_nb.paladins.model.state import ACTING, DRAFT, NOTHING_PLACED, OVER, PALADINS, TAVERNS, Pile, State, Task
from ethyria_nb.paladins.model.vocabulary import GAP, ROUNDS, put
from ethyria_nb.paladins.rules.actions.target import Terms
from ethyria_nb.paladins.turn.queue import Turn

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins

TURNS = ("draft", "paladin", "tavern", "act")
"""The decisions that start a turn."""


class Rounds:
    def __init__(self, rules: Paladins) -> None:
        self.rules = rules

    def turn_order(self, s: State) -> list[int]:
        """The players from the start player on, without the solo opponent."""
        count = self.rules.players
        return [(s.start - 1 + n) % count + 1 for n in range(count)]

    # The start

    def begin(self, t: Turn) -> None:
        """Name what lies open in a position, and open its turn."""
        s = t.s
        for place, lot in enumerate(s.lots):
            s.lots = put(
                s.lots, place, t.see(lot, self.rules.dealer.lot_kind, "P-AI-5" if self.rules.robot else "P-SET-8")
            )
        self.rules.dealer.show_open_cards(t)
        lots, s.lots = s.lots, ()
        if self.rules.robot:
            for order in lots:
                self.rules.opponent.add_workshop(t, self.rules.orders[order].action, "P-AI-5")
        elif lots:
            s.start = int(lots[0].removeprefix("player-"))
            s.player = self.turn_order(s)[-1]
            t.tell(s.start, "start-player", "P-SET-8")
        if s.phase != OVER and not (s.phase == ACTING and s.players[s.player - 1].passed):
            self.open_turn(t)

    # Turns

    def open_turn(self, t: Turn) -> None:
        seat = t.s.player
        if t.s.phase == ACTING:
            t.push(Task("scheme", seat, "P-AI-16") if seat == self.rules.robot else Task("act", seat, "P-ROUND-7"))
        elif t.s.phase == PALADINS:
            rule = self.rules.paladin_rule
            t.push(Task("draw-paladins", seat, rule), Task("paladin", seat, rule))
        elif t.s.phase == TAVERNS:
            t.push(Task("show-paladin", seat, "P-ROUND-5"), Task("tavern", seat, "P-ROUND-5"))
        else:
            t.push(Task("draft", seat, "P-SET-9", Terms("recruit", free=True, modes=("hire",))))

    def _turn_of(self, t: Turn, seat: int, phase: str) -> None:
        t.s.player, t.s.phase = seat, phase
        t.s.turn += phase != DRAFT and seat != self.rules.robot
        self.open_turn(t)

    def next_turn(self, t: Turn) -> None:
        s = t.s
        if s.phase == ACTING:  # P-ROUND-7, P-AI-20
            seats = len(s.players)
            for seat in range(s.player, s.player + seats):
                if not s.players[seat % seats].passed:
                    return self._turn_of(t, seat % seats + 1, ACTING)
            return self.end_round(t)
        order = self.turn_order(s)[:: -1 if s.phase == DRAFT else 1]
        if s.player != order[-1]:
            return self._turn_of(t, order[order.index(s.player) + 1], s.phase)
        if s.phase == DRAFT:  # P-SET-9
            self.rules.townsfolk_row.refresh(t, 0, "P-SET-9")
            return self.start_round(t)
        return self._turn_of(t, s.start, TAVERNS if s.phase == PALADINS else ACTING)

    # Rounds

    def start_round(self, t: Turn) -> None:
        s, rules = t.s, self.rules
        s.round, s.phase = s.round + 1, PALADINS
        if s.round > 1:  # P-ROUND-1, P-AI-6
            s.start = s.start % rules.players + 1
        s.player = s.start
        t.tell(0, "round", "P-ROUND-1", n=s.round)
        if (at := s.round - 1) < len(s.orders):  # P-ROUND-2
            s.orders = put(s.orders, at, t.see(s.orders[at], "orders", "P-ROUND-2"))
            t.tell(0, "order", "P-ROUND-2", card=s.orders[at])
        if (at := s.round - 3) >= 0:
            s.favours = put(s.favours, at, t.see(s.favours[at], "favours", "P-ROUND-2"))
            t.tell(0, "new-favour", "P-ROUND-2", place=at + 1, reward=rules.favours[s.favours[at]].reward)
        if rules.robot:
            rules.opponent.start_round(t)
        for _ in range(rules.players + 1):  # P-ROUND-3, P-ROUND-11
            if not s.taverns.deck and s.taverns.discard:
                t.reshuffle("taverns", "P-ROUND-11")
            card = t.draw("taverns", "P-ROUND-3") if s.taverns.deck else GAP  # a position may leave too few
            s.taverns = s.taverns._replace(row=(*s.taverns.row, card))
        self._turn_of(t, s.start, PALADINS)

    def end_round(self, t: Turn) -> None:
        s = t.s
        if s.round == ROUNDS:
            return self.finish(t)
        self.refresh(t)
        s.taverns = Pile((), s.taverns.deck, (*s.taverns.discard, *(card for card in s.taverns.row if card != GAP)))
        s.on_favours = (GAP,) * len(s.on_favours)  # P-ROUND-12
        for seat in range(1, len(s.players) + 1):
            p = t.of(seat)
            if p.paladin:  # P-ROUND-6
                p.retinue = p.retinue.but(played=(*p.retinue.played, p.paladin))
            p.paladin, p.shown, p.passed, p.placed = "", False, False, NOTHING_PLACED
        return self.start_round(t)

    def refresh(self, t: Turn) -> None:
        for row in self.rules.card_rows:
            row.refresh(t, *((2, "P-AI-37") if self.rules.robot else (1, row.rule)))

    def finish(self, t: Turn) -> None:
        t.s.phase, t.s.player = OVER, min(t.s.player, self.rules.players)
        winners = self.rules.winners(t.s)
        scores = [self.rules.score(t.s, seat) for seat in range(1, len(t.s.players) + 1)]
        rule = "P-SCORE-8" if scores.count(max(scores)) > 1 else "P-GEN-1"
        t.tell(0, "game-over", "P-SCORE-1")
        for seat in winners:
            t.tell(seat, "win" if len(winners) == 1 else "shared-win", rule, n=scores[seat - 1])
