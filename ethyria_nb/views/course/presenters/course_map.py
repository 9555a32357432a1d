"""The map of a course: a land for each part, with a trail through its stops."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle

from ethyria_nb.core.base.limits import NAME_LETTERS
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.drawing.markup import Html, button, join, tag
from ethyria_nb.core.engine.registry import VARIANTS
from ethyria_nb.study.courses.journey import Journey, Share
from ethyria_nb.study.courses.syllabus import COACHED, DRILL, LESSON, Part, Stop, Syllabus
from ethyria_nb.study.drills.kinds import drill_kinds
from ethyria_nb.study.lessons import course
from ethyria_nb.views.base.presenters.covers import cover, cover_entry, title_of
from ethyria_nb.views.base.presenters.parts import alert, aria_flag, language_buttons

_COLOURS = ("#3f7fb8", "#c98a2b", "#8c2332", "#24706a")
_LESSONS_IN_A_LAND = 8
"""A longer part goes on in the next land."""
_BENDS = (22, 42, 22, 42)
"""How far from the left the trail is at each stop in turn, in pixels."""
_CASTLE = "M14 88V26h12v10h10V26h8V6l22 7l-16 6v7h14v10h10V26h12v62H60V68a10 10 0 0 0-20 0v20z"


def title_of_stop(stop: Stop, say: Voice) -> str:
    if stop.kind == COACHED:
        return say("course.coached-of", game=_game_name(stop, say))
    if stop.kind == DRILL:
        return drill_kinds()[stop.name].title(say.lang)
    return stop.outline.title.said(say.lang) if stop.outline else stop.name


def _game_name(stop: Stop, say: Voice) -> str:
    return title_of(VARIANTS[stop.name], say.lang).partition(":")[0]


def contents(syllabus: Syllabus, say: Voice) -> Html:
    """The course as plain text, for a notebook with no kernel."""
    parts = []
    for part in syllabus.parts:
        titles = " · ".join(title_of_stop(stop, say) for stop in part.stops)
        parts.append(tag("li", tag("b", part.title.said(say.lang)), tag("br"), titles))
    return tag("ol", parts)


def _of_kind(part: Part, kind: str) -> list[Stop]:
    return [stop for stop in part.stops if stop.kind == kind]


def _icon(shapes: Html) -> Html:
    return tag("svg", shapes, viewBox="0 0 100 100", aria_hidden="true")


def _emblem(stop: Stop, number: int) -> Html:
    """One of our lessons has a picture from its game, and a teacher's has its number."""
    if stop.damage:
        return tag("b", "!")
    if stop.path is None:
        variant, name = course.emblem(stop.name)
        return _icon(Html(VARIANTS[variant]._icons[name]))
    return tag("b", number)


def _trail(index: int, *, is_walked: bool) -> Html:
    """The stretch from the middle of this stop to the middle of the next."""
    start = _BENDS[index % len(_BENDS)]
    end = _BENDS[(index + 1) % len(_BENDS)]
    path = tag("path", d=f"M{start} 0C{start} 6 {end} 4 {end} 10")
    name = "svg.trail.walked" if is_walked else "svg.trail"
    return tag(name, path, viewBox="0 0 64 10", preserveAspectRatio="none", aria_hidden="true")


