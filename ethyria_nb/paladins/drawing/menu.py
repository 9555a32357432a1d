"""The answers that have no spot elsewhere. They lie in a strip above the tabs or, if there are too many, on pages."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import capital, with_small_marks
from ethyria_nb.core.drawing.canvas import STAGE_HEIGHT, Box
from ethyria_nb.core.drawing.svg import text_width
from ethyria_nb.core.drawing.tabs import Tabs
from ethyria_nb.paladins.drawing import art
from ethyria_nb.paladins.drawing.cards import BAND, Face, paint
from ethyria_nb.paladins.drawing.faces import Faces
from ethyria_nb.paladins.drawing.pen import signs_width
from ethyria_nb.paladins.drawing.scene import FULL, GAP, HALF, Part, Scene
from ethyria_nb.paladins.drawing.signs import Signs, gains, icons
from ethyria_nb.paladins.model.rewards import Gain
from ethyria_nb.paladins.model.vocabulary import DECK, WORKERS
from ethyria_nb.paladins.model.workers import as_workers, grouped
from ethyria_nb.paladins.rules.paying import PayOrBorrow
from ethyria_nb.paladins.turn.gaining import ChooseReward

STRIP = 58
_CARD_WIDTH = 122
_HINT_WIDTH = 220


class _Size(NamedTuple):
    height: int
    icon: int
    text: int
    margin: int


_LARGE = _Size(40, 26, 13, 10)
_MEDIUM = _Size(34, 22, 12, 6)
_SMALL = _Size(27, 16, 11, 2)


class Caption(NamedTuple):
    """What an answer's button shows."""

    label: str
    signs: Signs
    tip: str = ""
    """The words for the signs."""


class _Painter(Protocol):
    def __call__(self, box: Box) -> None: ...


class _Answer(NamedTuple):
    width: int
    height: int
    draw: _Painter
    title: str = ""


def _rows(answers: Sequence[_Answer], room: float) -> list[list[_Answer]]:
    rows: list[list[_Answer]] = []
    used = room
    for answer in answers:
        if used + answer.width > room:
            rows.append([])
            used = 0
        rows[-1].append(answer)
        used += answer.width + GAP
    return rows


def _height(rows: Sequence[Sequence[_Answer]]) -> float:
    return sum(max(answer.height for answer in row) + GAP for row in rows) - GAP


def _pages(answers: Sequence[_Answer], room: float) -> Iterator[list[list[_Answer]]]:
    page: list[list[_Answer]] = []
    for row in _rows(answers, FULL):
        if _height([*page, row]) > room:
            yield page
            page = []
        page.append(row)
    yield page


