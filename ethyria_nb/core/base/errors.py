"""The errors that a user can cause."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any, Self

from ethyria_nb.core.base.words import Phrase, Voice, phrase

_LONGEST_QUOTE = 60
_MOST_CHOICES = 16


class EthyriaError(ValueError):
    """Bad input: a move, a position, an option or a file. The message names the cause.

    >>> try:
    ...     eth.new_game("dezanno", players=2)
    ... except EthyriaError as problem:
    ...     print(problem)
    `players` can only be 1 here, not 2.
    """

    game: Any = None
    """When a record or a corrected game has a move that cannot be played, the `Game` up to that move."""
    _reached: Any = None
    """The ply for `game`. The reader of records lies below `Game`, so its caller makes the one from the other."""

    def __init__(self, message: str | Phrase) -> None:
        self._phrase = message if isinstance(message, Phrase) else None
        super().__init__(message if isinstance(message, str) else message.key)

    def _say(self, voice: Voice) -> Self:
        """Word the message. The first caller that knows the game and the language does it."""
        if self._phrase is not None:
            self.args = (voice._sentence(self._phrase),)
            self._phrase = None
        return self

    def __str__(self) -> str:
        return str(self._say(Voice()).args[0])

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback."""
        return [f"{type(self).__name__}: {self}"]


class IllegalMove(EthyriaError):
    """A well-formed move that the rules refuse here. `rule` is the id of the rule.

    >>> try:
    ...     eth.new_game("dezanno", seed=5).play("arrange PMOE", "take b3")
    ... except IllegalMove as refused:
    ...     print(refused.rule)
    DEZ-2
    """

    def __init__(self, message: str | Phrase, rule: str = "") -> None:
        super().__init__(message)
        self.rule = rule


class UnknownMove(EthyriaError):
    """Text that is no move of this game. `suggestions` holds the nearest spellings.

    >>> try:
    ...     eth.new_game("dezanno").play("drwa")
    ... except UnknownMove as typo:
    ...     print(typo.suggestions)
    ('draw',)
    """

    def __init__(self, message: str | Phrase, suggestions: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.suggestions = tuple(suggestions)


def error(key: str, /, **data: Any) -> EthyriaError:
    """The error whose sentence is `error.<key>` in the catalogues."""
    return EthyriaError(Phrase(f"error.{key}", data))


@contextmanager
def speaking(files: tuple[Path, ...], lang: str | None) -> Iterator[None]:
    """Word any error raised inside with these catalogues, in this language."""
    try:
        yield
    except EthyriaError as problem:
        problem._say(Voice(files, lang))
        raise


@contextmanager
def speaking_as(voice: Voice) -> Iterator[None]:
    """The same with a game's own voice, which also knows the names of its cards."""
    try:
        yield
    except EthyriaError as problem:
        problem._say(voice)
        raise


def quoted(value: object) -> str:
    """A user's value, short enough for a message."""
    if isinstance(value, str):
        value = str(value)  # a subclass, such as `Move`, would show its class
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # a number of thousands of digits, or nesting as deep
        text = f"{type(value).__name__}(...)"
    if len(text) > _LONGEST_QUOTE:
        return text[: _LONGEST_QUOTE - 3] + "..."
    return text


def nearest(text: object, choices: Iterable[str], limit: int = 3) -> list[str]:
    """The choices most like `text`, leaving out any far behind the best. Of equally near ones, the earlier is first."""
    typed = text if isinstance(text, str) else quoted(text)
    matcher = SequenceMatcher(b=typed[:80].casefold())
    likeness = {}
    least = 0.55
    for choice in choices:
        matcher.set_seq1(choice.casefold())
        if matcher.real_quick_ratio() < least or matcher.quick_ratio() < least:  # cheap bounds on the ratio
            continue
        ratio = matcher.ratio()
        likeness[str(choice)] = ratio
        least = max(least, ratio - 0.1)
    near = [choice for choice, ratio in likeness.items() if ratio >= least]
    return sorted(near, key=lambda choice: -likeness[choice])[:limit]


def advice(text: object, choices: Iterable[str]) -> Phrase:
    """What to offer in place of a word that is none of the choices."""
    choices = [str(choice) for choice in choices]
    if not choices:
        return phrase("advice.none")
    if near := nearest(text, choices):
        return phrase("advice.nearest", choices=[repr(choice) for choice in near])
    listed = [repr(choice) for choice in choices[:_MOST_CHOICES]]
    if len(choices) > _MOST_CHOICES:
        return phrase("advice.some", choices=listed)
    return phrase("advice.all", choices=listed)
