"""A tiny game with secrets, which Ethyria lacks: each player bids two hidden cards, one at a time."""

from contextlib import contextmanager
from typing import NamedTuple

import ethyria_nb as eth
from ethyria_nb.core.engine.chance import UNKNOWN, without
from ethyria_nb.core.engine.registry import VARIANTS
from tests.helpers import DATA

SUIT = "ABCD"


class State(NamedTuple):
    """Each field has a text for each of the two players."""

    hands: tuple[str, ...] = ("??", "??")
    bids: tuple[str, ...] = ("", "")
    shown: tuple[str, ...] = ("", "")

    def put(self, field, seat, cards):
        return self._replace(**{field: tuple(cards if n == seat else c for n, c in enumerate(getattr(self, field)))})

    def unseen(self, seat):
        return without(SUIT, "".join(field[seat] for field in self))


class Toy(eth.Variant):
    name = "toy"
    texts = (DATA / "toy.toml",)
    player_counts = (2,)
    setup_keys = State._fields

    def start(self, setup):
        return State(**{key: tuple(setup.texts(key)) for key in setup.names()})

    def position(self, state):
        return {key: list(cards) for key, cards in state._asdict().items()}

    def deal(self, state, step):
        for seat in (0, 1):
            for field in ("hands", "bids"):
                cards = getattr(state, field)[seat]
                dealt = step.deal(field, state.unseen(seat), [()] * cards.count(UNKNOWN))
                state = state.put(field, seat, cards.replace(UNKNOWN, "{}").format(*dealt))
        return state

    def begin(self, state, step):
        for seat in (0, 1):
            for place, card in enumerate(state.hands[seat]):
                options = state.unseen(seat).copy
                card = step.turn_up(card, state, "hand", "TOY-1", options, owner=seat + 1, player=seat + 1)
                state = state.put("hands", seat, state.hands[seat][:place] + card + state.hands[seat][place + 1 :])
        return state

    def spellings(self):
        return [f"{verb} {card}" for verb in ("bid", "card") for card in SUIT]

    def player(self, state):
        return 2 if state.bids[0] else 1

    def turn(self, state):
        return len(state.shown[0]) + 1

    def legal_moves(self, state):
        return tuple(eth.Move(f"bid {card}") for card in sorted(state.hands[self.player(state) - 1]))

    def refusal(self, state, move):
        return None if move in self.legal_moves(state) else eth.Refusal("TOY-2")

    def play(self, state, move, step):
        seat, card = self.player(state) - 1, move.args[0]
        step.confide(seat + 1, "bid", "TOY-2", card=card)
        state = state.put("hands", seat, state.hands[seat].replace(card, "")).put("bids", seat, card)
        if seat == 0:
            return state
        if (first := state.bids[0]) == UNKNOWN:  # only in a preview, which runs on player 2's view
            first = step.turn_up(first, state, "bid", "TOY-3", state.unseen(0).copy)
        step.tell("show", "TOY-3", cards=(first, card))
        return State(state.hands, shown=(state.shown[0] + first, state.shown[1] + card))

    def tally(self, state, player, tally):
        for mine, theirs in zip(state.shown[player - 1], state.shown[2 - player], strict=True):
            if mine < theirs or (mine == theirs and self.rulings["tie"] == "both"):
                tally.add("tricks", 1, "TOY-3", "trick", card=mine)

    def winners(self, state):
        return tuple(player for player in (1, 2) if self.score(state, player) >= self.score(state, 3 - player))

    def pieces(self, state):
        return [card for field in state for cards in field for card in cards]

    def hide(self, state, viewer):
        for seat in (0, 1):
            for field in ("hands", "bids") if seat + 1 != viewer else ():
                state = state.put(field, seat, UNKNOWN * len(getattr(state, field)[seat]))
        return state

    def is_secret(self, move):
        return move.verb == "bid"

    def player_facts(self, state, player):
        return {"hand": state.hands[player - 1], "bid": state.bids[player - 1]}

    def prompt(self, state, say):
        return say("prompt.bid")

    def sketch(self, state):
        return " ".join(f"[{hand}|{bid}]" for hand, bid in zip(state.hands, state.bids, strict=True))

    def draw(self, state, canvas):
        canvas.panel((0, 0, 200, 40))
        canvas.text(self.sketch(state), 10, 25, 14)


@contextmanager
def registered(variant=Toy):
    """Register a variant for the length of the block, and give its name."""
    try:
        yield eth.register(variant).name
    finally:
        VARIANTS.pop(variant.name, None)
