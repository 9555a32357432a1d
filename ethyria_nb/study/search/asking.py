"""`ask`: the answers to a rules question, as a table."""

from __future__ import annotations

from dataclasses import astuple, fields
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.registry import find_variant
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.storage.files import FilePath, as_path
from ethyria_nb.study.clarifications.clarification import ClarificationData
from ethyria_nb.study.clarifications.collection import read_folder
from ethyria_nb.study.search.answers import Answer, find_answers

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS = {field.name: "string" for field in fields(Answer)} | {"rules": "object"}


@runtime_checkable
class _Collection(Protocol):
    """A `Clarifications`, which lies in a layer above this one."""

    _members: list[ClarificationData]


def ask(
    question: str,
    variant: str | None = None,
    *,
    clarifications: FilePath | _Collection | None = None,
    lang: str | None = None,
) -> pd.DataFrame:
    """Ask about the rules in your own words, in any of the kit's languages. Up to ten answers come back, best first.

    >>> ask("are purple meeples wild?", "paladins")["id"][0]
    'P-WORK-2'
    >>> ask("what's the weather").empty
    True

    With no `variant`, it searches every game. `clarifications` is a folder of your own, or a `Clarifications`, to
    search as well as ours. `lang` is the language of the answers.

    The columns are `kind` (`rule`, `clarification`, `card` or `lesson`), `id`, `rules` (a tuple of ids), `title`,
    `text`, `variant`, `provenance` (whether it is printed or our reading) and `source`.
    """
    lang = language(lang)
    with speaking((), lang):
        if not isinstance(question, str):
            raise error("setup-text", key="question", value=quoted(question))
        game = None if variant is None else find_variant(variant)
        own: list[ClarificationData] = []
        if isinstance(clarifications, _Collection):
            own = clarifications._members
        elif clarifications is not None:
            own = read_folder(as_path(clarifications), lang)
    return frame(_COLUMNS, list(map(astuple, find_answers(question, game, own, Voice((), lang).lang))))
