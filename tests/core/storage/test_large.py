"""Below the limits, everything loads, shows and saves, under Python's usual recursion limit."""

import json

import pytest

import ethyria_nb as eth
from tests.core.storage.large import deep, line, wide, write_collection, write_record
from tests.helpers import long_game
from tests.views.page import Shown, synced


@pytest.mark.parametrize(
    ("edges", "step"), [(line(10_000), 10_000), (deep(20_000), 10_000), (wide(20_000), 9)], ids=["game", "deep", "wide"]
)
def test_a_large_record_loads_shows_and_saves(tmp_path, edges, step):
    table = eth.Table.load(write_record(tmp_path / "large.json", edges))
    widgets = table, eth.Timeline(table), eth.LogView(table)
    assert f"{step} of {step}" in Shown(widgets[1]).text.replace(",", "")
    assert str(len(edges)) in Shown(widgets[2]).values("data-value")
    for widget in widgets:
        front_end = len(widget._esm) + len(widget._css)
        assert len(synced(widget)) - front_end + len(str(widget._repr_mimebundle_())) < 160_000
    assert (len(table.log()), len(table.tree())) == (step, len(edges) + 1)
    table.promote()
    table.delete(at=table._presenter.cursor.line[1])
    table.restore()
    table.save(tmp_path / "saved.json")
    saved = json.loads((tmp_path / "saved.json").read_bytes())["nodes"][1:]
    assert [(node["parent"], node["move"]) for node in sorted(saved, key=lambda node: node["id"])] == edges
    for widget in widgets:
        widget.close()


def test_a_long_game_is_played_on_a_table_and_resumed(tmp_path):
    eth.Table(long_game(0), autosave=tmp_path / "game.json").play(*["take a3"] * 10_000)
    table = eth.Table(game := long_game(10_000), autosave=tmp_path / "game.json")
    assert (table.node, table.game) == (10_000, game)


def test_a_large_collection_loads_is_searched_and_is_exported_twice(tmp_path):
    collection = eth.Clarifications(write_collection(tmp_path / "faq", 1000))
    assert collection.search("town737x")["id"].tolist() == ["city-737"]
    assert collection.search(rule="DEZ-2")["holds"].tolist() == [True] * 1000
    assert collection._repr_html_().count("city number") == 1000
    assert "city number 999" in Shown(collection["city-999"]).text
    collection.to_html(page := tmp_path / "faq.html")
    assert all(f"town{n}x" in text for text in [page.read_text(encoding="utf-8")] for n in (0, 500, 999))
    with page.open("ab") as file:
        file.truncate(max(file.tell(), 33 * 2**20))  # richer pictures take a page past the limit for a record
    collection.only("town737x").to_html(page)
    assert "town999x" not in page.read_text(encoding="utf-8")
