"""What every part of the table shares: the position, the rows of panels, and what a click on a spot does."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from ethyria_nb.core.base.events import Event
from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box, Canvas, Rect
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.drawing.pen import Pen
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import ActionName
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.engine import refuse_move
from ethyria_nb.paladins.rules.scoring import Scorer
from ethyria_nb.paladins.turn.tasks import Decision, next_decision

HALF = 426
GUTTER = 8
PAD = 8
TITLE = 24
RIGHT = HALF + GUTTER
FULL = 2 * HALF + GUTTER
INNER = HALF - 2 * PAD

E = TypeVar("E", bound=Event)


def cells(box: Rect, columns: int, rows: int = 1, gap: float = 6) -> list[Box]:
    """A box cut into a grid, row by row."""
    x, y, w, h = box
    across = (w + gap) / columns
    down = (h + gap) / rows
    return [
        Box(x + across * column, y + down * row, across - gap, down - gap)
        for row in range(rows)
        for column in range(columns)
    ]


class Scene:
    def __init__(
        self, context: Context, actions: Mapping[ActionName, Action], scorer: Scorer, state: State, canvas: Canvas
    ) -> None:
        self.context = context
        self.actions = actions
        self.scorer = scorer
        self.state = state
        self.canvas = canvas
        self.say = canvas.say
        self.pen = Pen(canvas)
        self.y = 0.0
        """The top of the row of panels that is being drawn."""
        self.decision: Decision | None = None
        """The one that clicks answer."""
        if state.queue and canvas.playable and not canvas.naming:
            self.decision = next_decision(state)
        self.mover = context.seats.deciding(state)
        self.choices: Sequence[str] = ()
        """The moves behind the spot that has been picked."""
        self._moves_by_start: dict[str, list[str]] = {}
        for move in canvas.moves:
            words = move.split()
            for start in {" ".join(words[:length]) for length in (1, 2, 3)}:
                self._moves_by_start.setdefault(start, []).append(move)

    def panel(self, x: float, height: float, title: str = "", width: float = HALF, aside: str = "") -> None:
        self.canvas.panel((x, self.y, width, height))
        if title:
            share = 0.55 if aside else 0.9
            self.canvas.text(title, PAD + 2, 17, 12.5, "gold", bold=True, room=width * share)
        if aside:
            self.canvas.text(aside, width - PAD - 2, 17, 11, "muted", anchor="end", room=width * 0.4)

    def next_row(self, height: float) -> None:
        self.y += height + GUTTER

    def words(self, key: str, /, **data: object) -> str:
        return capital(self.say(f"table.{key}", **data))

    def tip(self, key: str, /, **data: object) -> str:
        """A still picture has no tips, and is spared their making."""
        if not self.canvas.live:
            return ""
        return self.words(f"tip.{key}", **data)

    def wants(self, verb: str) -> bool:
        """Whether the decision at hand takes this verb."""
        return self.decision is not None and self.decision.takes(verb)

    def is_deciding(self, seat: int) -> bool:
        return self.decision is not None and self.decision.seat == seat

    def latest(self, kind: type[E]) -> list[E]:
        """The last step's events of one kind."""
        return [event for event in map(kind.read, self.canvas.events) if event]

    @contextmanager
    def spot(self, name: str, box: Rect, tip: str, *starts: str, pick: str = "", face: str = "") -> Iterator[None]:
        """`starts` are how the spot's moves begin.

        A click plays the only legal one, or opens the menu of several as `pick`, or says why there is none.
        """
        starts = tuple(start for start in starts if self.wants(start.split()[0]))
        moves = [move for start in starts for move in self._moves_by_start.get(start, ())]
        spot = partial(self.canvas.spot, name, box, face=face)
        if len(moves) == 1:
            drawing = spot(tip, move=moves[0])
        elif moves:
            pick = pick or starts[0]
            self.canvas.offer(moves)
            if self.canvas.pick == pick:
                self.choices = moves
                drawing = spot(tip, pick="", chosen=True)
            else:
                drawing = spot(tip, pick=pick)
        else:
            refusal = refuse_move(self.context, self.state, Move(starts[0])) if starts else None
            if refusal and tip:
                tip = f"{capital(refusal.text(self.say))}. {tip}"
            drawing = spot(tip, refusal=refusal)
        with drawing:
            yield


class Part:
    """A piece of the table."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.seats = scene.context.seats
        self.components = scene.context.components
        self.abilities = scene.context.abilities
        self.state = scene.state
        self.canvas = scene.canvas
        self.pen = scene.pen
        self.say = scene.say
