"""The last pages of the table: the legend, and the referee's list of hidden cards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import ceil

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.svg import wrap
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.paladins.drawing.art import ICONS
from ethyria_nb.paladins.drawing.pen import SMALL, Pen, stamped
from ethyria_nb.paladins.drawing.scene import INNER, PAD, RIGHT, TITLE, Part
from ethyria_nb.paladins.model.player import PALADIN_PILES
from ethyria_nb.paladins.model.state import PILES
from ethyria_nb.paladins.model.vocabulary import ATTRIBUTES, Cards

_ENTRY = 17.5
_NOTE = 30
_LINE = 13.75
_ROOM = INNER - 12


def _with_known_cards(piles: Iterable[tuple[str, Cards]]) -> list[tuple[str, Cards]]:
    return [(name, cards) for name, cards in piles if set(cards) - {UNKNOWN}]


@stamped
def _legend_half(pen: Pen, entries: tuple[tuple[str, str], ...], rows: int, note: str) -> None:
    for index, (icon, meaning) in enumerate(entries):
        column, row = divmod(index, rows)
        x = PAD + column * INNER / 2
        y = PAD + row * _ENTRY
        pen.emblem(icon, x + 9, y + _ENTRY / 2, 14)
        pen.name(meaning, (x + 20, y, INNER / 2 - 20, _ENTRY), SMALL, "ink", bold=False)
    pen.name(note, (PAD + 2, PAD + rows * _ENTRY + 2, INNER - 4, _NOTE - 2), SMALL, "muted", bold=False)


class Notes(Part):
    def hidden(self) -> Iterator[tuple[str, Cards]]:
        """What no player may see, top first."""
        for name in PILES:
            yield self.scene.words(f"pile.{name}"), self.state.pile(name).deck
        yield self.scene.words("orders"), self.state.face_down_orders
        yield self.scene.words("favours"), self.state.face_down_favours

    def secrets(self) -> Iterator[tuple[str, Cards]]:
        """What only its owner may see."""
        for seat, player in enumerate(self.state.players, 1):
            for pile in PALADIN_PILES:
                if pile != "played":
                    yield self.scene.words(f"pile.paladins-{pile}", n=seat), player.paladins.pile(pile)

    def referee(self) -> None:
        """A known card in a deck means that the state has not been through `hide`."""
        scene = self.scene
        piles = _with_known_cards(self.hidden())
        if piles or self.canvas.reveal:
            piles += _with_known_cards(self.secrets())
        if not piles:
            return
        texts = [f"{name}: {' '.join(cards)}" for name, cards in piles]
        heights = [len(wrap(text, 11, _ROOM)) * _LINE + 3 for text in texts]
        on_left = 1
        while sum(heights[:on_left]) < sum(heights) / 2:
            on_left += 1
        height = TITLE + sum(heights[:on_left]) + PAD
        columns = ((0, scene.words("referee"), range(on_left)), (RIGHT, "", range(on_left, len(piles))))
        for x, title, indexes in columns:
            scene.panel(x, height, title)
            y = float(TITLE)
            for index in indexes:
                name, cards = piles[index]
                tip = scene.tip("pile", name=name, cards=cards[:5])
                with scene.spot(f"referee.{index + 1}", (PAD, y, INNER, heights[index] - 2), tip):
                    self.canvas.paragraph(texts[index], PAD + 3, y + 12, _ROOM, 11)
                y += heights[index]
        scene.next_row(height)

    def meaning(self, icon: str) -> str:
        key = f"table.icon.{icon}"
        if self.say.knows(key):
            return capital(self.say(key))
        return capital(self.say.word(icon))

    def _is_in_play(self, icon: str) -> bool:
        if icon in ATTRIBUTES:
            return icon in self.components.attributes
        return self.say.knows(f"table.icon.{icon}") or self.say.knows(f"word.{icon}")

    def legend(self) -> None:
        scene = self.scene
        entries = tuple((name, self.meaning(name)) for name in ICONS if self._is_in_play(name))
        rows = ceil(len(entries) / 4)
        height = PAD + rows * _ENTRY + _NOTE + PAD
        scene.panel(0, height)
        _legend_half(self.pen, entries[: 2 * rows], rows, scene.words("note.stand-in"))
        scene.panel(RIGHT, height)
        _legend_half(self.pen, entries[2 * rows :], rows, scene.words("note.signs"))
        scene.next_row(height)
