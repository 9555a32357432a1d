"""Text catalogues: TOML files that hold each sentence in English and Russian.

A template names its data in braces, and the part after a colon picks a form:

    {card:acc}    that form of the word `card`; a list is joined with "and"
    {n:#point}    the number with the right plural of the word `point`; `{n:%point}` is that word alone
    {n:+}         the number with its sign
    {names:or}    a list joined with "or"; `{cards:acc|or}` does both
"""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

LANGUAGES = ("en", "ru")
CORE_TEXTS = tuple(sorted(Path(__file__).with_name("text").glob("*.toml")))

_default_language = "en"


def set_default_language(code: str) -> None:
    global _default_language
    _default_language = code


class Phrase(NamedTuple):
    """A sentence that has not been put into a language yet."""

    key: str
    data: Mapping[str, Any]


def phrase(key: str, /, **data: Any) -> Phrase:
    return Phrase(key, data)


@cache
def read_toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _flatten(table: Mapping[str, Any], prefix: str = "") -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {}
    for name, value in table.items():
        if isinstance(value, dict):
            if wordings := {lang: value[lang] for lang in LANGUAGES if lang in value}:
                found[prefix + name] = wordings
            found |= _flatten({k: v for k, v in value.items() if k not in LANGUAGES}, f"{prefix}{name}.")
    return found


@cache
def catalogue(files: tuple[Path, ...]) -> dict[str, dict[str, Any]]:
    """Dotted key → language → wording. A later file overrides an earlier one."""
    entries: dict[str, dict[str, Any]] = {}
    for path in (*CORE_TEXTS, *files):
        entries |= _flatten(read_toml(path))
    return entries


def plural_form(number: int, lang: str) -> str:
    """The CLDR plural category of a whole number."""
    number = abs(number)
    if lang != "ru":
        return "one" if number == 1 else "other"
    if 11 <= number % 100 <= 14:
        return "many"
    return {1: "one", 2: "few", 3: "few", 4: "few"}.get(number % 10, "many")


def numeral(number: int, *, signed: bool = False) -> str:
    return (f"{number:+}" if signed and number else str(number)).replace("-", "−")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def _fields(template: str) -> tuple[tuple[str, str | None, str], ...]:
    return tuple((text, name, spec or "") for text, name, spec, _ in Formatter().parse(template))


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
        """`names` are further words, each with one form in every language."""
        self.lang = lang or _default_language
        self._names = names or {}
        self._entries = catalogue(files)

    def knows(self, key: str) -> bool:
        return key in self._entries

    def _wording(self, key: str) -> Any:
        wordings = self._entries[key]
        return wordings[self.lang] if self.lang in wordings else next(iter(wordings.values()))

    def __call__(self, key: str, /, **data: Any) -> str:
        parts = []
        for text, name, spec in _fields(self._wording(key)):
            parts.append(text)
            if name is not None:
                parts.append(self.value(data[name], spec))
        return "".join(parts)

    def _sentence(self, said: Phrase) -> str:
        """With a capital, unless it opens with text that is the user's own, such as a path."""
        text = self(said.key, **said.data)
        opening, field, form = _fields(self._wording(said.key))[0]
        if field and not opening and not form and isinstance(said.data[field], str):
            return text
        return capital(text)

    def word(self, name: str, form: str = "name") -> str:
        """One form of a word. A word that no catalogue holds stands for itself."""
        if (key := f"word.{name}") not in self._entries:
            return self._names[name][self.lang] if name in self._names else name
        forms = self._wording(key)
        return forms if isinstance(forms, str) else str(forms.get(form) or forms["name"])

    def value(self, value: Any, spec: str = "") -> str:
        """What a template's field becomes. An object with a `_said(voice, spec)` method words itself."""
        if hasattr(value, "_said"):
            return str(value._said(self, spec))
        if isinstance(value, Phrase):
            return self(value.key, **value.data)
        if isinstance(value, list | tuple):
            form, _, joiner = ("|or" if spec == "or" else spec).partition("|")
            *most, last = [self.value(item, form) for item in value] or [self.word("nothing")]
            return f"{', '.join(most)} {self.word(joiner or 'and')} {last}" if most else last
        if spec.startswith("#"):
            return f"{numeral(value)} {self.word(spec[1:], plural_form(value, self.lang))}"
        if spec.startswith("%"):
            return self.word(spec[1:], plural_form(value, self.lang))
        if isinstance(value, int):
            return numeral(value, signed=spec == "+")
        return self.word(value, spec) if spec else str(value)
