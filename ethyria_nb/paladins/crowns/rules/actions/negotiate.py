"""Negotiate: COC-NEG-1 to COC-NEG-4. Pay for a card, and persuade it for its action or enlist it for its symbol."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.crowns.cards import NegotiateCard
from ethyria_nb.paladins.crowns.context.components import crowns_components
from ethyria_nb.paladins.crowns.model.state import CrownsPlayer, Symbol, crowns_player
from ethyria_nb.paladins.crowns.rules.actions.muster import MUSTER
from ethyria_nb.paladins.model.rewards import Gain, Price, Reward, Terms
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.task import Task
from ethyria_nb.paladins.model.vocabulary import ANY, ActionName, move_of
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.choosing import BOARD_ACTIONS
from ethyria_nb.paladins.rules.actions.target import Target, too_low
from ethyria_nb.paladins.rules.card_rows import turn_up_deck
from ethyria_nb.paladins.rules.paying import paying, refuse_price, slot_price
from ethyria_nb.paladins.rules.rewards import RaiseAttribute
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.gaining import rewarding, using
from ethyria_nb.paladins.turn.queue import Turn
from ethyria_nb.paladins.turn.tasks import Effect

SYMBOLS_FOR_ALLY = 3
_PERSUADED_ACTIONS: Mapping[ActionName, Action] = {**BOARD_ACTIONS, "muster": MUSTER}


class Negotiate(Action):
    name = "negotiate"
    rule = "COC-NEG-1"
    spaces = ("fighter", ANY, "merchant")

    def task(self, seat: int, terms: Terms, workers: int) -> Task:
        return ChooseNoble(seat, self.rule, terms)


def persuaded_terms(context: Context, card: NegotiateCard) -> Terms:
    """COC-NEG-2: the card's action is free, and has the card's bonus."""
    bonuses = card.bonus.gains()
    return Terms(
        card.action,
        free=True,
        boost=bonuses[0] if bonuses else None,
        with_paladin=context.rulings["persuade-paladin"] == "yes",
    )


class Persuaded(PlayerEvent, key="persuade"):
    action: ActionName
    bonus: Reward


class Enlisted(PlayerEvent, key="enlist"):
    symbol: Phrase


class WonAlly(PlayerEvent, key="ally"):
    card: str


class ChooseNoble(Target, key="noble"):
    verbs = ("persuade", "enlist")

    @classmethod
    def spellings(cls, components: Components) -> Iterable[Move]:
        places = crowns_components(components).negotiate_row.places
        return [move_of(verb, place) for verb in cls.verbs for place in places]

    def prompt(self, context: Context, state: State) -> Phrase:
        verbs = {move.verb for move in self.moves(context, state)}
        if len(verbs) == 1:
            return phrase(f"ask.only-{verbs.pop()}")
        return self.question()

    def candidates(self, context: Context, state: State) -> Sequence[Move]:
        return crowns_components(context.components).negotiate_row.moves(state, self.verbs)

    def easiest_first(self, context: Context, state: State) -> Iterable[Move]:
        return reversed(self.candidates(context, state))

    # What it takes

    def price(self, context: Context, state: State, place: str) -> Price:
        offer = crowns_components(context.components).offers[place]
        return context.abilities.price(state.player(self.seat), self.terms, slot_price(offer))

    def refuse_candidate(self, context: Context, state: State, move: Move) -> Refusal | None:
        player = state.player(self.seat)
        place = move.args[0]
        card = crowns_components(context.components).negotiate_card(state, place)
        if move.verb == "enlist":
            level = context.abilities.level(player, card.attribute)
            if level < card.needs:
                return too_low("COC-NEG-3", "enlist", card.attribute, card.needs, level)
        else:
            level = context.abilities.level(player, "diplomacy")
            if level < card.diplomacy:
                return too_low("COC-NEG-2", "persuade", "diplomacy", card.diplomacy, level)

        refusal = refuse_price(player, self.price(context, state, place), "negotiate", "COC-NEG-1")
        if refusal or move.verb == "enlist":
            return refusal
        return self._refuse_persuaded_action(context, state, card)

    def _refuse_persuaded_action(self, context: Context, state: State, card: NegotiateCard) -> Refusal | None:
        action = _PERSUADED_ACTIONS[card.action]
        refusal = action.refuse_terms(context, state, self.seat, persuaded_terms(context, card))
        if refusal is None:
            return None
        return Refusal("COC-NEG-2", "cannot-persuade", why=phrase(f"refusal.{refusal.why}", **refusal.data))

    # What it gives

    def resolve(self, turn: Turn, move: Move) -> None:
        place = move.args[0]
        card = crowns_components(turn.components).negotiate_card(turn.state, place)
        payment = paying(self.seat, "COC-NEG-1", self.price(turn.context, turn.state, place))
        if move.verb == "persuade":
            self._persuade(turn, card, place)
        else:
            self._enlist(turn, card, place)
        turn.then(*payment)  # it is settled before all that the card has queued

    def _persuade(self, turn: Turn, card: NegotiateCard, place: str) -> None:
        """COC-NEG-2"""
        action = _PERSUADED_ACTIONS[card.action]
        turn.log(Persuaded(self.seat, card.action, card.bonus), "COC-NEG-2")
        turn.then(
            *action.tasks(turn, self.seat, persuaded_terms(turn.context, card)),
            DiscardPersuaded(self.seat, "COC-NEG-2", place),
        )

    def _enlist(self, turn: Turn, card: NegotiateCard, place: str) -> None:
        """COC-NEG-3"""
        row = crowns_components(turn.components).negotiate_row
        player = crowns_player(turn.player(self.seat))
        player.enlisted += (row.take(turn.state, place),)
        turn.log(Enlisted(self.seat, _symbol_in_words(card)), "COC-NEG-3")
        ally_reward = self._win_ally(turn, player, card.symbol)
        turn.then(
            RaiseAttribute(self.seat, "COC-NEG-3", Gain("diplomacy")),
            *ally_reward,
            *using(self.seat, turn.context.abilities.triggered(player, "enlist")),
        )
        turn_up_deck(turn, row, place)

    def _win_ally(self, turn: Turn, player: CrownsPlayer, symbol: Symbol) -> list[Task]:
        """COC-NEG-4: the first player with three of a symbol wins its Ally. Returns the tasks of its reward."""
        components = crowns_components(turn.components)
        held = [*components.symbols(player.enlisted), player.printed_symbol]
        if held.count(symbol) < SYMBOLS_FOR_ALLY:
            return []
        taken = [ally for other in turn.state.players for ally in crowns_player(other).allies]
        rule = "COC-AI-9" if self.seat == turn.context.seats.opponent else "COC-NEG-4"
        reward: list[Task] = []
        for ally in components.allies.values():
            if ally.symbol == symbol and ally.id not in taken:
                player.allies += (ally.id,)
                turn.log(WonAlly(self.seat, ally.id), rule)
                reward = rewarding(self.seat, "COC-NEG-4", ally.reward) + reward
        return reward


def _symbol_in_words(card: NegotiateCard) -> Phrase:
    symbol = phrase(f"symbol.{card.symbol}")
    if "symbol" in card.stand_in:
        return phrase("stand-in", value=symbol)
    return symbol


class DiscardPersuaded(Effect, key="persuaded"):
    """COC-NEG-2: only once its action is over, so that the deck's next card cannot guide that action."""

    place: str

    def happen(self, turn: Turn) -> None:
        row = crowns_components(turn.components).negotiate_row
        row.discard(turn.state, row.take(turn.state, self.place))
        turn_up_deck(turn, row, self.place)
