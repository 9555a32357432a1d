import pytest

import ethyria_nb as eth
from tests.views.page import Shown


def test_the_readings_part_at_the_move_that_one_refuses(game):
    comparison = eth.compare(game.play("take a3", "draw"), "own-discard")
    rows = comparison.to_frame()
    assert (comparison.differs, comparison.step) == (True, 2)
    assert rows[["reading", "move", "legal", "rule"]].values.tolist() == [
        ["allowed", "take a3", True, "SOLO-3"],
        ["forbidden", "take a3", False, "SOLO-3"],
    ]
    assert {reading: played.step for reading, played in comparison.games.items()} == {"allowed": 3, "forbidden": 1}
    shown = Shown(comparison._repr_html_())
    assert "“take a3” is refused" in shown.text
    assert shown.having("src")


def test_other_choices_in_the_last_position_count(game):
    comparison = eth.compare(game, "own-discard", lang="ru")
    assert comparison.step == 1
    assert ["теперь можно take" in text for text in comparison.to_frame()["text"]] == [True, False]


@pytest.mark.parametrize(("ruling", "ending"), [("last-card", "to this game."), ("own-discard", "different moves.")])
def test_it_says_when_the_ruling_makes_no_difference(game, ruling, ending):
    comparison = eth.compare(game.play("draw"), ruling)
    assert (comparison.differs, comparison.step) == (False, None)
    assert "makes no difference" in repr(comparison)
    assert Shown(comparison._repr_html_()).text.endswith(ending)
    assert comparison.to_frame()["step"].isna().all()


def test_three_readings():
    setup = {"kingdom": "D???/????/?D??/????", "legends": [], "discard": "P", "gems": {"b2": ["gem-4"]}}
    comparison = eth.compare(eth.new_game("pudugruen", seed=1, setup=setup).play("take b2"), "laden-dwarf")
    assert comparison.to_frame()[["reading", "legal", "score"]].values.tolist() == [
        ["lost", True, 0],
        ["locked", False, 4],
        ["banked", True, 4],
    ]
    assert len(Shown(comparison._repr_html_()).having("src")) == 2


def test_it_shows_the_same_whatever_the_hidden_cards_are(game):
    def shown(kingdom, deck, **options):
        setup = {"kingdom": kingdom, "discard": "D", "deck": deck, "legends": ["two-humans"]}
        played = eth.new_game("dezanno", seed=1, setup=setup).play("take a3", "take a3")
        comparison = eth.compare(played, "own-discard", **options)
        return comparison._repr_html_(), repr(comparison), comparison.to_frame().to_csv()

    one, other = ("g???/EOF?/?PM?/????", "MH"), ("h???/EOF?/?PM?/????", "GM")
    assert shown(*one) == shown(*other)
    assert shown(*one, reveal=True) != shown(*other, reveal=True)


def test_a_secret_move_is_masked(secret):
    name = str(secret.moves[-1]).split()[1]
    assert name not in eth.compare(secret, "maugris-debt").to_frame().to_csv().lower()
    assert "chooses" in eth.compare(secret, "maugris-debt").to_frame().to_csv().lower()


def test_a_wrong_ruling_is_named(game):
    with pytest.raises(eth.EthyriaError, match="Did you mean 'own-discard'"):
        eth.compare(game, "own-discrd")
    with pytest.raises(eth.EthyriaError, match="opponent-orders"):
        eth.weigh("paladins", "own-discard")


def weigh(ruling, **options):
    return eth.weigh("dezanno", ruling, 4, **{"bot": "random", "seed": 3, "jobs": 1, "progress": False} | options)


def test_weigh_plays_the_seeds_that_simulate_does():
    weights, options = weigh("own-discard"), {"bot": "random", "seed": 3, "jobs": 1, "progress": False}
    scores = {
        reading: eth.simulate("dezanno", 4, rulings={"own-discard": reading}, **options)["score"].mean()
        for reading in ("allowed", "forbidden")
    }
    assert weights["score"].to_dict() == scores
    assert weights["score_change"].tolist() == [0, scores["forbidden"] - scores["allowed"]]
    assert weights["comes_up"].tolist() == [1, 1]  # every turn of Dezanno ends with a discard of one's own
    assert (weights["score_low"] <= weights["score"]).all()
    assert (weights["score"] <= weights["score_high"]).all()


def test_weigh_is_the_same_for_any_jobs():
    assert weigh("own-discard", jobs=2).equals(weigh("own-discard"))


def test_a_point_that_never_comes_up_weighs_nothing():
    weights = eth.weigh("pudugruen", "epilogue", 2, bot="random", jobs=1, progress=False)  # it takes 30 in gems
    assert weights[["comes_up", "won_change", "score_change"]].values.tolist() == [[0, 0, 0]] * 2


def test_the_reading_in_force_comes_first():
    assert weigh("own-discard", rulings={"own-discard": "forbidden"}).index.tolist() == ["forbidden", "allowed"]


def test_a_bot_that_never_finishes_is_reported():
    with pytest.raises(eth.EthyriaError, match="ZeroDivisionError"):
        weigh("own-discard", bot=lambda view, rng: 1 / 0)
