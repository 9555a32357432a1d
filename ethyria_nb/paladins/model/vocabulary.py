"""The words that moves, card tables and positions are made of.

The card tables have one format for the base game and its expansion, so the expansion's attribute, actions and
rewards are listed here too, each after the base game's. `Components` says which of them are in play.
"""

from __future__ import annotations

from functools import cache
from typing import Final, Literal, TypeVar, get_args

from ethyria_nb.core.base.moves import Move

Worker = Literal["labourer", "scout", "merchant", "fighter", "cleric", "criminal"]
Attribute = Literal["strength", "faith", "influence", "diplomacy"]
Goods = Literal["silver", "provision"]

LeftSideAction = Literal["develop", "hunt", "trade", "recruit", "pray", "conspire"]
RightSideAction = Literal["commission", "fortify", "garrison", "absolve", "attack", "convert"]
ActionName = Literal[LeftSideAction, RightSideAction, "muster", "negotiate"]

Deed = Literal["remove-suspicion", "pay-debt", "destroy-debt", "pray", "free-recruit", "develop"]
"""A reward that is something done, not something held."""
ExpansionDeed = Literal["free-discard", "move-workshop", "dismiss", "pass"]
RewardWord = Literal[Worker, Attribute, Goods, "tax", "debt", Deed, ExpansionDeed]

Trigger = Literal[ActionName, "enlist", "pass", "pay-debt", "inquisition", "inquisition-suspected", "inquisition-clean"]
"""What sets off the ability of a hired Townsfolk."""
People = Literal["saracen", "byzantine", "viking"]
Phase = Literal["draft", "paladins", "taverns", "actions", "over"]
Side = Literal["left", "middle"]
"""P-DEV-2: the spaces of an action that a Workshop may cover."""

WORKERS: tuple[Worker, ...] = get_args(Worker)
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
LEFT_SIDE: tuple[ActionName, ...] = get_args(LeftSideAction)
RIGHT_SIDE: tuple[ActionName, ...] = get_args(RightSideAction)
ACTIONS: tuple[ActionName, ...] = get_args(ActionName)
EXPANSION_DEEDS: tuple[RewardWord, ...] = get_args(ExpansionDeed)
REWARD_WORDS: tuple[RewardWord, ...] = get_args(RewardWord)
TRIGGERS: tuple[Trigger, ...] = get_args(Trigger)
PEOPLES: tuple[People, ...] = get_args(People)
PHASES: tuple[Phase, ...] = get_args(Phase)
SIDES: tuple[Side, ...] = get_args(Side)

WORKER_INDEX: dict[Worker, int] = {worker: index for index, worker in enumerate(WORKERS)}
ATTRIBUTE_INDEX: dict[Attribute, int] = {attribute: index for index, attribute in enumerate(ATTRIBUTES)}
ACTION_INDEX: dict[ActionName, int] = {action: index for index, action in enumerate(ACTIONS)}

ANY: Final = "any"
"""A space that takes any worker."""
GAP: Final = "-"
"""An empty place in a row."""
DECK: Final = "deck"
"""The name of a row's place that is the top of a face-up deck."""
HIGHEST_LEVEL = 12
ROUNDS = 7

Cards = tuple[str, ...]
"""Ids of cards, with `?` for a card that is unknown."""

W = TypeVar("W", bound=str)


def as_word(text: str, words: tuple[W, ...]) -> W:
    """Text that is known to be one of the words, such as a part of a legal move, with their type."""
    return words[words.index(text)]


@cache
def move_of(*words: str) -> Move:
    """Each move is made once, so that it parses its own words only once."""
    return Move(" ".join(words))
