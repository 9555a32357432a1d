"""The opponent's look at the real Muster and Negotiate cards, none of whose values we take from our tables."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ethyria_nb.core.base.moves import Refusal
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.paladins.companion.questions import (
    NONE,
    Answers,
    Choice,
    Detail,
    Question,
    Sign,
    none_choice,
    number_choices,
    read_reward,
    reward_choice,
    write_gain,
)
from ethyria_nb.paladins.companion.table import NO_REWARD, PLAYER, Table, unseen
from ethyria_nb.paladins.companion.targets import AskingTargets, debt_and_reward
from ethyria_nb.paladins.context.seats import OPPONENT
from ethyria_nb.paladins.crowns.cards import Ally, MusterCard, NegotiateCard
from ethyria_nb.paladins.crowns.context.components import crowns_components
from ethyria_nb.paladins.crowns.model.state import STACKS, SYMBOLS, Symbol, crowns_player, crowns_state
from ethyria_nb.paladins.crowns.opponent.targets import Appeal, CrownsTargets
from ethyria_nb.paladins.crowns.rules.actions.negotiate import SYMBOLS_FOR_ALLY, persuaded_terms
from ethyria_nb.paladins.crowns.rules.actions.visit import VISITS
from ethyria_nb.paladins.model.rewards import Gain, Reward, Terms
from ethyria_nb.paladins.model.state import Pile, State
from ethyria_nb.paladins.model.vocabulary import ANY, ATTRIBUTES, GAP, HIGHEST_LEVEL, ActionName, Attribute, as_word
from ethyria_nb.paladins.model.workers import Occupant
from ethyria_nb.paladins.opponent.gains import COLOURLESS
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.shared_spaces import SharedSpaces
from ethyria_nb.paladins.turn.queue import Turn

_OUT_OF_REACH = HIGHEST_LEVEL + 1
_ENLISTED_BY: tuple[Attribute, ...] = ("strength", "faith", "influence")
"""COC-NEG-3"""
_TESTED: Mapping[ActionName, tuple[Attribute, ...]] = {
    "commission": ("faith",),
    "fortify": ("influence",),
    "garrison": ("strength",),
    "absolve": ("influence",),
    "attack": ("strength",),
    "convert": ("faith",),
    "muster": ATTRIBUTES,
}
"""The actions that a card can be persuaded for, each with the attributes whose bonus matters to it."""
_LARGEST_BONUS = 8
_MOST_REMEMBERED = 4

_OCCUPANTS: Mapping[str, Occupant] = {NONE: GAP, "worker": COLOURLESS, "criminal": "criminal"}
_MUSTER_DETAILS = (
    Detail(
        "occupant",
        (
            Choice(NONE, phrase("companion.nobody")),
            Choice("worker", Gain("worker")),
            Choice("criminal", Gain("criminal")),
        ),
    ),
    Detail("diplomacy", number_choices("diplomacy", (1, 2, 3))),
)


def noble(table: Table, **seen: Any) -> str:
    """A Negotiate card. The half that the player has not described is out of the opponent's reach."""
    upper = {"diplomacy": _OUT_OF_REACH, "action": "commission", "bonus": NO_REWARD}
    lower = {"attribute": "strength", "needs": _OUT_OF_REACH, "symbol": SYMBOLS[0]}
    return table.describe(NegotiateCard, stage=1, **(upper | lower | seen))


def ally_of(table: Table, symbol: Symbol) -> Ally:
    return next(ally for ally in crowns_components(table.ours).allies.values() if ally.symbol == symbol)


