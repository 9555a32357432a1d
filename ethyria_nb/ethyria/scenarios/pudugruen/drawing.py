"""Pudugruen's table: stacks, gems, the digs now open, and the epilogue."""

from __future__ import annotations

from collections.abc import Sequence

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.ethyria.board.cards import DWARF
from ethyria_nb.ethyria.drawing.art import PAPER
from ethyria_nb.ethyria.drawing.faces import padlock
from ethyria_nb.ethyria.drawing.grids import Layout
from ethyria_nb.ethyria.drawing.spots import Click
from ethyria_nb.ethyria.drawing.tabletop import Origins
from ethyria_nb.ethyria.scenarios.pudugruen.events import Dug
from ethyria_nb.ethyria.scenarios.pudugruen.pieces import MOST_GEMS, PudugruenState, Stack
from ethyria_nb.ethyria.scenarios.pudugruen.rules import PudugruenRules, open_digs
from ethyria_nb.ethyria.solo.drawing import ScenarioTabletop
from ethyria_nb.ethyria.solo.tokens import Hidden, worth

_DIG_ARROW = "#0b63ce"


class PudugruenTabletop(ScenarioTabletop[PudugruenState]):
    rules: PudugruenRules

    # The kingdom

    def draw_card(self, box: Box, player: int, square: int) -> None:
        super().draw_card(box, player, square)
        mines = self.state.mines
        if mines.has_stack(square):
            padlock(self.canvas, box)
            self.draw_stack(box, mines.stack_on(square))
        elif gems := mines.gems_on(square):
            self.draw_tokens(box, gems, 23)
            if self.rules.rulings.laden_dwarf == "locked":
                padlock(self.canvas, box)

    def draw_stack(self, box: Box, stack: Stack) -> None:
        """Its height, and what it could hold. Only the referee gets its tokens in their order."""
        self.canvas.icon("token", box.x + 15, box.y + 24, 24)
        self.canvas.text(len(stack.tokens), box.x + 15, box.y + 29, 14, "#fff", anchor="middle", bold=True)
        if "?" in stack.tokens:
            self.draw_tokens(box, stack.could_hold, 14)
        elif stack.tokens:
            self.draw_tokens(box, stack.tokens, 14)

    def draw_tokens(self, box: Box, tokens: Sequence[Hidden], size: float) -> None:
        """A row along the foot of a card's picture."""
        pitch = size + 1
        middle, _ = box.centre
        x = middle - (len(tokens) - 1) * pitch / 2
        y = box.y + box.h - 44 - size / 2
        self.canvas.rect((x - size / 2 - 1, y - size / 2 - 1, len(tokens) * pitch + 1, size + 2), PAPER, radius=9)
        for place, token in enumerate(tokens):
            self.canvas.icon(token, x + place * pitch, y, size)

    def stack_tip(self, stack: Stack) -> str:
        if "?" in stack.tokens:
            return self.say("tip.stack", count=len(stack.tokens), tokens=stack.could_hold)
        if stack.tokens:
            return self.say("tip.known-stack", tokens=stack.tokens)
        return self.say("tip.empty-stack")

    def remark(self, player: int, square: int) -> str:
        mines = self.state.mines
        points = super().remark(player, square)
        if mines.has_stack(square):
            return f"{self.stack_tip(mines.stack_on(square))} {points}"
        if self.state.kingdom.cells[square] == DWARF:
            gems = self.say("tip.gems", count=len(mines.gems_on(square)), most=MOST_GEMS)
            return f"{gems} {points}"
        return points

    def click(self, player: int, square: int) -> Click:
        """A click on a dwarf or a mountain that has one dig makes it. Every dig has a button too."""
        if self.state.phase != "dig":
            return super().click(player, square)
        name = self.square_name(square)
        digs = [move for move in self.canvas.moves if name in Move(move).args]
        if not digs:
            return Click(refusal=Refusal("PUD-3", "in-dig", target=name))
        if len(digs) > 1:
            return Click(refusal=Refusal("PUD-3", "which-dig", target=name))
        return Click(move=digs[0], shortcut=True)

    def origins_in(self, event: LoggedEvent) -> Origins:
        if dug := Dug.read(event):
            return {dug.square: ""}
        return super().origins_in(event)

    def draw_over_grid(self, layout: Layout) -> None:
        if self.state.phase == "dig":
            for dig in open_digs(self.state.mines):
                self.canvas.arrow(layout.box(dig.mountain).centre, layout.box(dig.dwarf).centre, _DIG_ARROW, gap=30)

    # Beside and below the kingdom

    def draw_goals(self) -> None:
        gems, legends, score, spare = self.columns(4)
        self.gauge(gems, self.say("label.gems"), worth(self.state.mines.held), self.rules.goal)
        self.legends_gauge(legends)
        self.figure(score, self.say("label.score"), "?" if self.canvas.quiz else self.tallies[0].total)
        self.draw_spare_stacks(spare)

    def draw_spare_stacks(self, box: Box) -> None:
        spare = self.state.mines.spare_stacks()
        label = self.say("label.spare", count=len(spare))
        different_tips = dict.fromkeys(map(self.stack_tip, spare))
        tip = " ".join([f"{label}.", *different_tips])
        with self.canvas.spot("stacks", (box.x - 4, 5, box.w + 8, 62), label, tip=tip):
            self.figure(box, self.say("label.stacks"), len(spare))
            self.canvas.icon("token", box.x + 34, 39, 24)

    def draw_remark(self, box: Box) -> None:
        """At the end it is the epilogue."""
        if self.state.phase != "over":
            super().draw_remark(box)
            return
        epilogue = self.rules.epilogue(self.state)
        title = capital(self.say("event.epilogue", epilogue=epilogue))
        y = self.canvas.paragraph(title, box.x, box.y - 3, box.w, 11, "gold", bold=True)
        self.canvas.paragraph(self.say(f"epilogue.{epilogue}"), box.x, y, box.w, 11)
