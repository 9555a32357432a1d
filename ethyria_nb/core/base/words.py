"""Text catalogues: TOML files that hold each sentence in every language.

A template names its data in braces, and the part after a colon picks a form:

    {card:acc}    that form of the word `card`; a list is joined with "and"
    {n:#point}    the number with the right plural of the word `point`; `{n:%point}` is that word alone
    {n:+}         the number with its sign
    {names:or}    a list joined with "or"; `{cards:acc|or}` does both
    {player:who}  the player's name, or "player 2"; `{player:Who}` has a capital
    {player:tag}  the name, or the bare number. It follows a noun that takes the case, so a name needs none

In a game with names, an entry `<key>.named` stands in for one whose wording would give a name a gender.
"""

from __future__ import annotations

import tomllib
from collections import ChainMap
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

_TEXT_FOLDER = Path(__file__).with_name("text")
CORE_TEXTS = tuple(sorted(_TEXT_FOLDER.glob("*.toml")))


@cache
def read_toml(path: Path) -> dict[str, Any]:
    """One of the kit's own files."""
    return tomllib.loads(path.read_text(encoding="utf-8"))


LANGUAGES: tuple[str, ...] = tuple(read_toml(_TEXT_FOLDER / "languages.toml")["ui"]["language"])

_default_language = LANGUAGES[0]


def set_default_language(code: str) -> None:
    global _default_language
    _default_language = code


class Phrase(NamedTuple):
    """A sentence that has not been put into a language yet."""

    key: str
    data: Mapping[str, Any]


def phrase(key: str, /, **data: Any) -> Phrase:
    return Phrase(key, data)


Catalogue = dict[str, dict[str, Any]]
"""Dotted key → language → wording. A wording is a template, or a word's forms by name."""


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Catalogue:
    entries: Catalogue = {}
    for name, value in table.items():
        if not isinstance(value, dict):
            continue
        wordings = {lang: value[lang] for lang in LANGUAGES if lang in value}
        if wordings:
            entries[prefix + name] = wordings
        inner = {key: item for key, item in value.items() if key not in LANGUAGES}
        entries |= _flatten(inner, f"{prefix}{name}.")
    return entries


@cache
def catalogue(files: tuple[Path, ...]) -> Catalogue:
    """The kit's common texts, and those in the files. A later file overrides an earlier one."""
    entries: Catalogue = {}
    for path in (*CORE_TEXTS, *files):
        entries |= _flatten(read_toml(path))
    return entries


@lru_cache(maxsize=1024)
def plural_form(number: int, lang: str) -> str:
    """The plural category of a whole number in Unicode's CLDR, such as `one`, `few`, `many` or `other`."""
    from babel import Locale

    return Locale.parse(lang).plural_form(number)


def numeral(number: int, *, signed: bool = False) -> str:
    """With a real minus sign."""
    text = f"{number:+}" if signed and number else str(number)
    return text.replace("-", "−")


def capital(text: str) -> str:
    """With a capital letter, unless it opens with the name of a square, such as `b2`."""
    if text[1:2].isdigit():
        return text
    return text[:1].upper() + text[1:]


class _Part(NamedTuple):
    """A stretch of a template: plain text, and the field that follows it, if any."""

    text: str
    field: str | None
    form: str


@cache
def _parts(template: str) -> tuple[_Part, ...]:
    return tuple(_Part(text, field, form or "") for text, field, form, _ in Formatter().parse(template))


