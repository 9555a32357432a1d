"""What the expansion adds to the menu and to the referee's list."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.paladins.crowns.model.state import court, crowns
from ethyria_nb.paladins.drawing.menu import Menu
from ethyria_nb.paladins.drawing.notes import Notes
from ethyria_nb.paladins.drawing.signs import Signs, gift, icons
from ethyria_nb.paladins.model.state import Cards

if TYPE_CHECKING:
    from ethyria_nb.paladins.crowns.variant import CityOfCrowns


class CrownsMenu(Menu):
    rules: CityOfCrowns

    def caption(self, move: Move) -> tuple[str, Signs, str]:
        """COC-CARD-2, COC-TOME-2"""
        if move.verb not in ("lose", "dismiss"):
            return super().caption(move)
        what, words = move.args[0], self.scene.words
        if (row := self.rules.townsfolk.get(what)) is None:
            return words(f"lose-{what}", n=crowns(self.state).honour), icons(what), ""
        if move.verb == "dismiss":
            return capital(self.say.word(what)), gift(row, "discard"), self.faces.tell(what)
        return words("lose-townsfolk", card=what), self.faces.townsfolk(row).lines[-1].signs, self.faces.tell(what)


class CrownsNotes(Notes):
    def hidden(self) -> Iterator[tuple[str, Cards]]:
        table, words = crowns(self.state), self.scene.words
        yield from super().hidden()
        yield from ((words("pile.muster", n=n), cards) for n, cards in enumerate(table.under, 1))
        yield words("negotiate"), table.negotiate.deck

    def secrets(self) -> Iterator[tuple[str, Cards]]:
        yield from super().secrets()
        for seat, p in enumerate(self.state.players, 1):
            yield self.scene.words("pile.secret", n=seat), tuple(court(p).secret.split())
