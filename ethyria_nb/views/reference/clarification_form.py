"""`ClarificationForm`: a clarification from a table's position, with no Python."""

from __future__ import annotations

from typing import Any

from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.reference.clarification import Clarification
from ethyria_nb.views.reference.presenters.clarification_form import ClarificationFormPresenter
from ethyria_nb.views.table.linked import LinkedWidget, unwrap


class ClarificationForm(LinkedWidget):
    """A form in which you write a clarification about a position, and reopen, edit or delete those of a folder.

    >>> import ethyria_nb as eth
    >>> table = eth.Table(eth.new_game("dezanno", seed=5))
    >>> eth.ClarificationForm(table, "our-faq").clarification is None
    True

    - `source` is a `Table` whose position it follows, or a `Game`.
    - `folder` is where it saves. It is made if it does not exist.
    - `lang` is the language. Other `keywords`, such as `layout`, are those of any ipywidgets widget.
    """

    _presenter: ClarificationFormPresenter

    @locked
    def __init__(self, source: object, folder: FilePath = ".", *, lang: str | None = None, **keywords: Any) -> None:
        super().__init__(ClarificationFormPresenter(unwrap(source), folder, lang=lang), keywords)

    @property
    def clarification(self) -> Clarification | None:
        """The one that was last saved, or None before the first."""
        saved = self._presenter.form.saved
        if saved is None:
            return None
        return Clarification._showing(saved, self.lang)
