"""What every bot of Ethyria starts from."""

from __future__ import annotations

from collections.abc import Mapping

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.engine.mind import Mind
from ethyria_nb.core.engine.step import Question
from ethyria_nb.core.engine.variant import Variant
from ethyria_nb.ethyria.bots.odds import Odds, deck_odds, face_down_odds, shares
from ethyria_nb.ethyria.rules.base_game import BaseRules
from ethyria_nb.ethyria.rules.dealing import unseen_legends
from ethyria_nb.ethyria.rules.state import S, State
from ethyria_nb.ethyria.rules.words import Verb, verb_of

Values = dict[Move, float]


class Bot(Mind[S]):
    """A bot thinks with `ruleset`, the game's rules. The variant is only for what it inherits from `Mind`."""

    def __init__(self, variant: Variant[S], ruleset: BaseRules[S]) -> None:
        super().__init__(variant)
        self.ruleset = ruleset

    def legal(self, known: S, *verbs: Verb) -> list[Move]:
        """The legal moves that have one of these verbs."""
        return [move for move in self.ruleset.legal_moves(known) if verb_of(move) in verbs]

    def deck_odds(self, known: S) -> Odds:
        return deck_odds(self.ruleset.dealer, known)

    def face_down_odds(self, known: S) -> Odds:
        return face_down_odds(self.ruleset.dealer, known)

    def piles(self, known: S) -> dict[str, Odds]:
        """The odds of each pile that a user may ask about."""
        piles = {"deck": self.deck_odds(known)}
        if known.legend_deck:
            piles["legends"] = shares(unseen_legends(known))
        return piles

    def _odds_of(self, question: Question, state: S) -> Odds | None:
        match question.what.key.removeprefix("question."):
            case "drawn":
                return self.deck_odds(state)
            case "square" | "players-square" | "replaced":
                return self.face_down_odds(state)
            case "token":
                return self.piles(state).get("tokens")
            case _:
                return None

    def odds(self, known: S, player: int) -> Mapping[str, Odds]:
        return {name: odds for name, odds in self.piles(known).items() if odds}


def square_of(state: State, move: Move) -> int:
    """The square that a move such as `take a1` names."""
    return state.kingdom.shape.numbers[move.args[0]]


def best_move(values: Values) -> Move:
    """Of equally good moves, this is the first."""
    return max(values, key=values.__getitem__)
