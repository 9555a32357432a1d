"""The front door, and the list of saved games."""

import shutil

import pytest

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS
from ethyria_nb.views.base.presenters.covers import cover_entry, line_of
from tests.helpers import DATA
from tests.views.page import Shown, act, saved

OURS = list(VARIANTS)


@pytest.fixture
def home(tmp_path):
    return eth.Home(tmp_path / "club")


def click(home, *actions):
    for action in actions:
        act(home, *action.split(" ", 1))
        assert not home._screen["alert"]


def offered(home, do):
    return [each["data-value"] for each in Shown(home).having("data-do") if each["data-do"] == do]


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("name", OURS)
def test_each_game_has_a_cover_and_starts(home, name, lang):
    variant = VARIANTS[name]
    assert line_of(variant, lang)
    assert [emblem in variant._icons for emblem in cover_entry(variant)["emblems"]] == [True] * 3
    click(home, f"lang {lang}", f"choose {name}", "start")
    assert (home.table.game.variant, home._screen["lang"]) == (name, lang)


def test_a_third_game_gets_a_plain_cover(home, toy):
    click(home, "tab play")
    assert "toy" in offered(home, "choose")
    click(home, "choose toy", "start")
    assert home.table.game.variant == "toy"


def test_the_choices_reach_the_game(home):
    assert home.table is None
    click(home, "choose ethyria", "players 3", "name-1 <i>Anna", "bot-3 greedy", "seed 7", "ruling-last-turn-claim yes")
    click(home, "start")
    assert home.table.game == eth.new_game("ethyria", seed=7, players=3, rulings={"last-turn-claim": "yes"})
    assert (home.table.bots, "<i>Anna" in Shown(home).text) == ({3: "greedy"}, True)
    click(home, "edit", "choose paladins", "players 1", "difficulty hard", "start")
    assert "difficulty='hard'" in home.table.code()


def test_a_mistake_is_named_and_loses_nothing(home, tmp_path):
    click(home, "choose ethyria", "name-1 Anna", "seed seven")
    act(home, "start")
    assert "not 'seven'" in Shown(home).text
    assert {"Anna", "seven"} <= set(Shown(home).values("value"))
    assert not list(tmp_path.rglob("*.json"))


def test_games_never_share_a_file_and_one_click_continues_the_last(home, tmp_path):
    click(home, "choose dezanno", "seed 5", "start", "move arrange PMOE", "again same", "edit")
    click(home, "choose dezanno", "seed 5", "start", "move arrange EOMP")
    assert sorted(eth.games(tmp_path / "club")["moves"]) == [0, 1, 1]
    rerun = eth.Home(tmp_path / "club")
    click(rerun, f"resume {offered(rerun, 'resume')[0]}", "move draw")
    assert rerun.table.log()["move"].tolist() == ["arrange EOMP", "draw"]
    assert "no longer saves" in Shown(home).text


def test_a_replay_steps_through_a_game_and_leaves_its_file_alone(tmp_path):
    file = tmp_path / "game.json"
    eth.Table(eth.new_game("ethyria", seed=1), file, bots={2: "random"}).play("arrange GOPS")
    before = file.read_bytes()
    home = eth.Home(tmp_path)
    click(home, "tab games", "replay game.json", "redo")
    assert "move 1 of 2" in Shown(home).text
    click(home, "last")
    assert (file.read_bytes(), Shown(home).having("data-move")) == (before, [])


def test_a_seated_players_secrets_are_not_in_its_state(home):
    click(home, "choose paladins", "seed 1", "start")
    while home.table.game.legal_moves()[0].verb != "paladin":
        home.table.play(home.table.game.legal_moves()[0])
    click(home, "seat 1")
    assert home.table.game.legal_moves()[0] not in saved(home)


def test_learn_opens_a_lesson_and_shows_the_progress(home, tmp_path):
    click(home, "tab learn", "lesson kingdom", "hint", "edit")
    assert offered(home, "lesson") == eth.lessons(progress=None)["name"].tolist()
    assert (tmp_path / "club" / "ethyria-progress.jsonl").exists()


def test_with_no_kernel_it_says_how_to_start(home):
    assert "Shift+Enter" in home._repr_mimebundle_()[0]["text/html"]


def test_a_file_is_no_folder():
    for open_folder in (eth.Home, eth.games):
        with pytest.raises(eth.EthyriaError, match=r"toy\.toml"):
            open_folder(DATA / "toy.toml")


def test_a_damaged_file_is_named_and_hides_no_other(tmp_path):
    for name in ("v1-degodass.json", "v2-named.json"):
        shutil.copy(DATA / "records" / name, tmp_path)
    (tmp_path / "cut.json").write_text('{"format": "ethy')
    (tmp_path / "settings.json").write_text("{}")
    with pytest.warns(UserWarning, match=r"cut\.json") as warned:
        rows = eth.games(tmp_path).sort_values(["file", "player"])
    assert len(warned) == 1
    assert rows["bot"].fillna("").tolist() == ["", "", "greedy", "expert:2", "hasty"]
    assert rows["won"].isna().tolist() == [False, True, True, True, True]
    home = eth.Home(tmp_path)
    click(home, "tab games")
    assert "cut.json" in Shown(home).text
    assert sorted(offered(home, "resume")) == ["v1-degodass.json", "v2-named.json"]
