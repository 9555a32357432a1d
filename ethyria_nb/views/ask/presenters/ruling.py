"""A ruling's card: each reading played out side by side, and a button to adopt it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ethyria_nb.core.base.errors import EthyriaError
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing import marks
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.drawing.close_ups import close_ups
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.core.engine.registry import book, reading_named
from ethyria_nb.core.game import variant_of
from ethyria_nb.core.output import picture
from ethyria_nb.core.output.prose import cited
from ethyria_nb.core.storage.files import make_folder
from ethyria_nb.core.storage.house_rules import kept_house_rules, save_house_rules
from ethyria_nb.study.clarifications.clarification import ClarificationData
from ethyria_nb.study.clarifications.readings import PlayedReading, Upshot, play_out
from ethyria_nb.views.ask.presenters.occasion import Occasion
from ethyria_nb.views.base.presenters.action import Action, Handlers
from ethyria_nb.views.base.presenters.page import Page
from ethyria_nb.views.base.presenters.parts import alert
from ethyria_nb.views.base.presenters.presenter import Presenter

_WIDTH = 820
_COLUMN_PADDING = 22
_AROUND_SQUARES = 120
_AROUND_PIECES = 7
"""A clarification that has `show` names all that is worth seeing."""


class _Standing(NamedTuple):
    """Which reading holds where. It is empty where there is no such game, or no such house rule."""

    in_game: str
    house_rule: str
    can_change_game: bool
    trouble: str
    """Why the house rules cannot be read."""


class RulingPresenter(Presenter):
    def __init__(
        self, clarification: ClarificationData, occasion: Callable[[], Occasion], *, lang: str | None = None
    ) -> None:
        super().__init__(lang)
        self.clarification = clarification
        self._occasion = occasion
        self._variant = variant_of(clarification.before)
        self._name = clarification.ruling
        self._ruling = book(type(self._variant)).rulings[self._name]
        self._played: dict[tuple[str, str], PlayedReading] = {}
        self._enlarged = ""
        """The reading whose whole table is shown."""
        self._outcome = ""
        """What the last adoption did."""

    def voice(self) -> Voice:
        return self._variant.voice(self.lang)

    def _viewpoint_changed(self) -> None:
        self._outcome = ""
        super()._viewpoint_changed()

    def _standing(self) -> _Standing:
        occasion = self._occasion()
        in_game = occasion.game.rulings.get(self._name, "") if occasion.game else ""
        standing = _Standing(in_game, "", bool(in_game and occasion.adopt), "")
        try:
            with self.speaking():
                readings = kept_house_rules(occasion.house_rules, self.voice().lang).rulings
        except EthyriaError as problem:
            return standing._replace(trouble=str(problem))
        return standing._replace(house_rule=readings.get(self._name, ""))

    # What it shows

    def page(self, say: Voice) -> Page:
        return Page({"ruling": self.card(say)}, {"at": "", "keys": "", "tick": 0}, self._outcome)

    def card(self, say: Voice, *below: Html) -> Html:
        """For a host that lays out its own page. It passes on the actions of `card_handlers`."""
        clarification = self.clarification
        standing = self._standing()
        head = tag(
            "header",
            tag("h2", clarification.question.said(say.lang)),
            tag("p.outcome", self._outcome, role="status") if self._outcome else None,
            alert(self.message or standing.trouble),
        )
        if self._enlarged:
            body = self._whole_table(self._enlarged, say)
        else:
            columns = [self._column(reading, standing, say) for reading in self._ruling.readings]
            body = join(tag("p.answer-text", cited(clarification.answer.said(say.lang))), tag("div.sides", columns))
        return tag("article.ruling", head, body, below, lang=say.lang)

    def _column(self, reading: str, standing: _Standing, say: Voice) -> Html:
        played = self._play_out(reading, say)
        argument = self.clarification.cases.get(reading)
        in_force = standing.in_game or standing.house_rule or self._ruling.default
        return tag(
            "section",
            tag("h3", say(f"ruling.{self._name}.reading.{reading}")),
            tag("div.choice", self._badges(reading, in_force, standing, say), self._button(reading, standing, say)),
            tag("div", [self._upshot(upshot, say) for upshot in played.upshots]),
            tag("div.close-ups", self._close_ups(played)),
            tag(
                "div",
                self._score(played, say),
                tag("ol", [tag("li", cited(line)) for line in played.story], aria_label=say("settle.example")),
                tag("p", tag("b", say("settle.argument")), " ", cited(argument.said(say.lang))) if argument else None,
                button(
                    say("settle.whole-table"),
                    "whole-table",
                    reading,
                    kind="cite",
                    disabled=not self.clarification.has_position,
                ),
            ),
            data_reading=reading,
            data_in_force=reading == in_force,
        )

    def _badges(self, reading: str, in_force: str, standing: _Standing, say: Voice) -> Html:
        badges = []
        if reading == in_force:
            badges.append(tag("b", say("settle.in-game" if standing.in_game else "settle.in-force")))
        if reading == standing.house_rule:
            badges.append(tag("small", say("settle.house-rule")))
        elif reading == self._ruling.default:
            badges.append(tag("small", say("settle.default")))
        return tag("span", badges)

    def _button(self, reading: str, standing: _Standing, say: Voice) -> Html:
        if standing.can_change_game and reading != standing.in_game:
            return button(say("settle.adopt"), "adopt", reading, kind="button.primary")
        if reading == (standing.house_rule or self._ruling.default):
            return Html()
        label = say("settle.keep" if standing.in_game else "settle.adopt")
        return button(label, "adopt", reading, kind="button.primary")

    def _upshot(self, upshot: Upshot, say: Voice) -> Html:
        if upshot.holds:
            return tag("p", cited(upshot.text))
        return tag("p.alert", say("settle.unconfirmed"), " ", upshot.text)

    def _score(self, played: PlayedReading, say: Voice) -> Html:
        """Only where the readings differ in it. The boards may then look the same."""
        if all(self._play_out(reading, say).score == played.score for reading in self._ruling.readings):
            return Html()
        return tag("p", tag("b", say("settle.score", n=played.score)))

    def _play_out(self, reading: str, say: Voice) -> PlayedReading:
        key = (reading, say.lang)
        if key not in self._played:
            self._played[key] = play_out(self.clarification, reading, say)
        return self._played[key]

    def _board(self, played: PlayedReading) -> Canvas:
        canvas = picture.draw(played.end, playable=False)
        marks.highlight(canvas, self.clarification.highlights, self.clarification.viewer or 1)
        return canvas

    def _close_ups(self, played: PlayedReading) -> list[Html]:
        clarification = self.clarification
        if not clarification.has_position:
            return []
        canvas = self._board(played)
        names = clarification.highlights or clarification.show
        spots = [spot for name in names if (spot := marks.find_spot(canvas, name, clarification.viewer or 1))]
        if not spots:
            return [Html(canvas.svg())]
        width = _WIDTH / len(self._ruling.readings) - _COLUMN_PADDING
        return close_ups(canvas, spots, width, _AROUND_PIECES if clarification.show else _AROUND_SQUARES)

    def _whole_table(self, reading: str, say: Voice) -> Html:
        return tag(
            "div.whole",
            tag(
                "div.choice",
                tag("h3", say(f"ruling.{self._name}.reading.{reading}")),
                button(say("settle.side-by-side"), "whole-table", ""),
            ),
            Html(self._board(self._play_out(reading, say)).svg()),
        )

    # Actions

    def handlers(self) -> Handlers:
        return super().handlers() | self.card_handlers()

    def card_handlers(self) -> Handlers:
        return {"adopt": self._adopt, "whole-table": self._enlarge}

    def _reading(self, action: Action) -> str:
        return reading_named(type(self._variant), self._name, action.value)

    def _enlarge(self, action: Action) -> None:
        self._enlarged = action.value and self._reading(action)

    def _adopt(self, action: Action) -> None:
        """A file that cannot be written does not keep the running game from changing."""
        reading = self._reading(action)
        say = self.voice()
        occasion = self._occasion()
        self._outcome = ""
        sentences = []
        if occasion.adopt and occasion.game and self._name in occasion.game.rulings:
            sentences.append(occasion.adopt(self._name, reading))
        try:
            with self.speaking():
                make_folder(occasion.house_rules.parent)
                save_house_rules(occasion.house_rules, {self._name: reading}, lang=say.lang)
            sentences.append(say("settle.saved", file=occasion.house_rules.name))
        except EthyriaError as problem:
            self.message = say("settle.not-saved", cause=str(problem))
        self._outcome = " ".join(sentences)
        self.repaint()
