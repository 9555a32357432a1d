import ethyria_nb as eth
from tests.helpers import long_game
from tests.views.page import Shown, act


def test_a_log_shows_events_filters_by_rule_and_goes_to_a_row(table):
    table.play("draw", "place a2", "draw", "reveal d4")
    log = eth.LogView(table)
    assert "city on b2 rises to level 4" in Shown(log).text
    act(log, "cites", "DEZ-3")
    assert log.steps == [2]
    assert "reveal d4" not in Shown(log).text
    act(log, "goto", 2)
    assert table.game.moves == ("draw", "place a2")


def test_a_log_filters_by_player():
    setup = {"kingdoms": ["????/?EF?/?PM?/????"] * 2, "discard": "S"}
    log = eth.LogView(eth.new_game("ethyria", seed=1, setup=setup).play("take a1", "draw", "reveal a1"), player=2)
    assert log.steps == [2, 3]
    act(log, "player", 1)
    assert [step for step in log.steps if step] == [1]


def test_paging_reaches_every_row_of_a_long_log():
    log, seen = eth.LogView(long_game(50)), set()
    for _ in range(3):
        seen |= {int(e["data-value"]) for e in Shown(log).having("data-do") if e["data-do"] == "goto"}
        act(log, "earlier")
    assert seen == set(range(51))
