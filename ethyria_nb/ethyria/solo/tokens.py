"""The tokens of Shagratt and Pudugruen. A set holds one of each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Final, Literal, cast

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.engine.chance import without
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.ethyria.rules.dealing import deal_unknown
from ethyria_nb.ethyria.rules.state import State

Token = Literal[
    "gem-1", "gem-2", "gem-3", "gem-4",
    "thief", "smuggler", "griffin", "palantir", "truce",
    "sword", "staff", "hammer",
]  # fmt: skip
Tokens = tuple[Token, ...]

Hidden = Token | Literal["?"]
"""A face-down token, which the player may not know."""

GEM_VALUE: dict[Token, int] = {"gem-1": 1, "gem-2": 2, "gem-3": 3, "gem-4": 4}
GEMS: Tokens = tuple(GEM_VALUE)
THIEF: Final = "thief"
SMUGGLER: Final = "smuggler"
GRIFFIN: Final = "griffin"
PALANTIR: Final = "palantir"
TRUCE: Final = "truce"
WEAPONS: Tokens = ("sword", "staff", "hammer")
TOKENS: Tokens = (*GEMS, THIEF, SMUGGLER, GRIFFIN, PALANTIR, TRUCE, *WEAPONS)


def ordered(tokens: Iterable[Token]) -> Tokens:
    return tuple(sorted(tokens, key=TOKENS.index))


def less(tokens: Iterable[Token], removed: Iterable[Hidden | None]) -> Tokens:
    """The tokens less one copy of each that is removed."""
    return cast("Tokens", tuple(without(tokens, filter(None, removed))))


def worth(tokens: Iterable[Token]) -> int:
    """The sum of the gems among them."""
    return sum([GEM_VALUE.get(token, 0) for token in tokens])


def as_token(word: str) -> Token:
    """A word that is known to be a token's name, such as the target of a well-formed move."""
    return cast("Token", word)


# Chance


def deal_tokens(places: Sequence[Hidden], pool: Tokens, label: str, step: Step) -> tuple[Hidden, ...]:
    """The places, with a token from the pool dealt to each `?`."""
    return cast("tuple[Hidden, ...]", deal_unknown(tuple(places), pool, label, step))


def turn_up_token(
    token: Hidden, square: str, options: Callable[[], Tokens], rule: str, state: State, step: Step
) -> Token:
    """In a game from the real box, the player is asked which of the `options` it is."""
    return as_token(step.turn_up(token, state, "token", rule, options, square=square))


# Positions


def read_tokens(key: str, names: Iterable[str] | None, allowed: Tokens) -> Tokens:
    return tuple(as_token(one_of(name, key, allowed)) for name in names or ())


def read_hidden(key: str, name: str, allowed: Tokens) -> Hidden:
    if name == "?":
        return "?"
    return as_token(one_of(name, key, allowed))


def check_supply(setup: Setup, tokens: Iterable[Hidden], copies: int, why: str = "too-many-tokens") -> None:
    for token, count in Counter(tokens).items():
        if count > copies and token != "?":
            raise setup.refuse(why, token=token, found=count, box=copies)
