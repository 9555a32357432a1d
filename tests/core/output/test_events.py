"""Events as data: amounts that add up, cards and spots, clean sentences, and the charts that are made of them."""

from functools import cache
from random import Random

import pytest
from matplotlib import pyplot

import ethyria_nb as eth
from ethyria_nb.core.contract.budget import check_budget
from ethyria_nb.core.engine.registry import VARIANTS
from ethyria_nb.core.game import ply_of, variant_of
from ethyria_nb.paladins.narration.accounting import Accountant

GAMES = [
    *[(name, 1) for name in ("dezanno", "degodass", "shagratt", "pudugruen", "paladins", "city-of-crowns")],
    ("ethyria", 3),
    ("city-of-crowns", 2),
]


@cache
def played(name, players=1, chance="seed", names=None):
    """At random, but passing only when nothing else is left, so that much happens."""
    rng = Random(3)
    game = eth.new_game(name, seed=3, players=players, chance=chance, names=names)
    while not game.over:
        moves = game.legal_moves()
        game = game.play(rng.choice([move for move in moves if move != "pass"] or moves))
    return game


@pytest.fixture(autouse=True)
def _close_figures():
    yield
    pyplot.close("all")


@pytest.mark.parametrize("chance", ["seed", "manual"])
@pytest.mark.parametrize(("name", "players"), GAMES)
def test_amounts_add_up_to_the_change_in_facts(name, players, chance):
    game = played(name, players, chance)
    variant = variant_of(game)
    first, last = game.at(0).facts(), game.facts()
    for split, items in ((False, variant.counted), (True, [*variant.counted, *variant.also_counted])):
        events = game.events(split=split)
        assert set(events["item"].dropna()) <= set(items)
        sums = events.groupby(["player", "item"])["amount"].sum()
        assert sums.any()
        for seat in range(1, variant.seats + 1):
            for item in items:
                fact = f"p{seat}.{item}" if variant.seats > 1 else item
                assert sums.get((seat, item), 0) == last[fact] - first[fact], fact


@pytest.mark.parametrize(("name", "players"), GAMES)
def test_each_event_keeps_its_one_row(name, players):
    game = played(name, players)
    events = game.events(reveal=True)
    assert list(events.columns[:6]) == ["step", "turn", "player", "event", "rule", "text"]
    assert list(events["event"]) == [event.key for ply in ply_of(game).line() for event in ply.events]


def test_split_shows_both_things_that_an_event_changes():
    game = played("dezanno")
    founded = game.events(split=True).query("event == 'found' and item == 'cities'")
    assert len(founded) == game.facts()["cities"] > 0
    assert all(game.facts()[f"card.{spot}"] == "P" for spot in founded["spot"])
    assert eth.Table(game).events(split=True).equals(game.events(split=True))


def test_cards_and_spots_are_those_of_the_facts():
    game = played("city-of-crowns", 2)
    taverns = game.events().query("event == 'tavern'")
    assert len(taverns) == 14
    assert all(game.at(row.step - 1).facts()[row.spot] == row.card for row in taverns.itertuples())
    for row in played("ethyria", 3).events().query("event in ('lay', 'reveal')").itertuples():
        assert played("ethyria", 3).at(row.step).facts()[f"p{row.player}.card.{row.spot}"] == row.card


def test_a_secret_card_is_only_in_its_owners_rows():
    game = played("city-of-crowns", 2).at(3)
    secret = game.facts(1)["secret"]
    assert secret in set(game.events(1)["card"].dropna())
    assert secret not in game.events(2).to_csv() + game.events(split=True).to_csv()


@pytest.mark.parametrize(("lang", "mark"), [("en", "stand-in"), ("ru", "условно")])
def test_a_column_and_not_the_text_tells_of_a_stand_in(lang, mark):
    game = played("city-of-crowns")
    for table in (game.events(lang=lang), game.log(lang=lang), eth.Table(game).tree(lang=lang)):
        assert not table["text"].str.contains(mark).any()
        assert 0 < table["stand_in"].sum() < len(table)


def test_the_contract_catches_a_change_that_no_event_accounts_for(monkeypatch):
    monkeypatch.setattr(Accountant, "_holdings", lambda *_: None)
    with pytest.raises(AssertionError, match="amounts add up to the change in"):
        check_budget(played("paladins"))


