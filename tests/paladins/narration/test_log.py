"""What the log says, above all of the solo opponent, and how the registry marks our own readings."""

from random import Random

import pytest

import ethyria_nb as eth
from tests.paladins.boards import WAIT, act, board, happened, playing, ready, solo, told
from tests.paladins.players import eager, play_out

FIGURES = ["round", "silver", "provisions", "workers", "strength", "faith", "influence", "suspicion", "debts"]
OUR_READINGS = """
    P-GEN-7 P-SET-5 P-SET-6 P-ROUND-6 P-ROUND-13 P-WORK-8 P-WORK-9 P-DEV-4 P-DEV-5 P-REC-2 P-PRAY-1 P-PRAY-3 P-ABS-1
    P-REW-5 P-REW-6 P-INQ-1 P-INQ-4 P-PASS-3 P-PASS-4 P-SCORE-5 P-AI-2 P-AI-4 P-AI-15 P-AI-19 P-AI-21 P-AI-27 P-AI-29
    P-AI-34 P-AI-35 P-AI-38 P-AI-39
"""
"""The rules with a point that no source decides."""


def test_the_row_says_which_scheme_failed_why_and_what_it_did_instead():
    game = solo("garrison", townsfolk="T15").play(WAIT)
    assert told(game).split("; ")[2:] == [
        "the opponent draws the Garrison Scheme",
        "cannot take Garrison: it needs 1 Strength and has 0 (P-AI-27)",
        "falls back on the first that it can take of Recruit, Pray, Trade, Conspire and Rest (P-AI-18)",
        "takes Recruit with 1 worker (P-AI-22)",
        "discards Defender",
    ]


@pytest.mark.parametrize(
    ("scheme", "opponent", "table", "why"),
    [
        ("convert", {"workers": 2}, {}, "Convert: it needs 3 workers and has only 2 (P-AI-17)"),
        ("convert", {"placed": {"convert": 3}}, {}, "Convert: that action is occupied (P-AI-17)"),
        ("convert", {"converted": 7}, {}, "Convert: it has done so 7 times already (P-AI-31)"),
        ("convert", {}, {"outsiders": "- - - - - -"}, "Convert: nothing is left to take (P-AI-31)"),
        ("fortify", {}, {"walls_deck": ""}, "Fortify: no Wall is left (P-AI-29)"),
        ("absolve", {"jars": 1}, {}, "Absolve: it needs 2 Influence and has 0 (P-AI-28)"),
        ("order", {}, {"orders": "order-attack"}, "Attack: it needs 1 Strength and has 0 (P-AI-30)"),
        ("favour", {}, {"round": 3, "on_favours": "scout"}, "King's Favour: no face-up Favour is vacant (P-AI-33)"),
    ],
)
def test_each_reason_for_falling_back_is_given_with_its_rule(scheme, opponent, table, why):
    assert f"cannot take {why}; falls back" in told(solo(scheme, opponent, **table).play(WAIT))


@pytest.mark.parametrize(
    ("scheme", "table", "deed"),
    [
        (
            "commission",
            {"monks": "1a"},
            "takes Commission with 3 workers (P-AI-27); sends a Monk to spot b of region 1",
        ),
        ("convert", {"outsiders": "O03"}, "takes Convert with 3 workers (P-AI-31); converts Assassin"),
        (
            "favour",
            {"round": 3, "favours": "F08"},
            "vacant Favour from there is 1 (P-AI-33); places a worker on Favour 1",
        ),
    ],
)
def test_the_row_says_what_the_opponent_took_from_the_table(scheme, table, deed):
    assert told(solo(scheme, **table).play(WAIT)).endswith(deed)


def test_the_events_give_every_fallback_that_it_tried():
    game = solo("garrison", {"placed": {"recruit": 1, "pray": 1}}).play(WAIT)
    events = game.events().query("player == 2")
    assert list(events["rule"]) == ["P-AI-16", "P-AI-27", "P-AI-18", "P-AI-19", "P-AI-19", "P-AI-24", "P-AI-24"]
    assert "the opponent cannot take Pray: that action is occupied" in list(events["text"])
    assert set(events["step"]) == {1}


def test_the_opponent_explains_itself_in_russian():
    text = told(solo("garrison", lang="ru").play(WAIT))
    assert "игрок-бот открывает интригу «Гарнизон»" in text
    assert "нужно не меньше 1 силы, а у него 0 (P-AI-27)" in text


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_opponent_has_events_and_a_score_but_never_a_row(lang):
    game = play_out(eth.new_game("paladins", players=1, seed=2, lang=lang), eager, Random(2))
    log, events = game.log(), game.events()
    assert {game.at(step).player for step in range(game.step)} == set(log["player"]) == {1}
    assert set(events["player"].dropna()) == {1, 2}
    assert set(events["rule"]) <= set(eth.rules("paladins")["id"])
    assert log["score_2"].iloc[-1] == game.score(2) == game.breakdown(2)["points"].sum()
    assert not any("{" in text for text in [*log["text"], *events["text"]])


def test_the_logs_figures_are_the_movers_after_the_move():
    rival = board("scout merchant cleric", silver=7, provisions=2, strength=4, faith=5, influence=6, debts=2)
    log = playing("scout", round=3, rivals=[rival], suspicion_deck="tax-1").play("conspire scout", "hunt scout").log()
    assert log[FIGURES].to_numpy().tolist() == [[3, 4, 1, 1, 0, 0, 0, 1, 0], [3, 7, 3, 2, 4, 5, 6, 0, 2]]


def test_an_empty_log_has_the_same_columns_and_types():
    game = playing("scout")
    assert game.log().dtypes.equals(game.play("hunt scout").log().dtypes)
    assert set(game.log()[FIGURES].dtypes.astype(str)) == {"int64"}


def test_a_stand_in_is_marked_and_a_known_value_is_not():
    game = ready("absolve").play(act("absolve"))
    guessed = game.play("jar 6")
    assert ("player 1 gains 2 Labourers", True) in zip(
        happened(guessed, "text"), happened(guessed, "stand_in"), strict=True
    )
    assert "stand-in" not in told(guessed)
    assert guessed.log()["stand_in"].iloc[-1]
    assert not game.play("jar 4").log()["stand_in"].iloc[-1]
    assert "2 Labourers [stand-in]" in game.explain("jar 6")


def test_every_point_that_we_decided_is_marked_as_our_reading():
    en, ru = (eth.rules("paladins", lang=lang).set_index("id") for lang in ("en", "ru"))
    ours = OUR_READINGS.split()
    assert list(en.index[en["text"].str.contains("Our reading")]) == ours
    assert list(ru.index[ru["text"].str.contains("Наша трактовка")]) == ours
    assert all("our reading" in en["source"][rule] for rule in ours)
