"""The opponent's look at the real table. Each method asks, lays out what it is told, and lets the rule go on."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ethyria_nb.core.base.moves import Refusal
from ethyria_nb.core.base.words import Voice, phrase
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.paladins.cards.schema import Favour, Outsider, Townsfolk
from ethyria_nb.paladins.companion.questions import (
    NONE,
    Answers,
    Choice,
    Question,
    Sign,
    distinct,
    none_choice,
    number_choices,
    reward_choice,
    signs_of,
)
from ethyria_nb.paladins.companion.table import NO_REWARD, PLAYER, Table, unseen
from ethyria_nb.paladins.context.card_row import CardRow
from ethyria_nb.paladins.context.seats import OPPONENT
from ethyria_nb.paladins.model.rewards import Gain, Reward, Terms
from ethyria_nb.paladins.model.state import Pile, State
from ethyria_nb.paladins.model.tuples import replace_at
from ethyria_nb.paladins.model.vocabulary import ANY, DECK, GAP, ActionName
from ethyria_nb.paladins.opponent.gains import COLOURLESS
from ethyria_nb.paladins.opponent.targets import OpponentTargets
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.outsiders import ChooseOutsider
from ethyria_nb.paladins.rules.actions.recruit import ChooseTownsfolk
from ethyria_nb.paladins.rules.actions.shared_spaces import SharedSpaces
from ethyria_nb.paladins.rules.actions.spots import ChooseSpot
from ethyria_nb.paladins.rules.actions.target import Target
from ethyria_nb.paladins.turn.events import PlayerEvent
from ethyria_nb.paladins.turn.queue import Turn


class LookedAlong(PlayerEvent, key="looked"):
    """The opponent takes the first card in these places. Which place that was, only the player knows."""

    marker: int
    places: Sequence[str]


class CardName(str):
    """A card's id, which a sentence shows as its name."""

    def _said(self, say: Voice, form: str) -> str:
        return say.word(self)


class AskingTargets(OpponentTargets):
    """It lasts for one step, since the player takes cards and spots between steps."""

    new_icons: tuple[Gain, ...] = ()
    """Those of an expansion. Our sources lack its cards, so each icon is offered in a reward's plainest shape."""

    def __init__(self, table: Table, turn: Turn, actions: Mapping[ActionName, Action], answers: Answers) -> None:
        super().__init__(table.context, actions)
        self.table = table
        self.turn = turn
        self.answers = answers
        self._vacant_spots: set[str] = set()
        self._places: dict[str, list[str]] = {}
        """For each row, the places that the last question was about."""
        for row in self.context.components.card_rows:
            self._forget(turn.state, row)

    def _forget(self, state: State, row: CardRow) -> None:
        row.set_pile(state, Pile(unseen(len(row.places))))

    def refuse_terms(self, state: State, terms: Terms) -> Refusal | None:
        """Nothing is asked about an action that would fail with every card and spot in its place."""
        refusal = super().refuse_terms(state, terms)
        if refusal:
            return refusal
        task = self.actions[terms.action].task(OPPONENT, terms, 1)
        if isinstance(task, ChooseSpot):
            self._look_at_spots(state, task)
        elif isinstance(task, ChooseOutsider):
            self._look_at_outsiders(state, task)
        elif isinstance(task, ChooseTownsfolk):
            self.look_at_townsfolk(state)
        return super().refuse_terms(state, terms)

    # Spots

    def _look_at_spots(self, state: State, task: ChooseSpot) -> None:
        """The spots that are passed over must be the player's, so they are not offered again."""
        spots = self.context.components.spots
        ranked = [move.args[0] for move in self.ranked_spots(state, task)]
        if ranked[0] in self._vacant_spots:
            return
        choices = []
        for spot in (spots[name] for name in ranked):
            label = phrase("companion.spot", region=spot.region, reward=spot.reward)
            choices.append(Choice(spot.id, label, signs_of(spot.reward)))
        data = {"action": task.terms.action}
        answer = self.answers.choice(Question("spot", "P-AI-27", data, (*choices, none_choice("spot"))))
        passed_over = ranked if answer == NONE else ranked[: ranked.index(answer)]
        self.turn.player(PLAYER).monks += tuple(passed_over)
        self._vacant_spots.add(answer)

    # Rows of cards

    def _places_to_ask(self, state: State, row: CardRow, reachable: Iterable[str]) -> list[str]:
        """In the order in which the opponent tries them. There are none if this step has seen what it needs."""
        wanted = set(reachable)
        places = [place for place in self.order(state, row) if place in wanted and row.card(state, place) != GAP]
        if not places or row.card(state, places[0]) != UNKNOWN:
            return []
        self._places[row.name] = places
        return places

    def _lay(self, state: State, row: CardRow, card: str | None) -> None:
        """It goes where the opponent looks first. With no card, all the places that were asked about are empty."""
        places = self._places[row.name]
        cards = row.pile(state).row
        for place in places if card is None else places[:1]:
            cards = replace_at(cards, row.places.index(place), card or GAP)
        row.set_pile(state, Pile(cards))

    def look_at_townsfolk(self, state: State) -> None:
        row = self.context.components.townsfolk_row
        places = self._places_to_ask(state, row, row.places)
        if not places:
            return
        ours = self.table.ours.townsfolk.values()
        known = [card.discard for card in (*ours, *self.table.described(Townsfolk)) if "discard" not in card.stand_in]
        likely = _choices(*known, *(Reward(((icon,),)) for icon in self.new_icons))
        question = _along(row, places, "townsfolk", "P-AI-22", likely)
        seen = self.answers.card(question)
        unused = {"en": "", "ru": "", "hire": NO_REWARD, "trigger": "pass", "ability": NO_REWARD}
        self._lay(state, row, seen and self.table.describe(Townsfolk, discard=seen.reward, **unused))

    def _look_at_outsiders(self, state: State, task: ChooseOutsider) -> None:
        row = self.context.components.outsider_row
        places = self._places_to_ask(state, row, [move.args[0] for move in task.moves(self.context, state)])
        if not places:
            return
        if task.terms.action == "convert":
            self._lay(state, row, self._ask_to_convert(state, row, places))
            return
        ours = self.table.ours.outsiders.values()
        known = [card.attack for card in (*ours, *self.table.described(Outsider)) if "attack" not in card.stand_in]
        likely = _choices(*known, *(Reward(((Gain("influence"), icon),)) for icon in self.new_icons))
        seen = self.answers.card(_along(row, places, "attack", "P-AI-30", likely))
        self._lay(state, row, seen and self.table.outsider(seen.reward))

    def _ask_to_convert(self, state: State, row: CardRow, places: Sequence[str]) -> str | None:
        """Its name says what it scores for."""
        ours = self.table.ours.outsiders
        spare = spare_outsiders(ours, state.player(OPPONENT).converted)
        names = [Choice(card.id, CardName(card.id), (Sign(counter_icon(card.scores)),)) for card in spare]
        answer = self.answers.choice(_along(row, places, "convert", "P-AI-31", names))
        if answer == NONE:
            return None
        card = ours[answer]
        rewards = {each.convert for each in ours.values() if each.en == card.en and "convert" not in each.stand_in}
        if len(rewards) == 1:
            return self.table.keep(replace(card, convert=rewards.pop()))
        question = Question("convert-strength", "P-CONV-1", {"card": card.id}, number_choices("strength", (1, 2, 3)))
        strength = Gain("strength", int(self.answers.choice(question)))
        return self.table.keep(replace(card, convert=Reward(((strength,),))))

    def aim(self, turn: Turn, task: Target, row: CardRow) -> None:
        if isinstance(task, ChooseTownsfolk):  # a free recruit comes with no attempt before it
            self.look_at_townsfolk(turn.state)
        has_card = bool(task.moves(self.context, turn.state))
        if has_card:
            self._log_look(turn.state, _slots(row, self._places[row.name]))
        super().aim(turn, task, row)
        if has_card:
            self._forget(turn.state, row)

    def _log_look(self, state: State, places: Sequence[str]) -> None:
        self.turn.log(LookedAlong(OPPONENT, state.player(OPPONENT).marker + 1, places), "P-AI-14")

    # The King's Favours

    def first_vacant(self, state: State, spaces: SharedSpaces, indexes: Sequence[int]) -> int | None:
        """`on_favours` says how many Favours are known to be occupied, and not which."""
        index = super().first_vacant(state, spaces, indexes)
        if index is None:
            return None
        places = [str(each + 1) for each in indexes if each < len(state.open_favours)]
        ours = self.table.ours.favours.values()
        known = [with_debt(card) for card in (*ours, *self.table.described(Favour)) if "reward" not in card.stand_in]
        choices = (*_choices(*known), none_choice("favour"))
        seen = self.answers.card(Question("favour", "P-AI-33", {"places": places}, choices, row=tuple(sorted(places))))
        if seen is None:
            occupy_favours(state, len(state.open_favours))
            return None
        cost, reward = debt_and_reward(seen.reward)
        card = self.table.describe(Favour, worker=ANY, cost=cost, reward=reward)
        state.favours = replace_at(state.favours, index, card)
        self._log_look(state, places)
        return index


