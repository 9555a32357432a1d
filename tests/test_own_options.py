"""A third game takes options of its own, and all of the kit carries them."""

import pickle

import pytest

import ethyria_nb as eth
from tests.toy import Toy, registered


class Handicapped(Toy):
    """Player 2 starts with `head_start` points."""

    option_names = ("head_start",)

    @classmethod
    def read_options(cls, players, given):
        return {"head_start": eth.Setup(given).number("head_start", 0, 0, 9)}

    def plain_options(self, *, defaults):
        return dict(self.options) if defaults or self.options["head_start"] else {}

    def tally(self, state, player, tally):
        super().tally(state, player, tally)
        if player == 2 and self.options["head_start"]:
            tally.add("tricks", self.options["head_start"], "TOY-3", "trick", card="A")


@pytest.fixture(autouse=True)
def handicapped(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with registered(Handicapped):
        yield


@pytest.fixture
def game():
    return eth.new_game("toy", seed=1, setup={"hands": ["AC", "BD"]}, head_start=5)


def test_an_option_reaches_the_rules(game):
    assert (game.score(2), eth.new_game("toy").score(2)) == (5, 0)


@pytest.mark.parametrize(
    ("variant", "options", "cause"),
    [
        ("toy", {"head_start": 50}, "from 0 to 9"),
        ("toy", {"head_strat": 1}, "Did you mean 'head_start'"),
        ("toy", {"sed": None}, "Did you mean 'seed'"),
        ("dezanno", {"head_start": 1}, "'dezanno' takes no 'head_start'"),
    ],
)
def test_a_wrong_option_is_named(variant, options, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        eth.new_game(variant, **options)


def test_a_record_a_pickle_and_generated_code_keep_it(game):
    game.save("game.json")
    exec(eth.Table(game).code(), names := {})
    assert eth.load("game.json") == pickle.loads(pickle.dumps(game)) == names["game"] == game


def test_an_autosave_with_another_value_is_not_resumed():
    eth.Table(eth.new_game("toy", seed=1, head_start=5), autosave="game.json")
    with pytest.raises(eth.EthyriaError, match="head_start"):
        eth.Table(eth.new_game("toy", seed=1), autosave="game.json")


def test_a_clarification_keeps_it(game):
    eth.Clarification(game, "Who leads?", "Player 2.", holds={"p2.score": 5}).save("lead.toml")
    assert eth.Clarification("lead.toml").holds


def test_a_lesson_keeps_it(game):
    eth.Table(game.play("bid A")).to_lesson("lesson.toml")
    assert eth.Lesson("lesson.toml", progress=None).game.score(2) == 5


def test_simulations_take_it():
    quiet = {"bot": "random", "jobs": 1, "progress": False, "head_start": 5}
    rows = eth.simulate("toy", 2, **quiet)
    assert rows.groupby("player")["won"].sum().tolist() == [0, 2]
    assert eth.replay(rows.iloc[0]).score(2) >= 5
    assert eth.weigh("toy", "tie", 2, **quiet)["won"].tolist() == [0, 0]
