import io
import threading

import joblib
import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

import ethyria_nb as eth
from tests.toy import registered


def run(variant="ethyria", games=2, **options):
    return eth.simulate(variant, games, **{"bot": "random", "jobs": 1, "progress": False} | options)


def through_csv(rows):
    return pd.read_csv(io.StringIO(rows.to_csv(index=False)))


def raising(view, rng):
    raise RuntimeError("out of ideas")


def cheating(view, rng):
    return "win"


def test_a_users_variant_and_bot_give_the_same_rows_on_two_jobs():
    bots = ["expert", lambda view, rng: rng.choice(view.legal_moves())]
    with registered() as name:
        rows = run(name, 8, bot=bots)
        pd.testing.assert_frame_equal(rows, run(name, 8, bot=bots, jobs=2))
    assert set(rows["status"]) == {"finished"}


@pytest.mark.parametrize(
    ("options", "status", "detail"),
    [({"bot": raising}, "error", "out of ideas"), ({"bot": cheating}, "illegal", "win"), ({"max_moves": 3}, "cut", "")],
)
def test_a_game_that_stops_says_why_and_the_run_goes_on(options, status, detail):
    rows = run(**options)
    assert rows["status"].tolist() == [status] * 4
    assert rows["won"].isna().all()
    assert detail in rows["detail"].fillna("")[0]
    assert eth.summarize(rows)[["games", "unfinished"]].to_numpy().tolist() == [[0, 2]] * 2
    for row in (rows.iloc[2], through_csv(rows).iloc[2], rows[rows["seed"] == 1]):
        game = eth.replay(row)
        assert (game.seed, game.step, game.over) == (1, options.get("max_moves", 0), False)
    with pytest.raises(eth.EthyriaError, match="one row"):
        eth.replay(rows)


@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("ethyria", {"players": 3}),
        ("dezanno", {"setup": {"kingdom": "????/EOF?/?P??/????", "discard": "D", "deck": "MHG"}}),
        ("pudugruen", {"rulings": {"own-discard": "forbidden"}}),
        ("paladins", {"players": 1, "difficulty": "hard"}),
        ("city-of-crowns", {}),
    ],
)
def test_a_row_replays_its_game(variant, options):
    rows = run(variant, 1, seed=4, **options)
    expected = eth.new_game(variant, seed=4, **options).play(*rows["line"][0].split(", "))
    for row in (rows.iloc[0], next(rows.itertuples()), through_csv(rows).iloc[0]):
        assert eth.replay(row) == expected
    assert (expected.score(1), expected.step) == (rows["score"][0], rows["moves"][0])


def test_a_row_carries_its_card_tables(tmp_path):
    eth.export_cards(tmp_path)
    path = tmp_path / "numbers.csv"
    path.write_bytes(path.read_bytes().replace(b"tax-two,base,5", b"tax-two,base,7"))
    rows = through_csv(run("paladins", 1, cards=tmp_path))
    start = eth.new_game("paladins", seed=0, cards=tmp_path)
    path.unlink()
    assert eth.replay(rows.iloc[0]).at(0) == start != eth.new_game("paladins", seed=0)


def test_no_games_give_the_same_dtypes():
    rows = run(games=0)
    assert rows.dtypes.equals(run().dtypes)
    assert eth.summarize(rows).dtypes.equals(eth.summarize(run()).dtypes)


def test_the_summary_counts_finished_games_and_draws_them():
    rows = pd.DataFrame({"bot": "mine", "status": ["finished"] * 29 + ["cut"], "score": 4})
    summary = eth.summarize(through_csv(rows.assign(won=[True] + [False] * 28 + [None])), by="bot")
    assert summary.loc["mine"].tolist() == [29, 1, 0.034, 0.006, 0.172, 4, 4, 4]
    assert [bar.get_width() for bar in summary.chart(Figure().subplots()).patches] == [0.034]


@pytest.mark.parametrize("progress", [True, False])
def test_a_terminal_gets_a_progress_bar(capsys, progress):
    run(progress=progress)
    assert ("0/2" in capsys.readouterr().err) == progress


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"games": -1}, "games"),
        ({"jobs": 0}, "jobs"),
        ({"seed": "x"}, "seed"),
        ({"bot": "gredy"}, "greedy"),
        ({"bot": ["random"] * 3, "players": 2}, "lists 3"),
        ({"facts": "scor"}, "score"),
        ({"max_moves": 0}, "max_moves"),
        ({"bot": lambda view, rng, lock=threading.Lock(): lock, "jobs": 2}, "jobs=1"),  # noqa: B008
    ],
)
def test_bad_arguments_are_named(options, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        run(**options)


def test_only_different_bots_that_share_a_name_are_numbered():
    first, second = (lambda view, rng: view.legal_moves()[0]), (lambda view, rng: view.legal_moves()[-1])
    rows = run(games=1, bot=[first, second, first, "random"], max_moves=1)
    assert rows["bot"].tolist() == ["<lambda>#1", "<lambda>#2", "<lambda>#1", "random"]
    assert run(games=1, bot=["random", "random"], max_moves=1)["bot"].tolist() == ["random", "random"]


def test_jobs_none_is_one_job_unless_joblib_is_configured():
    threads = set()

    def watched(view, rng):
        threads.add(threading.current_thread())
        return view.legal_moves()[0]

    run(bot=watched, jobs=None, max_moves=1)
    assert threads == {threading.current_thread()}
    threads.clear()
    with joblib.parallel_config(backend="threading", n_jobs=2):
        run(bot=watched, jobs=None, max_moves=1)
    assert threads
    assert threading.current_thread() not in threads


def test_numpys_values_are_plain_values():
    def rows(number, flag):
        setup = {"round": number(1), "boards": [{"silver": number(4)}, {"passed": flag(True)}]}
        numbers = {name: number(2) for name in ("games", "seed", "players", "max_moves")}
        return run("paladins", setup=setup, jobs=number(1), progress=flag(False), **numbers)

    pd.testing.assert_frame_equal(rows(np.int64, np.bool_), rows(int, bool))


@pytest.mark.parametrize(("variant", "guessed"), [("ethyria", False), ("paladins", True), ("city-of-crowns", True)])
def test_rows_say_whether_they_rest_on_stand_ins(variant, guessed):
    rows = run(variant, 1, max_moves=1)
    assert rows.columns[-4:].tolist() == ["detail", "line", "options", "stand_ins"]
    assert rows["stand_ins"].tolist() == [guessed, guessed]


def weighed_on_stand_ins(variant, **options):
    ruling = eth.rulings(variant)["id"].iloc[0]
    return set(eth.weigh(variant, ruling, 0, jobs=1, progress=False, **options)["stand_ins"])


def test_weights_say_whether_they_rest_on_stand_ins():
    assert weighed_on_stand_ins("dezanno") == {False}
    assert weighed_on_stand_ins("city-of-crowns") == {True}


def test_confirmed_card_tables_hold_no_stand_ins(tmp_path):
    for path in eth.export_cards(tmp_path).glob("*.csv"):
        table = pd.read_csv(path, dtype=str, keep_default_na=False)
        table.assign(confirmed="all").to_csv(path, index=False)
    assert not run("city-of-crowns", 1, cards=tmp_path, max_moves=1)["stand_ins"].any()
    assert weighed_on_stand_ins("city-of-crowns", cards=tmp_path) == {False}
