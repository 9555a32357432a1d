"""The strip between the main board and the player's: what is asked, and each answer that has no spot elsewhere."""

from __future__ import annotations

from collections.abc import Sequence

from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.canvas import Box
from ethyria_nb.core.drawing.svg import text_width, wrap
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.faces import BAND, Faces
from ethyria_nb.paladins.drawing.scene import FULL, PAD, Part, Scene
from ethyria_nb.paladins.drawing.signs import Signs, gains, icons
from ethyria_nb.paladins.model.vocabulary import DEBT, WORKERS, Gain, Reward
from ethyria_nb.paladins.model.workers import gathered

_ASK, _LEAST, _BUTTON, _GAP = 250, 84, 31, 6


class Menu(Part):
    def __init__(self, scene: Scene, faces: Faces) -> None:
        super().__init__(scene)
        self.faces = faces
        self._x, self._y, self._bottom, self._left = 0.0, 0.0, 0.0, 0.0

    def draw(self, seat: int) -> None:
        """`seat` is the player whose hand it shows. Each answer is a panel, so that a phone can stack them."""
        scene, canvas = self.scene, self.canvas
        hand, asking = self.state.players[seat - 1].retinue.hand, bool(canvas.playable and self.is_open())
        if not (asking or hand):
            return
        self._left = self._x = _ASK if asking else 0
        self._y = self._bottom = scene.y + PAD
        if asking:
            canvas.panel((0, scene.y, FULL, 0), framed=False)
            backdrop = canvas.panels[-1]
            backdrop.heading = True
            self._ask()
        if not canvas.naming or not asking:
            self._hand(seat, hand)
        loose = scene.choices or [move for move in canvas.moves if move not in canvas.offered]
        for move in sorted(loose, key=lambda text: self.say.word(text.split()[-1])) if canvas.naming else loose:
            (self._card if canvas.naming else self._button)(Move(move))
        canvas.offer(canvas.moves if scene.choices else ())
        if scene.choices:
            label = scene.words("cancel")
            with canvas.spot("button:cancel", box := self._place(text_width(label, 12, True) + 20), label, pick=""):
                canvas.text(label, box.centre[0], box.centre[1] + 4, 12, anchor="middle", bold=True)
        height = max(_LEAST, self._bottom + PAD - scene.y)
        if asking:
            backdrop.box = backdrop.box._replace(h=height)
            canvas.return_to(backdrop)
            canvas.rect((0, 0, FULL, height), "panel", "legal", radius=10, width=1.5)
        scene.next_row(height)

    def is_open(self) -> bool:
        return self.canvas.naming or bool(self.state.queue)

    def _ask(self) -> None:
        canvas, room = self.canvas, _ASK - 24
        canvas.panel((0, self.scene.y, _ASK - _GAP, _LEAST), framed=False)
        # The heading spells out a reward's options, and here the buttons do.
        text = self.scene.words("choose") if self.scene.wants("choose") else canvas.prompt
        size = next((size for size in (14, 12.5) if len(wrap(text, size, room, True)) <= 3), 11)
        y = canvas.paragraph(text, 14, 22, room, size, bold=True)
        if not self.scene.choices and canvas.offered:
            canvas.text(self.scene.words("hint"), 14, min(y, _LEAST - 7), 11, "muted", room=room)

    def _place(self, width: float, height: float = _BUTTON) -> Box:
        if self._x + width > FULL - PAD:
            self._y = self._bottom + _GAP
            self._x = self._left if self._y < self.scene.y + _LEAST else PAD
        self.canvas.panel((self._x, self._y, round(width), height), framed=False)
        self._x, self._bottom = self._x + round(width) + _GAP, max(self._bottom, self._y + height)
        return Box(0, 0, round(width), height).inset(1)

    def _hand(self, seat: int, hand: Sequence[str]) -> None:
        task = self.scene.task
        for n, card in enumerate(hand, 1):
            move = f"{task.kind} {card}" if task else ""
            box, starts = self._place(128, 96), [move] if move in self.canvas.moves else []
            with self.scene.spot(f"p{seat}.hand.{n}", box, self.faces.tell(card), *starts):
                self.faces.draw(card, box, art.NIGHT, "paladin")

    def _card(self, move: Move) -> None:
        """One that could have come up in the real box."""
        card = move.args[0]
        if (face := self.faces.face(card)) is None:
            label = capital(self.say.word(card))
            self.canvas.button(self._place(min(200, text_width(label, 13, True) + 24)), label, move=move)
            return
        box = self._place(114, BAND + 10 + max(24, 18 * len(face.lines)))
        with self.canvas.spot(f"button:{move}", box, self.faces.tell(card) or face.title, move=move):
            self.faces.paint(face, box)

    def caption(self, move: Move) -> tuple[str, Signs, str]:
        """An answer's text, its signs, and the words for those signs."""
        task, say = self.scene.task, self.say
        if task and move.verb == "choose":
            reward = Reward(tuple(option for option in task.arg.options if option[0].kind == move.args[0]))
            return capital(say.value(reward)).replace(say("stand-in", value=""), "*"), gains(reward), say.value(reward)
        if task and move.verb == "pay":
            gain = Gain(DEBT) if move.args[0] == DEBT else Gain(task.arg.goods, int(task.arg.amount))
            return self.scene.words("borrow" if gain.kind == DEBT else "pay", cost=gain), icons(gain.kind), ""
        if crew := tuple(word for word in move.args if word in WORKERS):
            return "", icons(*crew), say.value(gathered(crew))
        key = f"table.button.{move.verb}"
        label = capital(say(key)) if say.knows(key) else str(move)
        return label, icons(move.verb) if move.verb in art.ICONS else (), ""

    def _button(self, move: Move) -> None:
        label, signs, words = self.caption(move)
        pictures, text = min(130, sum(23 + 9 * len(sign.text) for sign in signs)), min(260, text_width(label, 12, True))
        box = self._place(pictures + text + (20 if label else 12))
        with self.canvas.spot(f"button:{move}", box, capital(words or label), move=move):
            self.pen.tile(box)
            self.pen.signs(signs, (box.x + 5, box.y + 2, pictures, box.h - 4), 22)
            if label:
                self.pen.name(label, (box.x + pictures + 9, box.y + 2, text + 2, box.h - 4), 12)
