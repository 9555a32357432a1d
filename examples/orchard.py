"""Orchard, a tiny game of our own, added to the kit through its public names alone.

Two players take turns at one deck. Pick cards into your basket, and bank it before a crow comes.
Import this module, and `eth.new_game("orchard")` works. docs/adding-a-game.md walks through it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import ethyria_nb as eth

BOX = "111222333CCC"
CROW, UNKNOWN = "C", "?"
PICK, BANK = eth.Move("pick"), eth.Move("bank")


class State(NamedTuple):
    """Each pile is a text with a letter for each card. The deck's top card is first."""

    deck: str
    basket: str
    banked: tuple[str, ...]
    gone: str
    player: int
    turn: int

    def cards(self) -> str:
        return self.deck + self.basket + "".join(self.banked) + self.gone

    def unseen(self) -> list[str]:
        return sorted((Counter(BOX) - Counter(self.cards())).elements())


class BankNow(eth.DrillKind):
    name = "orchard-bank"
    rules = ("ORC-3", "ORC-4", "ORC-2")

    def position(self, variant: Orchard, rng: Random) -> dict[str, Any]:
        cards = "".join(rng.sample(BOX.replace(CROW, ""), 7))
        return {"basket": cards[:3], "banked": [cards[3:5], ""], "gone": cards[5:] + CROW}

    def ask(self, variant: Orchard, state: State, question: eth.DrillQuestion) -> bool:
        question.about(["basket"])
        question.count(worth(state.banked[0]), "ORC-4", "banked")
        for card in state.basket:
            question.count(int(card), "ORC-3", "fruit", card=card)
        question.note("ORC-2", "gone")
        return len(set(state.basket)) > 1


@eth.register
class Orchard(eth.Variant[State]):
    name = "orchard"
    texts = (Path(__file__).with_suffix(".toml"),)
    player_counts = (2,)
    drills = (BankNow(),)
    setup_keys = State._fields
    figures = {"basket": "int64", "deck": "int64"}  # noqa: RUF012

    # Starting

    def start(self, setup: eth.Setup) -> State:
        basket, gone, banked = setup.text("basket") or "", setup.text("gone") or "", setup.texts("banked") or ["", ""]
        state = State("", basket, tuple(banked), gone, setup.number("player", 1, 1, 2), setup.number("turn", 1, 1, 99))
        given = setup.text("deck")
        state = state._replace(deck=UNKNOWN * len(state.unseen()) if given is None else given)
        strays = Counter(state.cards()) - Counter(BOX + UNKNOWN * state.deck.count(UNKNOWN))
        if strays or len(state.cards()) > len(BOX) or len(banked) != 2 or CROW in basket + "".join(banked):
            raise setup.refuse("not-in-box")
        return state

    def deal(self, state: State, step: eth.Step) -> State:
        dealt = iter(step.deal("deck", state.unseen(), [()] * state.deck.count(UNKNOWN)))
        return state._replace(deck="".join(next(dealt) if card == UNKNOWN else card for card in state.deck))

    def position(self, state: State) -> dict[str, Any]:
        return state._asdict() | {"banked": list(state.banked)}

    # Playing

    def spellings(self) -> Iterable[str]:
        return [PICK, BANK, *(f"card {card}" for card in dict.fromkeys(BOX))]

    def player(self, state: State) -> int:
        return state.player

    def turn(self, state: State) -> int:
        return state.turn

    def refusal(self, state: State, move: eth.Move) -> eth.Refusal | None:
        if move == BANK:
            return None if state.basket else eth.Refusal("ORC-3", "empty-basket")
        return None if move == PICK and state.deck else eth.Refusal("ORC-1" if state.deck else "ORC-4")

    def legal_moves(self, state: State) -> tuple[eth.Move, ...]:
        return tuple(move for move in (PICK, BANK) if self.refusal(state, move) is None)

    def play(self, state: State, move: eth.Move, step: eth.Step) -> State:
        if move == BANK:
            step.tell("bank", "ORC-3", points=worth(state.basket))
            banked = [pile + state.basket * (seat == state.player) for seat, pile in enumerate(state.banked, 1)]
            return end_turn(state._replace(banked=tuple(banked)))
        card = step.turn_up(state.deck[0], state, "top", "ORC-1", state.unseen)
        state = state._replace(deck=state.deck[1:])
        if card == CROW:
            step.tell("crow", "ORC-2", points=worth(state.basket))
            return end_turn(state._replace(gone=state.gone + state.basket + CROW))
        step.tell("pick", "ORC-1", card=card)
        return state._replace(basket=state.basket + card)

    def tally(self, state: State, player: int, tally: eth.Tally) -> None:
        for card in state.banked[player - 1]:
            tally.add("fruit", int(card), "ORC-4", "fruit", card=card)

    def winners(self, state: State) -> tuple[int, ...]:
        scores = [worth(pile) for pile in state.banked]
        return tuple(seat for seat, score in enumerate(scores, 1) if score == max(scores))

    def pieces(self, state: State) -> Iterable[str]:
        return state.cards()

    def hide(self, state: State, viewer: int | None) -> State:
        return state._replace(deck=UNKNOWN * len(state.deck))

    # Showing

    def facts(self, state: State) -> dict[str, Any]:
        return {"basket": worth(state.basket), "deck": len(state.deck), "crows": state.gone.count(CROW)}

    def prompt(self, state: State, say: eth.Voice) -> str:
        if self.legal_moves(state):
            return say("prompt.turn", player=state.player)
        return say("prompt.over", players=self.winners(state))

    def draw(self, state: State, canvas: eth.Canvas) -> None:
        say, piles = (
            canvas.say,
            {"deck": (state.deck, PICK), "basket": (state.basket, BANK), "gone": (state.gone, None)},
        )
        piles |= {f"player-{seat}": (pile, None) for seat, pile in enumerate(state.banked, 1)}
        canvas.panel((0, 0, 430, 10 + 70 * len(piles)))
        for row, (name, (cards, move)) in enumerate(piles.items()):
            top, title = 10 + 70 * row, say(f"pile.{name}")
            with canvas.spot(name, (8, top, 414, 62), title, move=move):
                canvas.text(title, 14, top + 15, bold=True)
                for n, card in enumerate(cards):
                    colour = {UNKNOWN: "#3d6b45", CROW: "#333"}.get(card, "#b3401e")
                    canvas.rect((14 + 34 * n, top + 21, 30, 36), colour)
                    canvas.text(card, 29 + 34 * n, top + 45, 16, "#fff", anchor="middle", bold=True)


def worth(cards: str) -> int:
    return sum(map(int, cards))


def end_turn(state: State) -> State:
    return state._replace(basket="", player=3 - state.player, turn=state.turn + 1)


if __name__ == "__main__":
    eth.check_variant("orchard")
    print(eth.summarize(eth.simulate("orchard", 20, bot=["expert", "random"], jobs=1, progress=False), by="bot"))
