"""Every step of the course fits one screen. The front end lays out the screens of presenters, with no kernel."""

import json
from unittest.mock import patch

import pytest

from ethyria_nb.core.drawing.marks import find_spot
from ethyria_nb.core.output import assets
from ethyria_nb.core.output.picture import clicks
from ethyria_nb.study.lessons.course import course
from ethyria_nb.study.lessons.steps import spots_of
from ethyria_nb.views.base.presenters.action import Action
from ethyria_nb.views.home.presenters.home import HomePresenter
from ethyria_nb.views.lessons.presenters.lesson import LessonPresenter

START = """async (code) => {
  const pane = (await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })))).default;
  window.show = (view) => {
    const el = document.createElement("div");
    document.body.replaceChildren(el);
    const model = { get: () => view, on() {}, off() {}, set() {}, save_changes() {}, send() {} };
    return pane.render({ el, model });
  };
}"""
MEASURE = """(screens) => JSON.parse(screens).flatMap(({ name, view, targets }) => {
  const stop = show(view);
  const root = document.querySelector(".eth-root");
  const frame = root.getBoundingClientRect();
  const faults = [];
  if (frame.width > 880 || frame.height > 636) faults.push(`it is ${frame.width} by ${frame.height}`);
  const within = (box) => box.width > 0 && box.right <= frame.right + 1 && box.bottom <= frame.bottom + 1;
  const parts = ".eth-title, .eth-task, .eth-note, .eth-said, .eth-feedback, .eth-status, .eth-picture";
  for (const part of root.querySelectorAll(parts)) {
    const hidden = Math.max(part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth);
    // What the last move did is no part of the reply, and a long story may scroll.
    if (hidden > 1 && !part.matches(".eth-status")) faults.push(`${part.classList[0]} hides ${hidden} px`);
    if (!within(part.getBoundingClientRect())) faults.push(`${part.classList[0]} is out of the frame`);
  }
  const inView = (spot) => within(root.querySelector(`[data-spot="${spot}"]`).getBoundingClientRect());
  for (const spots of targets) if (!spots.some(inView)) faults.push(`${spots[0]} is out of sight`);
  stop();
  return faults.map((fault) => `${name}: ${fault}`);
})"""


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_page(viewport={"width": 900, "height": 640}) as page:
        page.set_content(f"<style>{assets.stylesheet()}</style><body style='margin: 0'>")
        page.evaluate(START, assets.script("pane.js"))
        yield page


def click(lesson, spot):
    lesson.handle(Action("pick", lesson._canvas().picks[spot], str(lesson._position_number)))


def in_place_of(spot, canvas):
    """It, and any other spot on which a click does the same."""
    effects = canvas.plays | canvas.picks
    return [spot, *(other for other, effect in effects.items() if effect == effects.get(spot))]


def stray_answer(lesson, step):
    """A wrong answer that the author has not foreseen."""
    if step.kind != "goal":
        lesson.answer({"number": 999, "pick": ()}[step.kind])
        return
    for _ in range(12):
        if not lesson.attempt.stopped:
            lesson.play(lesson.attempt.game.legal_moves()[-1])


def moments(lesson, step):
    """Take the step in every way. At each moment it gives a name, and the spots that must be in view."""
    if step.kind == "goal":
        for move in step.solution:
            *parts, last = clicks(lesson.attempt.visible("en"))[move]
            for spot in parts:
                yield f"before {move}", [spot]
                click(lesson, spot)
            yield f"before {move}", [last]
            lesson.play(move)
    else:
        names = sorted(spots_of(step.answer)) or step.highlights[:1]
        yield "at the start", [find_spot(lesson._canvas(), name, step.viewer) for name in names]
        lesson.answer(step.answer)
    yield "solved", None

    lesson.retry()
    for _ in step.hints:
        lesson.hint()
    yield "with every hint", None
    for number, mistake in enumerate(step.mistakes, 1):
        if step.kind == "goal":
            lesson.play(*mistake.moves[:-1])
            if mistake.refused and mistake.moves[-1] not in lesson._canvas().plays.values():
                lesson.retry()
                continue  # no click makes it
            lesson.handle(Action("move", mistake.moves[-1], str(lesson._position_number)))
        else:
            lesson.answer(mistake.answer)
        yield f"after mistake {number}", None
        lesson.retry()
    stray_answer(lesson, step)
    yield "after a stray answer", None
    lesson.hint()
    yield "with the solution", None


def screens(name, folder):
    """As a guest, whose task has the least room. A moment with no target leaves the board out, to save time."""
    lesson = LessonPresenter(name, progress=None)
    home = HomePresenter(folder)
    home.guest = lesson
    for number, step in enumerate(lesson.script.steps, 1):
        lesson.goto(number)
        for moment, targets in moments(lesson, step):
            for lang in ("en", "ru"):
                lesson.set_lang(lang)
                if targets is not None:
                    canvas = lesson._canvas()
                with patch.object(lesson, "_canvas", return_value=canvas):
                    screen = home.screen()
                regions = screen.regions | ({"board": ""} if targets is None else {})
                yield {
                    "name": f"{name} {step.id} {lang} {moment}",
                    "view": {"regions": list(regions.items()), "data": screen.data, "lang": lang, "announce": ""},
                    "targets": [in_place_of(spot, canvas) for spot in targets or ()],
                }


@pytest.mark.parametrize("name", course())
def test_the_task_its_target_and_the_reply_are_in_view_together(page, name, tmp_path):
    faults = page.evaluate(MEASURE, json.dumps(list(screens(name, tmp_path))))
    assert not faults, "\n".join(faults)
