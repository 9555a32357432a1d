"""The actions on a player's board: their spaces, what the next use takes and gives, and how far they have come."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.cards import Face, head
from ethyria_nb.paladins.drawing.holdings import Holdings
from ethyria_nb.paladins.drawing.pen import SMALL, Pen, stamped
from ethyria_nb.paladins.drawing.reach import Reach
from ethyria_nb.paladins.drawing.scene import Part, Scene, cells
from ethyria_nb.paladins.drawing.signs import OR, THEN, Sign, Signs, amount, figure, gift, icons, star
from ethyria_nb.paladins.model.rewards import Gain, Terms
from ethyria_nb.paladins.model.vocabulary import ANY, LEFT_SIDE, SIDES, ActionName, Attribute
from ethyria_nb.paladins.opponent.schemes import OpponentActed
from ethyria_nb.paladins.rules.actions.action import Action, PlacedWorkers
from ethyria_nb.paladins.rules.actions.hunt import Hunt
from ethyria_nb.paladins.rules.actions.trade import Trade

TILE = 64
_PITCH = 24
_TESTED: dict[ActionName, Attribute] = {
    "commission": "faith",
    "convert": "faith",
    "garrison": "strength",
    "attack": "strength",
}


class _Space(NamedTuple):
    wanted: str
    worker: str


class _Tile(NamedTuple):
    face: Face
    spaces: tuple[_Space | None, ...]
    """None is one that a Workshop covers."""
    signs: Signs
    done: int | None
    """How often it has been taken, if that is counted."""
    points: tuple[str, ...]
    """For each use, what so many are worth."""
    is_ordered: bool


def _centres(tile: _Tile, box: Box) -> list[tuple[float, float]]:
    """Of its spaces."""
    y = box.y + (34 if tile.points else 41)
    return [(box.x + 15 + _PITCH * index, y) for index in range(len(tile.spaces))]


@stamped
def _paint(pen: Pen, tile: _Tile, box: Box) -> None:
    canvas = pen.canvas
    head(pen, tile.face, box)
    if tile.done is not None:
        done = f"{tile.done}/{len(tile.points)}" if tile.points else str(tile.done)
        canvas.text(done, box.x + box.w - 5, box.y + 13, SMALL, "#fff", anchor="end", bold=True)
    if tile.is_ordered:
        canvas.icon("orders", box.x + box.w - 33, box.y + 9, 14)

    centres = _centres(tile, box)
    for space, (x, y) in zip(tile.spaces, centres, strict=True):
        if space:
            pen.space(space.wanted, space.worker, x, y, 22)
        else:
            canvas.icon("develop", x, y, 23)
    x, y = centres[-1]
    pen.signs(tile.signs, (x + 12, y - 15, box.x + box.w - x - 13, 30), 19)

    if tile.points:
        steps = cells((box.x + 3, box.y + box.h - 15, box.w - 6, 13), len(tile.points), gap=1)
        for index, (points, cell) in enumerate(zip(tile.points, steps, strict=True)):
            fill, ink = (art.SOFT, "#fff") if index < (tile.done or 0) else (art.WELL, art.INK)
            canvas.rect(cell, fill, radius=3)
            if points:
                canvas.text(points, cell.centre[0], cell.y + 10.5, SMALL, ink, anchor="middle", bold=True)


class ActionTiles(Part):
    space_verbs: ClassVar[tuple[str, ...]] = ("workshop",)
    """Those of the moves that name one space of an action."""

    def __init__(self, scene: Scene, holdings: Holdings, reach: Reach) -> None:
        super().__init__(scene)
        self.holdings = holdings
        self.reach = reach
        events: list[PlacedWorkers | OpponentActed] = [*scene.latest(PlacedWorkers), *scene.latest(OpponentActed)]
        self._just_taken = {(event.player, event.action) for event in events}

    def just_taken_by(self, seat: int) -> frozenset[str]:
        return frozenset(action for player, action in self._just_taken if player == seat)

    def demand(self, action: Action) -> Signs:
        """What its target will ask for."""
        if action.name in _TESTED:
            return (Sign("≥?", _TESTED[action.name]),)
        return ()

    def outcome(self, action: Action, seat: int) -> Signs:
        """What it gives, beside the reward of its next use."""
        if isinstance(action, Hunt | Trade):
            with_one = action.task(seat, Terms(action.name), 1).gain
            with_two = action.task(seat, Terms(action.name), 2).gain
            return Sign(str(with_one.amount), with_one.kind), OR, Sign(str(with_two.amount), with_two.kind)
        if action.name == "recruit":
            return *icons("discard"), OR, *icons("hire")
        if action.name == "conspire":
            return icons("criminal", "suspicion")
        return icons(action.name)

    def _next_use(self, seat: int, action: Action) -> tuple[Signs, str]:
        """In signs and in words. The opponent has its own ways, and shares only the limits."""
        scene = self.scene
        player = self.state.player(seat)
        is_opponent = seat == self.seats.opponent
        use = None
        if action.name in self.components.uses:
            if player.count(action.name) >= len(self.components.uses[action.name]):
                return (Sign(self.say("table.done")),), ""
            use = self.components.next_use(player, action.name)

        takes = () if is_opponent else self.demand(action)
        words = []
        if use and action.requires:
            takes += amount(use.needs, action.requires, "≥")
            words.append(scene.tip("needs", n=use.needs, attribute=action.requires))
        if is_opponent:
            return takes, " ".join(words)

        usual = action.usual_price(self.components, player)
        if usual.amount:
            price = self.abilities.price(player, Terms(action.name), usual)
            mark = star(use, "cost") if use and price.amount else ""
            minus = "−" if price.amount else ""
            takes += (Sign(f"{minus}{int(price.amount)}{mark}", price.goods),)
            words.append(scene.tip("costs", cost=Gain(price.goods, int(price.amount), bool(mark))))

        gives = self.outcome(action, seat)
        if use and (use.reward.options or star(use, "reward")):
            gives = gift(use)
            words.append(scene.tip("gives", reward=use.reward))
        if takes:
            takes += (THEN,)
        return takes + gives, " ".join(words)

    def _tell(self, seat: int, action: Action, next_use: str, reach: str = "") -> str:
        if not self.canvas.live:
            return ""
        scene = self.scene
        player = self.state.player(seat)
        name = action.name
        title = capital(self.say.word(name))
        workers: list[str] = [worker for worker in player.placed_on(name) if worker]
        if seat == self.seats.opponent:
            workers = ["worker"] * len(workers)
            parts = [f"{title}: {self.say('table.does.opponent')}."]
        else:
            parts = [
                f"{title}: {self.say(f'table.does.{name}')}.",
                scene.tip("spaces", spaces=action.open_spaces(player)),
            ]
        parts += [next_use, reach]
        if name in self.components.counted_actions:
            parts.append(scene.tip("taken", n=player.count(name)))
        if workers:
            parts.append(scene.tip("occupied", workers=workers))
        return " ".join(filter(None, parts))

    def draw(self, seat: int, name: ActionName, box: Box) -> None:
        scene = self.scene
        action = scene.actions[name]
        signs, next_use = self._next_use(seat, action)
        tile = self._tile(seat, action, signs)
        starts = [name, f"clear {name}"] if scene.is_deciding(seat) else []
        near: list[str] = []
        reach = ""
        if starts and self.canvas.live and scene.wants(name):
            near, reach = self.reach.of(seat, action)
        with scene.spot(f"p{seat}.{name}", box, self._tell(seat, action, next_use, reach), *starts, near=near):
            _paint(self.pen, tile, box)
        self._mark_if_just_taken(seat, name, box)
        if starts and name in self.components.right_side and any(map(scene.wants, self.space_verbs)):
            self._workshop_spots(seat, name, _centres(tile, box))

    def brief(self, seat: int, name: ActionName, box: Box) -> None:
        """Its icon, its count and its Workshops, on brass while workers stand on it."""
        player = self.state.player(seat)
        action = self.scene.actions[name]
        signs = icons(name)
        if name in self.components.counted_actions:
            signs += (Sign(str(player.count(name))),)
        _, next_use = self._next_use(seat, action)
        with self.scene.spot(f"p{seat}.{name}", box, self._tell(seat, action, next_use)):
            self.pen.tile(box, art.BRASS if any(player.placed_on(name)) else art.PAPER)
            self.pen.signs(signs, box._replace(h=25).inset(2), 20)
            workshops = icons("develop") * len(player.workshops_on(name))
            self.pen.signs(workshops, (box.x, box.y + 23, box.w, 15), 15)
        self._mark_if_just_taken(seat, name, box)

    def _mark_if_just_taken(self, seat: int, name: ActionName, box: Box) -> None:
        if (seat, name) in self._just_taken:
            self.canvas.icon("last", box.x + 3, box.y + 3, 13)

    def _workshop_spots(self, seat: int, name: ActionName, centres: Sequence[tuple[float, float]]) -> None:
        for side, (x, y) in zip(SIDES, centres, strict=False):
            starts = [f"{verb} {name} {side}" for verb in self.space_verbs]
            tip = self.scene.tip(f"space-{side}", action=name)
            with self.scene.spot(f"p{seat}.{name}.{side}", (x - 11, y - 12, 22, 24), tip, *starts):
                pass

    def _tile(self, seat: int, action: Action, signs: Signs) -> _Tile:
        name = action.name
        uses = self.components.uses.get(name, ())
        colour = art.WOOD if name in LEFT_SIDE else art.NIGHT
        done = self.state.player(seat).count(name) if name in self.components.counted_actions else None
        points = tuple(figure(use.points) if use.points or star(use, "points") else "" for use in uses)
        face = Face(capital(self.say.word(name)), colour, name, ())
        return _Tile(face, tuple(self._spaces(seat, action)), signs, done, points, name in self.holdings.ordered(seat))

    def _spaces(self, seat: int, action: Action) -> Iterator[_Space | None]:
        player = self.state.player(seat)
        placed = player.placed_on(action.name)
        covered = [SIDES.index(side) for side in player.workshops_on(action.name)]
        has_own_spaces = len(placed) == len(action.spaces)  # if not, they fill the open ones from the left
        waiting = (worker for worker in placed if worker)
        for index, space in enumerate(action.spaces):
            if index in covered:
                yield None
                continue
            worker = placed[index] if has_own_spaces else next(waiting, "")
            if seat == self.seats.opponent:  # P-AI-10: its workers have no colour
                yield _Space(ANY, "worker" if worker else "")
            else:
                yield _Space(space, worker)
