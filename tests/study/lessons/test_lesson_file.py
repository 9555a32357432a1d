"""Writing a lesson: what opens, what is refused, and what a stranger's file cannot do."""

import tomllib

import pytest

import ethyria_nb as eth
from tests.helpers import ROOT
from tests.study.samples import GOAL, NUMBER, SAMPLE, SETUP, written
from tests.views.page import Shown, act

MISS = {"moves": ["take d4"], "comment": "No."}


def finish(lesson):
    for step in lesson._presenter.script.steps:
        lesson.play(*step.solution) if step.kind == "goal" else lesson.answer(step.answer)
        lesson.next()
    return lesson.done


@pytest.mark.parametrize("path", [SAMPLE, ROOT / "notebooks" / "learn" / "my-lesson.toml"], ids=lambda path: path.name)
def test_the_frozen_sample_and_the_example_can_be_finished(path):
    lesson = eth.Lesson(path, progress=None)
    assert not lesson.done
    assert finish(lesson)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad_opens(tmp_path, encoding):
    (path := tmp_path / "урок.toml").write_text(SAMPLE.read_text("utf-8"), encoding, newline="\r\n")
    assert "Портал связывает" in Shown(eth.Lesson(path, progress=None, lang="ru")).text


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (GOAL | {"hnits": ["x"]}, "'hnits'.*'hints'"),
        (GOAL | {"task": None}, "`task`"),
        (GOAL | {"goal": None}, "exactly one of"),
        (GOAL | {"number": 2}, "exactly one of"),
        (GOAL | {"fact": "score"}, "'fact' has no place"),
        (GOAL | {"text": {"de": "Hallo"}}, "`text` must be a text"),
        (GOAL | {"id": "1"}, "id '1'"),
        (GOAL | {"variant": "etheria"}, "'etheria'.*'ethyria'"),
        (GOAL | {"setup": SETUP | {"discrad": "F"}}, "'discrad'.*'discard'"),
        (GOAL | {"moves": ["take c2"]}, "E-TURN-3"),
        (GOAL | {"viewer": 3}, "`viewer`.*1 to 2"),
        (GOAL | {"highlights": "e9"}, "'e9'"),
        (GOAL | {"arrows": ["a1"]}, "Each arrow"),
        (GOAL | {"continues": True}, "`continues`"),
        (GOAL | {"solution": None}, "`solution`"),
        (GOAL | {"solution": ["tkae b3"]}, "'tkae b3'.*'take b3'"),
        (GOAL | {"solution": ["take c2"]}, "E-TURN-3"),
        (GOAL | {"solution": ["take d4"]}, "does not meet the goal.*points.a3 = 0"),
        (GOAL | {"solution": ["take b3", "draw"]}, "already met after move 1"),
        (GOAL | {"goal": {"moves": 2}, "solution": ["take b3", "draw"], "turns": 1}, "Move 1 .* marked wrong"),
        (GOAL | {"goal": {"score": 0}}, "before any move"),
        (GOAL | {"goal": {"scor": 2}}, "no fact 'scor'"),
        (GOAL | {"replies": ["jump"]}, "'jump'"),
        (NUMBER | {"number": "two"}, "`number` must be a whole number"),
        (NUMBER | {"number": 5, "fact": "score"}, "is 5, but the game gives 0"),
        (NUMBER | {"fact": "scor"}, "no fact 'scor'"),
        (NUMBER | {"number": None, "pick": "a3 z9"}, "'z9'"),
        (NUMBER | {"mistake": [{"number": 0, "comment": "No."}]}, "Mistake 1: It is a right answer"),
        (NUMBER | {"mistake": [{"comment": "No."}]}, "Mistake 1: .*`number`"),
        (GOAL | {"mistake": [{"moves": ["draw"]}]}, "Mistake 1: .*`comment`"),
        (GOAL | {"mistake": [MISS | {"moves": ["take a4"]}]}, "Mistake 1: It is a right answer"),
        (GOAL | {"mistake": [MISS, MISS]}, "Mistake 2: An earlier mistake"),
        (GOAL | {"mistake": [MISS | {"when": {"played": "draw"}}]}, "Mistake 1: .*`when` does not hold"),
        (GOAL | {"mistake": [MISS | {"moves": ["take c2"], "when": {"moves": 1}}]}, "Mistake 1: An illegal move"),
        (GOAL | {"mistake": [MISS | {"rule": "E-TRUN-1"}]}, "Mistake 1: .*E-TURN-1"),
    ],
)
def test_a_mistake_in_a_step_is_told_with_file_step_and_cause(tmp_path, step, cause):
    with pytest.raises(eth.EthyriaError, match=rf"mine\.toml.*Step 2: .*{cause}"):
        written(tmp_path, GOAL, step)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b'title = "Cut', "TOML is broken"),
        (b'title = "T"', "`step`"),
        (b'titel = "T"', "'titel'.*'title'"),
        (b'title = "T"\nstep = 3', "`step`"),
        (b"version = 2", "version"),
        (b'format = "ethyria-nb record"', "`format`"),
        ('title = "Урок"'.encode()[:-2], "cut short"),
        pytest.param(b"a = " + b"[" * 5000, "too deep", id="deep"),
    ],
)
def test_a_mistake_in_the_whole_file_is_told_with_file_and_cause(tmp_path, content, cause):
    (path := tmp_path / "mine.toml").write_bytes(content)
    with pytest.raises(eth.EthyriaError, match=rf"mine\.toml.*{cause}"):
        eth.Lesson(path, progress=None)


