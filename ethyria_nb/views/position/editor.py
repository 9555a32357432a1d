"""`Editor`: a position of any game, built by clicking."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import traitlets

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.output import frames
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.position.presenters.editor import EditorPresenter
from ethyria_nb.views.table.table import Table
from ethyria_nb.views.table.table_host import TableHost

if TYPE_CHECKING:
    import pandas as pd

    from ethyria_nb.ethyria import Kingdom


class Editor(TableHost):
    """Enter a position of any game by clicking. See its score, ask about it, and play on from it.

    >>> import ethyria_nb as eth
    >>> editor = eth.Editor("????/EOF?/????/????")
    >>> editor.score(1), editor.setup["kingdoms"][0]
    (2, '????/EOF?/????/????')

    - `source` is what it starts from: nothing, a `Kingdom` or its text, or what lies open in a `Game` or on a `Table`.
    - `variant` and `players` say which game it is, unless the source is a game or a table.
    - `lang` is the language. Other `keywords`, such as `layout`, are those of any ipywidgets widget.

    "Play from here" puts the game on the table that it was given, or else on a new one. Either is its `table`.
    """

    _presenter: EditorPresenter

    setup = traitlets.Dict(read_only=True)
    """The position, as `new_game(setup=...)` takes it. You can read it and observe it, but not assign to it."""

    @locked
    def __init__(
        self,
        source: object = None,
        *,
        variant: str = "ethyria",
        players: int | None = None,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        if isinstance(source, Table):
            self._table = source
            source = source._presenter
        presenter = EditorPresenter(source, variant=variant, players=players, lang=lang)
        super().__init__(presenter, keywords, setup=presenter.draft.setup())

    def __repr__(self) -> str:
        return f"Editor({self.variant!r})"

    @property
    def variant(self) -> str:
        """The name of the game that the position is for."""
        return self._presenter.variant.name

    @locked
    def score(self, player: int = 1) -> int:
        """The player's score. The solo opponent of Paladins is player 2."""
        return self._presenter.tally(player).total

    @locked
    def breakdown(self, player: int = 1, *, lang: str | None = None) -> pd.DataFrame:
        """A row for each item of the player's score, as in `Game.breakdown`."""
        tally = self._presenter.tally(player)
        say = self._presenter.variant.voice(language(lang) or self.lang)
        return frames.breakdown(tally, say)

    @locked
    def kingdom(self, player: int = 1) -> Kingdom:
        """The player's cards as a `Kingdom`, in a game that has kingdoms."""
        kingdom: Kingdom = self._presenter.board(player)
        return kingdom

    @locked
    def play(self, seed: int | None = None) -> None:
        """Start a game from the position, on `table`. The seed deals the hidden cards."""
        self._presenter.play(seed)
