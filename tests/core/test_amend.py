"""Replacing one step of a game, and playing the rest again."""

import pytest

import ethyria_nb as eth

OPENING = ("card P", "card M", "card O", "card E", "card G", "arrange PMOE")


def dezanno(*moves):
    return eth.new_game("dezanno", chance="manual").play(*moves)


def test_the_result_is_the_game_that_would_have_been_played():
    game = dezanno(*OPENING, "draw", "card F", "place a1")
    assert game.amend(5, "card H") == dezanno(*OPENING[:4], "card H", "arrange PMOE", "draw", "card F", "place a1")
    assert game.moves[4] == "card G"


def test_the_step_is_that_of_the_log():
    game = dezanno(*OPENING)
    step = game.log().query("move == 'card G'")["step"].item()
    assert game.amend(step, "card H").moves == (*OPENING[:4], "card H", "arrange PMOE")


def test_a_seeded_game_keeps_its_deal():
    start = eth.new_game("dezanno", seed=5)
    assert start.play("arrange PMOE", "draw").amend(1, "arrange MPOE") == start.play("arrange MPOE", "draw")


def test_it_stops_at_a_move_that_is_no_longer_legal_and_says_which_and_why():
    with pytest.raises(eth.IllegalMove, match=r"step 6 \(arrange PMOE\)") as stop:
        dezanno(*OPENING, "draw").amend(1, "card F")
    assert stop.value.rule == "E-SETUP-2"
    assert stop.value.game == dezanno("card F", *OPENING[1:5])


def test_a_card_is_not_handed_to_another_kind_of_question():
    game = dezanno(*OPENING, "draw", "card F")
    with pytest.raises(eth.IllegalMove, match="шаг 8"):
        game.amend(7, "take a1", lang="ru")


@pytest.mark.parametrize(
    ("step", "move"), [(0, "card F"), (7, "card F"), ("one", "card F"), (1, "drwa"), (2, "card P")]
)
def test_a_bad_step_or_move_is_refused(step, move):
    with pytest.raises(eth.EthyriaError) as refusal:
        dezanno(*OPENING).amend(step, move)
    assert refusal.value.game is None


def test_the_reason_tells_no_secret_move():
    game = eth.new_game("paladins", players=2, chance="manual")
    while not game.legal_moves()[0].startswith("paladin"):
        game = game.play(game.legal_moves()[0])
    first = game.moves[-3].args[0]
    game = game.play(f"paladin {first}")
    with pytest.raises(eth.IllegalMove, match=r"paladin \?") as stop:
        game.amend(game.step - 3, game.undo(2).legal_moves()[-1])
    assert first not in str(stop.value).lower()


def test_a_table_keeps_the_old_line_and_its_notes(tmp_path):
    table = eth.Table(dezanno(*OPENING), tmp_path / "game.json")
    table.note("A good start")
    old = table.node
    table.amend(5, "card H")
    again = eth.Table.load(tmp_path / "game.json")
    assert again.game == table.game == dezanno(*OPENING[:4], "card H", "arrange PMOE")
    assert list(again.tree()["move"].dropna())[4:] == ["card H", "arrange PMOE", "card G", "arrange PMOE"]
    assert list(again.tree()["note"]).count("A good start") == 2
    table.goto(old)
    assert table.game == dezanno(*OPENING)


def test_a_table_that_has_to_stop_goes_there_and_leaves_the_old_line_the_main_one():
    table = eth.Table(dezanno(*OPENING))
    with pytest.raises(eth.IllegalMove, match="step 6"):
        table.amend(1, "card F")
    assert table.game == dezanno("card F", *OPENING[1:5])
    assert tuple(table.tree()["move"].dropna())[:6] == OPENING


def test_moves_that_were_taken_back_follow_as_far_as_they_can():
    table = eth.Table(dezanno(*OPENING))
    table.goto(2)
    table.amend(1, "card F")
    assert table.game.moves == ("card F", "card M")
    table.redo(3)
    assert table.game == dezanno("card F", *OPENING[1:5])
