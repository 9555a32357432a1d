"""House rules change a scenario's numbers, and all of the kit carries them."""

import json
import pickle
from pathlib import Path
from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS
from ethyria_nb.ethyria.scenarios.shagratt.bargains import WELL_FORMED_BRIBES, bribes
from ethyria_nb.ethyria.scenarios.shagratt.pieces import SETS
from ethyria_nb.ethyria.solo.tokens import GEMS, ordered
from ethyria_nb.study.starting_position import read_starting_position, write_starting_position
from ethyria_nb.views.base.presenters.action import Action
from ethyria_nb.views.home.presenters.home import HomePresenter
from ethyria_nb.views.table.presenters.table import TablePresenter

SAMPLE = Path(__file__).parent / "data" / "faq" / "v2-house-rules.toml"
NUMBERS = [(game, name, number) for game, variant in VARIANTS.items() for name, number in variant._numbers.items()]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def shown(presenter):
    return "".join(presenter.screen().regions.values())


def test_dezanno_ends_at_its_goal():
    setup = {"kingdom": "????/?EF?/?PG?/????", "deck": "HMOH", "discard": "F"}
    game = eth.new_game("dezanno", seed=1, setup=setup, fortification_goal=2).play("take a2")
    assert game.over
    assert "2 of the 2 needed" in repr(game)
    assert "fortification has reached 2" in game.log()["text"].iloc[-1].lower()
    assert "2 / 2" in game.to_svg()


def test_pudugruen_shows_its_goal():
    assert "0 / 20" in eth.new_game("pudugruen", seed=1, gems_goal=20).to_svg()


def test_shagratt_starts_with_its_companions():
    assert eth.new_game("shagratt", companions=6).facts()["companions"] == 6
    with pytest.raises(eth.EthyriaError, match="companions"):
        eth.new_game("shagratt", companions=2, setup={"companions": 3})


@pytest.mark.parametrize(("corner", "price"), [("?", 2), ("X", 4)])
def test_a_dragon_asks_the_house_price(corner, price):
    setup = {"kingdom": f"{corner}????/??X??/??G??/?????/?????", "held": ["gem-1", "gem-2", "gem-4"]}
    setup["tokens"] = {"c4": "palantir"}
    game = eth.new_game("shagratt", seed=1, setup=setup, bribe=2, second_bribe=4).play("go north dwarf")
    assert f"bribe {price}" in game.legal_moves()
    assert f"worth {price}" in game.explain("bribe 1")


@pytest.mark.parametrize("price", range(1, 9))
def test_every_bribe_at_every_price_can_be_written(price):
    assert set(bribes(ordered(GEMS * SETS), price)) <= set(WELL_FORMED_BRIBES)


@pytest.mark.parametrize(("variant", "name", "number"), NUMBERS)
def test_a_number_is_bounded_and_the_printed_one_changes_nothing(variant, name, number):
    for value in number.low - 1, number.high + 1, "3", True, 2.5:
        with pytest.raises(eth.EthyriaError, match=name):
            eth.new_game(variant, **{name: value})
    game = eth.new_game(variant, seed=1, **{name: number.printed})
    assert game == eth.new_game(variant, seed=1) != eth.new_game(variant, seed=1, **{name: number.low})
    game.save("game.json")
    assert "options" not in json.loads(Path("game.json").read_text())


@pytest.mark.parametrize("end", ["low", "high"])
@pytest.mark.parametrize(("variant", "name", "number"), NUMBERS)
def test_a_game_at_either_bound_is_played_drawn_and_kept(variant, name, number, end):
    rows = eth.simulate(variant, 1, bot="greedy", jobs=1, progress=False, **{name: getattr(number, end)})
    game = eth.replay(rows.iloc[0])
    assert game.at(0) == eth.new_game(variant, seed=0, **{name: getattr(number, end)})
    game.at(Random(0).randrange(game.step)).to_svg()
    game.to_svg(lang="ru")
    game.save("game.json")
    assert eth.load("game.json") == game == pickle.loads(pickle.dumps(game))
    assert read_starting_position(write_starting_position(game), None) == game


def test_a_table_shows_house_rules_in_words_and_keeps_them():
    table = TablePresenter(eth.new_game("dezanno", seed=1, rulings=SAMPLE))
    table.again()
    table.adopt_reading("last-card", "played")
    assert "Fortification to reach: 12, in place of 15." in shown(table)
    assert "Only the card that started the pile can be taken." in shown(table)
    assert "fortification_goal=12" in table.code()


def test_an_argument_beats_the_file():
    assert eth.new_game("shagratt", rulings=SAMPLE).facts()["companions"] == 5
    assert eth.new_game("shagratt", rulings=SAMPLE, companions=3).facts()["companions"] == 3


def test_readings_and_numbers_join_in_the_file():
    eth.save_house_rules("club.toml", {"own-discard": "forbidden"})
    assert "version = 1" in Path("club.toml").read_text()
    eth.save_house_rules("club.toml", {}, numbers={"companions": 4})
    eth.save_house_rules("club.toml", {"griffin": "once"})
    assert "version = 2" in Path("club.toml").read_text()
    for numbers, cause in ({"companions": 7}, "1 to 6"), ({"compnions": 2}, "'companions'"), ([4], "numbers"):
        with pytest.raises(eth.EthyriaError, match=cause):
            eth.save_house_rules("club.toml", {}, numbers=numbers)
    assert eth.new_game("shagratt", rulings="club.toml").facts()["companions"] == 4


def test_homes_form_starts_from_the_folders_house_rules():
    eth.save_house_rules("house-rules.toml", {"griffin": "once"}, numbers={"companions": 5})
    home = HomePresenter()
    home.handle(Action("choose", "shagratt"))
    assert "house-rules.toml" in shown(home)
    home.handle(Action("number-bribe", "2"))
    home.handle(Action("start"))
    assert home.table.game.rulings["griffin"] == "once"
    assert home.table.model.variant.options == {"companions": 5, "bribe": 2}


def test_homes_form_names_a_damaged_file():
    Path("house-rules.toml").write_text("[numbers]\ncompanions = 70\n")
    home = HomePresenter()
    home.handle(Action("choose", "shagratt"))
    assert "not used" in shown(home)
    assert "house-rules.toml" in shown(home)
    assert "1 to 6" in shown(home)


def test_a_lesson_and_a_clarification_keep_a_number():
    game = eth.new_game("dezanno", seed=5, fortification_goal=12).play("arrange PMOE", "take a1")
    eth.Table(game).to_lesson("lesson.toml")
    assert eth.Lesson("lesson.toml", progress=None).game.at(0) == game.at(0)
    eth.Clarification(game, "Why?", "Because.", legal="draw").save("case.toml")
    assert eth.Clarification("case.toml").game == game
