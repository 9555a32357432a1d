import ethyria_nb as eth
from tests.views.page import Shown, act, lit, synced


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
