"""The actions on a player's board: their spaces, what the next use takes and gives, and how far they have come."""

from __future__ import annotations

from collections.abc import Sequence

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.paladins.cards.schema import Use
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.faces import Face, Faces
from ethyria_nb.paladins.drawing.scene import Part, Scene, cells
from ethyria_nb.paladins.drawing.signs import OR, THEN, Sign, Signs, amount, figure, gift, icons, star
from ethyria_nb.paladins.model.state import Player
from ethyria_nb.paladins.model.vocabulary import ANY, FAITH, INDEX, LEFT_SIDE, STRENGTH, Gain
from ethyria_nb.paladins.rules.actions.action import Action
from ethyria_nb.paladins.rules.actions.target import SIDES, Terms

_PITCH = 28
_TESTED = {"commission": FAITH, "convert": FAITH, "garrison": STRENGTH, "attack": STRENGTH}
_SPACE_VERBS = ("workshop", "lift")


class ActionTiles(Part):
    def __init__(self, scene: Scene, faces: Faces) -> None:
        super().__init__(scene)
        self.faces = faces

    def counted(self, name: str) -> bool:
        return name == "develop" or name in self.rules.right_side

    def _next(self, p: Player, action: Action) -> Use | None:
        done = self.rules.count(p, action.name) if action.uses else 0
        return action.uses[done] if done < len(action.uses) else None

    def demand(self, action: Action) -> Signs:
        """What its target will ask for."""
        return (Sign("≥?", _TESTED[action.name]),) if action.name in _TESTED else ()

    def outcome(self, action: Action, seat: int) -> Signs:
        """What it gives, beside the reward of its next use."""
        if action.name in ("hunt", "trade"):
            one, two = (action.tasks(seat, Terms(action.name), workers)[0].arg.n for workers in (1, 2))
            return Sign(str(one), action.goods), OR, Sign(str(two), action.goods)
        if action.name == "recruit":
            return *icons("discard"), OR, *icons("hire")
        return icons("criminal", "suspicion") if action.name == "conspire" else icons(action.name)

    def _terms(self, seat: int, action: Action) -> tuple[Signs, str]:
        """The next use, in signs and in words. The opponent has its own ways, and shares only the limits."""
        p, scene = self.state.players[seat - 1], self.scene
        if (use := self._next(p, action)) is None and action.uses:
            return (Sign(self.say("table.done")),), ""
        takes, words = () if seat == self.rules.robot else self.demand(action), []
        if use and action.tests:
            takes += amount(use.needs, action.tests, "≥")
            words.append(scene.tip("needs", n=use.needs, attribute=action.tests))
        if seat == self.rules.robot:
            return takes, " ".join(words)
        if (usual := action.usual_price(p)).amount:
            price = self.rules.price(p, Terms(action.name), usual)
            guessed = star(use, "cost") if use and price.amount else ""
            takes += (Sign(f"{'−' * bool(price.amount)}{int(price.amount)}{guessed}", price.goods),)
            words.append(scene.tip("costs", cost=Gain(price.goods, int(price.amount), bool(guessed))))
        gives = self.outcome(action, seat)
        if use and (use.reward.options or star(use, "reward")):
            gives = gift(use)
            words.append(scene.tip("gives", reward=use.reward))
        return (*takes, *([THEN] if takes else []), *gives), " ".join(words)

    def tell(self, seat: int, name: str) -> str:
        if not self.canvas.live:
            return ""
        p, action, tip = self.state.players[seat - 1], self.rules.actions[name], self.scene.tip
        workers = [worker for worker in p.placed[INDEX[name]] if worker]
        robot = seat == self.rules.robot
        does = self.say(f"table.does.{'opponent' if robot else name}")
        parts = (
            f"{capital(self.say.word(name))}: {does}.",
            "" if robot else tip("spaces", spaces=[space for space in action.layouts(p)[-1] if space]),
            self._terms(seat, action)[1],
            tip("taken", n=self.rules.count(p, name)) if self.counted(name) else "",
            tip("occupied", workers=["worker"] * len(workers) if robot else workers) * bool(workers),
        )
        return " ".join(filter(None, parts))

    def draw(self, seat: int, name: str, box: Box) -> None:
        scene, p, action = self.scene, self.state.players[seat - 1], self.rules.actions[name]
        own = scene.task is not None and scene.task.seat == seat
        middle = box.y + (35 if action.uses else 10 + box.h / 2)
        centres = [box.x + 18 + _PITCH * n for n in range(len(action.spaces))]
        with scene.spot(f"p{seat}.{name}", box, self.tell(seat, name), *([name, f"clear {name}"] if own else [])):
            colour = art.WOOD if name in LEFT_SIDE else art.NIGHT
            self.faces.head(Face(capital(self.say.word(name)), colour, name, ()), box)
            if self.counted(name):
                done = f"{self.rules.count(p, name)}{f' / {len(action.uses)}' if action.uses else ''}"
                self.canvas.text(done, box.x + box.w - 5, box.y + 13.5, 11, "#fff", anchor="end", bold=True)
            self._spaces(seat, action, centres, middle)
            left = centres[-1] + 16
            self.pen.signs(self._terms(seat, action)[0], (left, middle - 13, box.x + box.w - left - 3, 26), 18)
            if action.uses:
                self._steps(action.uses, self.rules.count(p, name), Box(box.x + 4, box.y + box.h - 15, box.w - 8, 12))
        if scene.just(("act", "ai-act"), player=seat, action=name):
            self.pen.icon("last", box.x + 3, box.y + 3, 13)
        if own and name in self.rules.right_side and any(map(scene.wants, _SPACE_VERBS)):
            for side, x in zip(SIDES, centres, strict=False):
                starts = [f"{verb} {name} {side}" for verb in _SPACE_VERBS]
                tip = scene.tip(f"space-{side}", action=name)
                with scene.spot(f"p{seat}.{name}.{side}", (x - 12, middle - 12, 24, 24), tip, *starts):
                    pass

    def _spaces(self, seat: int, action: Action, centres: Sequence[float], y: float) -> None:
        p = self.state.players[seat - 1]
        workers = (worker for worker in p.placed[action.index] if worker)
        seated = len(p.placed[action.index]) == len(action.spaces)
        for n, (space, x) in enumerate(zip(action.spaces, centres, strict=True)):
            if p.shops[action.index] >> n & 1:
                self.pen.icon("develop", x, y, 25)
            else:
                worker = p.placed[action.index][n] if seated else next(workers, "")
                if seat == self.rules.robot:  # P-AI-10
                    self.pen.space(ANY, worker and "worker", x, y, 25)
                else:
                    self.pen.space(space, worker, x, y, 25)

    def _steps(self, uses: Sequence[Use], done: int, box: Box) -> None:
        """A cell for each use, dark once it is taken, with the points that so many are worth."""
        for n, (use, cell) in enumerate(zip(uses, cells(box, len(uses), gap=2), strict=True)):
            self.canvas.rect(cell, art.SOFT if n < done else art.WELL, radius=3)
            if use.points or star(use, "points"):
                ink = "#fff" if n < done else art.INK
                self.canvas.text(figure(use.points), cell.centre[0], cell.y + 9.5, 9.5, ink, anchor="middle", bold=True)
