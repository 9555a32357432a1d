"""Lessons in a real JupyterLab. Each is driven from its own solutions, so its wording is free to change."""

import pytest
from playwright.sync_api import expect

from ethyria_nb.core.output.picture import clicks
from ethyria_nb.study.lessons.course import following, open_lesson
from tests.browser.test_access import serious_violations
from tests.study.samples import SAMPLE


def cell(source, progress=None):
    return f"lesson = eth.Lesson({str(source)!r}, progress={progress!r})\nlesson"


def steps_of(source):
    return open_lesson(source, None)[0].steps


class Mouse:
    def __init__(self, lesson):
        self.lesson = lesson

    def use(self, selector):
        self.lesson.click(selector)

    def type(self, number):
        self.lesson("[data-field]").fill(str(number))
        self.use('[data-do="answer"]')

    def go_on(self):
        self.use("[data-focus]")

    def respond(self, step, moves, answer):
        if step.kind == "number":
            self.type(answer)
        elif step.kind == "pick":
            ticked = self.lesson("[data-ticked]").evaluate_all("(all) => all.map((tick) => tick.dataset.ticked)")
            for name in sorted(answer ^ {name.removeprefix(f"p{step.viewer}.") for name in ticked}):
                self.use(f':is([data-spot="p{step.viewer}.{name}"], [data-spot="{name}"])')
            self.use('[data-do="check"]')
        else:
            for game, move in zip(step.line(moves), moves, strict=False):
                for spot in clicks(game._visible(step.viewer))[move]:
                    self.use(self.in_view(spot))

    def in_view(self, spot):
        """A mistake may be made on another page than the open one."""
        return self.lesson.turn_to(f'[data-spot="{spot}"]')

    def finish(self, steps):
        """Every step, after the first of its mistakes that is a legal answer."""
        lesson, misses = self.lesson, 0
        for n, step in enumerate(steps, 1):
            lesson.expect_at(task=n, mood="open", done=0)
            for mistake in [mistake for mistake in step.mistakes if not mistake.refused][:1]:
                self.respond(step, mistake.moves, mistake.answer)
                lesson.expect_at(mood="wrong")
                expect(lesson(".eth-verdict + p")).to_be_visible()
                misses += 1
                if step.kind == "goal":
                    self.go_on()
            self.respond(step, step.solution, step.answer)
            lesson.expect_at(mood="right")
            if n < len(steps):
                self.go_on()
        lesson.expect_at(done=1)
        assert misses


class Keyboard(Mouse):
    """It uses only Tab, the arrows, Page Down, Enter and the digits."""

    def press_until(self, selector, choose):
        for _ in range(80):
            if self.lesson(f"{selector}:focus").count():
                return
            self.lesson.root.page.keyboard.press(choose())
        pytest.fail(f"The keys do not reach {selector}")

    def tab_to(self, selector):
        ahead = "(to) => !!(document.activeElement.compareDocumentPosition(to) & Node.DOCUMENT_POSITION_FOLLOWING)"
        self.press_until(selector, lambda: "Tab" if self.lesson(selector).evaluate(ahead) else "Shift+Tab")

    def toward(self, target):
        if "legal" in target.get_attribute("class"):
            return "PageDown"
        here, there = self.lesson(":focus").bounding_box(), target.bounding_box()
        across, down = there["x"] - here["x"], there["y"] - here["y"]
        return (
            ["ArrowLeft", "ArrowRight"][across > 0] if abs(across) > abs(down) else ["ArrowUp", "ArrowDown"][down > 0]
        )

    def use(self, selector):
        if "data-spot" in selector:
            self.tab_to("[data-spot][tabindex]")
            self.press_until(selector, lambda: self.toward(self.lesson(selector)))
        else:
            self.tab_to(selector)
        self.lesson.key("Enter")

    def type(self, number):
        self.tab_to("[data-field]")
        self.lesson.root.page.keyboard.press("ControlOrMeta+a")
        self.lesson.root.page.keyboard.type(str(number))
        self.lesson.key("Enter")

    def go_on(self):
        expect(self.lesson("[data-focus]")).to_be_focused()
        self.lesson.key("Enter")