@dataclass(frozen=True)
class CourseMap:
    journey: Journey
    learner: str
    has_mistakes: bool
    is_at_mistakes: bool
    offers_both: bool
    stands_alone: bool
    alert: str
    say: Voice

    @cached_property
    def _current(self) -> Stop | None:
        return self.journey.current()

    def build(self) -> Html:
        parts = zip(self.journey.syllabus.parts, cycle(_COLOURS))
        lands = [self._lands(part, number, colour) for number, (part, colour) in enumerate(parts, 1)]
        return tag("div.map", self._header(), tag("div.lands", lands), alert(self.alert))

    # The header

    def _header(self) -> Html:
        say = self.say
        name = tag(
            "input",
            type="text",
            data_do="learner",
            value=self.learner,
            maxlength=NAME_LETTERS,
            placeholder=say("course.name"),
            aria_label=say("course.name"),
        )
        hint = None if self.has_mistakes else say("course.no-mistakes")
        return tag(
            "header",
            tag("h2", self._title()) if self.stands_alone else None,
            self._continue(),
            button(say("course.mistakes"), "mistakes", disabled=not self.has_mistakes, title=hint),
            self._other_course(),
            tag("label.field", name),
            language_buttons(say) if self.stands_alone else None,
        )

    def _title(self) -> str:
        return self.journey.syllabus.title.said(self.say.lang) or self.say("course.title")

    def _other_course(self) -> Html | None:
        if not self.offers_both:
            return None
        if self.journey.syllabus.id:
            return button(self.say("course.ours"), "course", "ours")
        return button(self.say("course.teachers"), "course", "teachers")

    def _continue(self) -> Html:
        say = self.say
        stops = self.journey.syllabus.stops()
        if self.is_at_mistakes:
            title = say("course.mistakes")
        elif self._current is not None:
            title = title_of_stop(self._current, say)
        else:
            return tag("p.finished", None if any(stop.damage for stop in stops) else say("course.finished"))
        has_begun = self.journey.bookmark is not None or any(self.journey.share(stop).solved for stop in stops)
        verb = say("course.continue" if has_begun else "course.start")
        return button([tag("b", verb), tag("span", title)], "continue", kind="go")

    # The lands

    def _lands(self, part: Part, number: int, colour: str) -> Iterator[Html]:
        lessons = _of_kind(part, LESSON)
        games = _of_kind(part, COACHED)
        if games:
            colour = cover_entry(VARIANTS[games[0].name]).get("colour", colour)
        starts = range(0, max(len(lessons), 1), _LESSONS_IN_A_LAND)
        for start in starts:
            is_last = start == starts[-1]
            stretch = lessons[start : start + _LESSONS_IN_A_LAND]
            rows = []
            for index, stop in enumerate(stretch):
                goes_on = index + 1 < len(stretch) or (is_last and bool(games))
                rows.append(self._lesson(stop, index, start + index + 1, goes_on=goes_on))
            ending = [self._games(games), self._drills(_of_kind(part, DRILL))] if is_last else None
            yield tag("section.land", self._banner(part, number, games), rows, ending, style=f"--land:{colour}")

    def _banner(self, part: Part, number: int, games: Sequence[Stop]) -> Html:
        share = self.journey.share_of_part(part)
        title = part.title.said(self.say.lang) or self.say("course.part", n=number)
        figure = "✓" if share.of and share.is_whole else f"{share.solved}/{share.of}"
        picture = cover(VARIANTS[games[0].name]) if games else None
        words = tag("div", tag("h3", title), tag("b", figure, title=self._progress(share)))
        return tag("div.land-banner", picture, words)

    def _progress(self, share: Share) -> str:
        if share.is_whole:
            return self.say("course.done")
        return self.say("course.share", solved=share.solved, steps=share.of)

    def _stop(self, stop: Stop, kind: str, content: Html, style: str = "") -> Html:
        share = self.journey.share(stop)
        state = stop.damage or self._progress(share)
        return button(
            content,
            stop.kind,
            stop.name,
            kind=kind + ".damaged" * bool(stop.damage),
            title=f"{title_of_stop(stop, self.say)}: {state}",
            aria_label=f"{title_of_stop(stop, self.say)}: {state}",
            aria_current="step" if stop == self._current else None,
            data_whole=aria_flag(share.is_whole),
            style=f"--share:{share.solved / share.of:.0%};{style}",
        )

    def _lesson(self, stop: Stop, index: int, number: int, *, goes_on: bool) -> Html:
        share = self.journey.share(stop)
        note = None
        if stop.damage:
            note = tag("small", self.say("course.damaged"))
        elif share.solved and not share.is_whole:
            note = tag("small", f"{share.solved}/{share.of}")
        content = join(
            _trail(index, is_walked=share.is_whole) if goes_on else None,
            tag("i.medal", _emblem(stop, number)),
            tag("span", title_of_stop(stop, self.say), " ", note),
        )
        return self._stop(stop, "stop", content, f"--bend:{_BENDS[index % len(_BENDS)]}px")

    def _games(self, games: Sequence[Stop]) -> Html | None:
        if not games:
            return None
        castle = tag("i.medal", _icon(tag("path", d=_CASTLE)))
        if len(games) == 1:
            return tag("div.keep", self._stop(games[0], "gate", join(castle, tag("span", self.say("course.coached")))))
        gates = [self._stop(game, "gate", join(castle, tag("span", _game_name(game, self.say)))) for game in games]
        return tag("div.keep.several", tag("h4", self.say("course.coached-any")), gates)

    def _drills(self, drills: Sequence[Stop]) -> Html | None:
        if not drills:
            return None
        rows = [
            self._stop(stop, "target", join(tag("i"), tag("span", title_of_stop(stop, self.say)))) for stop in drills
        ]
        return tag("div.range", tag("h4", self.say("course.drills")), rows)
