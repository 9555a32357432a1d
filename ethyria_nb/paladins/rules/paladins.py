"""The decisions before the actions: the first Townsfolk, Paladins and Taverns."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.paladins.model.state import Pile, Retinue, State, Task
from ethyria_nb.paladins.model.vocabulary import CRIMINAL, GAP, less, move, put
from ethyria_nb.paladins.rules.actions.target import Recruit
from ethyria_nb.paladins.turn.decisions import Menu
from ethyria_nb.paladins.turn.queue import Effect, Turn


class Draft(Recruit):
    """P-SET-9"""

    kind = "draft"

    def ask(self, s: State, task: Task) -> Phrase:
        return phrase("ask.draft")


def draw_paladins(t: Turn, task: Task) -> None:
    """P-ROUND-4. Only the middle of the deck is news to its owner."""
    p, kind = t.of(task.seat), f"paladins/{task.seat}"
    for place, card in enumerate(hand := p.retinue.hand):  # a position may give the hand
        if card == UNKNOWN:
            p.retinue = p.retinue.but(hand=put(p.retinue.hand, place, t.see(card, kind, task.rule, task.seat)))
    for _ in range(0 if hand else len(t.rules.paladin_fates) + 1):
        if part := next((part for part in ("top", "deck", "bottom") if getattr(p.retinue, part)), None):
            card, *rest = getattr(p.retinue, part)
            if part == "deck" or card == UNKNOWN:
                card = t.see(card, kind, task.rule, task.seat)
            p.retinue = p.retinue.but(hand=(*p.retinue.hand, card), **{part: tuple(rest)})
    t.confide(task.seat, "hand", task.rule, cards=p.retinue.hand)


class Assign(Menu):
    """P-ROUND-4: a secret choice from the hand. The last card goes where none was asked for."""

    verbs: ClassVar[tuple[str, ...]] = ("paladin",)
    kind = "paladin"

    def spellings(self) -> Iterable[Move]:
        return (move(self.kind, card) for card in self.rules.paladins)

    def candidates(self, s: State, task: Task) -> Iterable[Move]:
        return [move(self.kind, card) for card in s.players[task.seat - 1].retinue.hand]

    def absent(self, s: State, task: Task, chosen: Move) -> Refusal:
        """The usual list of choices would show the hand to whoever reads the error."""
        return Refusal(task.rule, "not-in-hand")

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        p, card, fates = t.of(task.seat), chosen.args[0], ("paladin", *self.rules.paladin_fates)
        t.tell(task.seat, f"assign-{self.kind}", task.rule)
        self._send(t, task, card, self.kind)
        fate = fates[fates.index(self.kind) + 1]
        if len(p.retinue.hand) == 1:
            self._send(t, task, p.retinue.hand[0], fate)
        elif p.retinue.hand:
            t.push(task._replace(kind=fate))

    def _send(self, t: Turn, task: Task, card: str, fate: str) -> None:
        p = t.of(task.seat)
        retinue: Retinue = p.retinue.but(hand=less(p.retinue.hand, card))
        if fate == "paladin":
            p.paladin, p.retinue = card, retinue
        else:
            pile = getattr(retinue, fate)
            p.retinue = retinue.but(**{fate: (card, *pile) if fate == "top" else (*pile, card)})
        t.confide(task.seat, f"assigned-{fate}", task.rule, card=card)


class Top(Assign):
    kind, verbs = "top", ("top",)


def show_paladin(t: Turn, task: Task) -> None:
    """P-ROUND-5"""
    if (p := t.of(task.seat)).paladin and not p.shown:
        if p.paladin == UNKNOWN:
            p.paladin = t.see(UNKNOWN, f"paladins/{task.seat}", task.rule)
        p.shown = True
        t.tell(task.seat, "paladin", task.rule, card=p.paladin)
        t.give(t.rules.paladins[p.paladin].workers, task.seat, task.rule)


class Taverns(Menu):
    """P-ROUND-5, P-AI-9"""

    kind, verbs = "tavern", ("tavern",)

    def spellings(self) -> Iterable[Move]:
        return (move("tavern", str(place)) for place in range(1, 6))

    def candidates(self, s: State, task: Task) -> Iterable[Move]:
        return [move("tavern", str(place)) for place, card in enumerate(s.taverns.row, 1) if card != GAP]

    def resolve(self, t: Turn, task: Task, chosen: Move) -> None:
        pile, at, rules = t.s.taverns, int(chosen.args[0]) - 1, self.rules
        t.s.taverns = Pile(put(pile.row, at, GAP), pile.deck, (*pile.discard, pile.row[at]))
        t.tell(task.seat, "tavern", task.rule, place=at + 1)
        if rules.robot:
            left = [gain for card in t.s.taverns.row if card != GAP for gain in rules.taverns[card].workers.gains()]
            t.push(*[Task("suspicion", rules.robot, "P-AI-9")] * sum(gain.n for gain in left if gain.kind == CRIMINAL))
        t.give(rules.taverns[pile.row[at]].workers, task.seat, task.rule)


EFFECTS: dict[str, Effect] = {"draw-paladins": draw_paladins, "show-paladin": show_paladin}
