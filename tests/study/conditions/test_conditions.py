"""The forms and names of docs/conditions.md."""

import pytest

import ethyria_nb as eth
from ethyria_nb.study.conditions.condition import read_condition
from ethyria_nb.study.conditions.evidence import Evidence
from tests.study.samples import OTHER

# Laying the forest on b3 gives the elf on a3 two forests, and 4 points where it had 2.
START = eth.new_game(
    "ethyria", seed=1, setup={"kingdoms": ["F???/E???/????/????", OTHER], "discard": "F", "legends": []}
)
PLAY = Evidence(START, START.play("take b3"))


def holds(table):
    (condition := read_condition("goal", table)).check_names([PLAY])
    return condition.holds(PLAY)


@pytest.mark.parametrize(
    ("name", "true", "false"),
    [
        *(("score", *pair) for pair in [(4, 3), ("4", "5"), ("= 4", "= 5"), ("== 4", "== 5"), ("!= 3", "!= 4")]),
        *(("score", *pair) for pair in [(">= 4", ">= 5"), ("<=4", "<=3"), ("> 3", "> 4"), ("< 5", "< 4")]),
        ("score", "> −1", "< -1"),
        ("score", [">= 2", "<= 5"], [">= 2", "<= 3"]),
        ("over", False, True),
        ("card.b3", "F", "P"),
        ("card.b3", "!= P", "!= F"),
        ("card.d1", "?", ">= 0"),
        ("card", {"b3": "F"}, {"b3": "F", "a3": "F"}),
        ("adjacent.a3", "has b3", "has b"),
        ("adjacent.a3", "lacks a2", "lacks a4"),
        ("change.score", 2, 4),
        ("change.points.a3", 2, 4),
        ("points.elves", 4, 0),
        ("points.E-SCORE-1", 4, 0),
        ("p2.points.dwarves", 2, 0),
        *((f"points.{nothing}", 0, 1) for nothing in ("dragons", "E-SCORE-3", "d4")),
        ("moves", 1, 0),
        ("winners", "", "has 1"),
        ("legal.take", "has a1", "has e9"),
        ("met", "lacks two-elves", "has two-elves"),
        ("played", "take b3", "take b2"),
        ("played", "take", "draw"),
        ("played", "lacks draw", "lacks take"),
        ("legal", "draw", "reveal"),
        ("cited", "e-turn-2", "E-TURN-5"),
        (
            "events",
            START.play("take b3").events()["event"].iloc[-1],
            "lacks " + START.play("take b3").events()["event"].iloc[-1],
        ),
        ("any", [{"score": 0}, {"moves": 1}], [{"score": 0}, {"moves": 0}]),
        ("not", {"score": 4, "moves": 0}, {"score": 4, "moves": 1}),
        ("not", [{"score": 0}, {"moves": 0}], [{"score": 0}, {"moves": 1}]),
    ],
)
def test_a_form_tells_true_from_false(name, true, false):
    assert holds({name: true})
    assert not holds({name: false})


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"scor": 4}, "no fact 'scor'.*'score'"),
        ({"not": {"crad.b3": "F"}}, "no fact 'crad.b3'.*'card.b3'"),
        ({"change.scor": 1}, "no fact 'change.scor'"),
        ({"points.dragon": 0}, "no fact 'points.dragon'.*'points.dragons'"),
        ({"change.p2.points.elfs": 0}, "no fact 'change.p2.points.elfs'.*'change.p2.points.elves'"),
        ({"points.e9": 0}, "no fact 'points.e9'"),
        ({"p3.score": 1}, "no fact 'p3.score'"),
        ({"adjacent.e9": "has a1"}, "no fact 'adjacent.e9'"),
        ({"played": "tkae b3"}, "'tkae b3'.*'take b3'"),
        ({"cited": "E-TRUN-2"}, "E-TRUN-2.*E-TURN-2"),
        ({"events": "nothing"}, "nothing"),
        *(({"score": value}, "`score` cannot be compared") for value in (">= many", 1.5, [], {}, [[4]])),
        ({"played": 1}, "`played` cannot be compared"),
        ({"any": []}, "`any` must be a table"),
        ({"not": "score"}, "`not` must be a table"),
        ({}, "`goal` must be a table"),
        ("score >= 4", "`goal` must be a table"),
    ],
)
def test_a_misspelt_name_or_value_is_refused(table, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        holds(table)


def test_endless_nesting_is_refused():
    table = {"score": 4}
    for _ in range(50):
        table = {"not": table}
    with pytest.raises(eth.EthyriaError, match="too deep"):
        holds(table)


def test_nothing_is_evaluated(tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w') and 4"
    assert not holds({"score": code})
    assert not holds({"score": "2 + 2"})
    for table in ({code: 4}, {"score": f">= {code}"}, {"score.real": 4}, {"__class__": "x"}):
        with pytest.raises(eth.EthyriaError):
            holds(table)
    assert not list(tmp_path.iterdir())
