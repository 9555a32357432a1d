"""The closed sets of words that the rules use. A misspelt one fails the type check.

A scenario's words are listed here too, because every game shares the state that holds them.
"""

from __future__ import annotations

from typing import Literal, cast

from ethyria_nb.core.base.moves import Move

Phase = Literal[
    "arrange", "start", "drawn", "claim", "over",
    "fly",  # Degodass
    "tribe", "bribe", "thief", "smuggler",  # Shagratt
    "dig",  # Pudugruen
]  # fmt: skip
"""What the player to move must decide."""

Ending = Literal[
    "last-face-down",
    "deck",  # every scenario that has a deck
    "fortified",  # Dezanno
    "burnt", "legends",  # Degodass
    "armed", "alone", "stuck",  # Shagratt
]  # fmt: skip
"""Why a game is over."""

Verb = Literal[
    "arrange", "claim", "decline", "draw", "take", "place", "reveal",
    "card",  # names a card from the real box
    "dragon",  # Degodass
    "start", "go", "peek", "griffin", "rest", "truce", "yield", "bribe", "give", "trade",  # Shagratt
    "mine", "stop",  # Pudugruen
]  # fmt: skip
"""The first word of a move."""


def verb_of(move: Move) -> Verb:
    """`move.verb`, with a type that catches a comparison with a misspelt verb."""
    return cast("Verb", move.verb)


def has_verb(move: Move, *verbs: Verb) -> bool:
    """Unlike `move.verb in (...)`, this fails the type check if one of them is misspelt."""
    return move.verb in verbs
