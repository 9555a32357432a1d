"""What every part of the table shares: the position, the rows of panels, and what a click on a spot does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box, Canvas, Rect
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.paladins.drawing.pen import Pen
from ethyria_nb.paladins.model.state import State

if TYPE_CHECKING:
    from ethyria_nb.paladins.variant import Paladins

HALF, GUTTER, PAD, TITLE = 426, 8, 8, 24
RIGHT, FULL, INNER = HALF + GUTTER, 2 * HALF + GUTTER, HALF - 2 * PAD


def cells(box: Rect, columns: int, rows: int = 1, gap: float = 6) -> list[Box]:
    x, y, w, h = box
    w, h = (w + gap) / columns, (h + gap) / rows
    return [Box(x + w * c, y + h * r, w - gap, h - gap) for r in range(rows) for c in range(columns)]


class Scene:
    def __init__(self, rules: Paladins, state: State, canvas: Canvas) -> None:
        self.rules, self.state, self.canvas, self.say = rules, state, canvas, canvas.say
        self.pen = Pen(canvas)
        self.y = 0.0
        """The top of the row of panels that is being drawn."""
        self.task = state.queue[0] if state.queue and canvas.playable and not canvas.naming else None
        """The decision that clicks answer."""
        self.mover = rules.player(state)
        self.choices: Sequence[str] = ()
        """The moves behind the spot that has been picked."""
        self._legal: dict[str, list[str]] = {}
        for text in canvas.moves:
            words = text.split()
            for start in {" ".join(words[:n]) for n in (1, 2, 3)}:
                self._legal.setdefault(start, []).append(text)

    def panel(self, x: float, height: float, title: str = "", width: float = HALF, aside: str = "") -> None:
        self.canvas.panel((x, self.y, width, height))
        if title:
            self.canvas.text(title, PAD + 2, 17, 12.5, "gold", bold=True, room=width * (0.55 if aside else 0.9))
        if aside:
            self.canvas.text(aside, width - PAD - 2, 17, 11, "muted", anchor="end", room=width * 0.4)

    def next_row(self, height: float) -> None:
        self.y += height + GUTTER

    def words(self, key: str, /, **data: Any) -> str:
        return capital(self.say(f"table.{key}", **data))

    def tip(self, key: str, /, **data: Any) -> str:
        """A still picture has no tips, and is spared their making."""
        return self.words(f"tip.{key}", **data) if self.canvas.live else ""

    def wants(self, verb: str) -> bool:
        """Whether the decision at hand takes this verb."""
        if self.task is None:
            return False
        return verb in (self.rules.openings if self.task.kind == "act" else self.rules.menus[self.task.kind].verbs)

    def just(self, events: Sequence[str], **data: object) -> bool:
        """Whether the last step had such an event."""
        return any(e[0] in events and data.items() <= e[2].items() for e in self.canvas.events)

    @contextmanager
    def spot(
        self, name: str, box: Rect, tip: str, *starts: str, pick: str = "", face: str = "", near: Sequence[str] = ()
    ) -> Iterator[None]:
        """`starts` are how the spot's moves begin.

        A click plays the only legal one, or opens the menu of several as `pick`, or says why there is none.
        """
        starts = tuple(start for start in starts if self.wants(start.split()[0]))
        moves = [move for start in starts for move in self._legal.get(start, ())]
        asks: dict[str, Any] = {}
        if len(moves) == 1:
            asks = {"move": moves[0]}
        elif moves:
            pick = pick or starts[0]
            chosen = self.canvas.pick == pick
            asks = {"pick": "" if chosen else pick, "chosen": chosen}
            self.choices = moves if chosen else self.choices
            self.canvas.offer(moves)
        elif starts and (refusal := self.rules.refusal(self.state, Move(starts[0]))):
            asks = {"refusal": refusal}
            tip = tip and f"{capital(refusal.text(self.say))}. {tip}"
        with self.canvas.spot(name, box, tip, face=face, near=near, **asks):
            yield


class Part:
    """A piece of the table."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.rules, self.state = scene, scene.rules, scene.state
        self.canvas, self.pen, self.say = scene.canvas, scene.pen, scene.say
