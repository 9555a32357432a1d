"""What Shagratt's pieces are worth to the bot. Values count companions."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.ethyria.scenarios.shagratt.pieces import Raid
from ethyria_nb.ethyria.solo.tokens import GEM_VALUE, GRIFFIN, PALANTIR, SMUGGLER, THIEF, TRUCE, WEAPONS, Token


class Weights(NamedTuple):
    weapon: float = 0.7
    truce: float = 0.9
    griffin: float = 1.1
    palantir: float = 1.0
    gem: float = 0.12
    """For each point of its value."""
    smuggler: float = 0.3
    thief: float = -0.3
    card: float = 0.07
    """For each card in the hand."""
    step: float = 0.01
    delay: float = 0.97
    """What is left of a find for each step that it lies ahead."""
    unseen_card: float = 0.3
    """The cost of counting on a card that is still face down."""
    bribe: float = 0.6
    end: float = 8.0
    """For winning, and against losing."""


WEIGHTS = Weights()

_FIXED_VALUES: dict[Token, float] = {
    TRUCE: WEIGHTS.truce,
    GRIFFIN: WEIGHTS.griffin,
    SMUGGLER: WEIGHTS.smuggler,
    THIEF: WEIGHTS.thief,
}


def token_value(token: Token, raid: Raid) -> float:
    """What finding the token would add. A second palantir adds nothing."""
    if token in WEAPONS:
        return WEIGHTS.weapon
    if token in GEM_VALUE:
        return WEIGHTS.gem * GEM_VALUE[token]
    if token == PALANTIR:
        return 0.0 if PALANTIR in raid.held else WEIGHTS.palantir
    return _FIXED_VALUES[token]


def stock(raid: Raid) -> float:
    """What the raid holds."""
    tokens = sum(token_value(token, raid) for token in raid.held)
    if PALANTIR in raid.held:
        tokens += WEIGHTS.palantir
    return raid.companions + tokens + WEIGHTS.card * len(raid.hand)
