import pytest
from matplotlib import pyplot
from matplotlib.figure import Figure

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS
from tests.helpers import wander


@pytest.fixture(autouse=True)
def no_window():
    pyplot.switch_backend("agg")
    yield
    pyplot.close("all")


@pytest.fixture
def game():
    setup = {"kingdom": "????/EOF?/?P??/????", "discard": "D", "deck": "MHG"}
    return eth.new_game("dezanno", seed=1, setup=setup).play("draw", "place a2")


def lines(axes):
    return {line.get_label(): list(line.get_ydata()) for line in axes.lines}


def test_a_plot_has_the_score_and_the_figures_at_each_step(game):
    drawn = lines(game.plot())
    assert drawn["score"] == drawn["fortification"] == [3, 3, 4]  # DEZ-3: a mountain comes beside the city
    assert (drawn["deck"], drawn["face_down"]) == ([3, 2, 2], [12, 12, 11])


def test_a_table_plots_up_to_its_cursor_on_the_axes_given(game):
    table, axes = eth.Table(game), Figure().subplots()
    table.undo()
    assert table.plot("deck", ax=axes, lang="ru") is axes
    assert (lines(axes), axes.get_xlabel(), pyplot.get_fignums()) == ({"deck": [3, 2]}, "шаг", [])


def test_each_player_has_a_score_and_the_figures_are_one_players():
    setup = {"kingdoms": ["????/?E??/????/????", "????/?HP?/????/????"], "discard": "F"}
    game = eth.new_game("ethyria", seed=1, setup=setup).play("take c3")
    assert lines(game.plot("score", "face_down")) == {"score_1": [0, 2], "score_2": [2, 2], "face_down": [15, 14]}
    assert lines(game.plot("face_down", player=2)) == lines(game.plot("face_down", viewer=2)) == {"face_down": [14, 14]}


@pytest.mark.parametrize("variant", list(VARIANTS))
def test_every_variant_plots_columns_of_its_log(variant):
    game = wander(eth.new_game(variant, seed=1), 6)
    drawn = lines(game.plot())
    assert set(drawn) <= set(game.log().columns)
    assert {len(values) for values in drawn.values()} == {game.step + 1}


@pytest.mark.parametrize(
    ("figure", "options", "cause"),
    [("citys", {}, "Did you mean 'cities'"), ("deck", {"player": 2}, "`player`"), ("deck", {"ax": 1}, "`ax`")],
)
def test_bad_input_names_its_cause_and_opens_no_figure(game, figure, options, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        game.plot(figure, **options)
    assert pyplot.get_fignums() == []
