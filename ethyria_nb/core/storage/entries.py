"""The TOML files that people write: reading their tables, with errors that say where the mistake is."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ethyria_nb.core.base.arguments import known_version
from ethyria_nb.core.base.errors import EthyriaError, advice, error, nearest, quoted, speaking
from ethyria_nb.core.base.limits import NESTING, STEPS, TOML_BYTES, check_nesting, within
from ethyria_nb.core.base.words import LANGUAGES
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.storage.files import as_bytes, read_text, write_file

_LONG_KEY = re.compile(rf"""(?:\.[ \t]*(?:[A-Za-z0-9_-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')[ \t]*){{{NESTING}}}[.=\]]""")
"""A dotted key costs tomllib the square of its length, in time and in memory."""


@dataclass(frozen=True)
class Wording:
    """A user's text, in each language that they gave."""

    texts: Mapping[str, str] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.texts)

    def __iter__(self) -> Iterator[str]:
        return iter(self.texts.values())

    def __hash__(self) -> int:
        return hash(frozenset(self.texts.items()))

    def said(self, lang: str) -> str:
        """In this language, or else in the first that there is."""
        return next((self.texts[code] for code in (lang, *LANGUAGES) if code in self.texts), "")

    def plain(self) -> str | dict[str, str]:
        """As a file holds it."""
        if len({self.texts.get(code, "") for code in LANGUAGES}) == 1:
            return self.said(LANGUAGES[0])
        return dict(self.texts)


def read_wording(key: str, value: object) -> Wording:
    """One text for all languages, or a table with a text for each."""
    if isinstance(value, str | None):
        value = dict.fromkeys(LANGUAGES, value or "")
    if not (isinstance(value, Mapping) and all(k in LANGUAGES and isinstance(v, str) for k, v in value.items())):
        raise error("wording", key=key, value=quoted(value))
    return Wording({code: value[code].strip() for code in LANGUAGES if value.get(code, "").strip()})


class Entry(Setup):
    """One table of a file."""

    taken: tuple[str, ...] = ()
    """Keys that were read before it was made. They may be misspelt too."""

    def only(self, keys: Collection[str]) -> None:
        """Refuse any other key."""
        for key in self.names():
            if key not in keys:
                raise error("entry-key", key=quoted(key), advice=advice(key, [*keys, *nearest(key, self.taken)]))

    def has(self, key: str) -> bool:
        return self.value(key) is not None

    def require(self, *keys: str) -> None:
        for key in keys:
            if self.value(key) in (None, "", [], {}):
                raise error("record-lacks", key=key)

    def wording(self, key: str) -> Wording:
        return read_wording(key, self.value(key))

    def listed(self, key: str) -> list[Any]:
        """A list. One item may stand without its brackets."""
        value = self.value(key)
        if value is None:
            return []
        return list(value) if isinstance(value, list | tuple) else [value]

    def strings(self, key: str) -> tuple[str, ...]:
        return tuple(Setup({key: self.listed(key)}).texts(key) or ())

    def entries(self, key: str) -> list[Entry]:
        Setup({key: self.listed(key)}).mappings(key)  # refuses anything but tables
        within(len(self.listed(key)), STEPS, "items")
        return [Entry(table) for table in self.listed(key)]

    def picked(self, keys: Collection[str]) -> dict[str, Any]:
        """Those of the keys that it has, with their values."""
        return {key: self.value(key) for key in keys if self.has(key)}


@contextmanager
def inside(place: str, lang: str | None, **data: Any) -> Iterator[None]:
    """Say where any error raised here belongs. The sentence is `error.in-<place>`."""
    with speaking((), lang):
        try:
            with speaking((), lang):
                yield
        except EthyriaError as problem:
            raise error(f"in-{place}", cause=str(problem), **data) from None


def parse(text: str) -> dict[str, Any]:
    if not text.strip():
        raise error("empty-file")
    if _LONG_KEY.search(text):
        raise error("too-deep")
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as problem:
        last = text.rstrip().count("\n") + 1
        raise error("not-toml", cause=str(problem).replace("at end of", f"at line {last}, the end of the")) from None
    except (RecursionError, ValueError):  # nested too deep, or a number of thousands of digits
        raise error("too-deep") from None
    check_nesting(table)
    return table


class Format(NamedTuple):
    """A kind of file. `format` and `version` may be left out by hand, and then mean this kind and 1."""

    name: str
    version: int

    def head(self) -> dict[str, Any]:
        return {"format": f"ethyria-nb {self.name}", "version": self.version}

    @contextmanager
    def opened(self, path: Path, lang: str | None) -> Iterator[Entry]:
        """The file's top table. An error raised while it is being read names the file."""
        with speaking((), lang):
            text = read_text(path, TOML_BYTES)
        with inside("file", lang, path=str(path)):
            table = parse(text)
            wanted = self.head()["format"]
            found = table.pop("format", wanted)
            if found != wanted:
                raise error("other-format", found=quoted(found), wanted=quoted(wanted))
            known_version(table.pop("version", 1), "version", self.version)
            top = Entry(table)
            top.taken = tuple(self.head())
            yield top

    def write(self, path: Path, table: Mapping[str, Any], replaces: Callable[[Path], bool] | None = None) -> None:
        import tomli_w

        text = tomli_w.dumps(_without_nones(self.head() | dict(table)), multiline_strings=True)
        # A good file must not give way to one that we would refuse to open.
        data = as_bytes(text)
        within(len(data), TOML_BYTES, "record")
        parse(data.decode())
        write_file(path, data, replaces)


def _without_nones(value: Any) -> Any:
    """TOML has no null, and to a position a null is a key left out."""
    if isinstance(value, Mapping):
        return {key: _without_nones(item) for key, item in value.items() if item is not None}
    return [_without_nones(item) for item in value] if isinstance(value, list | tuple) else value


def kind_of(path: Path) -> str | None:
    """The name of a TOML file's format, by its own word or else by its keys. It is `broken` if it does not parse."""
    try:
        table = parse(read_text(path, TOML_BYTES))
    except EthyriaError:
        return "broken"
    named = table.get("format")
    if isinstance(named, str):
        return named.removeprefix("ethyria-nb ") if named.startswith("ethyria-nb ") else None
    telltales = {"step": "lesson", "claim": "clarification", "question": "clarification", "rulings": "house rules"}
    telltales["numbers"] = "house rules"
    if path.name == "course.toml" and not isinstance(table.get("part"), dict):  # the kit's own has named parts
        telltales |= dict.fromkeys(("part", "lessons", "games", "drills", "title"), "course")
    return next((kind for key, kind in telltales.items() if key in table), None)
