"""`Clarification`: a question, a position, and an answer that the engine proves."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from ethyria_nb.core.base.arguments import language, one_of, whole_number
from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import button, tag
from ethyria_nb.core.game import Game
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.output.prose import cited
from ethyria_nb.core.storage.files import FilePath, as_path
from ethyria_nb.study.clarifications import collection
from ethyria_nb.study.clarifications.cards import card, voice_of
from ethyria_nb.study.clarifications.clarification import ClarificationData, clarification_at, open_clarification
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.widget import Action, Page
from ethyria_nb.views.table.presenters.table_host import Host
from ethyria_nb.views.table.table import Table

if TYPE_CHECKING:
    import pandas as pd

Words = str | Mapping[str, str]


def _find(name: object, lang: str | None) -> ClarificationData:
    path = as_path(name)
    if not isinstance(name, str) or path.suffix or os.path.lexists(path):
        return open_clarification(path, lang)
    ours = {case.id: case for case in collection.ours()}
    return ours[one_of(name, "id", ours)]


class Clarification(Host):
    """One of ours by its id, one from a file, or a new one from a game or from a table's cursor. It shows as a card.

    >>> game = eth.new_game("dezanno", seed=5).play("arrange PMOE")
    >>> city = Clarification(game, "Can I build over a city?", "No.", refused="take b3", status="printed")
    >>> city.id, city.rules, city.holds
    ('can-i-build-over-a-city', ('DEZ-2',), True)
    >>> city.save("city.toml")

    A new one shows the moves since the step `since`, by default the last turn. It claims that the moves in `legal` are
    now legal, that those in `refused` are not, and that the condition `holds` does.
    A text may be a mapping by language.
    """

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
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        given: dict[str, Any] = {
            "id": id,
            "status": status,
            "question": question,
            "answer": answer,
            "rules": rules,
            "ruling": ruling,
        }
        given |= {
            "viewer": viewer,
            "source": source,
            "legal": legal,
            "refused": refused,
            "holds": holds,
            "claims": claims,
        }
        with speaking((), lang := language(lang)):
            if isinstance(game := origin.game if isinstance(origin, Table) else origin, Game):
                start = None if since is None else game.at(whole_number(since, "since", 0, game.step))
                self._case = clarification_at(game, start, given | {"status": status or "house-rule"}, lang)
            elif strays := [key for key, value in (given | {"since": since}).items() if value is not None]:
                raise error("only-new", name=quoted(strays[0]))
            else:
                self._case = origin if isinstance(origin, ClarificationData) else _find(origin, lang)
        super().__init__(keywords, lang=lang)
        self._paint()

    def __repr__(self) -> str:
        return f"Clarification({self.id!r})"

    @locked
    def close(self) -> None:
        if self.table:
            self.table.close()
        super().close()

    @property
    def id(self) -> str:
        return self._case.id

    @property
    def question(self) -> str:
        return self._case.question.said(self._voice().lang)

    @property
    def answer(self) -> str:
        return self._case.answer.said(self._voice().lang)

    @property
    def status(self) -> str:
        return self._case.status

    @property
    def rules(self) -> tuple[str, ...]:
        return self._case.rules

    @property
    def game(self) -> Game:
        """The position after its moves."""
        return self._case.after

    @property
    def holds(self) -> bool:
        """Whether every claim does."""
        return self._case.holds

    def claims(self) -> pd.DataFrame:
        """A row per claim: `claim`, `holds`, and the `cause` if it does not."""
        say = self._voice()
        rows = zip(self._case.claims, self._case.findings(say), strict=True)
        columns = {"claim": "string", "holds": "bool", "cause": "string"}
        return frame(columns, [(claim.statement(say), found.holds, found.cause or None) for claim, found in rows])

    def save(self, path: FilePath) -> None:
        """Write it as TOML, hidden cards included. Only an earlier version with the same id is overwritten."""
        with speaking((), self.lang):
            self._case.save(as_path(path), self.lang)

    @locked
    def to_table(self) -> Table:
        """A table with its position and moves. The card's button shows the same one."""
        return self._open_table(self.game, self._case.viewer)

    def _voice(self) -> Voice:
        return voice_of(self._case, self.lang)

    def _still(self) -> dict[str, str]:
        return {"text/html": card(self._case, self.lang)}

    def _page(self, say: Voice) -> Page:
        if self._playing and self.table:
            return self._table_page(self.table, say("case.back"))
        verdict = tag("p.total" if self.holds else "p.alert", say("case.proved" if self.holds else "case.disproved"))
        regions = {
            "bar": tag(
                "div.bar", button(say("case.open"), "open"), tag("div.status", verdict), self._language_button(say)
            ),
            "alert": self._banner(),
            "card": tag("div.drawer", card(self._case, say.lang, cited)),
        }
        return Page(regions, {"at": "", "keys": "", "tick": 0})

    def _actions(self) -> Mapping[str, Callable[[Action], object]]:
        return {**super()._actions(), "open": lambda _: setattr(self, "_playing", bool(self.to_table()))}
