"""The exported page, and users' notes wherever they show."""

import json
import re

import pytest

import ethyria_nb as eth
from tests.views.page import LINKED, Shown

HOSTILE = [
    "<script>alert(1)</script>",
    "</script><!--<script><img src=x onerror=alert(1)>",
    "</textarea><iframe src=x></iframe>",
    "[a](javascript:alert(1)) [b](JaVaScRiPt:alert(1)) [c](&#106;avascript:alert(1)) <javascript:alert(1)>",
    "[a][b]\n\n[b]: data:text/html,alert(1)",
    "![a](https://example.invalid/a.png)",
    '[a](https://example.invalid/"onfocus="alert(1) "\\" onclick=\\"alert(1)")',
    '```"><img src=x onerror=alert(1)>\n<b onclick=alert(1)>\n```',
    '<button data-do="delete" onclick="alert(1)">DEZ-3</button>',
]


def export(source, folder, **options):
    """The page's HTML, and the data in it."""
    source.to_html(path := folder / "page.html", **options)
    html = path.read_text(encoding="utf-8")
    return html, json.loads(re.search(r'id="data">(.*?)</script>', html, re.DOTALL)[1])


def live_parts(shown):
    return [
        element
        for element in shown.elements
        if element["tag"] in ("script", "img", "iframe")
        or any(name.startswith("on") for name in element)
        or (element["tag"] == "a" and not element["href"].startswith("https://"))
    ]


@pytest.mark.parametrize("note", HOSTILE)
def test_a_hostile_note_stays_inert_everywhere(table, tmp_path, note):
    clean, _ = export(table, tmp_path)
    table.note(note)
    html, data = export(table, tmp_path)
    widgets = [table, *(getattr(eth, name)(table) for name in LINKED)]
    for source in [*widgets, data["nodes"]["0"]["note"], data["outline"], table.tree()._repr_html_()]:
        assert live_parts(Shown(source)) == []
    assert Shown(html).elements == Shown(clean).elements
    assert note in Shown(eth.Timeline(table)).text


def test_a_note_is_markdown_whose_rule_ids_open(table, tmp_path):
    table.note("**Not** `a2`, by DEZ-3: see [why](https://example.invalid/why).")
    _, data = export(table, tmp_path)
    for shown in (Shown(table), Shown(data["nodes"]["0"]["note"])):
        assert {"strong", "code"} <= {element["tag"] for element in shown.elements}
        assert "https://example.invalid/why" in shown.values("href")
        assert "DEZ-3" in shown.values("data-value")
    assert "fortify-range" in data["rules"]["DEZ-3"]


def test_a_page_holds_every_line_and_needs_no_other_file(table, tmp_path):
    table.play("draw", "place a2")
    table.play("take a1", at=0)
    html, data = export(table, tmp_path)
    assert {node: entry["children"] for node, entry in data["nodes"].items()} == {
        "0": [1, 3],
        "1": [2],
        "2": [],
        "3": [],
    }
    assert "rises to level 4" in data["nodes"]["2"]["told"]
    assert Shown(html).having("src") + Shown(html).having("href") == []
    assert "default-src 'none'" in Shown(html).values("content")[0]
    assert [path.name for path in tmp_path.iterdir()] == ["page.html"]


def test_a_game_exports_its_one_line_in_either_language(game, tmp_path):
    html, data = export(game.play("draw"), tmp_path, lang="ru")
    assert (list(data["nodes"]), data["nodes"]["1"]["told"]) == (["0", "1"], "Берёт из колоды Горы")
    assert '<html lang="ru">' in html
