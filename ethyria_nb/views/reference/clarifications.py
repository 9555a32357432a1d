"""`Clarifications`: a collection of them."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from typing import TYPE_CHECKING, Any, cast

from ethyria_nb.core.base.arguments import language, one_of
from ethyria_nb.core.base.errors import speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.storage.files import FilePath, as_path
from ethyria_nb.study.clarifications import collection
from ethyria_nb.views.reference.clarification import Clarification

if TYPE_CHECKING:
    import pandas as pd


class Clarifications:
    """Those in a folder and its subfolders, or with no folder our own. `collection[id]` gives one.

    >>> ours = Clarifications()
    >>> "own-discard" in ours.search(rule="SOLO-3")["id"].tolist()
    True
    >>> ours.only(variant="degodass").to_html("faq.html")
    """

    def __init__(self, folder: FilePath | None = None, *, lang: str | None = None) -> None:
        with speaking((), lang := language(lang)):
            self._lang = lang
            self._cases = collection.ours() if folder is None else collection.read_folder(as_path(folder), lang)

    def only(self, word: str | None = None, *, rule: str | None = None, variant: str | None = None) -> Clarifications:
        """Those with every one of the words in either language, on this rule, and for this variant."""
        chosen = copy(self)
        with speaking((), self._lang):
            chosen._cases = collection.select(self._cases, word, rule, variant, self._lang)
        return chosen

    def search(self, word: str | None = None, *, rule: str | None = None, variant: str | None = None) -> pd.DataFrame:
        """The same as rows: `id`, `variant`, `status`, `question`, `answer`, `ruling`, `rules`, `holds`."""
        return collection.as_frame(self.only(word, rule=rule, variant=variant)._cases, Voice((), self._lang).lang)

    def to_html(self, path: FilePath, *, title: str | None = None, lang: str | None = None) -> None:
        """Write a FAQ as one page, which needs no network."""
        say = Voice((), language(lang) or self._lang)
        with speaking((), say.lang):
            collection.write_html(self._cases, as_path(path), str(title or say("case.faq")), say)

    def to_markdown(self, path: FilePath, *, title: str | None = None, lang: str | None = None) -> None:
        """Write a FAQ in Markdown. The pictures of `faq.md` go in the folder `faq-pictures`."""
        say = Voice((), language(lang) or self._lang)
        with speaking((), say.lang):
            collection.write_markdown(self._cases, as_path(path), str(title or say("case.faq")), say)

    def __getitem__(self, id: str) -> Clarification:
        cases = {case.id: case for case in self._cases}
        with speaking((), self._lang):
            return Clarification(cast(Any, cases.get(str(id)) or cases[one_of(id, "id", cases)]), lang=self._lang)

    def __iter__(self) -> Iterator[str]:
        return (case.id for case in self._cases)

    def __len__(self) -> int:
        return len(self._cases)

    def __repr__(self) -> str:
        return f"<{len(self)} clarifications>"

    def _repr_html_(self) -> str:
        return self.search()[["id", "status", "question", "holds"]].to_html(index=False)
