import shutil
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

import ethyria_nb as eth
from tests.helpers import DATA
from tests.views.page import Shown

TEXTS = [
    "<script>alert(1)</script> <img src=x onerror=alert(1)> &amp; <!-- \"'",
    "# *a* __b__ `c` ~~d~~ [e](javascript:f) ![g](h) <http://example.org> | i \\ #",
    *("1. first", "2) second", "- item", "+ item", "---", "> quote", "```", "[a]: b", "{lang} $x$"),
]


@pytest.fixture
def club(here, city):
    (folder := here / "club" / "more").mkdir(parents=True)
    shutil.copytree(DATA / "faq", folder, dirs_exist_ok=True)
    city.save("club/city.toml")
    forest = eth.new_game("degodass", seed=1)
    eth.Clarification(forest, {"ru": "Лес растёт?"}, "Да.", holds={"moves": 0}, id="forest").save("club/forest.toml")
    return eth.Clarifications("club")


def rendered(path):
    return Shown(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({}, ["city", "forest", "taking-it-back"]),
        ({"word": "DISCARDED card"}, ["taking-it-back"]),
        ({"word": "КЛУБЕ"}, ["taking-it-back"]),
        ({"word": "растет"}, ["forest"]),
        ({"word": "solo-3"}, ["taking-it-back"]),
        ({"word": "city клубе"}, []),
        ({"word": ".*"}, []),
        ({"rule": "dez-2"}, ["city", "taking-it-back"]),
        ({"rule": "DEZ-2", "word": "over"}, ["city"]),
        ({"variant": "degodass"}, ["forest"]),
    ],
)
def test_search(club, query, found):
    assert club.search(**query)["id"].tolist() == list(club.only(**query)) == found


def test_rows_are_in_the_language_asked_for_or_else_the_other(club):
    questions = eth.Clarifications("club", lang="ru").search()["question"].tolist()
    assert questions == ["Over a city?", "Лес растёт?", "Можно ли забрать карту, которую я только что сбросил?"]
    assert club["forest"].question == "Лес растёт?"
    with pytest.raises(eth.EthyriaError, match="Did you mean 'forest'"):
        club["forrest"]


def test_every_bad_file_is_reported_at_once(club, here):
    shutil.copy("club/city.toml", "club/twin.toml")
    (here / "club" / "typo.toml").write_text('format = "ethyria-nb clarificaton"')
    with pytest.raises(eth.EthyriaError, match=r"twin\.toml has the id 'city'.*\n.*typo\.toml"):
        eth.Clarifications("club")


def test_the_markdown_has_its_pictures_and_can_be_written_again(club, here):
    club.to_markdown(path := here / "our faq.md")
    club.to_markdown(path, lang="ru")
    shown = rendered(path)
    assert shown.text.startswith("Вопросы по правилам")
    assert "written-by" not in shown.text
    assert [(here / unquote(source)).read_text(encoding="utf-8")[:4] for source in shown.values("src")] == ["<svg"] * 5
    assert shown.values("href") == ["https://example.org/minutes"]


def test_the_page_holds_its_pictures_and_can_be_written_again(club, here):
    club.to_html(path := here / "faq.html", lang="ru")
    club.to_html(path)
    shown = Shown(path.read_text(encoding="utf-8"))
    assert [source[:5] for source in shown.values("src")] == ["data:"] * 5
    assert {link[1:] for link in shown.values("href")[:3]} == {f"case-{name}" for name in club} < {*shown.values("id")}


@pytest.mark.parametrize("text", TEXTS)
def test_a_users_text_stays_text(game, here, text):
    def outputs(words, name):
        (folder := here / name).mkdir()
        claims, source = [{"legal": "draw", "text": words}], {"title": words, "url": f"javascript:{words}"}
        eth.Clarification(game, words, words, claims=claims, source=source, id="a").save(folder / "a.toml")
        (faq := eth.Clarifications(folder)).to_html(folder / "faq.html", title=words)
        faq.to_markdown(folder / "faq.md", title=words)
        page = (folder / "faq.html").read_text(encoding="utf-8")
        pages = faq["a"], faq["a"]._presenter.still()["text/html"], faq._repr_html_(), page
        return [*map(Shown, pages), rendered(folder / "faq.md")]

    for odd, plain in zip(outputs(text, "odd"), outputs("WORDS", "plain"), strict=True):
        assert odd.elements == plain.elements
        assert odd.text == plain.text.replace("WORDS", text)