class Voice:
    """A catalogue in one language. Call it with a key and the sentence's data.

    >>> Voice(lang="ru")("heading.turn", turn=3)
    'Ход 3'
    """

    def __init__(
        self,
        files: tuple[Path, ...] = (),
        lang: str | None = None,
        names: Mapping[str, Mapping[str, str]] | None = None,
    ) -> None:
        """`names` are further words, each with one form for each language."""
        self.lang = lang or _default_language
        self._names = names or {}
        self._entries = catalogue(files)
        self._players: Mapping[int, str] = {}
        self._bots: Collection[int] = ()
        self._numbers: Mapping[str, int] = {}
        """Those of the game in hand, which a sentence may name without being given them."""

    def _among(self, names: Sequence[str | None], bots: Collection[int] = ()) -> Voice:
        """The same voice at a table where the seats have these names, and bots play these seats."""
        voice = copy(self)
        voice._players = {seat: name for seat, name in enumerate(names, 1) if name}
        voice._bots = bots
        # A lot that is drawn for the first turn is called after its player.
        lots = {f"player-{seat}": {self.lang: name} for seat, name in voice._players.items()}
        voice._names = ChainMap(lots, self._names)  # type: ignore[arg-type]
        return voice

    def knows(self, key: str) -> bool:
        """Whether the catalogue has an entry with this key."""
        return key in self._entries

    def __call__(self, key: str, /, **data: Any) -> str:
        if self._players and self.knows(f"{key}.named"):
            key += ".named"
        if self._numbers:
            data = {**self._numbers, **data}
        pieces = []
        for text, field, form in _parts(self._wording(key)):
            pieces.append(text)
            if field is not None:
                pieces.append(self.value(data[field], form))
        return "".join(pieces)

    def word(self, name: str, form: str = "name") -> str:
        """One form of a word. A word that no catalogue holds stands for itself."""
        if self.knows(f"word.{name}"):
            forms = self._wording(f"word.{name}")
            if isinstance(forms, str):
                return forms
            return str(forms.get(form) or forms["name"])
        if name in self._names:
            return self._names[name][self._language_among(self._names[name])]
        return name

    def value(self, value: Any, spec: str = "") -> str:
        """What a template's field becomes. An object with a `_said(voice, spec)` method words itself."""
        if hasattr(value, "_said"):
            return str(value._said(self, spec))
        if isinstance(value, Phrase):
            return self(value.key, **value.data)
        if spec == "Who":
            return capital(self.value(value, "who"))
        if spec == "who":
            return self._who(value)
        if spec == "tag":
            return self._players.get(value, str(value))
        if isinstance(value, list | tuple):
            return self._list(value, spec)
        if spec.startswith("#"):
            return f"{numeral(value)} {self._plural(spec[1:], value)}"
        if spec.startswith("%"):
            return self._plural(spec[1:], value)
        if isinstance(value, int):
            return numeral(value, signed=spec == "+")
        if spec:
            return self.word(value, spec)
        return str(value)

    def _player(self, seat: int) -> str:
        """What a player is called."""
        name = self._players.get(seat) or self("ui.player", player=seat)
        return self("ui.bot", name=name) if seat in self._bots else name

    def _who(self, seats: int | Sequence[int]) -> str:
        if isinstance(seats, int):
            return self._player(seats)
        if len(seats) > 1 and not any(seat in self._players or seat in self._bots for seat in seats):
            return self("ui.players", players=seats)
        return self._list(seats, "who")

    def _language_among(self, wordings: Mapping[str, Any]) -> str:
        """Ours or, if the entry lacks it, the first that it has."""
        return self.lang if self.lang in wordings else next(iter(wordings))

    def _wording(self, key: str) -> Any:
        wordings = self._entries[key]
        return wordings[self._language_among(wordings)]

    def _plural(self, name: str, number: int, case: str = "") -> str:
        """The form of a word that goes with a number. `case` is put before the form's name, as in `acc-few`."""
        wordings = self._entries.get(f"word.{name}")
        lang = self._language_among(wordings) if wordings else self.lang
        return self.word(name, case + plural_form(number, lang))

    def _list(self, items: Sequence[object], spec: str) -> str:
        if spec == "or":
            spec = "|or"
        form, _, conjunction = spec.partition("|")
        texts = [self.value(item, form) for item in items]
        if not texts:
            return self.word("nothing")
        if len(texts) == 1:
            return texts[0]
        return f"{', '.join(texts[:-1])} {self.word(conjunction or 'and')} {texts[-1]}"

    def _sentence(self, said: Phrase) -> str:
        """With a capital, unless it opens with text that is the user's own, such as a path."""
        text = self(said.key, **said.data)
        first = _parts(self._wording(said.key))[0]
        if first.field and not first.text and not first.form and isinstance(said.data[first.field], str):
            return text
        return capital(text)


SMALL_MARK = "*"


def with_small_marks(text: str, say: Voice, mark: str = SMALL_MARK) -> str:
    """On a table, a stand-in gets one small mark in place of the words that it has in a sentence."""
    if "[" not in text:  # those words are in brackets, and a table asks this of hundreds of tips
        return text
    for key in ("stand-in", "score.guessed"):
        if say.knows(key):
            text = text.replace(say(key, value="", what=""), mark)
    return text
