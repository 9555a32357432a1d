"""`ScorePad`: the score of a game of Paladins that was played on a real table."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import traitlets

from ethyria_nb.core.base.arguments import language
from ethyria_nb.core.output import frames
from ethyria_nb.core.storage.files import FilePath
from ethyria_nb.views.base.locking import locked
from ethyria_nb.views.base.widget import Widget
from ethyria_nb.views.position.presenters.score_pad import ScorePadPresenter

if TYPE_CHECKING:
    import pandas as pd


class ScorePad(Widget):
    """Type in the end of a real game of Paladins or City of Crowns, and get each player's score item by item.

    >>> import ethyria_nb as eth
    >>> pad = eth.ScorePad(orders="order-fortify", boards=[{"fortify": 5, "debts": 1}, {"silver": 7}])
    >>> pad.score(1), pad.score(2), pad.winners
    (2, 2, (1,))

    - `variant` is `"paladins"` or `"city-of-crowns"`.
    - `players` is how many played. With `players=1` the second board is the solo opponent's.
    - `boards` and `orders` fill the pad in beforehand. Both are traits, which you can assign to and observe.
    - `rulings` and `cards` give your house rules and your own card tables, as in `new_game`.
    - `lang` is the language. Other `keywords`, such as `layout`, are those of any ipywidgets widget.
    """

    _presenter: ScorePadPresenter

    boards = traitlets.Any()
    """For each player, a mapping of what they have, such as `{"silver": 7}`. Assign a new list to change it."""
    orders = traitlets.Any()
    """The three King's Orders, from the first. `-` stands for one that is not filled in."""

    @locked
    def __init__(
        self,
        variant: str = "paladins",
        *,
        players: int | None = None,
        boards: Iterable[Mapping[str, Any]] = (),
        orders: str | Iterable[str] = (),
        rulings: Mapping[str, str] | None = None,
        cards: FilePath | None = None,
        lang: str | None = None,
        **keywords: Any,
    ) -> None:
        presenter = ScorePadPresenter(
            variant, players=players, boards=boards, orders=orders, rulings=rulings, cards=cards, lang=lang
        )
        super().__init__(presenter, keywords, boards=presenter.boards, orders=presenter.orders)

    def __repr__(self) -> str:
        scores = [self.score(seat) for seat in self._presenter.seats]
        return f"ScorePad({self._presenter.variant!r}, scores={scores})"

    @locked
    def score(self, player: int) -> int:
        """The player's total."""
        return self._presenter.tally(player).total

    @locked
    def breakdown(self, player: int, *, lang: str | None = None) -> pd.DataFrame:
        """A row for each item of the player's score, as in `Game.breakdown`."""
        tally = self._presenter.tally(player)
        return frames.breakdown(tally, self._presenter.voice_in(language(lang) or self.lang))

    @property
    @locked
    def winners(self) -> tuple[int, ...]:
        """The players who have won, after the rulebook's tie-breaks."""
        return self._presenter.winners()

    @traitlets.validate("boards")
    def _check_boards(self, proposal: traitlets.Bunch) -> object:
        return self._presenter.check_boards(proposal["value"])

    @traitlets.observe("boards")
    def _boards_assigned(self, _: object) -> None:
        self._presenter.set_boards(self.boards)

    @traitlets.validate("orders")
    def _check_orders(self, proposal: traitlets.Bunch) -> tuple[str, ...]:
        return self._presenter.check_orders(proposal["value"])

    @traitlets.observe("orders")
    def _orders_assigned(self, _: object) -> None:
        self._presenter.set_orders(self.orders)
