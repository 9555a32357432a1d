"""Each widget, alone and linked to a table."""

import pytest

import ethyria_nb as eth
from tests.helpers import long_game
from tests.views.page import LINKED, Shown, act, synced


def lit(widget):
    return set(Shown(widget).values("data-lit"))


def test_a_board_draws_marks_from_python(game):
    board = eth.Board(game, highlights="a3 c3")
    plain = board.to_svg()
    board.arrows = [("a3", "c3")]
    assert lit(board) == {"a3", "c3"}
    assert board.to_svg() != plain
    board.highlights = []
    assert lit(board) == set()


def test_a_board_reports_every_click_and_plays_nothing(table):
    board, clicks = eth.Board(table), []
    board.observe(lambda change: clicks.append(change["new"]), "clicked")
    for square in ("a1", "a1", "b2"):
        act(board, "spot", square)
    old = board._view["data"]["at"]
    table.play("draw")
    act(board, "spot", "d4", at=old)
    assert (clicks, table.game.moves) == (["a1", "a1", "b2"], ("draw",))


def test_a_board_follows_only_its_present_source(table):
    board = eth.Board(table)
    table.play("draw")
    assert board._view["data"]["step"] == 1
    board.source = eth.Kingdom("EOF")
    before = synced(board)
    table.play("place a2")
    assert synced(board) == before
    assert Shown(board).values("data-spot") == ["a1", "b1", "c1"]


def test_a_timeline_steps_slides_and_changes_variation(table):
    table.play("draw", "place a2")
    table.play("reveal a1", at=1)
    timeline = eth.Timeline(table)
    walk = [("previous", "", 2), ("next", "", 3), ("first", "", 0), ("undo", "", 0), ("slide", 1, 1)]
    for do, value, node in [*walk, ("last", "", 3), ("redo", "", 3), ("goto", 2, 2), ("slide", 99, 2)]:
        act(timeline, do, value)
        assert (table.node, timeline.node) == (node, node), do


def test_autoplay_runs_from_the_start_to_the_end_once_however_many_views_tick(game):
    timeline = eth.Timeline(game.play("draw", "place a2"), interval=0.5)
    act(timeline, "autoplay")
    assert (timeline.node, timeline._view["data"]["tick"]) == (0, 500)
    at = timeline._view["data"]["at"]
    for _ in range(2):
        act(timeline, "tick", at=at)
    assert (timeline.node, timeline.playing) == (1, True)
    act(timeline, "tick")
    assert (timeline.node, timeline.playing) == (2, False)


def test_a_timeline_edits_the_tree(table):
    table.play("draw")
    table.play("take a1", at=0)
    timeline = eth.Timeline(table)
    for do, nodes in [("promote", [0, 2, 1]), ("delete", [0, 1]), ("restore", [0, 2, 1])]:
        act(timeline, do)
        assert table.tree()["node"].tolist() == nodes


def test_a_note_goes_to_the_node_that_it_was_typed_for(table):
    timeline = eth.Timeline(table)
    at = timeline._view["data"]["at"]
    table.play("draw")
    act(timeline, "note", "typed", at=at)
    assert table.tree()["note"].tolist() == ["typed", ""]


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


def test_pointing_at_a_score_lights_its_cards_on_every_picture(table):
    sheet, board = eth.ScoreSheet(table), eth.Board(table)
    act(sheet, "point", 0)
    assert set(sheet.pointed) == lit(table) == lit(board) == {"b2", "b3", "c3"}
    act(sheet, "point", "")
    assert lit(table) == set()
    table.play("draw", "place a2")
    assert repr(sheet) == "ScoreSheet(score=4)"


def test_a_score_sheet_alone_lights_its_own_picture():
    sheet = eth.ScoreSheet(eth.Kingdom("EFS"))
    act(sheet, "point", 0)
    assert (repr(sheet), lit(sheet)) == ("ScoreSheet(score=2)", {"a1", "b1"})


def test_a_rule_card_shows_the_source_and_the_rulings():
    text = Shown(eth.RuleCard("dez-3")).text
    assert all(part in text for part in ("DEZ-3", "Source:", "fortify-range", "fortify-loss"))


@pytest.mark.parametrize("name", ["Board", "LogView", "ScoreSheet", "Timeline", None])
def test_an_id_opens_its_rule_in_place_and_on_a_linked_card(table, name):
    card, widget = eth.RuleCard(table), getattr(eth, name)(table) if name else table
    table.play("draw")
    assert card.rule == "E-TURN-1"
    act(widget, "rule", "DEZ-3")
    assert card.rule == "DEZ-3"
    assert "fortify-range" in Shown(widget).text
    act(widget, "rule", "")
    assert "fortify-range" not in Shown(widget).text


@pytest.mark.parametrize("name", LINKED)
def test_a_linked_widget_follows_the_tables_language(table, name):
    widget, english = getattr(eth, name)(table), getattr(eth, name)(table, lang="en")
    act(table, "lang", "ru")
    assert (widget._view["lang"], english._view["lang"]) == ("ru", "en")


@pytest.mark.parametrize("name", LINKED)
def test_a_linked_widget_outlives_a_change_of_variant(name):
    table = eth.Table(eth.new_game("ethyria", seed=1, players=4))
    widget = getattr(eth, name)(table, **({} if name == "RuleCard" else {"viewer": 4}))
    table.game = eth.new_game("shagratt", seed=1)
    table.play("start a1")
    assert synced(widget) == synced(getattr(eth, name)(table))


@pytest.mark.parametrize("name", [*LINKED, "Editor"])
def test_without_a_kernel_it_shows_something(game, name):
    data, _ = getattr(eth, name)(game)._repr_mimebundle_()
    assert data["text/html"]
    assert data["text/plain"].startswith(f"{name}(")


@pytest.mark.parametrize(
    ("name", "trait", "value", "cause"),
    [
        ("Board", "highlights", "z9", "nothing called 'z9'"),
        ("Board", "highlights", 5, "Name cards"),
        ("Board", "arrows", ["a1"], "two different names"),
        ("Board", "source", "dezanno", "is needed here"),
        ("Board", "viewer", 2, "`viewer`"),
        ("Timeline", "interval", 0, "`interval`"),
        ("Timeline", "node", 7, "no node 7"),
        ("LogView", "rule", "DEZ-33", "Did you mean 'DEZ-3'"),
        ("LogView", "player", 0, "`player`"),
        ("ScoreSheet", "player", 2, "`player`"),
        ("RuleCard", "rule", "DEZ-33", "Did you mean 'DEZ-3'"),
    ],
)
def test_a_bad_trait_names_its_cause_and_changes_nothing(table, name, trait, value, cause):
    widget = getattr(eth, name)(table)
    before = synced(widget), getattr(widget, trait)
    with pytest.raises(eth.EthyriaError, match=cause):
        setattr(widget, trait, value)
    assert (synced(widget), getattr(widget, trait)) == before


@pytest.mark.parametrize("name", [*LINKED, "Editor"])
def test_a_bad_source_is_refused(name):
    with pytest.raises(eth.EthyriaError, match="is needed here, not 5"):
        getattr(eth, name)(5)
