"""The foot of the table: the legend, and the referee's list of hidden cards."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.svg import wrap
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.paladins.context.dealer import PILES
from ethyria_nb.paladins.drawing.art import ICONS
from ethyria_nb.paladins.drawing.scene import HALF, INNER, PAD, RIGHT, TITLE, Part, cells
from ethyria_nb.paladins.model.state import Cards

_ENTRY, _LINE, _ROOM = 21, 13.75, INNER - 24


class Notes(Part):
    def hidden(self) -> Iterator[tuple[str, Cards]]:
        """What no player may see, top first."""
        s = self.state
        yield from ((self.scene.words(f"pile.{name}"), getattr(s, name).deck) for name in PILES)
        yield self.scene.words("orders"), s.orders[len(s.open_orders) :]
        yield self.scene.words("favours"), s.favours[len(s.open_favours) :]

    def secrets(self) -> Iterator[tuple[str, Cards]]:
        """What only its owner may see."""
        for seat, p in enumerate(self.state.players, 1):
            for part in ("hand", "top", "deck", "bottom", "removed"):
                yield self.scene.words(f"pile.paladins-{part}", n=seat), getattr(p.retinue, part)

    def referee(self) -> None:
        """A known card in a deck means that the state has not been through `hide`."""
        piles = [(name, cards) for name, cards in self.hidden() if set(cards) - {UNKNOWN}]
        if piles or self.canvas.reveal:
            piles += [(name, cards) for name, cards in self.secrets() if set(cards) - {UNKNOWN}]
        if not piles:
            return
        texts = [f"{name}: {' '.join(cards)}" for name, cards in piles]
        heights = [len(wrap(text, 11, _ROOM)) * _LINE + 5 for text in texts]
        split = next(n for n in range(1, len(piles) + 1) if sum(heights[:n]) >= sum(heights) / 2)
        height = TITLE + sum(heights[:split]) + PAD
        for x, part in ((0, range(split)), (RIGHT, range(split, len(piles)))):
            self.scene.panel(x, height, "" if x else self.scene.words("referee"))
            y = float(TITLE)
            for n in part:
                tip = self.scene.tip("pile", name=piles[n][0], cards=piles[n][1][:5])
                with self.scene.spot(f"referee.{n + 1}", (PAD, y, INNER, heights[n] - 2), tip):
                    self.canvas.paragraph(texts[n], PAD + 3, y + 12, _ROOM, 11)
                y += heights[n]
        self.scene.next_row(height)

    def meaning(self, icon: str) -> str:
        key = f"table.icon.{icon}"
        return capital(self.say(key) if self.say.knows(key) else self.say.word(icon))

    def legend(self) -> None:
        scene, names = self.scene, [name for name in ICONS if name in self.pen.used]
        rows = ceil(len(names) / 6)
        height = TITLE + rows * _ENTRY + 24
        for x, part, note in ((0, names[: 3 * rows], "stand-in"), (RIGHT, names[3 * rows :], "signs")):
            scene.panel(x, height, "" if x else scene.words("legend"))
            grid = cells((PAD, TITLE, INNER, rows * _ENTRY), 3, rows, 0)
            for n, name in enumerate(part):
                box = grid[n % rows * 3 + n // rows]
                self.pen.emblem(name, box.x + 10, box.centre[1], 16)
                self.pen.name(
                    self.meaning(name), (box.x + 24, box.y + 1, box.w - 26, box.h - 2), 10.5, "ink", bold=False
                )
            self.canvas.text(scene.words(f"note.{note}"), PAD + 2, height - 9, 11, room=HALF - 2 * PAD - 4)
        scene.next_row(height)
