"""`LogView`: the log to read and to click on."""

from __future__ import annotations

from typing import Any

import traitlets

from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.table.linked import LinkedWidget, unwrap
from ethyria_nb.views.table.presenters.log_view import LogViewPresenter


class LogView(LinkedWidget):
    """The moves of the current line, each with its events and their rules. A click on a row goes there.

    >>> import ethyria_nb as eth
    >>> eth.LogView(eth.new_game("dezanno", seed=7).play("arrange FEDG", "draw"), rule="E-TURN-1").steps
    [2]

    - `source` is a `Table` whose cursor it moves, or a `Game`.
    - `player` keeps only the steps in which that player acted, and `rule` only those that cite the rule with that id.
    - `viewer` is the player whose knowledge is shown, and `reveal=True` shows the hidden cards too.
    - `lang` is the language. Other `keywords`, such as `layout`, are those of any ipywidgets widget.

    `game`, `node`, `player`, `rule`, `viewer`, `reveal` and `lang` are traits, to assign to and to observe.
    """

    _presenter: LogViewPresenter

    player = traitlets.Any(None)
    """If it is not None, only the steps in which this player acted are shown."""
    rule = traitlets.Any(None)
    """If it is not None, only the steps that cite the rule with this id are shown."""

    @locked
    def __init__(
        self,
        source: object,
        *,
        player: int | None = None,
        rule: str | None = None,
        viewer: int | None = None,
        reveal: bool | None = None,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        presenter = LogViewPresenter(unwrap(source), player=player, rule=rule, viewer=viewer, reveal=reveal, lang=lang)
        super().__init__(presenter, keywords, player=presenter.player, rule=presenter.rule)

    @property
    @locked
    def steps(self) -> list[int]:
        """The numbers of the steps that pass the filters."""
        return self._presenter.steps()

    @traitlets.validate("player")
    def _check_player(self, proposal: traitlets.Bunch) -> int | None:
        return self._presenter.check_player(proposal["value"])

    @traitlets.observe("player")
    def _player_assigned(self, _: object) -> None:
        self._presenter.set_player(self.player)

    @traitlets.validate("rule")
    def _check_rule(self, proposal: traitlets.Bunch) -> str | None:
        return self._presenter.check_rule(proposal["value"])

    @traitlets.observe("rule")
    def _rule_assigned(self, _: object) -> None:
        self._presenter.set_rule(self.rule)
