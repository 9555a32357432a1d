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
    delay: float = 0.03
    """The share of a find that is lost for each step that it lies ahead."""
    unseen_card: float = 0.3
    """The cost of counting on a card that is still face down."""
    bribe: float = 0.6
    end: float = 8.0
    """For winning, and against losing."""
    haste: float = 0.6
    """For paying a card's price while it costs nothing to wait by a swamp and look at more tokens."""
    gamble: float = 0.15
    """For counting on a face-down card with nothing left to pay."""

    def of_token(self, token: Token, raid: Raid) -> float:
        """What finding the token would add. A second palantir adds nothing."""
        if token in WEAPONS:
            return self.weapon
        if token in GEM_VALUE:
            return self.gem * GEM_VALUE[token]
        if token == PALANTIR:
            return 0.0 if PALANTIR in raid.held else self.palantir
        return {TRUCE: self.truce, GRIFFIN: self.griffin, SMUGGLER: self.smuggler, THIEF: self.thief}[token]

    def stock(self, raid: Raid) -> float:
        """What the raid holds."""
        tokens = sum(self.of_token(token, raid) for token in raid.held)
        if PALANTIR in raid.held:
            tokens += self.palantir
        return raid.companions + tokens + self.card * len(raid.hand)
