"""`Clarifications`: a collection to search, and to publish as a FAQ."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from typing import TYPE_CHECKING

from ethyria_nb.core.base.arguments import language, one_of
from ethyria_nb.core.base.errors import speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.storage.files import FilePath, as_path
from ethyria_nb.study.clarifications import collection
from ethyria_nb.views.reference.clarification import Clarification

if TYPE_CHECKING:
    import pandas as pd


class Clarifications:
    """A collection of clarifications, to search and to publish as a FAQ. It shows as a table.

    >>> import ethyria_nb as eth
    >>> ours = eth.Clarifications()
    >>> "own-discard" in ours.search(rule="SOLO-3")["id"].tolist()
    True
    >>> ours.only(variant="degodass").to_html("faq.html")

    - `folder` holds the files, and may have subfolders. With no folder, the collection is our own.
    - `lang` is the language.

    Looping over a collection gives the ids, and `collection[id]` gives one `Clarification`.
    """

    def __init__(self, folder: FilePath | None = None, *, lang: str | None = None) -> None:
        self._lang = language(lang)
        with speaking((), self._lang):
            if folder is None:
                self._members = collection.ours()
            else:
                self._members = collection.read_folder(as_path(folder), self._lang)

    def only(self, word: str | None = None, *, rule: str | None = None, variant: str | None = None) -> Clarifications:
        """A smaller collection: those that have all the words in any language, on this rule, and for this variant.

        Punctuation, word endings and words such as "the" make no difference. `ask` also ranks, and knows synonyms.
        """
        chosen = copy(self)
        with speaking((), self._lang):
            chosen._members = collection.select(self._members, word, rule, variant, self._lang)
        return chosen

    def search(self, word: str | None = None, *, rule: str | None = None, variant: str | None = None) -> pd.DataFrame:
        """What `only` finds, as rows: `id`, `variant`, `status`, `question`, `answer`, `ruling`, `rules`, `holds`."""
        found = self.only(word, rule=rule, variant=variant)
        return collection.as_frame(found._members, self._voice().lang)

    def merge(self, other: Clarifications | FilePath) -> Clarifications:
        """A collection of these and another's, or a folder's. Different clarifications with one id are an error."""
        if not isinstance(other, Clarifications):
            with speaking((), self._lang):
                other = Clarifications(as_path(other), lang=self._lang)
        both = copy(self)
        with speaking((), self._lang):
            both._members = collection.merged(self._members, other._members, self._voice().lang)
        return both

    def to_html(self, path: FilePath, *, title: str | None = None, lang: str | None = None) -> None:
        """Write a FAQ as one page with a search box. It needs no network."""
        say = self._voice(lang)
        with speaking((), say.lang):
            collection.write_html(self._members, as_path(path), str(title or say("case.faq")), say)

    def to_markdown(
        self, path: FilePath, *, title: str | None = None, lang: str | None = None, pictures: bool = True
    ) -> None:
        """Write a FAQ in Markdown. The pictures of `faq.md` go in `faq-pictures`. Without them it suits a forum."""
        say = self._voice(lang)
        write = collection.write_markdown if pictures else collection.write_text
        with speaking((), say.lang):
            write(self._members, as_path(path), str(title or say("case.faq")), say)

    def _voice(self, lang: str | None = None) -> Voice:
        return Voice((), language(lang) or self._lang)

    def __getitem__(self, id: str) -> Clarification:
        by_id = {member.id: member for member in self._members}
        with speaking((), self._lang):
            member = by_id.get(str(id)) or by_id[one_of(id, "id", by_id)]
            return Clarification._showing(member, self._lang)

    def __iter__(self) -> Iterator[str]:
        return (member.id for member in self._members)

    def __len__(self) -> int:
        return len(self._members)

    def __repr__(self) -> str:
        return f"<{len(self)} clarifications>"

    def _repr_html_(self) -> str:
        return self.search()[["id", "status", "question", "holds"]].to_html(index=False)
