"""How a game of Ethyria reads and looks. The rules are in base.py."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, ClassVar

from ethyria_nb.core.base.words import Voice, phrase
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.variant import Variant
from ethyria_nb.ethyria.board.cards import GOBLIN
from ethyria_nb.ethyria.board.legends import legend_mask, legend_names
from ethyria_nb.ethyria.drawing.tabletop import Tabletop
from ethyria_nb.ethyria.kingdom import Kingdom
from ethyria_nb.ethyria.rules.state import CLAIM, OVER, START, State


class Showing(Variant[State]):
    tabletop: ClassVar[type[Tabletop]] = Tabletop
    discard_key: ClassVar[str] = "discard"
    """What facts and positions call the cards that were seen and put aside."""

    def facts(self, state: State) -> dict[str, Any]:
        return {
            "phase": state.phase,
            "ending": state.ending,
            "deck": len(state.deck),
            self.discard_key: state.discard[:1],
            "drawn": state.drawn,
            "row": " ".join(sorted(state.legends)),
        }

    def player_facts(self, state: State, player: int) -> dict[str, Any]:
        grid, held = state.kingdoms[player - 1], state.claimed[player - 1]
        return {
            "legends": len(held),
            "claimed": " ".join(sorted(held)),
            "face_down": grid.face_down.bit_count(),
            **{f"card.{name}": cell for name, cell in zip(grid.shape.names, grid.cells, strict=True)},
        }

    def measure(self, state: State, player: int, name: str) -> tuple[Any, tuple[str, ...]] | None:
        grid, (kind, _, place) = state.kingdoms[player - 1], name.partition(".")
        if name == "met":
            return " ".join(legend_names(grid.met)), ("E-LEG-2",)
        if kind != "adjacent" or place not in grid.shape.numbers:
            return None
        found, square = Kingdom(str(grid)).adjacent(place), grid.shape.numbers[place]
        far = set(found) - set(grid.shape.named(grid.shape.edges[square]))
        portal_rules = ("E-ADJ-2", "E-ADJ-3") if grid.cells[square] == GOBLIN else ("E-ADJ-2",)
        return " ".join(found), ("E-ADJ-1", *(portal_rules if far else ()))

    def outlook(self, before: State, after: State, say: Voice) -> Iterator[str]:
        old, new = before.kingdom, after.kingdoms[before.player - 1]
        row = legend_mask(before.legends) & legend_mask(after.legends)
        for key, legends in (("meets", new.met & ~old.met), ("breaks", old.met & ~new.met)):
            if names := legend_names(legends & row):
                yield say(f"outlook.{key}", legends=[phrase("outlook.legend", legend=name) for name in names])
        if old.face_down and not new.face_down and after.phase != OVER:
            yield say("outlook.last-face-down")

    def result(self, state: State, say: Voice) -> str:
        winners = self.winners(state)
        points = self.score(state, winners[0])
        tied = sum(self.score(state, player) == points for player in range(1, self.players + 1))
        key = "shared" if len(winners) > 1 else "tie-break" if tied > 1 else "winner"
        return say(f"result.{key}", players=winners, points=points)

    def decision(self, state: State, say: Voice) -> str:
        """What the player to move may do."""
        if state.phase == CLAIM and "decline" in self.legal_moves(state):
            return say("prompt.claim-or-decline")
        phase = "draw-only" if state.phase == START and not state.discard else state.phase
        return say(f"prompt.{phase}", drawn=state.drawn, top=state.discard[:1])

    def prompt(self, state: State, say: Voice) -> str:
        if state.phase == OVER:
            return self.result(state, say)
        text = self.decision(state, say)
        if state.phase != CLAIM and any(move.verb == "claim" for move in self.legal_moves(state)):
            text += " " + say("prompt.may-claim")
        return say("prompt.player", player=state.player, text=text) if self.players > 1 else text

    def draw(self, state: State, canvas: Canvas) -> None:
        self.tabletop(self, state, canvas).draw()

    def sketch(self, state: State) -> str:
        return "\n".join("   ".join(rows) for rows in zip(*(grid.rows() for grid in state.kingdoms), strict=True))

    def player_board(self, state: State, player: int, lang: str | None) -> Kingdom:
        return Kingdom(str(state.kingdoms[player - 1]), lang=lang)