def test_the_contract_catches_two_counted_changes_in_one_event(monkeypatch):
    monkeypatch.setattr(VARIANTS["dezanno"], "counted", ("fortification", "cities", "legends", "face_down"))
    with pytest.raises(AssertionError, match="at most one change"):
        check_budget(played("dezanno"))


def test_a_game_that_counts_nothing_gets_empty_columns(monkeypatch):
    dezanno = VARIANTS["dezanno"]
    for name in ("account", "counted", "also_counted"):
        monkeypatch.setattr(dezanno, name, getattr(eth.Variant, name))
    game = played("dezanno")
    check_budget(game)
    assert game.events()[["item", "amount", "card", "spot"]].isna().all(axis=None)
    with pytest.raises(eth.EthyriaError, match="count nothing"):
        game.plot(kind="budget")


@pytest.mark.parametrize(("name", "player"), [("pudugruen", 1), ("city-of-crowns", 2)])
def test_the_categories_add_up_to_the_score(name, player):
    game = played(name)
    axes = game.plot(kind="categories", player=player)
    assert list(axes.lines[0].get_ydata())[:-1] == [game.at(step).score(player) for step in range(game.step + 1)]
    assert len(axes.collections) >= game.breakdown(player).query("points != 0")["category"].nunique()


def test_the_budget_has_a_bar_for_each_rule():
    game = played("paladins")
    silver = game.events().query("player == 1 and item == 'silver'")
    axes = eth.Table(game).plot("silver", kind="budget")
    assert sum(bar.get_width() for bar in axes.patches) == silver["amount"].sum()
    assert len(axes.get_yticklabels()) == 1 + silver["rule"].nunique()


@pytest.mark.parametrize("kind", ["figures", "categories", "budget"])
@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_chart_draws_before_the_first_move_and_with_any_name(kind, lang):
    eth.new_game("ethyria", seed=1, names=["$a^$", "B"]).plot(kind=kind, lang=lang).figure.canvas.draw()


@pytest.mark.parametrize(("figure", "kind"), [("silvr", "budget"), ("silvr", "categories"), ("silver", "pie")])
def test_a_misspelt_chart_is_refused(figure, kind):
    with pytest.raises(eth.EthyriaError, match=r"silvr|pie"):
        played("paladins").plot(figure, kind=kind)


@pytest.fixture
def club(tmp_path):
    played("ethyria", 2, names=("Anna", "_$B^$")).save(tmp_path / "a.json")
    played("dezanno", names=("Anna",)).save(tmp_path / "b.json")
    eth.new_game("shagratt", seed=1).save(tmp_path / "c.json")
    return tmp_path


@pytest.mark.parametrize("rows", ["log", "events"])
def test_a_folder_comes_as_one_table_and_a_damaged_file_hides_no_other(club, rows):
    (club / "torn.json").write_text((club / "a.json").read_text(encoding="utf-8")[:200], encoding="utf-8")
    with pytest.warns(UserWarning, match=r"torn\.json"):
        table = eth.games(club, rows=rows)
    for file in ("a.json", "b.json"):
        own = getattr(eth.load(club / file), rows)()
        assert list(table[table["file"] == str(club / file)]["text"]) == list(own["text"])
    assert set(table.query("player == 1")["name"]) == {"Anna"}
    assert set(table.query("player == 2")["name"]) == {"_$B^$"}
    assert table["fortification" if rows == "log" else "amount"].dtype == "Int64"


def test_an_empty_folder_keeps_the_columns(tmp_path):
    assert eth.games(tmp_path, rows="events").groupby(["name", "item"])["amount"].sum().empty
    with pytest.raises(eth.EthyriaError, match="'moves'"):
        eth.games(tmp_path, rows="moves")


def test_results_are_charted_for_the_rows_that_are_left(club):
    games = eth.games(club)
    axes = games.chart()
    axes.figure.canvas.draw()
    assert len(axes.get_legend().get_texts()) == 3
    mine = games.query("name == 'Anna' and variant == 'dezanno'").chart()
    assert {line.get_label(): list(line.get_ydata()) for line in mine.lines} == {
        "Anna, Dezanno: won 0 of 1": [played("dezanno").score()]
    }
    with pytest.raises(eth.EthyriaError, match="None of these games is over"):
        games.query("not over").chart()
    with pytest.raises(eth.EthyriaError, match="needs the columns won"):
        games.drop(columns="won").chart()
