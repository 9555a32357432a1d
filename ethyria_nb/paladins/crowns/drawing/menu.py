"""What the expansion adds to the menu and to the referee's list."""

from __future__ import annotations

from collections.abc import Iterator

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import capital
from ethyria_nb.paladins.crowns.model.state import crowns_player, crowns_state
from ethyria_nb.paladins.drawing.menu import Caption, Menu
from ethyria_nb.paladins.drawing.notes import Notes
from ethyria_nb.paladins.drawing.signs import gift, icons
from ethyria_nb.paladins.model.vocabulary import Cards


class CrownsMenu(Menu):
    def caption(self, move: Move) -> Caption:
        """COC-CARD-2, COC-TOME-2"""
        if move.verb not in ("lose", "dismiss"):
            return super().caption(move)
        what = move.args[0]
        card = self.components.townsfolk.get(what)
        if card is None:
            return Caption(self.scene.words(f"lose-{what}", n=crowns_state(self.state).honour), icons(what))
        if move.verb == "dismiss":
            return Caption(capital(self.say.word(what)), gift(card, "discard"), self.faces.tell(what))
        ability = self.faces.townsfolk(card).lines[-1].signs
        return Caption(self.scene.words("lose-townsfolk", card=what), ability, self.faces.tell(what))


class CrownsNotes(Notes):
    def hidden(self) -> Iterator[tuple[str, Cards]]:
        yield from super().hidden()
        state = crowns_state(self.state)
        for place, deck in enumerate(state.muster_decks, 1):
            yield self.scene.words("pile.muster", n=place), deck
        yield self.scene.words("negotiate"), state.negotiate.deck

    def secrets(self) -> Iterator[tuple[str, Cards]]:
        yield from super().secrets()
        for seat, player in enumerate(self.state.players, 1):
            order = crowns_player(player).secret_order
            if order:
                yield self.scene.words("pile.secret", n=seat), (order,)
