"""What an earlier release wrote still gives the same game."""

import json
import pickle
import shutil

import pandas as pd
import pytest

import ethyria_nb as eth
from tests.helpers import DATA
from tests.toy import Toy, registered

DEGODASS = DATA / "records" / "v1-degodass.json"
OPPONENT = DATA / "records" / "v1-opponent.json"


def test_a_degodass_game_that_was_lost_with_six_legends_met_is_still_lost():
    game = eth.load(DEGODASS)
    assert (game.over, game.won, game.rulings["sixth-legend"]) == (True, False, "claimed")


def test_a_solo_game_from_before_the_ruling_on_orders_replays():
    assert eth.load(OPPONENT).facts()["p2.occupied"] == "recruit"


def test_rows_of_simulate_replay_to_their_results():
    for _, row in pd.read_csv(DATA / "v1-simulate.csv").iterrows():
        game = eth.replay(row)
        assert (game.over, game.step, game.score(1), 1 in game.winners) == (True, *row[["moves", "score", "won"]])


@pytest.mark.parametrize("sample", [DEGODASS, OPPONENT], ids=["a new ruling", "corrected provenance"])
def test_the_cell_that_began_an_autosave_resumes_it(sample, tmp_path):
    path = shutil.copy(sample, tmp_path)
    record = json.loads(sample.read_text(encoding="utf-8"))
    for _ in range(2):
        game = eth.new_game(record["variant"], seed=record["seed"], setup=record["setup"])
        assert eth.Table(game, autosave=path).game == eth.load(sample)


class Corrected(Toy):
    """From version 2 of its rules, a game also gives each player a point."""

    rules_version = 2

    def tally(self, state, player, tally):
        super().tally(state, player, tally)
        if self.rules_version >= 2:
            tally.add("tricks", 1, "TOY-3", "trick", card="A")


def toy_game():
    return eth.new_game("toy", seed=1, setup={"hands": ["AC", "BD"]}).play("bid A", "bid B")


def test_a_correction_leaves_what_was_stored_before_it_as_it_was(tmp_path):
    record, question = tmp_path / "old.json", tmp_path / "old.toml"
    with registered():
        toy_game().save(record)
        eth.Clarification(toy_game(), "Who leads?", "Player 1.", holds={"p2.score": 0}).save(question)
        row = eth.simulate("toy", 1, bot="random", jobs=1, progress=False).iloc[0]
    with registered(Corrected):
        assert (toy_game().score(1), eth.load(record).score(1)) == (2, 1)
        assert pickle.loads(pickle.dumps(eth.load(record))).score(1) == 1
        assert eth.Clarification(question).holds
        assert eth.replay(row).score(1) == row["score"]

        eth.load(record).save(record)
        assert eth.load(record).score(1) == 1
        with pytest.raises(eth.EthyriaError, match="version 1 of the rules"):
            eth.Table.load(record).code()


def test_what_is_stored_after_a_correction_follows_it_and_needs_it(tmp_path):
    with registered(Corrected):
        toy_game().save(record := tmp_path / "new.json")
        row = eth.simulate("toy", 1, bot="random", jobs=1, progress=False).iloc[0]
        assert (eth.load(record).score(1), eth.replay(row).score(1)) == (2, row["score"])
    with registered(), pytest.raises(eth.EthyriaError, match="rules_version"):
        eth.load(record)
