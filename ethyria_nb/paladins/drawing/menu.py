"""The strip between the main board and the player's: what is asked, and each answer that has no spot elsewhere."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.core.drawing.svg import text_width, wrap
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.faces import BAND, Faces
from ethyria_nb.paladins.drawing.scene import FULL, PAD, Part, Scene
from ethyria_nb.paladins.drawing.signs import STAR, Signs, gains, icons
from ethyria_nb.paladins.model.rewards import Gain
from ethyria_nb.paladins.model.vocabulary import WORKERS, Cards
from ethyria_nb.paladins.model.workers import as_workers, grouped
from ethyria_nb.paladins.rules.paying import PayOrBorrow
from ethyria_nb.paladins.turn.gaining import ChooseReward

_QUESTION_WIDTH = 250
_LEAST_HEIGHT = 84
_BUTTON_HEIGHT = 31
_GAP = 6


class Caption(NamedTuple):
    """What an answer's button shows."""

    label: str
    signs: Signs
    tip: str = ""
    """The words for the signs."""


class Menu(Part):
    """Each answer is a panel, so that a phone can stack them."""

    def __init__(self, scene: Scene, faces: Faces) -> None:
        super().__init__(scene)
        self.faces = faces
        self._asking = self.canvas.playable and (self.canvas.naming or bool(self.state.queue))
        self._left = _QUESTION_WIDTH if self._asking else 0
        self._x: float = self._left
        self._y = scene.y + PAD
        self._bottom = self._y

    def draw(self, seat: int) -> None:
        """`seat` is the player whose hand it shows."""
        scene = self.scene
        canvas = self.canvas
        hand = self.state.player(seat).paladins.hand
        if not self._asking and not hand:
            return
        backdrop = None
        if self._asking:
            canvas.panel((0, scene.y, FULL, 0), framed=False)
            backdrop = canvas.panels[-1]
            backdrop.heading = True
            self._question()
        if not (self._asking and canvas.naming):
            self._hand(seat, hand)
        self._answers()
        height = max(_LEAST_HEIGHT, self._bottom + PAD - scene.y)
        if backdrop:
            backdrop.box = backdrop.box._replace(h=height)
            canvas.return_to(backdrop)
            canvas.rect((0, 0, FULL, height), "panel", "legal", radius=10, width=1.5)
        scene.next_row(height)

    def _question(self) -> None:
        canvas = self.canvas
        room = _QUESTION_WIDTH - 24
        canvas.panel((0, self.scene.y, _QUESTION_WIDTH - _GAP, _LEAST_HEIGHT), framed=False)
        # The heading spells out a reward's options, and here the buttons do.
        text = self.scene.words("choose") if self.scene.wants("choose") else canvas.prompt
        size = next((size for size in (14, 12.5) if len(wrap(text, size, room, True)) <= 3), 11)
        y = canvas.paragraph(text, 14, 22, room, size, bold=True)
        if not self.scene.choices and canvas.offered:
            canvas.text(self.scene.words("hint"), 14, min(y, _LEAST_HEIGHT - 7), 11, "muted", room=room)

    def _answers(self) -> None:
        canvas = self.canvas
        moves = self.scene.choices or [move for move in canvas.moves if move not in canvas.offered]
        if canvas.naming:
            for move in sorted(moves, key=lambda text: self.say.word(text.split()[-1])):
                self._card(Move(move))
        else:
            for move in moves:
                self._button(Move(move))
        if self.scene.choices:
            canvas.offer(canvas.moves)
            label = self.scene.words("cancel")
            box = self._place(text_width(label, 12, True) + 20)
            with canvas.spot("button:cancel", box, label, pick=""):
                canvas.text(label, box.centre[0], box.centre[1] + 4, 12, anchor="middle", bold=True)

    def _place(self, width: float, height: float = _BUTTON_HEIGHT) -> Box:
        """Start a panel after the last one, on a new line if need be."""
        if self._x + width > FULL - PAD:
            self._y = self._bottom + _GAP
            beside_question = self._y < self.scene.y + _LEAST_HEIGHT
            self._x = self._left if beside_question else PAD
        self.canvas.panel((self._x, self._y, round(width), height), framed=False)
        self._x += round(width) + _GAP
        self._bottom = max(self._bottom, self._y + height)
        return Box(0, 0, round(width), height).inset(1)

    def _hand(self, seat: int, hand: Cards) -> None:
        for place, card in enumerate(hand, 1):
            box = self._place(128, 96)
            starts = []
            if self.scene.decision:
                move = f"{self.scene.decision.name} {card}"
                if move in self.canvas.moves:
                    starts.append(move)
            with self.scene.spot(f"p{seat}.hand.{place}", box, self.faces.tell(card), *starts):
                self.faces.draw(card, box, art.NIGHT, "paladin")

    def _card(self, move: Move) -> None:
        """One that could have come up in the real box."""
        card = move.args[0]
        face = self.faces.face(card)
        if face is None:
            label = capital(self.say.word(card))
            self.canvas.button(self._place(min(200, text_width(label, 13, True) + 24)), label, move=move)
            return
        box = self._place(114, BAND + 10 + max(24, 18 * len(face.lines)))
        with self.canvas.spot(f"button:{move}", box, self.faces.tell(card) or face.title, move=move):
            self.faces.paint(face, box)

    def caption(self, move: Move) -> Caption:
        say = self.say
        decision = self.scene.decision
        if isinstance(decision, ChooseReward):
            reward = decision.reward.option_named(move.args[0])
            label = capital(say.value(reward)).replace(say("stand-in", value=""), STAR)
            return Caption(label, gains(reward), say.value(reward))
        if isinstance(decision, PayOrBorrow):
            if move.args[0] == "debt":
                return Caption(self.scene.words("borrow", cost=Gain("debt")), icons("debt"))
            return Caption(self.scene.words("pay", cost=decision.cost), icons(decision.cost.kind))
        crew = as_workers(word for word in move.args if word in WORKERS)
        if crew:
            return Caption("", icons(*crew), say.value(grouped(crew)))
        key = f"table.button.{move.verb}"
        label = capital(say(key)) if say.knows(key) else str(move)
        signs = icons(move.verb) if move.verb in art.ICONS else ()
        return Caption(label, signs)

    def _button(self, move: Move) -> None:
        label, signs, tip = self.caption(move)
        signs_width = min(130, sum(23 + 9 * len(sign.text) for sign in signs))
        label_width = min(260, text_width(label, 12, True))
        margins = 20 if label else 12
        box = self._place(signs_width + label_width + margins)
        with self.canvas.spot(f"button:{move}", box, capital(tip or label), move=move):
            self.pen.tile(box)
            self.pen.signs(signs, (box.x + 5, box.y + 2, signs_width, box.h - 4), 22)
            if label:
                self.pen.name(label, (box.x + signs_width + 9, box.y + 2, label_width + 2, box.h - 4), 12)
