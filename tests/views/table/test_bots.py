"""Bots and the Hint button at a table."""

import pytest

import ethyria_nb as eth
from tests.views.page import Shown, act, synced


def first(view, rng):
    return view.legal_moves()[0]


def hint_of(table):
    act(table, "hint")
    return Shown(dict(table._screen["regions"])["aside"]).text


def test_a_bots_moves_are_shown_one_at_a_time(toy):
    table, steps = eth.Table(toy(), bots=[first, first]), []
    assert table.game.over
    for _ in range(6):
        steps.append(table._view["data"]["step"])
        act(table, "tick")
    assert steps == [0, 1, 2, 3, 4, 4]
    assert not table._view["data"]["tick"]


def test_the_page_is_not_sent_the_answer_before_the_move(toy):
    table, sent = eth.Table(toy(), bots={2: first}), []
    table._send = lambda message, buffers=None: sent.append(message["state"]["_view"]["data"]["step"])
    table.play("bid A")
    assert (sent, table.game.step) == ([1, 1], 2)  # while the bot thinks, and before its move is shown


@pytest.mark.parametrize(
    ("seat", "moves", "steps"), [(2, ["bid A", "bid C"], [2, 0, 2]), (1, ["bid B", "bid D"], [3, 1, 3])]
)
def test_undo_and_redo_go_between_the_persons_decisions(toy, seat, moves, steps):
    table, seen = eth.Table(toy(), bots={seat: first}), []
    table.play(*moves)
    for way in ("undo", "undo", "redo"):
        act(table, way)
        seen.append(table.game.step)
    assert seen == steps


def test_a_bots_secrets_are_never_sent(toy):
    def pages(hand):
        table = eth.Table(toy(hand, "BD"), bots={1: first})
        for do in ("tick", "hint", "undo", "hint", "seat", "bot", "tick"):
            yield synced(table), table.log().to_csv(), table._presenter.still()
            act(table, do, 1)

    assert list(pages("AC")) == list(pages("CD"))


def test_a_click_cannot_move_for_a_bot(toy):
    table = eth.Table(toy(), bots={2: first}, reveal=True)
    table.play("bid A")
    table.goto(1)
    act(table, "move", "bid C")
    assert table.node == 1
    act(table, "bot")
    assert table.node == 2


def test_a_bot_that_fails_loses_no_move(toy):
    table = eth.Table(toy(), bots={2: lambda view, rng: 1 / 0})
    act(table, "move", "bid A")
    assert "ZeroDivisionError" in Shown(table).text
    table.bots = {2: first}
    assert table.game.moves == ("bid A", "bid B")


def test_bots_resume_from_an_autosave(toy, tmp_path):
    eth.Table(toy(), tmp_path / "game.json", bots={2: first}).play("bid A")
    eth.Table(toy(), tmp_path / "game.json", bots={2: first}).play("bid C")
    assert eth.load(tmp_path / "game.json").moves == ("bid A", "bid B", "bid C", "bid D")


def test_from_the_real_box_a_person_names_the_bots_cards(toy):
    table = eth.Table(eth.new_game("toy", chance="manual"), bots={1: first})
    table.play("card A", "card B", "card C", "card D")
    assert (table.game.moves[4:], table.game.player) == (("bid A",), 2)


def test_the_viewer_follows_a_replaced_game(toy, game):
    table = eth.Table(toy(), bots={1: first})
    for other, viewer in [(eth.new_game("ethyria", seed=1, players=3), None), (toy("CD"), 2), (game, None)]:
        table.game = other
        assert (table.game, table.viewer) == (other, viewer)


@pytest.mark.parametrize(("bots", "cause"), [({3: "random"}, "bots"), ("expert", "bots"), ({1: "exprt"}, "expert")])
def test_bad_bots_are_named(toy, bots, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        eth.Table(toy(), bots=bots)


def test_a_hint_marks_the_board_until_the_next_move(table):
    board = dict(table._screen["regions"])["board"]
    assert eth.hint(table)["reason"][0] in hint_of(table)
    assert dict(table._screen["regions"])["board"] != board
    table.play("draw")
    assert not dict(table._screen["regions"])["aside"]


def test_at_a_shared_screen_a_hint_waits_for_the_seat(toy):
    table = eth.Table(toy())
    assert not hint_of(table)
    act(table, "seat", 1)
    assert "Bids A" in hint_of(table)


def test_an_open_move_gets_no_hint_from_secrets_that_the_screen_hides():
    game = eth.new_game("paladins", seed=1)
    while not game.moves or game.moves[-1].verb != "paladin":
        game = game.play(game.legal_moves()[0])
    while game.legal_moves()[0].verb != "tavern":
        game = game.play(game.legal_moves()[0])
    assert not hint_of(eth.Table(game))


def test_from_the_real_box_a_hint_asks_for_the_card(toy):
    table = eth.Table(eth.new_game("toy", chance="manual"), viewer=1)
    with pytest.raises(eth.EthyriaError) as asked:
        eth.hint(table)
    assert not hint_of(table)
    assert table._view["alert"] == str(asked.value)
    table.play("card A", "card B", "card C", "card D")
    assert "Bids A" in hint_of(table)


def test_a_bots_refused_secret_move_names_none_of_its_cards():
    def wrong_paladin(view, rng):
        return "paladin nobody" if view.legal_moves()[0].verb == "paladin" else first(view, rng)

    game = eth.new_game("paladins", players=2, seed=1)
    while not (game.player == 2 and game.legal_moves()[0].verb == "paladin"):
        game = game.play(game.legal_moves()[0])
    with pytest.raises(eth.EthyriaError, match="The choice is its secret") as failure:
        eth.Table(game.undo(), bots={2: wrong_paladin}).play(game.moves[-1])
    assert not [move for move in game.legal_moves() if move.args[0] in str(failure.value)]


def test_my_move_is_sent_and_saved_before_the_bot_thinks(toy, tmp_path):
    def watching(view, rng):
        seen.append((sent[-1], "is thinking" in Shown(table).text, eth.load(tmp_path / "game.json").step))
        return first(view, rng)

    table, sent, seen = eth.Table(toy(), tmp_path / "game.json", bots={2: watching}), [], []
    table.observe(lambda change: sent.append(change["new"]["data"]["step"]), "_view")
    act(table, "move", "bid A")
    assert seen == [(1, True, 1)]
    act(table, "skip")
    assert (sent[-1], "is thinking" in Shown(table).text) == (2, False)


@pytest.mark.parametrize("by_click", [False, True])
def test_an_interrupt_keeps_my_move_and_the_bot_goes_on_later(toy, by_click):
    def interrupted_once(view, rng):
        if interrupts:
            raise interrupts.pop()
        return first(view, rng)

    table, interrupts = eth.Table(toy(), bots={2: interrupted_once}), [KeyboardInterrupt()]
    if by_click:
        act(table, "move", "bid A")
        assert "Interrupted" in Shown(table).text
    else:
        with pytest.raises(KeyboardInterrupt):
            table.play("bid A")
    assert (table.game.moves, "is thinking" in Shown(table).text) == (("bid A",), False)
    act(table, "bot")
    assert table.game.step == 2


def test_a_bot_is_still_marked_after_a_game_that_lacks_its_seat(game):
    table = eth.Table(eth.new_game("ethyria", seed=1, players=3), bots={3: "random"})
    table.game = game
    table.restore()
    assert "Player 3 (bot)" in Shown(table).text
