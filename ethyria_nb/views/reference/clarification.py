"""`Clarification`: a question, a position, and an answer that the engine proves."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from ethyria_nb.core.base.arguments import language, one_of, whole_number
from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.game import Game
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.storage.files import FilePath, as_path
from ethyria_nb.study.clarifications import collection
from ethyria_nb.study.clarifications.clarification import ClarificationData, clarification_at, open_clarification
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.reference.presenters.clarification import ClarificationPresenter
from ethyria_nb.views.table.table import Table
from ethyria_nb.views.table.table_host import TableHost

if TYPE_CHECKING:
    import pandas as pd

Words = str | Mapping[str, str]
"""One text for every language, or a text for each language's code."""


class Clarification(TableHost):
    """A question about the rules, with a position and an answer that the engine proves. It shows as a card.

    >>> import ethyria_nb as eth
    >>> game = eth.new_game("dezanno", seed=5).play("arrange PMOE")
    >>> city = eth.Clarification(game, "Can I build over a city?", "No.", refused="take b3", status="printed")
    >>> city.id, city.rules, city.holds
    ('can-i-build-over-a-city', ('DEZ-2',), True)
    >>> city.save("city.toml")

    To open a clarification, give as `origin` the id of one of ours, or a file. To write a new one, give a `Game` or a
    `Table`, and describe it with the other arguments:

    - `question` and `answer` are texts. Each may be a mapping with a text for each language.
    - `legal` and `refused` claim that these moves are now legal, or that they are not.
    - `holds` claims that a condition is true. `claims` lists more claims, written as in a file.
      With no claim at all, the answer is shown as unchecked.
    - `sides` records a dispute, as each side's name with its answer. `answer` is then what was decided.
    - `status` is `"printed"`, `"official"`, `"our-reading"` or, by default, `"house-rule"`.
    - `rules` lists the ids of the rules that it is about, and `ruling` is the id of the ruling that it illustrates.
    - `source` says where the answer comes from.
    - `id` names it. By default it is made from the question.
    - `since` is the step from which the moves are shown. By default the card shows the last turn.
    - `viewer` is the player whose knowledge is shown.

    `lang` is the language. Other `keywords`, such as `layout`, are those of any ipywidgets widget.
    """

    _presenter: ClarificationPresenter

    @locked
    def __init__(
        self,
        origin: FilePath | Game | Table,
        /,
        question: Words | None = None,
        answer: Words | None = None,
        *,
        legal: str | Iterable[str] | None = None,
        refused: str | Iterable[str] | None = None,
        holds: Mapping[str, Any] | None = None,
        claims: Iterable[Mapping[str, Any]] | None = None,
        status: str | None = None,
        rules: str | Iterable[str] | None = None,
        ruling: str | None = None,
        source: str | Mapping[str, Any] | None = None,
        id: str | None = None,
        since: int | None = None,
        viewer: int | None = None,
        sides: Mapping[str, Words] | None = None,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        given: dict[str, object] = {
            "id": id,
            "status": status,
            "question": question,
            "answer": answer,
            "rules": rules,
            "ruling": ruling,
            "viewer": viewer,
            "source": source,
            "legal": legal,
            "refused": refused,
            "holds": holds,
            "claims": claims,
            "sides": sides,
        }
        if isinstance(origin, Table):
            origin = origin.game
        lang = language(lang)
        with speaking((), lang):
            if isinstance(origin, Game):
                clarification = _write_new(origin, since, given, lang)
            else:
                _refuse_any({**given, "since": since})
                clarification = _open(origin, lang)
        super().__init__(ClarificationPresenter(clarification, lang=lang), keywords)

    @classmethod
    @locked
    def _showing(cls, clarification: ClarificationData, lang: str | None) -> Clarification:
        """A widget for a clarification that has been read already."""
        widget: Clarification = cls.__new__(cls)
        TableHost.__init__(widget, ClarificationPresenter(clarification, lang=lang), {})
        return widget

    def __repr__(self) -> str:
        return f"Clarification({self.id!r})"

    @property
    def _data(self) -> ClarificationData:
        return self._presenter.clarification

    @property
    def id(self) -> str:
        """Its name, such as `own-discard`."""
        return self._data.id

    @property
    def question(self) -> str:
        """The question, in the widget's language."""
        return self._data.question.said(self._presenter.voice().lang)

    @property
    def answer(self) -> str:
        """The answer, in the widget's language."""
        return self._data.answer.said(self._presenter.voice().lang)

    @property
    def status(self) -> str:
        """On whose word the answer stands: `printed`, `official`, `our-reading` or `house-rule`."""
        return self._data.status

    @property
    def rules(self) -> tuple[str, ...]:
        """The ids of the rules that it is about."""
        return self._data.rules

    @property
    def game(self) -> Game:
        """The position after its moves. If it has no position, this is a new game of its variant."""
        return self._data.after

    @property
    def holds(self) -> bool | None:
        """Whether the engine agrees with every claim. It is None if nothing is claimed."""
        return self._data.holds

    def claims(self) -> pd.DataFrame:
        """A row for each claim: the `claim`, whether it `holds`, and the `cause` if it does not."""
        say = self._presenter.voice()
        rows = [
            (claim.statement(say), finding.holds, finding.cause or None)
            for claim, finding in zip(self._data.claims, self._data.findings(say), strict=True)
        ]
        return frame({"claim": "string", "holds": "bool", "cause": "string"}, rows)

    def save(self, path: FilePath) -> None:
        """Write it as TOML, hidden cards included. Only an earlier version with the same id is overwritten."""
        with speaking((), self.lang):
            self._data.save(as_path(path), self.lang)

    @locked
    def to_table(self) -> Table:
        """A table with its position and moves. The card's button shows the same table."""
        return self._widget_for(self._presenter.to_table())


def _write_new(game: Game, since: int | None, given: Mapping[str, object], lang: str | None) -> ClarificationData:
    start = None
    if since is not None:
        start = game.at(whole_number(since, "since", 0, game.step))
    return clarification_at(game, start, {**given, "status": given["status"] or "house-rule"}, lang)


def _refuse_any(arguments: Mapping[str, object]) -> None:
    """These arguments describe a new clarification, and cannot change one that is opened."""
    for name, value in arguments.items():
        if value is not None:
            raise error("only-new", name=quoted(name))


def _open(id_or_file: FilePath, lang: str | None) -> ClarificationData:
    path = as_path(id_or_file)
    if not isinstance(id_or_file, str) or path.suffix or os.path.lexists(path):
        return open_clarification(path, lang)
    ours = {clarification.id: clarification for clarification in collection.ours()}
    return ours[one_of(id_or_file, "id", ours)]
