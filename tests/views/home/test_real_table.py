"""The front door's tab for a game on a real table."""

import pytest

import ethyria_nb as eth
from tests.views.home.test_home import OURS, click, offered
from tests.views.page import Shown


@pytest.fixture
def home(tmp_path):
    home = eth.Home(tmp_path / "club")
    click(home, "tab real")
    return home


def test_every_game_can_be_laid_out_and_entered(home):
    assert offered(home, "editor") == offered(home, "own-box") == OURS


@pytest.mark.parametrize("name", OURS)
def test_a_game_from_the_own_box_is_dealt_by_hand_and_saved(home, tmp_path, name):
    click(home, f"own-box {name}", "start")
    assert (home.table.game.variant, home.table.game.seed) == (name, None)
    assert list(eth.games(tmp_path / "club")["variant"].unique()) == [name]


def test_a_score_pad_keeps_its_figures_while_one_is_away(home):
    click(home, "score-pad city-of-crowns 1", "strength 12", "edit", "lang ru", "score-pad city-of-crowns 1")
    assert "Игрок 1: 20" in Shown(home).text  # P-SCORE-3


@pytest.mark.parametrize("name", OURS)
def test_the_editor_opens_and_leads_back(home, name):
    click(home, f"editor {name}")
    assert home._screen["data"]["home"] == "guest"
    click(home, "edit")
    assert home._screen["data"]["home"] == "real"


@pytest.mark.parametrize("name", OURS)
def test_a_game_from_a_position_is_saved_and_has_a_way_back(home, tmp_path, name):
    click(home, f"editor {name}", "ask", "ask", "start", "edit", "resume-game", "edit", "start-box", "edit", "edit")
    assert home._screen["data"]["home"] == "real"
    saved = eth.games(tmp_path / "club").drop_duplicates("file")
    assert list(saved["variant"]) == [name, name]


def test_a_position_follows_the_house_rules(home, tmp_path):
    (tmp_path / "club").mkdir()
    eth.save_house_rules(tmp_path / "club" / "house-rules.toml", {}, numbers={"companions": 5})
    click(home, "editor shagratt")
    assert [field["max"] for field in Shown(home).having("max")] == ["5"]


def test_a_game_against_the_opponent_is_found_again(home, tmp_path):
    click(home, "opponent paladins hard", "input order-attack", "edit", "opponent city-of-crowns easy")
    again = eth.Home(tmp_path / "club")
    click(again, "tab real", "more-opponents")
    newer, older = offered(again, "resume-opponent")
    assert newer.startswith("opponent-city-of-crowns-")
    click(again, f"resume-opponent {older}")
    assert "Paladins, hard" in Shown(again).text
    assert "tavern 0" in offered(again, "input")


def test_the_opponent_plays_by_the_folders_house_rules(tmp_path):
    (tmp_path / "house-rules.toml").write_text('[rulings]\nopponent-orders = "any-order"\n')
    click(eth.Home(tmp_path), "tab real", "opponent paladins easy")
    assert 'opponent-orders = "any-order"' in next(tmp_path.glob("opponent-*")).read_text()


def test_a_damaged_game_against_the_opponent_is_named(tmp_path):
    (tmp_path / "opponent-paladins.toml").write_text("inputs = [")
    home = eth.Home(tmp_path)
    click(home, "tab real")
    assert "Cannot open opponent-paladins.toml" in Shown(home).text


def test_the_other_tabs_pass_over_a_game_against_the_opponent(home):
    click(home, "opponent paladins easy", "edit")
    for tab in ("ask", "learn", "games"):
        click(home, f"tab {tab}")
        assert ".toml" not in Shown(home).text
