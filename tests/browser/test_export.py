"""The exported page, opened from disk. The fixture fails a test whose page asks for anything else."""

from playwright.sync_api import expect

from tests.browser.games import HOSTILE_NOTE, assert_inert, study


def test_the_page_steps_through_the_line_and_its_variations(exported):
    page = exported(study())
    page.expect_at(node=0)
    for key, node in {"ArrowRight": 1, "End": 4, "ArrowDown": 5}.items():
        page.key(key)
        page.expect_at(node=node)
    expect(page('[data-spot="d1"]')).not_to_have_attribute("data-face", "?")
    expect(page('[data-spot="b1"]')).to_have_attribute("data-face", "?")
    page.press("undo")
    expect(page("[aria-current]")).to_have_text("3 draw")
    page.press("goto", 4)
    expect(page('[data-spot="d1"]')).to_have_attribute("data-face", "?")


def test_a_note_is_rendered_with_its_html_inert_and_its_rule_opens(exported):
    table = study()
    table.note(HOSTILE_NOTE, at=5)
    page = exported(table, lang="ru")
    page.press("goto", 5)
    assert_inert(page(".eth-note"))
    page.click(".eth-note .eth-cite")
    expect(page(".eth-drawer")).to_contain_text("DEZ-2")
    expect(page(".eth-drawer")).to_contain_text("Источник")
