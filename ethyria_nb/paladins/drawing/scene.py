"""What every part of the table shares: the position, the rows of panels, and what a click on a spot does."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import lru_cache, partial
from math import ceil
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from ethyria_nb.core.base.events import Event
from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import STAGE_HEIGHT, STAGE_WIDTH, Box, Canvas, Rect
from ethyria_nb.paladins.context.components import Components
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.drawing.pen import SMALL, Pen
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import ActionName
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.engine import refuse_move
from ethyria_nb.paladins.rules.scoring import Scorer
from ethyria_nb.paladins.turn.tasks import Decision, next_decision

FULL = STAGE_WIDTH
GUTTER = 8
HALF = (FULL - GUTTER) // 2
RIGHT = HALF + GUTTER
GAP = 4
"""Between cards, and between rows of panels."""
PAD = 5
TITLE = 22
INNER = HALF - 2 * PAD

E = TypeVar("E", bound=Event)
T = TypeVar("T")

_MEMORIES: WeakKeyDictionary[Components, dict[str, dict[Hashable, Any]]] = WeakKeyDictionary()
"""For each set of cards and each language, the faces and tips that have been worked out."""
_MOST_REMEMBERED = 5000


@lru_cache(maxsize=1024)
def cells(box: Rect, columns: int, rows: int = 1, gap: float = GAP) -> tuple[Box, ...]:
    """A box cut into a grid, row by row."""
    x, y, w, h = box
    across = (w + gap) / columns
    down = (h + gap) / rows
    return tuple(
        Box(x + across * column, y + down * row, across - gap, down - gap)
        for row in range(rows)
        for column in range(columns)
    )


def inside(height: float, width: float = HALF, top: float = PAD) -> Box:
    """The room in a panel."""
    return Box(PAD, top, width - 2 * PAD, height - top - PAD)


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
        self._memory = _MEMORIES.setdefault(context.components, {}).setdefault(canvas.say.lang, {})
        self.y = 0.0
        """The top of the row of panels that is being drawn."""
        self.decision: Decision | None = None
        """The one that clicks answer."""
        if state.queue and canvas.playable and not canvas.naming:
            self.decision = next_decision(state)
        self.mover = context.seats.deciding(state)
        self.seat = self._seat_in_front()
        """The player from whose side the table is seen."""
        self.rivals = [seat for seat in state.seats() if seat != self.seat]
        self.picked_spot = ""
        self.choices: Sequence[str] = ()
        """The moves behind that spot."""
        self._moves_by_start: dict[str, list[str]] = {}
        for move in canvas.moves:
            words = move.split()
            for start in {" ".join(words[:length]) for length in (1, 2, 3)}:
                self._moves_by_start.setdefault(start, []).append(move)

    def _seat_in_front(self) -> int:
        """Two tables can be compared only if it is the same on both."""
        canvas = self.canvas
        if not canvas.prompt:
            return 1
        if canvas.moves and not canvas.naming:
            return self.mover
        return canvas.viewer or self.mover

    def panel(self, x: float, height: float, title: str = "", width: float = HALF, aside: str = "") -> None:
        self.canvas.panel((x, self.y, width, height))
        if title:
            self.canvas.text(title, PAD + 2, 16, 12, "gold", bold=True)
        if aside:
            self.canvas.text(aside, width - PAD - 2, 16, SMALL, "muted", anchor="end")

    def next_row(self, height: float) -> None:
        self.y += height + GAP

    def room_left(self) -> float:
        return STAGE_HEIGHT - self.y

    def row(self, count: int, height: float, title: str = "", aside: str = "", least: int = 0) -> Iterator[Box]:
        """The places of a row of cards across the table. It is two panels, each begun when its first place is due.

        The cards are no wider than in a row of `least`.
        """
        slots = max(count, least)
        if slots < 7:  # the wider panel of a shorter row would be too wide for a phone
            slots += slots % 2
        on_left = ceil(slots / 2)
        left_width = round((FULL - GUTTER) * on_left / slots)
        top = TITLE if title else PAD
        self.panel(0, height, title, left_width)
        yield from cells(inside(height, left_width, top), on_left)[:count]
        if count > on_left:
            right_width = FULL - GUTTER - left_width
            self.panel(left_width + GUTTER, height, "", right_width, aside)
            yield from cells(inside(height, right_width, top), slots - on_left)[: count - on_left]
        self.next_row(height)

    def words(self, key: str, /, **data: object) -> str:
        return capital(self.say(f"table.{key}", **data))

    def tip(self, key: str, /, **data: object) -> str:
        """A still picture has no tips, and is spared their making."""
        if not self.canvas.live:
            return ""
        # The types keep a stand-in apart from the same number.
        return self.remembered((key, repr(data), *map(type, data.values())), lambda: self.words(f"tip.{key}", **data))

    def remembered(self, key: Hashable, make: Callable[[], T]) -> T:
        """For what depends only on the key, the cards' tables and the language."""
        if key not in self._memory:
            if len(self._memory) > _MOST_REMEMBERED:
                self._memory.clear()
            self._memory[key] = make()
        found: T = self._memory[key]
        return found

    def wants(self, verb: str) -> bool:
        """Whether the decision at hand takes this verb."""
        return self.decision is not None and self.decision.takes(verb)

    def is_deciding(self, seat: int) -> bool:
        return self.decision is not None and self.decision.seat == seat

    def latest(self, kind: type[E]) -> list[E]:
        """The last step's events of one kind."""
        return [event for event in map(kind.read, self.canvas.events) if event]

    def spot(
        self, name: str, box: Rect, tip: str, *starts: str, pick: str = "", face: str = "", near: Sequence[str] = ()
    ) -> AbstractContextManager[None]:
        """`starts` are how the spot's moves begin.

        A click plays the only legal one, or opens the menu of several as `pick`, or says why there is none.
        """
        spot = partial(self.canvas.spot, name, box, face=face, near=near)
        starts = tuple(start for start in starts if self.wants(start.split()[0]))
        if not starts:
            return spot(tip)
        moves = [move for start in starts for move in self._moves_by_start.get(start, ())]
        if not moves:
            refusal = self._refusal(Move(starts[0]))
            if refusal and tip:
                tip = f"{capital(refusal.text(self.say))}. {tip}"
            return spot(tip, refusal=refusal)
        if len(moves) == 1:
            return spot(tip, move=moves[0])
        pick = pick or starts[0]
        self.canvas.offer(moves)
        if self.canvas.pick != pick:
            return spot(tip, pick=pick)
        self.choices = moves
        self.picked_spot = name
        return spot(tip, pick="", chosen=True)

    def _refusal(self, move: Move) -> Refusal | None:
        refusal = refuse_move(self.context, self.state, move)
        if refusal and refusal.why == "not-there":  # it lists moves, for somebody who types them
            return Refusal(refusal.rule, "not-outlined")
        return refusal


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
