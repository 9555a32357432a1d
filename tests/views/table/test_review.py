"""The Review screen of a finished game."""

import pytest

import ethyria_nb as eth
from tests.study.analysis.test_chances import played_out
from tests.toy import registered
from tests.views.page import Shown, act, lit, saved


def offered(table, do):
    return [each.get("data-value") for each in Shown(table).having("data-do") if each["data-do"] == do]


@pytest.fixture(scope="module")
def lost():
    game = played_out("dezanno", 2)
    return game, eth.review(game, progress=False)


@pytest.fixture
def table(lost):
    table = eth.Table(lost[0])
    act(table, "review", 1)
    return table


def test_the_graph_has_a_point_for_each_decision_and_the_verdict(lost, table):
    _, review = lost
    assert {str(place) for place in review.index} == set(offered(table, "review-point"))
    assert all(sentence in Shown(table).text for sentence in review.verdict.splitlines())


def test_it_shows_progress(lost):
    table = eth.Table(lost[0])
    covers = []
    table._presenter.on_repaint.append(lambda: covers.append(table._presenter.screen().regions["cover"]))
    act(table, "review", 1)
    assert len({cover for cover in covers if "<progress" in cover}) > 5
    assert "<progress" not in covers[-1]


def test_a_point_leads_to_the_better_line_and_a_puzzle(lost, table):
    game, review = lost
    place = review["decision"].idxmin()
    row = review.loc[place]
    act(table, "review-point", place)
    assert "The better line" in Shown(table).text
    assert lit(table)
    act(table, "review-retry", place)
    assert not lit(table)
    act(table, "move", row["move"])
    assert "Try again" in Shown(table).text
    act(table, "move", row["better"])
    assert "Right:" in Shown(table).text
    assert (table.game, len(table.tree())) == (game, game.step + 1)
    act(table, "review-play")
    assert table.game == game.at(row["step"] - 1).play(row["better"])


def test_it_closes_when_asked_or_when_the_game_changes(table):
    act(table, "review-close")
    assert offered(table, "review") == ["1"]
    act(table, "review", 1)
    table.undo()
    assert not offered(table, "review-close")
    act(table, "review", 1)
    assert not offered(table, "review-close")


def test_a_review_keeps_to_the_secrets_of_whoever_may_look():
    with registered():
        game = played_out("toy", 1)
        own = eth.Table(game, viewer=1)
        assert offered(own, "review") == ["1"]
        act(own, "review", 2)
        assert not offered(own, "review-close")

        shared = eth.Table(game)
        assert offered(shared, "review") == ["1", "2"]
        act(shared, "review", 2)
        assert offered(shared, "review-point")
        assert "review-point" not in saved(shared)
        shared.viewer = 1
        assert not offered(shared, "review-close")


def test_a_hint_speaks_in_chances():
    table = eth.Table(eth.new_game("ethyria", seed=1, players=3))
    act(table, "hint")
    text = Shown(table).text
    assert "About " in text
    assert "±" not in text
    assert "not fitted for this number of players" in text
