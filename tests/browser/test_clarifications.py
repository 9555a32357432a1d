from playwright.sync_api import expect

import ethyria_nb as eth
from tests.browser import hosts

QUESTION = "Can I build <b>over</b> a city?"
CELLS = (
    "table = eth.Table(eth.new_game('dezanno', seed=5).play('arrange PMOE'))\ntable",
    "form = eth.ClarificationForm(table, 'club-faq')\nform",
    "form.clarification",
    "eth.Clarifications('club-faq').to_html('club-faq.html')\neth.RuleCard('DEZ-2', clarifications='club-faq')",
)


def test_a_clicked_game_becomes_a_clarification_and_a_faq(lab, jupyter, browser):
    notebook = lab(*CELLS)
    notebook.widget(0).play("take a1")

    form = notebook.widget(1)
    form('[data-do="question"]').fill(QUESTION)
    form('[data-do="answer"]').fill("No. <img src=x onerror=alert(1)>")
    form('[data-do="typed"]').fill("take b3")
    form('[data-do="refused"]').click()
    expect(form('[data-holds="true"]')).to_contain_text("You may not lay the top discard on b3")
    form.choose("fact", "card.b3")
    form.choose("value", "= P")
    form.press("save")
    expect(form(".eth-case h2")).to_have_text(QUESTION)
    expect(form('[data-holds="true"]')).to_have_count(2)
    (path,) = (jupyter.folder / "club-faq").iterdir()
    assert [str(move) for move in eth.Clarification(path).game.moves] == ["arrange PMOE", "take a1"]

    card = notebook.widget(2)
    card.press("open")
    card.play("take a2")
    card.press("edit")
    expect(card(".eth-case h2")).to_have_text(QUESTION)

    rule = notebook.widget(3)
    rule.press("case", path.stem)
    expect(rule(".eth-case h2")).to_have_text(QUESTION)

    page, requests, address = hosts.new_page(browser), [], (jupyter.folder / "club-faq.html").as_uri()
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address)
    page.get_by_role("link", name=QUESTION).click()
    expect(page.locator("article:target h2")).to_have_text(QUESTION)
    expect(page.locator("article")).to_contain_text("No. <img src=x onerror=alert(1)>")
    assert page.evaluate("[...document.images].map((image) => image.naturalWidth > 0)") == [True, True]
    assert {url for url in requests if not url.startswith("data:")} == {address}
    page.context.close()


def test_the_search_box_of_an_export_works_from_disk(browser, tmp_path):
    eth.Clarifications().only(variant="dezanno").to_html(path := tmp_path / "faq.html")
    page = hosts.new_page(browser)
    page.goto(path.as_uri())
    box, shown = page.get_by_role("searchbox"), page.locator("article:visible")
    count = shown.count()
    box.fill("Taking BACK my discards, playing solo?")
    expect(shown).to_have_id("case-own-discard")
    expect(page.locator("nav li:visible")).to_have_count(1)
    box.fill("zebra")
    expect(shown).to_have_count(0)
    expect(page.get_by_role("status")).to_be_visible()
    box.fill("")
    expect(shown).to_have_count(count)
    page.context.close()