@pytest.mark.parametrize("name", ["portals", "dezanno", "workers", "muster"])
def test_a_lesson_of_each_part_by_clicking(lab, name):
    lesson = lab(cell(name)).widget(0)
    Mouse(lesson).finish(steps_of(name))
    lesson.press("onward")
    expect(lesson(".eth-title")).to_have_text(open_lesson(following(name), None)[0].title.said("en"))


def test_a_lesson_with_every_kind_of_step_by_keyboard_alone(lab):
    lesson = lab(cell(SAMPLE)).widget(0)
    lesson.root.focus()
    Keyboard(lesson).finish(steps_of(SAMPLE))
    expect(lesson(".eth-feedback")).to_contain_text("Lesson complete")


def test_progress_outlives_a_kernel_restart(own_lab, tmp_path):
    progress = str(tmp_path / "progress.jsonl")
    notebook = own_lab(cell(SAMPLE, progress), "print(*lesson.attempts()['outcome'])")
    mouse, first = Mouse(notebook.widget(0)), steps_of(SAMPLE)[0]
    mouse.respond(first, (), {"a2"})
    mouse.respond(first, (), first.answer)
    notebook.restart_kernel()
    expect(notebook.run(1)).to_contain_text("NameError")
    lesson = notebook.widget(0)
    lesson.expect_at(task=2)
    expect(lesson(".eth-solved")).to_have_accessible_name("Step 1, solved")
    expect(notebook.run(1)).to_have_text("wrong right")


def test_a_hint_keeps_what_was_typed_and_the_last_plays_the_solution_out(lab):
    notebook = lab(cell(SAMPLE), "print(lesson.play('take d1', 'take a4'))")
    lesson = notebook.widget(0)
    lesson.press("next")
    lesson("[data-field]").fill("12")
    lesson.press("hint")
    expect(lesson(".eth-hint")).to_have_text("Count the forests.")
    expect(lesson("[data-field]")).to_have_value("12")
    lesson.press("goto", 4)
    lesson.press("hint")
    lesson.expect_at(mood="shown", step=3, tick=0)
    expect(lesson(".eth-solved")).to_have_count(0)
    lesson.press("retry")
    lesson.expect_at(mood="open", step=0)
    expect(notebook.run(1)).to_have_text("Right.")
    lesson.expect_at(mood="right", step=3)


def test_a_double_click_spends_one_hint(lab):
    notebook = lab(cell("portals"), "print(*lesson.attempts()['outcome'])")
    lesson = notebook.widget(0)
    lesson('[data-do="hint"]').dblclick()
    expect(lesson(".eth-hint")).to_have_count(1)
    expect(notebook.run(1)).to_have_text("hint")


def test_in_a_column_an_answer_given_low_on_the_board_is_not_judged_out_of_sight(own_lab):
    lesson = own_lab(cell(SAMPLE) + ".goto(3)\nlesson", viewport={"width": 800, "height": 420}).widget(0)
    lesson.spot("p1.c2")
    expect(lesson(".eth-tip")).to_contain_text("E-TURN-3")
    expect(lesson(".eth-verdict")).not_to_be_in_viewport()
    lesson.spot("p1.d1")
    expect(lesson(".eth-verdict")).to_be_in_viewport()


def test_axe_finds_nothing_serious_in_any_mood_or_theme_nor_on_the_printed_page(lab, tmp_path):
    notebook = lab(f"""a, b, c, d, e = all = [eth.Lesson({str(SAMPLE)!r}, progress=None) for _ in range(5)]
for n, lesson in enumerate(all, 1): lesson.goto(n)
a.answer("a2 b3"), b.hint(), c.play("take c2"), d.hint(), e.play("hunt labourer scout")
a.to_html({str(tmp_path / "lesson.html")!r})
VBox(all)""")
    notebook.widgets(0, 5)
    found = serious_violations(notebook.page, ".eth-root")
    notebook.theme("Dark")
    try:
        found += serious_violations(notebook.page, ".eth-root")
    finally:
        notebook.theme("Light")
    with notebook.page.context.new_page() as page:
        page.goto((tmp_path / "lesson.html").as_uri())
        assert found + serious_violations(page, "html") == []
