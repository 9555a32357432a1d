"""`Timeline`: the way through a tree."""

from __future__ import annotations

from typing import Any

import traitlets

from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.table.linked import LinkedWidget, unwrap
from ethyria_nb.views.table.presenters.timeline import TimelinePresenter


class Timeline(LinkedWidget):
    """A slider, step buttons, autoplay and the variation tree, for a table or a game.

    >>> import ethyria_nb as eth
    >>> timeline = eth.Timeline(eth.new_game("dezanno", seed=7).play("arrange FEDG", "draw"))
    >>> timeline.node = 1
    >>> timeline.game.moves
    (Move('arrange FEDG'),)

    - `source` is a `Table` whose cursor it moves, or a `Game`.
    - `interval` is the number of seconds between two steps of autoplay.
    - `viewer` is the player whose knowledge is shown, and `reveal=True` shows the hidden cards too.
    - `lang` is the language. Other `keywords`, such as `layout`, are those of any ipywidgets widget.

    `game`, `node`, `playing`, `interval`, `viewer`, `reveal` and `lang` are traits, to assign to and to observe.
    """

    _presenter: TimelinePresenter

    playing = traitlets.CBool(False)
    """Whether it steps forward by itself, while it is on a page."""
    interval = traitlets.Any(1.0)
    """The seconds between two steps of autoplay."""

    @locked
    def __init__(
        self,
        source: object,
        *,
        interval: float = 1.0,
        viewer: int | None = None,
        reveal: bool | None = None,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        presenter = TimelinePresenter(unwrap(source), interval=interval, viewer=viewer, reveal=reveal, lang=lang)
        super().__init__(presenter, keywords, interval=presenter.interval)

    @traitlets.validate("interval")
    def _check_interval(self, proposal: traitlets.Bunch) -> float:
        return self._presenter.check_interval(proposal["value"])

    @traitlets.observe("interval")
    def _interval_assigned(self, _: object) -> None:
        self._presenter.set_interval(self.interval)

    @traitlets.observe("playing")
    def _playing_assigned(self, _: object) -> None:
        self._presenter.set_playing(self.playing)
