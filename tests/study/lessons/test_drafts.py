"""From a table to a lesson."""

import pytest

import ethyria_nb as eth
from ethyria_nb.core.output.picture import clicks
from tests.helpers import wander
from tests.study.samples import SETUP
from tests.views.page import Shown

GAMES = [(name, None) for name in ("ethyria", "dezanno", "degodass", "shagratt", "pudugruen")]
GAMES += [(name, players) for name in ("paladins", "city-of-crowns") for players in (1, 2)]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "draft.toml"


@pytest.mark.parametrize(("variant", "players"), GAMES)
@pytest.mark.parametrize("chance", [{"seed": 4}, {"chance": "manual"}], ids=["seeded", "manual"])
def test_a_draft_with_variations_opens_and_can_be_finished_by_clicks(path, variant, players, chance):
    game = wander(eth.new_game(variant, players=players, **chance), 45 if players else 15)
    table = eth.Table(game)
    for step in range(0, game.step, 3):
        for other in [move for move in game.at(step).legal_moves() if move != game.moves[step]][:1]:
            table.play(other, at=step)
            table.note("Not this.")
    table.goto(game.step)
    table.to_lesson(path)

    lesson = eth.Lesson(path, progress=None)
    assert any(step.mistakes for step in lesson._presenter.script.steps)
    for n, step in enumerate(lesson._presenter.script.steps, 1):
        lesson.goto(n)
        for mistake in step.mistakes:
            assert "Not this." in lesson.play(*mistake.moves)
        lesson.retry()
        for move in step.solution:
            assert move in clicks(lesson.game._visible(step.viewer))
            lesson.play(move)
    assert lesson.done
    assert lesson.game == game


def test_notes_become_the_texts_and_stay_as_they_were_typed(path):
    note = 'Эльф """ \\ <b>\n[[step]]\ntitle = "x"'
    table = eth.Table(eth.new_game("ethyria", seed=1, setup=SETUP))
    table.note(note)
    table.play("take b3")
    table.note("Now the other player.")
    table.play("take a1")
    table.note("The end.")
    table.play("draw")
    table.undo()
    table.to_lesson(path)
    lesson = eth.Lesson(path, progress=None)
    assert (lesson.steps, lesson._presenter.script.steps[0].text.said("en")) == (2, note)
    lesson.next()
    assert "Now the other player." in Shown(lesson).text
    assert lesson.play("take a1") == "Right. The end."


def test_a_draft_needs_a_move_and_never_overwrites(path):
    table = eth.Table(eth.new_game("ethyria", seed=1, setup=SETUP))
    with pytest.raises(eth.EthyriaError, match="Play a move first"):
        table.to_lesson(path)
    table.play("draw")
    path.write_text("mine")
    with pytest.raises(eth.EthyriaError, match="left as it is"):
        table.to_lesson(path)
    assert path.read_text() == "mine"
