"""Moves as people type them give the game that the clean form gives."""

import numpy as np
import pytest

import ethyria_nb as eth
from tests.helpers import DATA, wander
from tests.input.junk import VARIANTS

SETUP = {"kingdom": "????/EOF?/?P??/????", "discard": "D", "deck": "MHG"}
LINE = ("take c3", "draw", "place a1")


@pytest.fixture
def game():
    return eth.new_game("dezanno", seed=1, setup=SETUP)


def on_table(game, *moves):
    (table := eth.Table(game)).play(*moves)
    return table.game


both_ways = pytest.mark.parametrize("play", [eth.Game.play, on_table])


@both_ways
@pytest.mark.parametrize(
    "typed",
    [
        "TAKE C3\nDraw\nPLACE a1",
        "  take\xa0\xa0c3 \r\n\r\n\tdraw\u200b\r\nplace\u202fa1\r\n",
        "1. take c3 2. draw 3. place a1",
        "1) take c3\n2) draw\n3) place a1",
        "1.take c3, 2.draw, 3.place a1.",
        "0    take c3\n1       draw\n2   place a1",
        "- take c3\n- draw\n- place a1",
        "take c3, draw; place a1",
        "«take c3», «draw», «place a1»",
        "take с3, draw, рlасе а1",
        "Взять С3, взять из колоды, положить на А1",
        "берет с3\nтяну\nкладёт а1",
        "['take c3', 'draw', 'place a1']",
        ["take c3", "2. draw", "place A1"],
        np.array(LINE),
    ],
    ids=ascii,
)
def test_a_line_however_typed(game, play, typed):
    assert play(game, typed).moves == LINE


@both_ways
def test_a_column_of_the_log(game, play):
    assert play(game, game.play(*LINE).log()["move"]).moves == LINE


@both_ways
@pytest.mark.parametrize("typed", ["take в2", "ВЗЯТЬ В2"])
def test_a_letter_with_two_readings_offers_both(game, play, typed):
    with pytest.raises(eth.UnknownMove, match=r"take b2.*take c2") as caught:
        play(game, typed)
    assert caught.value.suggestions == ("take b2", "take c2")


@both_ways
@pytest.mark.parametrize("junk", [None, [None], np.array(3), {"draw": 1}, {"draw"}, b"draw"], ids=repr)
def test_what_is_no_move_is_not_passed_over(game, play, junk):
    with pytest.raises(eth.UnknownMove):
        play(game, junk)


def test_a_number_too_long_to_print(game):
    with pytest.raises(eth.UnknownMove):
        game.play(10**5000)


@pytest.mark.parametrize(
    "typed", ["ARRANGE pmoe", "arrange P M O E", "расставить РМОЕ", "расставить равнина, гора, портал, эльф"]
)
def test_an_arrangement(typed):
    assert eth.new_game("dezanno", seed=5).play(typed).moves == ("arrange PMOE",)


@pytest.mark.parametrize("typed", ["card f", "Card Forest", "карта лес", "выпала Леса"])
def test_naming_a_card(typed):
    assert eth.new_game("dezanno", chance="manual").play(typed).moves == ("card F",)


def test_paladins_in_russian():
    boards = [{"paladin": "", "workers": "labourer scout fighter"}, {"paladin": "", "passed": True}]
    game = eth.new_game("paladins", seed=1, players=2, setup={"round": 1, "boards": boards})
    assert game.play("Охотиться разведчик и разнорабочий").moves == ("hunt labourer scout",)
    draft = eth.new_game("paladins", seed=1, players=2).play("нанять 1", "НАНЯТЬ 2")
    assert draft.play("паладин Жирар").moves[-1] == "paladin girard"


