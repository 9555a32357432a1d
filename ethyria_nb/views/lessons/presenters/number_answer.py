"""A number that a learner gives as the answer to a step or a drill."""

from __future__ import annotations

import re
from contextlib import suppress

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import error

_TYPED_NUMBER = re.compile(r"[-+−]?[0-9]{1,6}")
_LARGEST_ANSWER = 10**6


def require_digits(typed: str) -> None:
    if not _TYPED_NUMBER.fullmatch(typed.strip()):
        raise error("type-number")


def read_number(given: object) -> int:
    if isinstance(given, str):
        with suppress(ValueError):  # `whole_number` says what is wrong with it
            given = int(given.replace("−", "-"))
    return whole_number(given, "answer", -_LARGEST_ANSWER, _LARGEST_ANSWER)