def test_a_missing_file_or_name_is_refused_in_the_language_asked_for(tmp_path):
    with pytest.raises(eth.EthyriaError, match=r"gone\.toml"):
        eth.Lesson(tmp_path / "gone.toml", progress=None)
    with pytest.raises(eth.EthyriaError, match=r"нет урока 'portlas'.*'portals'"):
        eth.Lesson("portlas", progress=None, lang="ru")


@pytest.mark.parametrize(
    "value", [True, -1, 1.5, "x", [], [[1]], {"x": [{}]}, tomllib.loads("d = 2020-01-01")["d"]], ids=str
)
def test_a_value_of_any_type_under_any_key_opens_or_is_refused_clearly(tmp_path, value):
    shared = "id variant seed players setup rulings chance difficulty cards moves viewer"
    own = "text task done hints highlights arrows show continues solution replies mistake goal turns"
    cases = [(GOAL, {key: value}) for key in f"{shared} title about step format version".split()]
    cases += [(GOAL | {key: value}, {}) for key in f"{shared} {own}".split()]
    cases += [(GOAL | {"mistake": [MISS | {key: value}]}, {}) for key in ("moves", "when", "rule", "comment")]
    cases += [(NUMBER | {"number": None, "pick": "a3"} | {key: value}, {}) for key in ("pick", "fact", "solution")]
    refusals = []
    for step, top in cases:
        try:
            written(tmp_path, step, **top)
        except eth.EthyriaError as problem:
            refusals.append(str(problem))
    assert refusals
    assert all("mine.toml" in refusal for refusal in refusals)


def test_a_lesson_cannot_point_at_other_files(tmp_path):
    eth.export_cards(tmp_path / "cards")
    with pytest.raises(eth.EthyriaError, match=r"Step 1: .*`cards`"):
        written(tmp_path, {"task": "?", "number": 1}, variant="paladins", cards=str(tmp_path / "cards"))


def test_a_strangers_text_stays_text_everywhere(tmp_path):
    script = "<script>alert(1)</script>"
    text = f'{script}<iframe src="x"></iframe><b onclick="x">"{{0}}{{n}} [a](javascript:x) ![b](pixel.png)'
    texts = dict.fromkeys(("id", "text", "task", "done", "hints"), text)
    lesson = written(tmp_path, GOAL | texts | {"mistake": [MISS | {"comment": text}]}, id=text, title=text, about=text)
    lesson.to_html(printed := tmp_path / "lesson.html")
    lesson.sheet().to_html(sheet := tmp_path / "sheet.html")
    pages = [printed.read_text("utf-8"), sheet.read_text("utf-8"), lesson.sheet()._repr_html_()]
    shown = [*map(Shown, pages), Shown(lesson._repr_mimebundle_()[0]["text/html"])]
    for action in [("move", "take d4"), ("hint",), ("move", "take b3")]:
        act(lesson, *action)
        shown.append(Shown(lesson))
        assert shown[-1].text.count(script) == 4  # the title, the text, the task and what is said
    for page in shown:
        assert script in page.text
        assert not {"script", "iframe", "b", "a"} & {element["tag"] for element in page.elements}
        assert not page.having("onclick")
        assert all(source.startswith("data:image/svg+xml;") for source in page.values("src"))