def _choices(*rewards: Reward) -> tuple[Choice, ...]:
    return distinct(reward_choice(reward) for reward in rewards if reward.options)


def _slots(row: CardRow, places: Sequence[str]) -> list[str]:
    """Nothing numbers the slots of a real row, so they are counted from 1 at the left."""
    numbered = [place for place in row.places if place != DECK]
    return [place if place == DECK else str(numbered.index(place) + 1) for place in places]


def _along(row: CardRow, places: Sequence[str], key: str, rule: str, cards: Sequence[Choice]) -> Question:
    choices = (*cards, none_choice("row"))
    return Question(key, rule, {"places": _slots(row, places)}, choices, row=tuple(_slots(row, row.places)))


def occupy_favours(state: State, count: int) -> None:
    state.on_favours = tuple(COLOURLESS if index < count else GAP for index in range(len(state.on_favours)))


def with_debt(card: Favour) -> Reward:
    """P-AI-11, P-AI-34: a Debt is the only cost that the opponent meets. An answer names it before the reward."""
    debts = tuple(gain for gain in card.cost.gains() if gain.kind == "debt")
    first, *others = card.reward.options or [()]
    return Reward((debts + first, *others))


def debt_and_reward(answer: Reward) -> tuple[Reward, Reward]:
    if not answer.options or answer.options[0][0].kind != "debt" or len(answer.options[0]) == 1:
        return NO_REWARD, answer
    first, *others = answer.options
    return Reward((first[:1],)), Reward((first[1:], *others))


def spare_outsiders(outsiders: Mapping[str, Outsider], held: Sequence[str]) -> list[Outsider]:
    """One card of each name that the opponent does not hold yet."""
    by_name: dict[str, Outsider] = {}
    for card in outsiders.values():
        if card.id not in held:
            by_name.setdefault(card.en, card)
    return list(by_name.values())


def counter_icon(counter: str) -> str:
    return {"townsfolk": "recruit", "paid_debts": "paid", "debts": "debt"}.get(counter, counter)
