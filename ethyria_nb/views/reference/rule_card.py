"""`RuleCard`: one rule, with its source and rulings."""

from __future__ import annotations

from typing import Any

import traitlets

from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.widget import Widget
from ethyria_nb.views.reference.presenters.rule_card import RuleCardPresenter
from ethyria_nb.views.table.linked import unwrap


class RuleCard(Widget):
    """One rule, with its place in the rulebook, its rulings, and links to its clarifications.

    >>> import ethyria_nb as eth
    >>> card = eth.RuleCard("DEZ-2")
    >>> card.rule = "e-turn-3"
    >>> card
    RuleCard('E-TURN-3')

    - `source` is a rule's id, a `Game` or a `Table`. Given a table, the card turns to the rule of each move, and to
      any id that is clicked on the table or in a widget linked to it.
    - `clarifications` is a folder of your own clarifications, which it lists after ours.
    - `lang` is the language. Other `keywords`, such as `layout`, are those of any ipywidgets widget.
    """

    _presenter: RuleCardPresenter

    rule = traitlets.Any(None)
    """The id of the rule that is shown."""

    @locked
    def __init__(
        self, source: object, *, clarifications: FilePath | None = None, lang: str | None = None, **keywords: Any
    ) -> None:
        presenter = RuleCardPresenter(unwrap(source), clarifications=clarifications, lang=lang)
        super().__init__(presenter, keywords, rule=presenter.rule)

    def __repr__(self) -> str:
        return f"RuleCard({self.rule!r})"

    @traitlets.validate("rule")
    def _check_rule(self, proposal: traitlets.Bunch) -> str:
        return self._presenter.check_rule(proposal["value"])

    @traitlets.observe("rule")
    def _rule_assigned(self, _: object) -> None:
        self._presenter.set_rule(self.rule)
