"""The tokens. A set holds one of each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.setup import Setup

GEM_VALUE = {f"gem-{value}": value for value in (1, 2, 3, 4)}
GEMS = tuple(GEM_VALUE)
THIEF, SMUGGLER, GRIFFIN, PALANTIR, TRUCE = "thief", "smuggler", "griffin", "palantir", "truce"
WEAPONS = ("sword", "staff", "hammer")
TOKENS = (*GEMS, THIEF, SMUGGLER, GRIFFIN, PALANTIR, TRUCE, *WEAPONS)

Tokens = tuple[str, ...]


def ordered(tokens: Iterable[str]) -> Tokens:
    return tuple(sorted(tokens, key=TOKENS.index))


def worth(tokens: Iterable[str]) -> int:
    return sum(GEM_VALUE.get(token, 0) for token in tokens)


def read_tokens(key: str, names: Iterable[str] | None, kinds: Tokens, *, hidden: bool = False) -> Tokens:
    """A position's tokens. Only where they are `hidden` may one be `?`."""
    return tuple(name if hidden and name == UNKNOWN else one_of(name, key, kinds) for name in names or ())


def check_supply(setup: Setup, tokens: Iterable[str], copies: int, why: str = "too-many-tokens") -> None:
    for token, count in Counter(tokens).items():
        if count > copies and token != UNKNOWN:
            raise setup.refuse(why, token=token, found=count, box=copies)
