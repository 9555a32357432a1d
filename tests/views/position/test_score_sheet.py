import ethyria_nb as eth
from tests.views.page import act, lit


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


def test_an_observer_hears_of_pointed_cards_only_when_they_change(table):
    sheet, heard = eth.ScoreSheet(table), []
    sheet.observe(lambda change: heard.append(set(change["new"])), "pointed")
    table.play("draw")
    act(sheet, "point", 0)
    table.undo()
    assert heard == [{"b2", "b3", "c3"}, set()]