class AskingCrownsTargets(AskingTargets, CrownsTargets):
    new_icons = (Gain("diplomacy"), Gain("free-discard"), Gain("dismiss"), Gain("move-workshop"))

    def __init__(self, table: Table, turn: Turn, actions: Mapping[ActionName, Action], answers: Answers) -> None:
        super().__init__(table, turn, actions, answers)
        self._row = crowns_components(self.context.components).negotiate_row
        state = crowns_state(turn.state)
        state.muster_tops = unseen(STACKS)
        state.muster_decks = ((),) * STACKS

    def refuse_terms(self, state: State, terms: Terms) -> Refusal | None:
        if terms.action == "muster" and UNKNOWN in crowns_state(state).muster_tops:
            self._look_at_muster_cards(state, terms)
        elif terms.action == "negotiate" and UNKNOWN in self._row.pile(state).row:
            self._look_at_nobles(state, terms)
        refusal = super().refuse_terms(state, terms)
        if refusal and terms.action == "muster":  # another bonus may bring a card within reach
            crowns_state(state).muster_tops = unseen(STACKS)
        return refusal

    def _levels(self, state: State, attributes: Sequence[Attribute], terms: Terms) -> list[Phrase]:
        opponent = state.player(OPPONENT)
        levels = {each: self.context.abilities.level(opponent, each, terms) for each in attributes}
        return [phrase("companion.level", attribute=each, n=level) for each, level in levels.items()]

    # Muster cards

    def _look_at_muster_cards(self, state: State, terms: Terms) -> None:
        opponent = state.player(OPPONENT)
        order = sorted(ATTRIBUTES, key=lambda attribute: Appeal.of(opponent, attribute, 0), reverse=True)
        data = {"levels": self._levels(state, order, terms)}
        question = Question("muster", "COC-AI-7", data, (none_choice("muster"),), details=_MUSTER_DETAILS)
        seen = self.answers.card(question._replace(rewards=self._muster_rewards()))
        if seen is None:
            crowns_state(state).muster_tops = (GAP,) * STACKS
            return
        occupant = _OCCUPANTS[seen.details["occupant"]]
        self._lay_muster_card(state, NO_REWARD, seen.reward, int(seen.details["diplomacy"]), occupant)

    def _muster_rewards(self) -> tuple[Choice, ...]:
        """The latest that were described, since a visited card stays on the table, and then those of our sources."""
        ours = crowns_components(self.table.ours).muster.values()
        cards = [*reversed(self.table.described(MusterCard)), *(each for each in ours if "reward" not in each.stand_in)]
        choices = [reward_choice(card.reward) for card in cards]
        longer = {choice.answer: choice for choice in choices if len(choice.signs) > 1}
        return tuple(longer.values())[:_MOST_REMEMBERED]

    def _lay_muster_card(self, state: State, cost: Reward, reward: Reward, diplomacy: int, occupant: Occupant) -> None:
        """It lies alone on the first stack, away from the Diplomat."""
        within_reach = {"stage": 1, "worker": ANY, "attribute": "strength", "needs": 0}
        card = self.table.describe(MusterCard, cost=cost, reward=reward, diplomacy=diplomacy, **within_reach)
        state = crowns_state(state)
        state.muster_tops = (card, GAP, GAP, GAP)
        state.on_muster = (occupant, GAP, GAP, GAP)
        state.diplomat = STACKS - 1

    def first_vacant(self, state: State, spaces: SharedSpaces, indexes: Sequence[int]) -> int | None:
        if spaces is not VISITS:
            return super().first_vacant(state, spaces, indexes)
        key = "visit-blocked" if self.context.rulings["diplomat-space"] == "blocked" else "visit"
        seen = self.answers.card(Question(key, "COC-AI-3", {}, (none_choice("visit"),), rewards=self._muster_rewards()))
        if seen is None:
            return None
        cost, reward = debt_and_reward(seen.reward)
        self._lay_muster_card(state, cost, reward, 1, GAP)
        return 0

    # Negotiate cards

    def _lay_noble(self, state: State, card: str) -> None:
        self._row.set_pile(state, Pile((*[GAP] * (len(self._row.places) - 1), card)))

    def _look_at_nobles(self, state: State, terms: Terms) -> None:
        symbols = [Choice(each, phrase(f"symbol.{each}"), (Sign(f"symbol-{each}"),)) for each in SYMBOLS]
        data = {"levels": self._levels(state, _ENLISTED_BY, terms)}
        answer = self.answers.choice(Question("enlist", "COC-AI-8", data, (*symbols, none_choice("enlist"))))
        if answer == NONE:
            self._look_for_persuading(state)
            return
        self._lay_noble(state, noble(self.table, needs=0, symbol=answer))
        self._look_for_ally(state, as_word(answer, SYMBOLS))

    def _look_for_persuading(self, state: State) -> None:
        """COC-OWN-12: a card whose action it cannot take is skipped."""
        actions = [Choice(action, phrase("companion.action", action=action), (Sign(action),)) for action in _TESTED]
        diplomacy = state.player(OPPONENT).level("diplomacy")
        for skipped in range(len(self._row.places)):
            key = "persuade-next" if skipped else "persuade"
            data = {"n": diplomacy, "skipped": skipped}
            answer = self.answers.choice(Question(key, "COC-AI-8", data, (*actions, none_choice("persuade"))))
            if answer == NONE:
                break
            action = as_word(answer, tuple(_TESTED))
            card = noble(self.table, diplomacy=0, action=action, bonus=self._ask_for_bonus(action))
            persuaded = persuaded_terms(self.context, crowns_components(self.context.components).negotiate[card])
            if self.refuse_terms(state, persuaded) is None:
                self._lay_noble(state, card)
                return
        self._lay_noble(state, GAP)

    def _ask_for_bonus(self, action: ActionName) -> Reward:
        bonuses = [Gain(each, amount) for each in _TESTED[action] for amount in range(1, _LARGEST_BONUS + 1)]
        choices = [Choice(write_gain(gain), "", (Sign(gain.kind, gain.amount),)) for gain in bonuses]
        question = Question("bonus", "COC-NEG-2", {"action": action}, (*choices, none_choice("bonus")))
        answer = self.answers.choice(question)
        return NO_REWARD if answer == NONE else read_reward(answer)

    def _look_for_ally(self, state: State, symbol: Symbol) -> None:
        ally = ally_of(self.table, symbol)
        held = crowns_components(self.context.components).symbols(crowns_player(state.player(OPPONENT)).enlisted)
        is_taken = any(ally.id in crowns_player(player).allies for player in state.players)
        if is_taken or held.count(symbol) + 1 < SYMBOLS_FOR_ALLY:
            return
        likely = [] if "reward" in ally.stand_in else [reward_choice(ally.reward)]
        seen = self.answers.card(Question("ally", "COC-AI-9", {"card": ally.id}, (*likely, none_choice("ally"))))
        if seen is None:
            crowns_player(self.turn.player(PLAYER)).allies += (ally.id,)
        else:
            self.table.describe(Ally, ally.id, symbol=symbol, reward=seen.reward, income=NO_REWARD)
