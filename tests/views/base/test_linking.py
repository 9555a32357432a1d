"""What holds for every widget that can be linked to a table."""

import pytest

import ethyria_nb as eth
from tests.views.page import LINKED, act, synced


@pytest.mark.parametrize("name", LINKED)
def test_a_linked_widget_follows_the_tables_language(table, name):
    widget, english = getattr(eth, name)(table), getattr(eth, name)(table, lang="en")
    act(table, "lang", "ru")
    assert (widget._view["lang"], english._view["lang"]) == ("ru", "en")


@pytest.mark.parametrize("name", LINKED)
def test_a_linked_widget_outlives_a_change_of_variant(name):
    table = eth.Table(eth.new_game("ethyria", seed=1, players=4))
    widget = getattr(eth, name)(table, **({} if name == "RuleCard" else {"viewer": 4}))
    table.game = eth.new_game("shagratt", seed=1)
    table.play("start a1")
    assert synced(widget) == synced(getattr(eth, name)(table))


@pytest.mark.parametrize("name", [*LINKED, "Editor"])
def test_without_a_kernel_it_shows_something(game, name):
    data, _ = getattr(eth, name)(game)._repr_mimebundle_()
    assert data["text/html"]
    assert data["text/plain"].startswith(f"{name}(")


@pytest.mark.parametrize(
    ("name", "trait", "value", "cause"),
    [
        ("Board", "highlights", "z9", "nothing called 'z9'"),
        ("Board", "highlights", 5, "Name cards"),
        ("Board", "arrows", ["a1"], "two different names"),
        ("Board", "source", "dezanno", "is needed here"),
        ("Board", "viewer", 2, "`viewer`"),
        ("Timeline", "interval", 0, "`interval`"),
        ("Timeline", "node", 7, "no node 7"),
        ("LogView", "rule", "DEZ-33", "Did you mean 'DEZ-3'"),
        ("LogView", "player", 0, "`player`"),
        ("ScoreSheet", "player", 2, "`player`"),
        ("RuleCard", "rule", "DEZ-33", "Did you mean 'DEZ-3'"),
    ],
)
def test_a_bad_trait_names_its_cause_and_changes_nothing(table, name, trait, value, cause):
    widget = getattr(eth, name)(table)
    before = synced(widget), getattr(widget, trait)
    with pytest.raises(eth.EthyriaError, match=cause):
        setattr(widget, trait, value)
    assert (synced(widget), getattr(widget, trait)) == before


@pytest.mark.parametrize("name", [*LINKED, "Editor"])
def test_a_bad_source_is_refused(name):
    with pytest.raises(eth.EthyriaError, match="is needed here, not 5"):
        getattr(eth, name)(5)


@pytest.mark.parametrize("name", LINKED)
def test_it_says_when_a_newer_table_has_taken_the_autosave(game, name, tmp_path):
    widget = getattr(eth, name)(eth.Table(game, autosave=tmp_path / "game.json"))
    assert "Cut off" not in synced(widget)
    eth.Table(game, autosave=tmp_path / "game.json")
    assert "Cut off" in synced(widget)
