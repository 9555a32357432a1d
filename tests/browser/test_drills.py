"""Every kind of drill fits its box in both languages, before and after a wrong answer."""

import pytest

from ethyria_nb.study.drills.kinds import drill_kinds

CUT_OFF = """(root) => {
    const frame = root.getBoundingClientRect();
    const parts = root.querySelectorAll(".eth-task, svg.eth-picture, .eth-said, .eth-ways, .eth-region-answer button");
    const isCut = (part) => {
        const box = part.getBoundingClientRect();
        const scrolls = !part.matches("svg") && part.scrollHeight > part.clientHeight + 1;
        return scrolls || box.bottom > frame.bottom + 1 || box.right > frame.right + 1;
    };
    const cut = [...parts].filter(isCut).map((part) => part.getAttribute("class"));
    return frame.height > 637 || parts.length < 4 ? ["the box", ...cut] : cut;
}"""


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_task_the_board_and_the_reply_are_in_view_together(lab, lang):
    names = list(drill_kinds())
    cell = f"eth.Drill({names!r}, seed=1, progress=None, lang={lang!r}, layout={{'width': '884px'}})"
    drill = lab(cell).widget(0)
    for name in names:
        assert drill.root.evaluate(CUT_OFF) == [], name
        if drill("[data-field]").count():
            drill("[data-field]").fill("99")
            drill.press("answer")
        else:
            drill.press("check")
        drill.expect_at(mood="wrong")
        assert drill.root.evaluate(CUT_OFF) == [], name
        drill.click("[data-focus]")
