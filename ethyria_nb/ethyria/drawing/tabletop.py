"""The table of the base game: kingdoms on the left, piles and Legends on the right."""

from __future__ import annotations

from typing import Any

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box, Canvas
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.moves import Refusal
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import EMPTY, KINDS, LOCKED
from ethyria_nb.ethyria.drawing.art import ICONS
from ethyria_nb.ethyria.drawing.faces import DARK, PAPER, Hints, any_card, legend_face
from ethyria_nb.ethyria.drawing.grids import GAP, RULER, Layout, hints_for, label, padlock, pointing, points_tip
from ethyria_nb.ethyria.rules.state import ARRANGE, DRAWN, OVER, State

LEFT = 594
SIDE_X, SIDE = 602, 258
PILES = 146
LEGEND = 45


class Tabletop:
    """Draws one state. A spot on a kingdom is named by its square, after `p2.` with several players."""

    def __init__(self, rules: Any, state: State, canvas: Canvas) -> None:
        self.rules = rules
        self.state = state
        self.canvas = canvas
        self.say = canvas.say
        canvas.icons |= ICONS
        self.tallies = [Tally() for _ in state.kingdoms]
        for player, tally in enumerate(self.tallies, 1):
            rules.tally(state, player, tally)
        self.arranging = any(move.startswith("arrange") for move in canvas.moves)
        self.origins = self.came_from()

    def draw(self) -> None:
        self.draw_kingdoms()
        self.draw_piles()
        self.draw_legends()

    # Names and hooks

    def prefix(self, player: int) -> str:
        return f"p{player}." if len(self.state.kingdoms) > 1 else ""

    def came_from(self) -> dict[str, str]:
        """For each spot that the last step changed, the spot that its card left, or nothing."""
        origins = {}
        for event, _, data, _ in self.canvas.events:
            square = self.prefix(data.get("player", 1)) + data.get("square", "")
            if event == "lay":
                origins[square] = "drawn" if data["drawn"] else "discard"
            elif "origin" in data:  # two cards changed places
                origins |= {square: data["origin"], data["origin"]: square}
            elif event in ("reveal", "dig", "peek", "fetch"):
                origins[square] = ""
            elif event in ("replace", "discard"):
                origins["discard"] = square if event == "replace" else "drawn"
            elif event == "draw":
                origins["drawn"] = "deck"
        return origins

    def hints(self, card: str) -> Hints:
        return hints_for(card, self.say)

    def draw_card(self, box: Box, player: int, square: int) -> None:
        cell = self.state.kingdoms[player - 1].cells[square]
        any_card(self.canvas, box, cell, self.hints(cell))
        if cell in LOCKED:
            padlock(self.canvas, box)

    def told(self, player: int, square: int) -> dict[str, Any]:
        """What pointing at a square shows."""
        grid = self.state.kingdoms[player - 1]
        return pointing(grid, square, self.scores(player, square), self.say, self.prefix(player))

    def scores(self, player: int, square: int) -> str:
        return points_tip(self.tallies[player - 1], self.state.kingdom.shape.names[square], self.say)

    def square_label(self, player: int, square: int) -> str:
        return label(self.state.kingdoms[player - 1], square, self.say)

    def open_squares(self) -> list[int]:
        """The squares among which the opening cards are arranged."""
        return [square for square, cell in enumerate(self.state.kingdom.cells) if cell == EMPTY]

    def click(self, player: int, square: int) -> dict[str, Any]:
        """What a click on a square asks for."""
        state = self.state
        if player != state.player and state.phase != OVER:
            return {"refusal": Refusal("E-TURN-1", "not-yours", player=state.player, owner=player)}
        return {"move": f"{'place' if state.phase == DRAWN else 'take'} {state.kingdom.shape.names[square]}"}

    # Kingdoms

    def draw_kingdoms(self) -> None:
        count = len(self.state.kingdoms)
        width, height = (LEFT - 8) / 2, 120 if count == 2 else 74
        card = (width - 16 - RULER - 3 * GAP) / 4
        layout = Layout(self.state.kingdom.shape, 6, 36, card, min(height, 92))
        tall = layout.bottom + (132 if count == 2 else 46)
        for n in range(count):
            self.canvas.panel((n % 2 * (width + 8), n // 2 * (tall + 8), width, tall))
            self.draw_seat(n + 1, Box(0, 0, width, tall))
            self.draw_grid(n + 1, layout)
            self.draw_holdings(n + 1, Box(12, layout.bottom + 4, width - 24, tall - layout.bottom - 10))

    def draw_seat(self, player: int, box: Box) -> None:
        canvas, state = self.canvas, self.state
        over = state.phase == OVER
        lit = player in self.rules.winners(state) if over else player == state.player
        name = self.say("label.winner" if lit and over else "label.to-move" if lit else "label.player", player=player)
        if lit:
            canvas.rect(box, "none", "good" if over else "gold", radius=10, width=2)
        canvas.text(name, 12, 24, 14, ("good" if over else "gold") if lit else "ink", bold=True, room=box.w - 110)
        points = self.say("label.points", points=self.tallies[player - 1].total)
        canvas.text("" if canvas.quiz else points, box.w - 12, 24, 14, anchor="end", bold=True)

    def draw_holdings(self, player: int, box: Box) -> None:
        """Under a kingdom: the cards still to arrange, or else the Legends held."""
        canvas, state = self.canvas, self.state
        if centre := state.centres[player - 1]:
            for n, card in enumerate(centre):
                canvas.icon("back" if card == UNKNOWN else card, box.x + 24 + n * 36, box.y + 17, 32)
            return
        names = [capital(self.say.word(legend)) for legend in state.claimed[player - 1]]
        text = self.say("label.held", names=", ".join(names)) if names else self.say("label.none-held")
        canvas.paragraph(text, box.x, box.y + 10, box.w, 12 if box.h > 60 else 10 if len(text) < 130 else 8, "muted")

    def draw_grid(self, player: int, layout: Layout) -> None:
        canvas, grid = self.canvas, self.state.kingdoms[player - 1]
        layout.draw_rulers(canvas)
        for square, cell in enumerate(grid.cells):
            box, name = layout.box(square), self.prefix(player) + grid.shape.names[square]
            if self.arranging and player == self.state.player and square in self.open_squares():
                self.draw_opening_square(box, name, square)
                continue
            told = self.told(player, square) if canvas.live and not canvas.quiz else {}
            origin = self.origins.get(name)
            asks = self.click(player, square)
            with canvas.spot(
                name, box, self.square_label(player, square), face=cell, came_from=origin or "", **asks, **told
            ):
                self.draw_card(box, player, square)
                if origin is not None:
                    canvas.last_move_mark(box)
            move = f"reveal {grid.shape.names[square]}"
            if player == self.state.player and self.state.drawn and move in canvas.moves:
                self.draw_reveal(box, move)

    def draw_reveal(self, card: Box, move: str) -> None:
        """The lower part of a face-down card turns it up, and the rest lays the drawn card on it."""
        canvas = self.canvas
        box = Box(card.x + 5, card.y + card.h - 31, card.w - 10, 26)
        with canvas.spot(f"button:{move}", box, self.say("label.reveal"), move=move):
            canvas.rect(box, PAPER)
            roomy = box.w > 76
            if roomy:
                canvas.icon("eye", box.x + 14, box.centre[1], 17)
            middle, room = box.centre[0] + 9 * roomy, box.w - 6 - 20 * roomy
            canvas.text(self.say("label.reveal"), middle, box.y + 17, 12, DARK, anchor="middle", bold=True, room=room)

    # The opening arrangement. The pick is the centre so far, such as `H--E`.

    def arrangement(self) -> tuple[str, str]:
        """The centre so far, and the cards still to lay."""
        chosen = self.canvas.pick or EMPTY * 4
        return chosen, "".join(card for card in self.state.centres[self.state.player - 1] if card not in chosen)

    def draw_opening_square(self, box: Box, name: str, square: int) -> None:
        canvas, (chosen, rest) = self.canvas, self.arrangement()
        canvas.offer(canvas.moves)
        place = self.open_squares().index(square)
        card = chosen[place]
        after = chosen[:place] + (rest[0] if card == EMPTY else EMPTY) + chosen[place + 1 :]
        asks: dict[str, Any] = {"move": f"arrange {after}"} if card == EMPTY and len(rest) == 1 else {"pick": after}
        key = "label.lay-here" if card == EMPTY else "label.take-back"
        text = self.say(key, square=self.state.kingdom.shape.names[square], card=rest[0] if card == EMPTY else card)
        with canvas.spot(name, box, text, face=card, came_from="" if card == EMPTY else "to-lay:0", **asks):
            any_card(canvas, box, card, self.hints(card))

    def draw_cards_to_lay(self) -> None:
        canvas, rest = self.canvas, self.arrangement()[1]
        canvas.text(self.say("label.to-lay"), 10, 20, 12, "muted", bold=True, room=SIDE - 20)
        for n, card in enumerate(rest):
            box = Box(10, 30, 76, 104) if n == 0 else Box(40 + n * 54, 48, 50, 68)
            with canvas.spot(
                f"to-lay:{n}",
                box,
                capital(self.say.word(card)),
                refusal=Refusal(self.rules.phases[ARRANGE][0], "pick-a-square", card=rest[0]),
            ):
                any_card(canvas, box, card, self.hints(card) if n == 0 else ())

    # The side

    def draw_pile(self, name: str, column: int, card: str, count: int | None, **asks: Any) -> None:
        canvas, box = self.canvas, Box(9 + column * 82, 26, 76, 96)
        title = self.say(f"label.{name}")
        canvas.text(title, box.centre[0], 18, 12, "muted", anchor="middle", bold=True, room=78)
        shown = f"{title}: {self.say.word(card)}" if card and card in KINDS else title
        with canvas.spot(name, box, shown, face=card or EMPTY, came_from=self.origins.get(name, ""), **asks):
            any_card(canvas, box, card, self.hints(card) if card and card in KINDS else ())
        if count is not None:
            canvas.text(self.say("label.cards", count=count), box.centre[0], 138, 11, "muted", anchor="middle")

    def draw_discard(self) -> None:
        state, top = self.state, self.state.discard[:1]
        takes = any(move.startswith("take") for move in self.canvas.moves)
        asks = {"refusal": Refusal("E-TURN-1", "pick-a-square", card=top)} if takes else {"move": "take a1"}
        tip = self.say("tip.discard", cards=", ".join(map(self.say.word, state.discard))) if top else ""
        self.draw_pile("discard", 2, top, len(state.discard), tip=tip, **asks)

    def draw_piles(self) -> None:
        state = self.state
        self.canvas.panel((SIDE_X, 0, SIDE, PILES))
        if self.arranging:
            self.draw_cards_to_lay()
            return
        known = state.deck.strip(UNKNOWN) and ", ".join(map(self.say.word, state.deck))
        self.draw_pile("deck", 0, state.deck[:1].lower(), len(state.deck), move="draw", tip=known)
        self.draw_pile("drawn", 1, state.drawn, None)
        self.draw_discard()

    def legend_rows(self) -> list[tuple[str, bool]]:
        """Each Legend to show, and whether it is already held."""
        return [(legend, False) for legend in self.state.legends]

    def legends_heading(self) -> str:
        return self.say("label.legend-deck", count=len(self.state.legend_deck))

    def draw_legends(self, *, points: bool = True) -> None:
        canvas, rows = self.canvas, self.legend_rows()
        canvas.panel((SIDE_X, PILES + 8, SIDE, 32 + max(len(rows), 1) * (LEGEND + 5)))
        canvas.text(self.say("label.legends"), 10, 19, 12, "muted", bold=True)
        canvas.text(self.legends_heading(), SIDE - 10, 19, 11, "muted", anchor="end")
        for n, (legend, held) in enumerate(rows):
            box = Box(8, 28 + n * (LEGEND + 5), SIDE - 16, LEGEND)
            if legend == UNKNOWN:
                legend_face(canvas, box, legend, points=points)
                continue
            text = capital(self.say("label.legend-held" if held else "label.legend", legend=legend))
            with canvas.spot(legend, box, text, move=f"claim {legend}"):
                legend_face(canvas, box, legend, points=points, held=held)
