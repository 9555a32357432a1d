"""`Drill`: practice that never runs out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from ethyria_nb.core.game import Game
from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.study.lessons.progress import FILE
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.widget import Widget
from ethyria_nb.views.lessons.presenters.drill import DrillPresenter


class Drill(Widget):
    """One question after another, each on a fresh position, judged and explained with the rules.

    >>> import ethyria_nb as eth
    >>> drill = eth.Drill("city-level", seed=1, progress=None)
    >>> drill.game.variant
    'dezanno'

    - `name` is one that `drills()` lists, or a list of them to take in turn. `"mistakes"` stands for the drills of the
      rules that you have missed.
    - One `seed` gives the same questions every time.
    - `progress` is the file in which your attempts are kept. With None, they last only as long as the widget.
    - `lang` is the language. Other `keywords`, such as `layout`, are those of any ipywidgets widget.
    """

    _presenter: DrillPresenter

    @locked
    def __init__(
        self,
        name: str | Sequence[str],
        seed: int | None = None,
        *,
        progress: FilePath | None = FILE,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        names: Sequence[Any] = name if isinstance(name, list | tuple) else [name]
        super().__init__(DrillPresenter(names, seed, progress=progress, lang=lang), keywords)

    def __repr__(self) -> str:
        return f"Drill({self.name!r})"

    @property
    def name(self) -> str:
        """The kind of the question that is shown."""
        return self._presenter.posed.drill.name

    @property
    def game(self) -> Game:
        """The position on the board."""
        return self._presenter.posed.game

    @property
    @locked
    def task(self) -> str:
        """The question, in words."""
        return self._presenter.task()

    @locked
    def answer(self, answer: int | str | Iterable[str]) -> str:
        """Give the number, or the names of what you pick, and return the verdict with its reasons."""
        return self._presenter.answer(answer)

    @locked
    def next(self) -> None:
        """Go on to a fresh question, whether or not this one is answered."""
        self._presenter.next()
