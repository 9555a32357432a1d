"""The names, the date and the bots of a record."""

import json
import shutil
from pathlib import Path

import pytest

import ethyria_nb as eth
from tests.helpers import DATA
from tests.views.page import Shown, act

SAMPLE = DATA / "records" / "v2-named.json"


@pytest.fixture
def copy(tmp_path):
    return Path(shutil.copy(SAMPLE, tmp_path))


def details(path):
    record = json.loads(path.read_text(encoding="utf-8"))
    return {key: record.get(key) for key in ("version", "names", "date", "bots", "attempt", "series")}


def test_the_version_2_sample_still_loads():
    table = eth.Table.load(SAMPLE)
    assert (table.game.step, table.viewer) == (4, 1)
    assert (table.bots[2], table.bots[3]) == ("greedy", eth.bot("expert", budget=2))
    assert all(text in Shown(table).text for text in ("Аня", "Boris (bot)", "Attempt 2"))


@pytest.mark.parametrize(
    "save",
    [
        lambda path: eth.load(path).save(path),
        lambda path: eth.new_game("ethyria", seed=3, players=4).save(path),
        lambda path: eth.Table(eth.new_game("ethyria", seed=3, players=4)).save(path),
        lambda path: eth.Table.load(path).save(path),
        lambda path: eth.Table(eth.new_game("ethyria", players=4), autosave=path).note("Hm"),
    ],
)
def test_saving_over_its_own_record_keeps_them(copy, save):
    save(copy)
    assert details(copy) == details(SAMPLE)


def test_another_deal_takes_none_of_them(copy):
    eth.new_game("ethyria", seed=4, players=4).save(copy)
    assert not any(details(copy)[key] for key in ("names", "bots", "attempt", "series"))


def test_the_cells_bots_and_names_win(copy):
    assert eth.Table.load(copy, bots={}).bots == {}
    eth.Table(eth.new_game("ethyria", players=4, names=list("ABCD")), autosave=copy, bots={2: "random"})
    assert (details(copy)["names"], details(copy)["bots"]) == (list("ABCD"), [None, {"name": "random"}, None, None])


def test_the_seat_of_a_function_waits_and_says_so(tmp_path):
    def mine(view, rng):
        return view.legal_moves()[0]

    eth.Table(eth.new_game("ethyria", seed=1), autosave=tmp_path / "game.json", bots={2: mine})
    table = eth.Table(eth.new_game("ethyria"), autosave=tmp_path / "game.json")
    assert "your function mine" in Shown(table).text
    with pytest.raises(eth.EthyriaError, match="your function 'mine'"):
        table.play("arrange GOPS")
    table = eth.Table(eth.new_game("ethyria"), autosave=tmp_path / "game.json")
    assert (table.game.step, table.viewer, Shown(table).having("data-move")) == (1, 1, [])
    act(table, "dismiss-bot")
    assert table.bots == {}


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("names", ["A"], "`names` lists 1"),
        ("date", "Friday", "`date`"),
        ("date", "0001-01-01T00:00:00+05:00", "`date`"),
        ("bots", [None], "`bots`"),
        ("bots", [None, None, None, {"name": "exprt"}], "expert"),
        ("bots", [None, None, None, {"name": "expert", "budget": 0}], "`budget`"),
        ("attempt", 0, "`attempt`"),
        ("series", ["../other"], "`series`"),
    ],
)
def test_a_bad_detail_is_named(copy, key, value, cause):
    copy.write_text(json.dumps(json.loads(SAMPLE.read_text(encoding="utf-8")) | {key: value}))
    with pytest.raises(eth.EthyriaError, match=cause):
        eth.load(copy)
