"""The evaluation's numbers, tuned by play."""

from __future__ import annotations

from typing import NamedTuple


class Weights(NamedTuple):
    """In points, unless a line says otherwise."""

    worker: float = 1.1
    colour: float = 0.15
    """For each colour in the pool. A Criminal counts as two."""
    silver: float = 0.22
    provision: float = 0.4
    """What a coin or a Provision is worth on top of its score, while it can be spent."""
    hoard: float = 0.88
    """The share of that worth which each further one keeps."""
    suspicion: float = 0.4
    accused: float = 0.7
    """For holding the most Suspicion."""
    redemption: float = 2.2
    """What a first Debt may win back by being paid."""
    growth: float = 0.8
    """The chance of a step up an attribute, in each half of a round."""
    access: float = 0.7
    """For the thresholds that a level opens, with the whole game ahead."""
    pace: float = 0.35
    """The chance of an action that scores, in each half of a round."""
    effort: float = 0.3
    """What going out of one's way for it costs."""
    habit: float = 0.45
    """How often a round an action is taken."""
    order_pull: float = 0.2
    shop_pull: float = 0.22
    """How much oftener with an Order for it, and with each Workshop on it."""
    workshop: float = 1.35
    """For each worker that a Workshop will save."""
    ability: float = 1.15
    """The share of a card's future rewards that is believed."""
    outsider: float = 0.45
    """How fast a round the things grow that an Outsider scores for."""
    vacancy: float = 0.35
    """For each action still open this round, and as much again for each Workshop on it."""
    paladin: float = 0.6
    """For a Paladin whose ability suits the board."""
    level: float = 2.0
    """A step up an attribute, where it is only a promised reward."""
    symbol: float = 0.8
    """For each step towards an Ally or a set, with the whole game ahead."""
