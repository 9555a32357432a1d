"""The actions on a player's board: their spaces, what the next use takes and gives, and how far they have come."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.paladins.cards.schema import Use
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.faces import Face, Faces
from ethyria_nb.paladins.drawing.scene import Part, Scene, cells
from ethyria_nb.paladins.drawing.signs import OR, THEN, Sign, Signs, amount, figure, gift, icons, star
from ethyria_nb.paladins.model.rewards import Gain, Terms
from ethyria_nb.paladins.model.vocabulary import ANY, LEFT_SIDE, SIDES, ActionName, Attribute
from ethyria_nb.paladins.opponent.schemes import OpponentActed
from ethyria_nb.paladins.rules.actions.action import Action, PlacedWorkers
from ethyria_nb.paladins.rules.actions.hunt import Hunt
from ethyria_nb.paladins.rules.actions.trade import Trade

_PITCH = 28
_TESTED: dict[ActionName, Attribute] = {
    "commission": "faith",
    "convert": "faith",
    "garrison": "strength",
    "attack": "strength",
}


class ActionTiles(Part):
    space_verbs: ClassVar[tuple[str, ...]] = ("workshop",)
    """Those of the moves that name one space of an action."""

    def __init__(self, scene: Scene, faces: Faces) -> None:
        super().__init__(scene)
        self.faces = faces

    def just_taken(self, seat: int, name: ActionName) -> bool:
        events: list[PlacedWorkers | OpponentActed] = [
            *self.scene.latest(PlacedWorkers),
            *self.scene.latest(OpponentActed),
        ]
        return any(event.player == seat and event.action == name for event in events)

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

    def tell(self, seat: int, name: ActionName) -> str:
        if not self.canvas.live:
            return ""
        scene = self.scene
        player = self.state.player(seat)
        action = scene.actions[name]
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
        _, next_use = self._next_use(seat, action)
        parts.append(next_use)
        if name in self.components.counted_actions:
            parts.append(scene.tip("taken", n=player.count(name)))
        if workers:
            parts.append(scene.tip("occupied", workers=workers))
        return " ".join(filter(None, parts))

    def draw(self, seat: int, name: ActionName, box: Box) -> None:
        scene = self.scene
        player = self.state.player(seat)
        action = scene.actions[name]
        uses = self.components.uses.get(name, ())
        middle = box.y + (35 if uses else 10 + box.h / 2)
        centres = [box.x + 18 + _PITCH * index for index in range(len(action.spaces))]
        starts = [name, f"clear {name}"] if scene.is_deciding(seat) else []
        with scene.spot(f"p{seat}.{name}", box, self.tell(seat, name), *starts):
            colour = art.WOOD if name in LEFT_SIDE else art.NIGHT
            self.faces.head(Face(capital(self.say.word(name)), colour, name, ()), box)
            if name in self.components.counted_actions:
                done = str(player.count(name))
                if uses:
                    done += f" / {len(uses)}"
                self.canvas.text(done, box.x + box.w - 5, box.y + 13.5, 11, "#fff", anchor="end", bold=True)
            self._spaces(seat, action, centres, middle)
            left = centres[-1] + 16
            signs, _ = self._next_use(seat, action)
            self.pen.signs(signs, (left, middle - 13, box.x + box.w - left - 3, 26), 18)
            if uses:
                self._steps(uses, player.count(name), Box(box.x + 4, box.y + box.h - 15, box.w - 8, 12))
        if self.just_taken(seat, name):
            self.pen.icon("last", box.x + 3, box.y + 3, 13)
        if scene.is_deciding(seat) and name in self.components.right_side and any(map(scene.wants, self.space_verbs)):
            self._workshop_spots(seat, name, centres, middle)

    def _workshop_spots(self, seat: int, name: ActionName, centres: Sequence[float], y: float) -> None:
        for side, x in zip(SIDES, centres, strict=False):
            starts = [f"{verb} {name} {side}" for verb in self.space_verbs]
            tip = self.scene.tip(f"space-{side}", action=name)
            with self.scene.spot(f"p{seat}.{name}.{side}", (x - 12, y - 12, 24, 24), tip, *starts):
                pass

    def _spaces(self, seat: int, action: Action, centres: Sequence[float], y: float) -> None:
        player = self.state.player(seat)
        placed = player.placed_on(action.name)
        covered = [SIDES.index(side) for side in player.workshops_on(action.name)]
        has_own_spaces = len(placed) == len(action.spaces)  # if not, they fill the open ones from the left
        waiting = (worker for worker in placed if worker)
        for index, (space, x) in enumerate(zip(action.spaces, centres, strict=True)):
            if index in covered:
                self.pen.icon("develop", x, y, 25)
                continue
            worker = placed[index] if has_own_spaces else next(waiting, "")
            if seat == self.seats.opponent:  # P-AI-10: its workers have no colour
                self.pen.space(ANY, "worker" if worker else "", x, y, 25)
            else:
                self.pen.space(space, worker, x, y, 25)

    def _steps(self, uses: Sequence[Use], done: int, box: Box) -> None:
        """A cell for each use, dark once it is taken, with the points that so many are worth."""
        for index, (use, cell) in enumerate(zip(uses, cells(box, len(uses), gap=2), strict=True)):
            fill, ink = (art.SOFT, "#fff") if index < done else (art.WELL, art.INK)
            self.canvas.rect(cell, fill, radius=3)
            if use.points or star(use, "points"):
                self.canvas.text(figure(use.points), cell.centre[0], cell.y + 9.5, 9.5, ink, anchor="middle", bold=True)
