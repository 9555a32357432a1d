"""A learner at one step. Each method returns where that leaves them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ethyria_nb.core.base.words import Voice, capital, numeral
from ethyria_nb.core.drawing import marks, tabs
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.core.game import Game
from ethyria_nb.core.output import picture
from ethyria_nb.study.conditions.sentences import move_words
from ethyria_nb.study.lessons.shortfall import shortfall
from ethyria_nb.study.lessons.steps import GOAL, ILLEGAL, PICK, RIGHT, WRONG, Answer, Step, Verdict, spots_of


class StepAttempt(NamedTuple):
    step: Step
    game: Game
    moves: tuple[str, ...] = ()
    verdict: Verdict | None = None
    picked: frozenset[str] = frozenset()
    hints: int = 0
    showing: bool = False
    """Whether the board shows the solution, and not the learner's own play."""

    @classmethod
    def at(cls, step: Step) -> StepAttempt:
        return cls(step, step.start)

    @property
    def outcome(self) -> str:
        return self.verdict.outcome if self.verdict else ""

    @property
    def answered(self) -> bool:
        return self.showing or self.outcome == RIGHT

    @property
    def stopped(self) -> bool:
        """Whether the board must be set up again before another try."""
        return self.answered or (self.step.kind == GOAL and self.outcome == WRONG)

    @property
    def to_show(self) -> tuple[str, ...]:
        return self.step.solution[len(self.moves) :] if self.showing else ()

    def afresh(self) -> StepAttempt:
        return StepAttempt(self.step, self.step.start, hints=min(self.hints, len(self.step.hints)))

    def played(self, move: str) -> StepAttempt:
        game = self.step.after(self.game, move)
        verdict = None if self.showing else self.step.judge_play(game)
        return self._replace(game=game, moves=(*self.moves, move), verdict=verdict)

    def refused(self, rule: str) -> StepAttempt:
        return self._replace(verdict=self.step.judge_refusal(rule))

    def told(self, answer: Answer) -> StepAttempt:
        """The learner has answered a question. A right answer plays the solution out."""
        verdict = self.step.judge_answer(answer)
        game = self.step.solved() if verdict.outcome == RIGHT else self.step.start
        return self._replace(game=game, verdict=verdict, picked=spots_of(answer))

    def shown(self) -> StepAttempt:
        """The solution, with none of its moves made yet."""
        return self.afresh()._replace(showing=True, picked=spots_of(self.step.answer))

    def shown_to_the_end(self) -> StepAttempt:
        attempt = self if self.showing else self.shown()
        for move in attempt.to_show:
            attempt = attempt.played(move)
        return attempt

    def missed_rule(self) -> str:
        """The author's word for it, or else the first that the right answer rests on."""
        if self.outcome not in (WRONG, ILLEGAL):
            return ""
        if self.verdict and self.verdict.mistake and self.verdict.mistake.rule:
            return self.verdict.mistake.rule
        return next(iter(self.step.rules()), "")

    def missing(self, lang: str | None) -> str:
        """What the play so far lacks of the goal."""
        if self.step.kind != GOAL:
            return ""
        return shortfall(self.step.goal, self.step.evidence(self.game), self.visible(lang).say)

    def visible(self, lang: str | None) -> VisibleGame:
        return self.game._visible(self.step.viewer, lang=lang)

    def draw(self, lang: str | None, *, live: bool = False, pick: str = "", folded: bool = False) -> Canvas:
        """The board with the step's marks. It gives away no answer. One that is not folded is cropped, for paper."""
        step = self.step
        asking = step.kind != GOAL and not self.answered
        canvas = picture.draw(
            self.visible(lang),
            live=live,
            pick=pick,
            playable=step.kind == GOAL and not self.stopped,
            pressable=asking and step.kind == PICK,
            quiz=asking,
            headed=step.kind == GOAL,
            folded=folded,
        )
        if asking:  # at the end of a game the title would tell the result
            canvas.title = capital(canvas.say.word(step.start.variant))
        if folded:
            tabs.turn_to(canvas, self._spots_in_focus(canvas))
            marks.underline_tabs(canvas, step.marked(), step.viewer)
        elif step.show:
            self._crop(canvas)
        if self.game.step == step.start.step or step.kind != GOAL:
            marks.draw_arrows(canvas, step.arrows, step.viewer)
        marks.highlight(canvas, step.highlights, step.viewer)
        marks.tick(canvas, sorted(self.picked), step.viewer)
        return canvas

    def _spots_in_focus(self, canvas: Canvas) -> list[str]:
        """The first of these that lies on a page decides which page is open. With none, the game decides."""
        step = self.step
        if not canvas._tabs:
            return []
        if step.kind != GOAL:
            return [*self._found(canvas, sorted(spots_of(step.answer))), *self._marked_spots(canvas)]
        if self.stopped and self.moves:  # the page stays where the last move was made
            before = picture.draw(step.line(self.moves[:-1])[-1]._visible(step.viewer))
            return [*_spots_towards(before, self.moves[-1]), *self._marked_spots(canvas)]
        made = len(self.moves)
        if made < len(step.solution) and self.moves == step.solution[:made]:
            clicks = _spots_towards(canvas, step.solution[made])
            marked = self._marked_spots(canvas)
            clicks.sort(key=lambda spot: spot not in marked)  # a move may have a spot on each of two pages
            if self.moves or canvas.pick:
                return clicks
            return [*clicks, *marked]
        return []

    def _marked_spots(self, canvas: Canvas) -> list[str]:
        """The highlights and then the other marks, each followed by the spots that tell more about them."""
        spots = []
        for names in (self.step.highlights, self.step.marked()):
            found = self._found(canvas, names)
            spots += [*found, *(detail for spot in found for detail in canvas._details.get(spot, ()))]
        return spots

    def _found(self, canvas: Canvas, names: Iterable[str]) -> list[str]:
        return list(filter(None, (marks.find_spot(canvas, name, self.step.viewer) for name in names)))

    def _crop(self, canvas: Canvas) -> None:
        """A learner who plays needs their own holdings."""
        step = self.step
        names = [*step.marked(), *spots_of(step.answer)]
        if step.kind == GOAL:
            names.append(f"p{step.viewer}")
        picture.crop(canvas, self._found(canvas, names))

    def spot_names(self, canvas: Canvas, names: Iterable[str]) -> str:
        """What a player calls these places."""
        return "; ".join(_short_name(spot, canvas._labels[spot]) for spot in self._found(canvas, sorted(names)))

    def solution_text(self, say: Voice) -> str:
        step = self.step
        if step.kind == GOAL:
            words = self.visible(say.lang).say
            made_in = zip(step.solution, step.line(step.solution), strict=False)
            deeds = [move_words(move, words, game.facts(step.viewer)) for move, game in made_in]
            return say("lesson.solution", moves="; ".join(deeds))
        if isinstance(step.answer, int):
            return say("lesson.answer", answer=numeral(step.answer))
        names = self.spot_names(StepAttempt.at(step).draw(say.lang, live=True), spots_of(step.answer))
        return say("lesson.answer", answer=names or "—")


def _short_name(spot: str, label: str) -> str:
    """A label may go on to read the whole card out. Its place in a row then tells it from others of that name."""
    name, _, rest = label.partition(". ")
    place = spot.rpartition(".")[2]
    if rest and place.isdecimal():
        return f"{name} ({place})"
    return name.removesuffix(".")


def _spots_towards(canvas: Canvas, move: str) -> list[str]:
    """Those on which a click makes this move, and then those on which it makes a part of it."""
    whole = [spot for spot, played in canvas.plays.items() if played == move]
    words = set(move.split())
    parts = [spot for spot, pick in canvas.picks.items() if pick and set(pick.split()) <= words]
    return [*whole, *parts]
