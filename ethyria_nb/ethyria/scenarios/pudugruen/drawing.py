"""Pudugruen's table: stacks, gems, the digs now open, and the epilogue."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import MARGIN, WIDTH, Box
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.moves import Refusal
from ethyria_nb.ethyria.board.cards import DWARF, MOUNTAIN
from ethyria_nb.ethyria.drawing.faces import PAPER
from ethyria_nb.ethyria.drawing.grids import Layout, padlock
from ethyria_nb.ethyria.rules.state import DIG, OVER
from ethyria_nb.ethyria.scenarios.pudugruen.pieces import MOST_GEMS, Mines, Stack
from ethyria_nb.ethyria.solo.drawing import ScenarioTabletop
from ethyria_nb.ethyria.solo.tokens import worth


class PudugruenTabletop(ScenarioTabletop):
    @property
    def mines(self) -> Mines:
        mines: Mines = self.state.extra
        return mines

    def token_row(self, box: Box, tokens: Sequence[str], size: float) -> None:
        """Tokens along the foot of a card's picture."""
        x, y = box.centre[0] - (len(tokens) - 1) * (size + 1) / 2, box.y + box.h - 34 - size / 2
        self.canvas.rect((x - size / 2 - 1, y - size / 2 - 1, len(tokens) * (size + 1) + 1, size + 2), PAPER, radius=9)
        for n, token in enumerate(tokens):
            self.canvas.icon(token, x + n * (size + 1), y, size)

    def draw_card(self, box: Box, player: int, square: int) -> None:
        super().draw_card(box, player, square)
        if self.mines.sites >> square & 1:
            padlock(self.canvas, box)
            stack = self.mines.stack_on(square)
            self.canvas.icon("token", box.x + 16, box.y + 30, 24)
            self.canvas.text(len(stack.tokens), box.x + 16, box.y + 35, 14, "#fff", anchor="middle", bold=True)
            if stack.tokens:
                self.token_row(box, stack.could_hold if UNKNOWN in stack.tokens else stack.tokens, 18)
        elif gems := self.mines.gems_on(square):
            self.token_row(box, gems, 26)
            if self.rules.rulings["laden-dwarf"] == "locked":
                padlock(self.canvas, box)

    def stack_tip(self, stack: Stack) -> str:
        if UNKNOWN in stack.tokens:
            return self.say("tip.stack", count=len(stack.tokens), tokens=stack.could_hold)
        return self.say("tip.known-stack", tokens=stack.tokens) if stack.tokens else self.say("tip.empty-stack")

    def scores(self, player: int, square: int) -> str:
        told = super().scores(player, square)
        if self.mines.sites >> square & 1:
            return f"{self.stack_tip(self.mines.stack_on(square))} {told}"
        if self.state.kingdom.cells[square] == DWARF:
            return f"{self.say('tip.gems', count=len(self.mines.gems_on(square)), most=MOST_GEMS)} {told}"
        return told

    def click(self, player: int, square: int) -> dict[str, Any]:
        """A dwarf or a mountain with one dig makes it. Every dig has a button too."""
        if self.state.phase != DIG:
            return super().click(player, square)
        name = self.state.kingdom.shape.names[square]
        digs = [move for move in self.canvas.moves if name in move.split()[1:]]
        if len(digs) == 1:
            return {"move": digs[0], "shortcut": True}
        miner = self.state.kingdom.cells[square] in (DWARF, MOUNTAIN) and digs
        return {"refusal": Refusal("PUD-3", "which-dig" if miner else "in-dig", target=name)}

    def draw_over_grid(self, layout: Layout) -> None:
        for dwarf, mountain in self.rules.open_digs(self.mines) if self.state.phase == DIG else ():
            self.canvas.arrow(layout.box(mountain).centre, layout.box(dwarf).centre, "#0b63ce", gap=30)

    def draw_goals(self, box: Box) -> None:
        canvas, say = self.canvas, self.say
        y = self.gauge(box, 0, say("label.gems"), worth(self.mines.held), self.rules.goal)
        score = "?" if self.canvas.quiz else self.tallies[0].total
        y = self.figure(box, self.legends_gauge(box, y), say("label.score"), score)
        spare = self.mines.stacks[self.mines.sites.bit_count() :]
        title = say("label.spare", count=len(spare))
        with canvas.spot(
            "stacks", (box.x, y + 8, box.w, 44), title, tip=" ".join(dict.fromkeys(map(self.stack_tip, spare)))
        ):
            canvas.text(title, box.x, y + 20, 12, "muted", bold=True, room=box.w)
            for n in range(len(spare)):
                canvas.icon("token", box.x + 11 + n * 25, y + 39, 22)
        canvas.paragraph(say("label.goal"), box.x, y + 76, box.w, 11.5, "muted")

    def draw(self) -> None:
        super().draw()
        if self.state.phase == OVER:
            canvas, epilogue, width = self.canvas, self.rules.epilogue(self.state), WIDTH - 2 * MARGIN
            canvas.panel((0, max(panel.box.y + panel.box.h for panel in canvas.panels) + 8, width, 78))
            canvas.text(capital(self.say("event.epilogue", epilogue=epilogue)), 14, 25, 15, "gold", bold=True)
            canvas.paragraph(self.say(f"epilogue.{epilogue}"), 14, 46, width - 28, 13)
