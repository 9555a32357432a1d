"""What a coached game shows: a table, with the coach's notes beside the board."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.core.game import Game
from ethyria_nb.core.output.prose import cited
from ethyria_nb.core.output.reference import rule_of
from ethyria_nb.study.conditions.sentences import move_words
from ethyria_nb.study.lessons.coaching import LEARNER, MissedChance, Note
from ethyria_nb.study.search.examples import lesson_on
from ethyria_nb.views.base.presenters.page import PageData
from ethyria_nb.views.base.presenters.parts import alert
from ethyria_nb.views.table.presenters.table_page import TablePage


@dataclass(frozen=True)
class CoachedPage(TablePage):
    notes: Sequence[Note]
    new_from_step: int
    """The notes from this step on came up since the learner last decided."""
    note_number: int | None
    chance: MissedChance | None
    refused_rule: str
    has_lessons: bool
    can_go_on: bool

    def _data(self, visible: VisibleGame) -> PageData:
        return super()._data(visible) | {"coached": 1}

    def _lesson_link(self, rule: str) -> Html:
        if not self.has_lessons:
            return Html()
        return button(self.say("coach.lesson"), "coach-lesson", lesson_on(rule, type(self.model.variant)), kind="cite")

    def _aside(self) -> Html:
        """A hint takes the coach's place while it is open."""
        if self.moment.hint or not self.notes:
            return super()._aside()
        return join(super()._aside(), self._note())

    def _note(self) -> Html:
        say = self.say
        new = [index for index, note in enumerate(self.notes) if note.step >= self.new_from_step]
        last = len(self.notes) - 1
        if self.note_number is not None:
            index = min(self.note_number, last)
        elif new:
            index = new[0]
        else:
            earlier = button(say("coach.so-far", n=len(self.notes)), "coach-note", last, kind="cite")
            return tag("div.coach", tag("p", say("coach.nothing-new"), " ", earlier))
        rule = rule_of(type(self.model.variant), self.notes[index].rule, say.lang)
        if index in new:
            heading = say("coach.new-rule", n=new.index(index) + 1, count=len(new))
        else:
            heading = say("coach.earlier-rule", n=index + 1, count=len(self.notes))
        pager = [
            button("‹", "coach-note", max(index - 1, 0), disabled=index == 0, aria_label=say("coach.previous")),
            button("›", "coach-note", index + 1, disabled=index == last, aria_label=say("coach.next")),
        ]
        return tag(
            "div.coach",
            tag("header", tag("span", heading), pager),
            tag("p", tag("b", rule.title, "."), " ", cited(rule.text), " ", self._lesson_link(rule.id)),
            data_rule=rule.id,
        )

    def _status(self, *, has_marks: bool) -> Html:
        if self.refused_rule:
            return tag("div.status", alert(self.message), self._lesson_link(self.refused_rule), tabindex=0)
        if self.chance is None or self.message:
            return super()._status(has_marks=has_marks)
        chance = self.chance
        deed = move_words(chance.move, self.say, Game(chance.before).facts(LEARNER))
        words = self.say("coach.missed-points" if chance.points else "coach.missed", deed=deed, n=chance.points)
        return tag("div.status", tag("p.missed", words), self._lesson_link(chance.rule), tabindex=0)

    def _rematch(self) -> Html:
        again = button(self.say("ui.play-again"), "again")
        if not self.can_go_on:
            return again
        return join(button(self.say("coach.go-on"), "onward", kind="button.primary"), again)