class Menu(Part):
    """Each answer is a panel, so that a phone can stack them."""

    def __init__(self, scene: Scene, faces: Faces) -> None:
        super().__init__(scene)
        self.faces = faces
        self._asking = self.canvas.playable and bool(self.canvas.moves)
        self.has_strip = self._asking or self.canvas._folded
        """On one screen it is there even when it is empty, so that the tabs stay in their place."""
        self.has_pages = False
        self._top = scene.y
        self._first_panel = len(self.canvas.panels)

    def draw(self, tabs: Tabs) -> str:
        """Returns the name of its first page, if it needs pages."""
        canvas = self.canvas
        if not self._asking:
            return ""
        moves = [Move(move) for move in self.scene.choices or canvas.moves if self._needs_button(move)]
        if canvas.naming:
            moves.sort(key=lambda move: self._title(move.args[0]))
        if self.scene.choices:
            canvas.offer(canvas.moves)

        # A narrow page and a screen reader meet the answers before the pages.
        pages = canvas.panels[self._first_panel :]
        del canvas.panels[self._first_panel :]
        rows = self._strip_rows(moves)
        self.has_pages = rows is None
        if self.has_pages and canvas._folded and canvas._asked_spots:
            self._row_in_brief(canvas._asked_spots[0])
        else:
            self._strip(rows or self._strip_rows([]) or [])
        if self.has_pages:
            self._on_pages(tabs, [self._answer(move, _MEDIUM) for move in moves])
        canvas.panels += pages
        return "answers-1" if self.has_pages else ""

    def _needs_button(self, move: str) -> bool:
        return bool(self.scene.choices) or move not in self.canvas.offered

    # Layout

    def _strip_rows(self, moves: Sequence[Move]) -> list[list[_Answer]] | None:
        """With the largest buttons that fit, if any do."""
        for size in (_LARGE, _SMALL):
            answers = [self._answer(move, size) for move in moves]
            if self.scene.choices:
                answers.append(self._button(Caption(self.scene.words("cancel"), ()), None, size))
            rows = _rows(answers, FULL)
            if _height(rows) <= STRIP:
                return rows
        return None

    def _strip(self, rows: Sequence[Sequence[_Answer]]) -> None:
        self._lay(rows, self._top + (STRIP - _height(rows)) // 2)
        used = sum(answer.width + GAP for row in rows for answer in row)
        has_spots = self.has_pages or len(self.canvas.offered) > sum(map(len, rows))
        has_room = len(rows) < 2 and used + _HINT_WIDTH <= FULL
        if has_spots and has_room and self.canvas._folded and not self.scene.choices:
            self.canvas.panel((used, self._top + 9, min(HALF, FULL - used), 40), framed=False)
            hint = self.scene.words("hint-card" if self.canvas.naming else "hint")
            self.pen.name(hint, (8, 0, min(HALF, FULL - used) - 10, 40), 12, "muted", bold=False)

    def _row_in_brief(self, asked: str) -> None:
        """The cards to choose from cover the row that is being filled, so the strip shows it once more."""
        canvas = self.canvas
        row = asked.partition(".")[0]
        spots = [spot for spot in canvas.spots if spot.rpartition(".")[0] == row]
        pitch = min(_CARD_WIDTH + GAP, (FULL + GAP) // max(1, len(spots)))
        box = Box(0, 0, pitch - GAP, STRIP - 6)
        for index, spot in enumerate(spots):
            canvas.panel((index * pitch, self._top + 3, box.w, box.h), framed=False)
            card = canvas._cards[spot]
            face = self.faces.face(card)
            place = spot.rpartition(".")[2]
            label = self.scene.tip("top-card") if place == DECK else self.scene.tip("place", n=place)
            with canvas.spot(f"brief.{spot}", box, f"{label} {self.faces.tell(card)}", face=card):
                if face:
                    paint(self.pen, face._replace(emblem="", lines=face.lines[-1:]), box)
                elif place == DECK:
                    self.pen.gap(box)
                    canvas.icon("deck", *box.centre, 24)
                else:
                    self.pen.gap(box)
                    canvas.text(place, box.centre[0], box.centre[1] + 6, 16, "muted", anchor="middle", bold=True)
        canvas._asked_spots.append(f"brief.{asked}")

    def _lay(self, rows: Sequence[Sequence[_Answer]], y: float) -> None:
        for row in rows:
            x = 0
            for answer in row:
                self.canvas.panel((x, y, answer.width, answer.height), framed=False)
                answer.draw(Box(0, 0, answer.width, answer.height).inset(1))
                x += answer.width + GAP
            y += _height([row]) + GAP

    def _on_pages(self, tabs: Tabs, answers: Sequence[_Answer]) -> None:
        pages = list(_pages(answers, STAGE_HEIGHT - tabs.page_top))
        for number, rows in enumerate(pages, 1):
            first = rows[0][0].title[:1]
            last = rows[-1][-1].title[:1]
            if len(pages) == 1:
                label = self.scene.words("tab.answers")
            elif first:
                label = "–".join(dict.fromkeys((first, last)))
            else:
                label = f"{number}/{len(pages)}"
            with tabs.page(f"answers-{number}", label, "deck", place=number - 1):
                self._lay(rows, tabs.page_top)

    # One answer

    def _title(self, card: str) -> str:
        """Cards are in the order of their titles, and those with one title in the order of their names."""
        face = self.faces.face(card)
        title = face.title if face else ""
        return f"{title} {self.say.word(card)}"

    def _answer(self, move: Move, size: _Size) -> _Answer:
        if not self.canvas.naming:
            return self._button(self.caption(move), move, size)
        card = move.args[0]
        face = self.faces.face(card)
        if face is None:
            return self._button(Caption(capital(self.say.word(card)), ()), move, size)
        height = BAND + 6 + max(28, 20 * len(face.lines))
        return _Answer(_CARD_WIDTH, height, partial(self._card, move, face), self._title(card))

    def _card(self, move: Move, face: Face, box: Box) -> None:
        """One that could have come up in the real box."""
        with self.canvas.spot(f"button:{move}", box, self.faces.tell(move.args[0]) or face.title, move=move):
            paint(self.pen, self.faces.to_name(move.args[0], face), box)

    def caption(self, move: Move) -> Caption:
        say = self.say
        decision = self.scene.decision
        if isinstance(decision, ChooseReward):
            reward = decision.reward.option_named(move.args[0])
            return Caption(capital(with_small_marks(say.value(reward), say)), gains(reward))
        if isinstance(decision, PayOrBorrow):
            if move.args[0] == "debt":
                return Caption(self.scene.words("borrow", cost=Gain("debt")), icons("debt"))
            return Caption(self.scene.words("pay", cost=decision.cost), icons(decision.cost.kind))
        crew = as_workers(word for word in move.args if word in WORKERS)
        if crew:
            return Caption("", icons(*crew), say.value(grouped(crew)))
        signs = icons(move.verb) if move.verb in art.ICONS else ()
        return Caption(self.scene.words(f"button.{move.verb}"), signs)

    def _button(self, caption: Caption, move: Move | None, size: _Size) -> _Answer:
        """With no move, it takes back the pick."""
        label, signs, tip = caption
        signs_room = min(110, signs_width(signs, size.icon))
        label_room = min(220, text_width(label, size.text, True) + 8) if label else 0

        def draw(box: Box) -> None:
            pick = None if move else ""
            with self.canvas.spot(f"button:{move or 'cancel'}", box, capital(tip or label), move=move, pick=pick):
                self.pen.tile(box)
                self.pen.signs(signs, (size.margin, box.y + 1, signs_room, box.h - 2), size.icon)
                if label:
                    self.pen.name(label, (size.margin + signs_room + 4, box.y, label_room - 4, box.h), size.text)

        return _Answer(round(signs_room + label_room + 2 * size.margin), size.height, draw)
