"""Drawing, choosing and showing a round's Paladin: P-ROUND-4 and P-ROUND-5."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.context.dealer import paladins_of
from ethyria_nb.paladins.model.player import Fate, PaladinPile, Player
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.tuples import remove_one, replace_at
from ethyria_nb.paladins.model.vocabulary import Cards, move_of
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import rewarding
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Decision, Effect

_DECK_FROM_THE_TOP: tuple[PaladinPile, ...] = ("top", "deck", "bottom")


class DrewPaladins(PlayerEvent, key="hand"):
    cards: Cards


class DrawPaladins(Effect, key="draw-paladins"):
    def happen(self, turn: Turn) -> None:
        player = turn.player(self.seat)
        if player.paladins.hand:
            self._look_at_hand(turn, player)
        else:
            for _ in turn.components.paladin_fates:
                self._draw_one(turn, player)
        turn.log_secret(DrewPaladins(self.seat, player.paladins.hand), self.rule)

    def _look_at(self, turn: Turn, card: str) -> str:
        return turn.reveal(card, paladins_of(self.seat), self.rule, owner=self.seat)

    def _look_at_hand(self, turn: Turn, player: Player) -> None:
        """A position may give the hand, and leave some of it unknown."""
        for index, card in enumerate(player.paladins.hand):
            if card == UNKNOWN:
                hand = replace_at(player.paladins.hand, index, self._look_at(turn, card))
                player.paladins = player.paladins.replace("hand", hand)

    def _draw_one(self, turn: Turn, player: Player) -> None:
        paladins = player.paladins
        for name in _DECK_FROM_THE_TOP:
            pile = paladins.pile(name)
            if pile:
                card = pile[0]
                if name == "deck" or card == UNKNOWN:  # the owner knows the two ends already
                    card = self._look_at(turn, card)
                player.paladins = paladins.replace(name, pile[1:]).replace("hand", (*paladins.hand, card))
                return


# Everybody sees that a choice was made, and only its owner sees the card.


class ChosePaladin(PlayerEvent, key="assign-paladin"):
    pass


class ChoseTop(PlayerEvent, key="assign-top"):
    pass


class ChoseBottom(PlayerEvent, key="assign-bottom"):
    pass


class PaladinSent(PlayerEvent):
    card: str


class SentToPlay(PaladinSent, key="assigned-paladin"):
    pass


class SentToTop(PaladinSent, key="assigned-top"):
    pass


class SentToBottom(PaladinSent, key="assigned-bottom"):
    pass


class SentAway(PaladinSent, key="assigned-removed"):
    pass


_CHOSE: dict[Fate, type[PlayerEvent]] = {"paladin": ChosePaladin, "top": ChoseTop, "bottom": ChoseBottom}
_SENT: dict[Fate, type[PaladinSent]] = {
    "paladin": SentToPlay,
    "top": SentToTop,
    "bottom": SentToBottom,
    "removed": SentAway,
}


class AssignPaladin(Decision):
    """A secret choice of the card that meets the first of `fates`. The last card of the hand needs no choice."""

    fates: tuple[Fate, ...]

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        chosen_fates = components.paladin_fates[:-1]
        return [move_of(fate, card) for fate in chosen_fates for card in components.paladins]

    @property
    def name(self) -> Fate:
        return self.fates[0]

    def takes(self, verb: str) -> bool:
        return verb == self.name

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        fate = self.fates[0]
        return [move_of(fate, card) for card in state.player(self.seat).paladins.hand]

    def refuse_other(self, context: Context, state: State, move: Move) -> Refusal:
        """The usual list of choices would show the hand to whoever reads the error."""
        return Refusal(self.rule, "not-in-hand")

    def resolve(self, turn: Turn, move: Move) -> None:
        player = turn.player(self.seat)
        fate = self.fates[0]
        turn.log(_CHOSE[fate](self.seat), self.rule)
        self._send(turn, player, move.args[0], fate)
        hand = player.paladins.hand
        if len(hand) == 1:
            self._send(turn, player, hand[0], self.fates[1])
        elif hand:
            turn.then(AssignPaladin(self.seat, self.rule, self.fates[1:]))

    def _send(self, turn: Turn, player: Player, card: str, fate: Fate) -> None:
        paladins = player.paladins.replace("hand", remove_one(player.paladins.hand, card))
        if fate == "paladin":
            player.paladin = card
        elif fate == "top":
            paladins = paladins.replace("top", (card, *paladins.top))
        else:
            paladins = paladins.replace(fate, (*paladins.pile(fate), card))
        player.paladins = paladins
        turn.log_secret(_SENT[fate](self.seat, card), self.rule)


class ShowedPaladin(PlayerEvent, key="paladin"):
    card: str


class ShowPaladin(Effect, key="show-paladin"):
    """P-ROUND-5: the Paladin is turned face up, and brings its workers."""

    def happen(self, turn: Turn) -> None:
        player = turn.player(self.seat)
        if not player.paladin or player.paladin_shown:
            return
        if player.paladin == UNKNOWN:
            player.paladin = turn.reveal(UNKNOWN, paladins_of(self.seat), self.rule)
        player.paladin_shown = True
        turn.log(ShowedPaladin(self.seat, player.paladin), self.rule)
        paladin = turn.components.paladins[player.paladin]
        turn.then(*rewarding(self.seat, self.rule, paladin.workers))