@pytest.mark.parametrize("chance", ["seed", "manual"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_reads_its_own_moves_back(variant, chance):
    start = eth.new_game(variant, seed=3, chance=chance)
    moves = wander(start, 60).moves
    disguise = str.maketrans("ACEOP ", "АСЕОР\xa0")
    typed = "\r\n".join(f"{n}. {move.upper().translate(disguise)} " for n, move in enumerate(moves, 1))
    assert start.play(typed).moves == moves


@pytest.mark.parametrize("variant", VARIANTS[-2:])
@pytest.mark.parametrize("typed", ["paladin", "паладин", "paladin zzz", "paladin gerrier", "zzz", "pass", "top roland"])
def test_an_error_does_not_depend_on_the_hand(variant, typed):
    said, hands = set(), set()
    for seed in range(6):
        game = eth.new_game(variant, seed=seed, players=2)
        while game.legal_moves()[0].verb != "paladin":
            game = game.play(game.legal_moves()[0])
        with pytest.raises(eth.EthyriaError) as caught:
            game.play(typed)
        hands.add(game.legal_moves())
        said.add((str(caught.value).replace("2", "1"), getattr(caught.value, "suggestions", ())))
    assert len(hands) > 1
    assert len(said) == 1


@both_ways
def test_naming_a_secret_card_wrongly_does_not_tell_the_others(play):
    game, said = eth.new_game("paladins", players=2, chance="manual"), set()
    while "card roland" not in game.legal_moves():
        game = game.play(game.legal_moves()[0])
    for hand in (["card roland", "card ivon"], ["card samson", "card otton"]):
        with pytest.raises(eth.IllegalMove) as caught:
            play(game.play(hand), "card T01")
        said.add(str(caught.value))
    assert len(said) == 1


@pytest.fixture
def lesson():
    return eth.Lesson(DATA / "lessons" / "v1.toml", progress=None)


@pytest.mark.parametrize("typed", ["1. TAKE D1\r\n2. take\xa0а4", "взять г1, взять а4", ["take d1", "Take A4"]])
def test_a_lesson_takes_moves_however_typed(lesson, typed):
    lesson.goto(4)
    lesson.play(typed)
    assert lesson.solved


@pytest.mark.parametrize("typed", ["A2 B3 B4 C3", "а2, б3, б4, с3", ["a2", " b3", "B4", "с3"], "P1.a2;b3\xa0b4 c3"])
def test_a_lesson_takes_squares_however_typed(lesson, typed):
    lesson.answer(typed)
    assert lesson.solved


def test_an_ambiguous_answer_is_no_attempt(lesson):
    with pytest.raises(eth.EthyriaError, match=r"b3.*c3"):
        lesson.answer("a2 в3")
    lesson.goto(3)
    with pytest.raises(eth.UnknownMove, match=r"take b3.*take c3"):
        lesson.play("take в3")
    assert lesson.attempts().empty


def test_a_lesson_file_may_hold_moves_as_typed(home):
    text = (DATA / "lessons" / "v1.toml").read_text(encoding="utf-8")
    text = text.replace('["take d1", "take a4"]', '"1. Взять г1 2. take А4"').replace('"draw"', '"Тянуть"')
    (home / "typed.toml").write_text(text, encoding="utf-8")
    (lesson := eth.Lesson("typed.toml", progress=None)).goto(4)
    lesson.play("take d1", "take a4")
    assert lesson.solved


@pytest.mark.parametrize(
    "typed",
    [
        "P F M\nH e ?",
        "\n\n    P\tF\tM\r\n\r\n    H\te\t?\r\n",
        "Р F М / Н е ?",
        "\ufeffP\xa0F\xa0M\rHe?",
        "PFM\u2028He?",
    ],
    ids=ascii,
)
def test_a_grid_however_typed(typed):
    assert eth.Kingdom(typed) == eth.Kingdom("PFM/He?")


def test_a_position_however_typed(game):
    typed = {"kingdom": "\r\n ? ? ? ?\r\n Е О F ?\r\n\r\n ? Р ? ?\r\n ? ? ? ?", "discard": " d", "deck": "М Н\tG"}
    assert eth.new_game("dezanno", seed=1, setup=typed).position() == game.position()
