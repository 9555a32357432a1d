"""Hidden cards reach no page, and a shared screen keeps each player's secrets."""

from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.contract import twins
from ethyria_nb.core.engine.registry import VARIANTS
from tests.helpers import wander
from tests.views.page import LINKED, Shown, act, saved, synced


def seen(table, folder):
    """All that a table and the widgets linked to it send, store in a notebook or export."""
    names = [*LINKED, "Editor"] if VARIANTS[table.game.variant]._editable else LINKED
    widgets = [table, *(getattr(eth, name)(table) for name in names)]
    table.to_html(folder / "page.html")
    shown = {repr(widget): (synced(widget), widget._presenter.still()) for widget in widgets}
    for widget in widgets[1:]:
        widget.close()
    return shown | {
        "tree": table.tree().to_csv(),
        "diff": table.diff(0)._repr_mimebundle_(),
        "page": (folder / "page.html").read_bytes(),
    }


def differing(one, other):
    return [name for name in one | other if one.get(name) != other.get(name)]


@pytest.mark.parametrize("steps", [0, 9])
@pytest.mark.parametrize("variant", list(VARIANTS))
def test_twins_look_the_same_in_every_widget(variant, steps, tmp_path):
    one, other = twins(wander(eth.new_game(variant, seed=3), steps), 1, Random(0))
    assert one.position() != other.position()
    tables = [eth.Table(game, viewer=1) for game in (one, other)]
    assert differing(*(seen(table, tmp_path) for table in tables)) == []
    for table in tables:
        table.reveal = True
    assert synced(tables[0]) != synced(tables[1])


@pytest.mark.parametrize(("viewer", "same"), [(None, True), (2, True), (1, False)])
def test_a_secret_move_shows_to_its_player_alone(toy, tmp_path, viewer, same):
    tables = [eth.Table(toy(hand).play(f"bid {hand[0]}"), viewer=viewer) for hand in ("AC", "DB")]
    assert (differing(*(seen(table, tmp_path) for table in tables)) == []) is same


def test_naming_a_viewer_does_not_inherit_the_tables_open_cards(toy):
    table = eth.Table(toy().play("bid A"), reveal=True)
    assert [table.log(**viewpoint)["move"][0] for viewpoint in ({}, {"viewer": 2})] == ["bid A", "bid ?"]
    assert table.log(2, reveal=True)["move"][0] == "bid A"
    assert "[?|?] [BD|]" in Shown(eth.Board(table, viewer=2)).text
    assert "[C|A] [BD|]" in Shown(eth.Board(table)).text


def test_a_page_shows_hidden_cards_only_when_asked_to(toy, tmp_path):
    table, path = eth.Table(toy(), reveal=True), tmp_path / "page.html"
    for viewpoint, hands in [({}, "[??|] [??|]"), ({"viewer": 2}, "[??|] [BD|]"), ({"reveal": True}, "[AC|] [BD|]")]:
        table.to_html(path, **viewpoint)
        assert hands in path.read_text(encoding="utf-8")


def test_players_take_turns_at_one_screen(toy):
    table = eth.Table(toy())
    board = eth.Board(table)
    for player, hidden, hands, move in [
        (1, "[??|] [??|]", "[AC|] [??|]", "bid A"),
        (2, "[?|?] [??|]", "[?|?] [BD|]", "bid B"),
    ]:
        assert f"Pass the screen to player {player}" in Shown(table).text
        assert all(hidden in Shown(widget).text and move not in synced(widget) for widget in (table, board))
        act(table, "seat", player)
        assert all(hands in Shown(widget).text for widget in (table, board))
        act(table, "move", move)
    assert (table.game.score(1), table.game.score(2)) == (1, 0)
    assert "[?|] [?|]" in Shown(table).text


def test_a_seat_shows_secrets_on_the_screen_and_in_no_output(toy, tmp_path):
    table = eth.Table(toy())
    before = table._presenter.still(), table.tree().to_csv(), seen(table, tmp_path)["page"]
    act(table, "seat", 1)
    assert (table._presenter.still(), table.tree().to_csv(), seen(table, tmp_path)["page"]) == before
    act(table, "seat", "")
    assert "[AC|]" not in synced(table)


def test_a_late_click_does_not_seat_the_next_player(toy):
    table = eth.Table(toy())
    at = table._view["data"]["at"]
    table.play("bid A")
    act(table, "seat", 1, at=at)
    assert "BD" not in Shown(table).text


def test_a_seated_players_secrets_are_in_no_widgets_saved_state(toy):
    states = []
    for hand in ("AC", "DB"):
        table = eth.Table(toy(hand))
        widgets = [table, *(getattr(eth, name)(table) for name in LINKED)]
        act(table, "seat", 1)
        assert f"[{hand}|]" in Shown(table).text
        states.append([saved(widget) for widget in widgets])
    assert states[0] == states[1]
