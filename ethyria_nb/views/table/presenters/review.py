"""Going over a finished game at its table. It leaves the table's cursor and tree as they are."""

from __future__ import annotations

from collections.abc import Callable

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.base.words import Voice, capital, with_small_marks
from ethyria_nb.core.drawing import marks, tabs
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.referee import refusal
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame
from ethyria_nb.core.output import frame_parts, news, picture
from ethyria_nb.core.output.prose import cited
from ethyria_nb.study.analysis.advice import reason
from ethyria_nb.study.analysis.judging import Choice, Judgement, better_line, choices, deed, judge, with_luck
from ethyria_nb.study.analysis.verdict import Sentence, verdict, when
from ethyria_nb.study.analysis.winning import chance_words, outcome_words
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import Page, PageData
from ethyria_nb.views.base.presenters.parts import alert
from ethyria_nb.views.table.presenters.review_graph import graph

_KEYS = "ArrowLeft:undo ArrowRight:redo"
_AS_GOOD = 0.02
_PROGRESS_STEPS = 20
_EARLIER_STEPS = 6


def is_right(attempt: Judgement) -> bool:
    if attempt.best_win == 1 or attempt.win == 0:
        return attempt.win == attempt.best_win
    return attempt.decision > -_AS_GOOD


class TableReview:
    """It shows one player's graph, or one of their positions, or that position as a puzzle."""

    def __init__(self, last: Ply, player: int, voice: Callable[[], Voice], play_on: Callable[[Choice], None]) -> None:
        self.last = last
        self.player = player
        self._voice = voice
        self._play_on = play_on
        self._choices = choices(last, player)
        self._judged: list[Judgement] = []
        self._place: int | None = None
        """That of the decision which is shown. With None, the graph is."""
        self._line: list[Choice] = []
        self._is_puzzle = False
        self._pick = ""
        self._attempt: Judgement | None = None
        self._refused: Refusal | None = None

    def work(self, show_progress: Callable[[], None]) -> None:
        for index, choice in enumerate(self._choices):
            if index % (len(self._choices) // _PROGRESS_STEPS + 1) == 0:
                show_progress()
            self._judged.append(judge(choice))
        self._judged = with_luck(self._judged, self.last, self.player)

    # Actions

    def handlers(self) -> Handlers:
        return {
            "review-graph": lambda _: self._show(None),
            "review-point": lambda action: self._show(action.number),
            "review-retry": lambda action: self._show(action.number, as_puzzle=True),
            "review-play": self._click_play_on,
            "undo": lambda _: self._step(-1),
            "redo": lambda _: self._step(1),
            "move": self._click_move,
            "pick": self._click_part_of_move,
            "why": self._click_refused_spot,
        }

    @property
    def _at(self) -> str:
        return f"review:{self._place}"

    def _show(self, place: int | None, *, as_puzzle: bool = False) -> None:
        if place is not None and place >= len(self._judged):
            raise error("bad-action")
        self._place = place
        self._is_puzzle = as_puzzle
        self._pick = ""
        self._attempt = self._refused = None
        self._line = []
        if place is not None and not as_puzzle and self._judged[place].decision < 0:
            self._line = list(better_line(self._judged[place]))

    def _step(self, by: int) -> None:
        place = 0 if self._place is None else self._place + by
        if 0 <= place < len(self._judged):
            self._show(place)

    def _puzzle(self, action: Action) -> VisibleGame:
        """A click on the board of any position begins its puzzle."""
        if self._place is None or action.at != self._at:
            raise error("stale-click")
        self._is_puzzle = True
        self._line = []
        self._attempt = self._refused = None
        return self._visible(self._voice())

    def _click_move(self, action: Action) -> None:
        visible = self._puzzle(action)
        move = Move(action.value)
        if move in visible.moves:
            self._attempt = judge(Choice(self._ply(), move))
            self._pick = ""
        elif move in self._draw(visible).plays.values():
            self._refused = refusal(visible, move)
        else:
            raise error("stale-click")

    def _click_part_of_move(self, action: Action) -> None:
        if action.value not in self._draw(self._puzzle(action)).picks.values():
            raise error("stale-click")
        self._pick = action.value

    def _click_refused_spot(self, action: Action) -> None:
        self._refused = self._draw(self._puzzle(action)).refusals.get(action.value)

    def _click_play_on(self, _: Action) -> None:
        if self._attempt is None:
            raise error("stale-click")
        self._play_on(Choice(self._attempt.before, self._attempt.played))

    # What it shows

    def _ply(self) -> Ply:
        return self.last if self._place is None else self._judged[self._place].before

    def _visible(self, say: Voice) -> VisibleGame:
        return VisibleGame(self._ply(), Viewpoint(self.player, reveal=False, lang=say.lang))

    def _draw(self, visible: VisibleGame) -> Canvas:
        return picture.draw(visible, live=True, pick=self._pick, playable=self._place is not None, folded=True)

    def page(self, say: Voice, message: str) -> Page:
        visible = self._visible(say)
        canvas = self._draw(visible)
        events = news.news(news.last_plies(self._ply(), _EARLIER_STEPS), visible.viewpoint, canvas)
        if self._line:
            spots = picture.clicks(visible).get(self._line[0].played, ())
            marks.highlight(canvas, spots, player=0)
            tabs.turn_to(canvas, spots)
        prompt = self._prompt(canvas, say)
        regions = {
            "prompt": frame_parts.prompt_box(visible, prompt),
            "bar": self._bar(say),
            "aside": self._aside(visible, say),
            "news": frame_parts.news_box(events, say),
            "status": tag("div.status", alert(message) or self._status(say), tabindex=0),
            "board": Html(canvas.svg()),
            "cover": self._overview(say),
        }
        data: PageData = {"at": self._at, "step": visible.step, "forward": 0, "behind": 0, "tick": 0}
        data |= {"pick": self._pick, "keys": _KEYS, "frame": frame_parts.layout_for(canvas)}
        return Page(regions, data, self._answer(say) or prompt)

    def _prompt(self, canvas: Canvas, say: Voice) -> str:
        if self._place is None or self._is_puzzle:
            return canvas.prompt
        turn = when(self._judged[self._place])
        return capital(say("reviewing.place", when=turn, n=self._place + 1, count=len(self._judged)))

    def _bar(self, say: Voice) -> Html:
        close = button(say("ui.close"), "review-close", kind="button.wide")
        if self._place is None:
            return tag("div.bar", close)
        is_last = self._place == len(self._judged) - 1
        return tag(
            "div.bar",
            button("‹", "undo", kind="button.sign", aria_label=say("reviewing.earlier"), disabled=self._place == 0),
            button("›", "redo", kind="button.sign", aria_label=say("reviewing.later"), disabled=is_last),
            button(say("reviewing.graph"), "review-graph", kind="button.wide"),
            close,
        )

    def _overview(self, say: Voice) -> Html:
        if self._place is not None:
            return Html()
        counts = {"done": len(self._judged), "count": len(self._choices)}
        if len(self._judged) < len(self._choices):
            bar = tag("progress", value=counts["done"], max=counts["count"])
            return tag("div.drawer.review", tag("label", say("reviewing.working", **counts), bar))
        sentences = [_sentence(each, say) for each in verdict(self._judged, self.last, say)]
        return tag("div.drawer.review", tag("h3", say("reviewing.heading")), graph(self._judged, say), sentences)

    def _aside(self, visible: VisibleGame, say: Voice) -> Html:
        if self._place is None:
            return Html()
        if self._is_puzzle:
            give_up = button(say("reviewing.answer"), "review-point", self._place)
            return tag("div.drawer.judged", tag("p", say("reviewing.puzzle")), give_up)
        each = self._judged[self._place]
        played = say("reviewing.played", deed=deed(each.before, each.played, say), win=outcome_words(each.win, say))
        better = tag("p", say("reviewing.best"))
        if self._line:
            better = join(
                tag("p", tag("b", say("reviewing.better", win=outcome_words(each.best_win, say)))),
                tag("ol", [tag("li", capital(deed(*choice, say))) for choice in self._line]),
            )
        retry = button(say("reviewing.retry"), "review-retry", self._place, kind="button.primary")
        return tag("div.drawer.judged", retry, tag("p", played), better)

    def _answer(self, say: Voice) -> str:
        """To the last click in a puzzle."""
        if self._refused:
            return f"{capital(with_small_marks(self._refused.text(say), say))}."
        attempt = self._attempt
        if attempt is None:
            return ""
        key = "reviewing.right" if is_right(attempt) else "reviewing.wrong"
        return say(key, deed=deed(attempt.before, attempt.played, say), win=outcome_words(attempt.win, say))

    def _status(self, say: Voice) -> Html:
        if self._place is None:
            return join(tag("p", say("reviewing.how")), tag("p", say("reviewing.key")))
        if self._attempt and is_right(self._attempt):
            return join(tag("p.solved", self._answer(say)), button(say("reviewing.play-on"), "review-play"))
        if self._is_puzzle:
            return alert(self._answer(say)) or tag("p", say("ui.how"))
        each = self._judged[self._place]
        why = with_small_marks(reason(self._visible(say), each.best), say)
        return join(tag("p", cited(why)), tag("p", say("reviewing.then", win=chance_words(each.next_win, say))))


def _sentence(sentence: Sentence, say: Voice) -> Html:
    if sentence.about is None:
        return tag("p", sentence.text)
    show = button(say("reviewing.show"), "review-point", sentence.about, kind="cite")
    retry = button(say("reviewing.retry"), "review-retry", sentence.about, kind="cite")
    return tag("p", sentence.text, " ", show, " · ", retry)
