"""The foot of the table: the legend, and the referee's list of hidden cards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from math import ceil

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.svg import wrap
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.paladins.drawing.art import ICONS
from ethyria_nb.paladins.drawing.scene import HALF, INNER, PAD, RIGHT, TITLE, Part, cells
from ethyria_nb.paladins.model.player import PALADIN_PILES
from ethyria_nb.paladins.model.state import PILES
from ethyria_nb.paladins.model.vocabulary import Cards

_ENTRY = 21
_LINE = 13.75
_ROOM = INNER - 24


def _with_known_cards(piles: Iterable[tuple[str, Cards]]) -> list[tuple[str, Cards]]:
    return [(name, cards) for name, cards in piles if set(cards) - {UNKNOWN}]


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
        heights = [len(wrap(text, 11, _ROOM)) * _LINE + 5 for text in texts]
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

    def legend(self) -> None:
        scene = self.scene
        names = [name for name in ICONS if name in self.pen.used]
        rows = ceil(len(names) / 6)
        height = TITLE + rows * _ENTRY + 24
        scene.panel(0, height, scene.words("legend"))
        self._legend_half(names[: 3 * rows], rows, "note.stand-in", height)
        scene.panel(RIGHT, height)
        self._legend_half(names[3 * rows :], rows, "note.signs", height)
        scene.next_row(height)

    def _legend_half(self, names: Sequence[str], rows: int, note: str, height: float) -> None:
        grid = cells((PAD, TITLE, INNER, rows * _ENTRY), 3, rows, 0)
        for index, name in enumerate(names):
            column, row = divmod(index, rows)
            box = grid[row * 3 + column]
            self.pen.emblem(name, box.x + 10, box.centre[1], 16)
            self.pen.name(self.meaning(name), (box.x + 24, box.y + 1, box.w - 26, box.h - 2), 10.5, "ink", bold=False)
        self.canvas.text(self.scene.words(note), PAD + 2, height - 9, 11, room=HALF - 2 * PAD - 4)
