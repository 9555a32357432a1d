"""A ruling's card."""

from dataclasses import replace

import pytest

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS, book
from ethyria_nb.study.clarifications import collection
from ethyria_nb.views.ask.presenters.occasion import Occasion
from ethyria_nb.views.ask.presenters.ruling import RulingPresenter
from ethyria_nb.views.base.presenters.action import Action
from ethyria_nb.views.reference.presenters.clarification import ClarificationPresenter
from ethyria_nb.views.table.presenters.table import TablePresenter

RULINGS = {each.ruling: each for each in collection.ours() if each.ruling}


def shown(card):
    return card.screen().regions["ruling"]


def columns(card):
    return shown(card).split("<section")[1:]


@pytest.fixture
def occasion(tmp_path):
    return Occasion.in_folder(tmp_path / "club")


@pytest.fixture
def table():
    return TablePresenter(eth.new_game("dezanno", seed=5).play("arrange PMOE", "take a1", "take a2"))


def at_table(ruling, occasion, table):
    return RulingPresenter(RULINGS[ruling], lambda: replace(occasion, game=table.game, adopt=table.adopt_reading))


@pytest.mark.parametrize("name", sorted({name for each in VARIANTS.values() for name in book(each).rulings}))
def test_every_ruling_has_a_column_with_a_close_up_for_each_reading(name, occasion):
    sides = columns(RulingPresenter(RULINGS[name], lambda: occasion, lang="ru"))
    assert len(sides) == len(book(VARIANTS[RULINGS[name].before.variant]).rulings[name].readings)
    assert ["data-in-force" in side for side in sides] == [True] + [False] * (len(sides) - 1)
    for side in sides:
        assert "eth-close-up" in side
        assert "eth-alert" not in side
    assert len({side[side.index("eth-close-ups") :].partition("</ol>")[0] for side in sides}) > 1


def test_each_side_tells_what_happens(occasion):
    allowed, forbidden = columns(RulingPresenter(RULINGS["own-discard"], lambda: occasion))
    assert "Lays a forest on a2" in allowed
    assert "Refused: " in forbidden


def test_one_click_changes_the_game_and_the_house_rules(occasion, table):
    card = at_table("own-discard", occasion, table)
    card.handle(Action("adopt", "forbidden"))
    assert table.game.rulings["own-discard"] == "forbidden"
    assert eth.new_game("dezanno", rulings=occasion.house_rules).rulings["own-discard"] == "forbidden"
    assert "Moves cut: 1" in shown(card)
    assert "In force in this game" in columns(card)[1]
    assert 'data-do="adopt"' not in columns(card)[1]


def test_another_games_ruling_is_only_saved(occasion, table):
    card = at_table("maugris-debt", occasion, table)
    card.handle(Action("adopt", "per-unit"))
    assert (card.message, table.model.shelf) == ("", [])
    assert "Your house rule" in columns(card)[1]


def test_a_damaged_file_is_named_and_kept_and_the_game_still_changes(occasion, table):
    occasion.house_rules.parent.mkdir()
    occasion.house_rules.write_text("[rulings")
    card = at_table("own-discard", occasion, table)
    assert "house-rules.toml" in shown(card)
    card.handle(Action("adopt", "forbidden"))
    assert "not saved" in card.message
    assert (occasion.house_rules.read_text(), table.game.rulings["own-discard"]) == ("[rulings", "forbidden")


def test_the_whole_table_is_a_click_away(occasion):
    card = RulingPresenter(RULINGS["digs"], lambda: occasion)
    card.handle(Action("whole-table", "repeat"))
    assert not columns(card)
    card.handle(Action("whole-table", ""))
    assert len(columns(card)) == 2


def test_the_widget_of_a_rulings_clarification_has_the_same_card(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    presenter = ClarificationPresenter(RULINGS["digs"])
    presenter.handle(Action("lang", "ru"))
    presenter.handle(Action("adopt", "repeat"))
    assert "трактовка записана" in presenter.screen().regions["card"]
    assert eth.new_game("pudugruen", rulings="house-rules.toml").rulings["digs"] == "repeat"
