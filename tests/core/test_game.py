"""What a `Game` offers a notebook."""

import base64
import re
import subprocess
import sys
from random import Random

import numpy as np
import pytest

import ethyria_nb as eth
from tests.helpers import ROOT, refused, wander

MOVES = ("draw", "place b2", "take a3")


@pytest.fixture
def start():
    setup = {"kingdom": "????/m?E?/?MP?/o???", "deck": "FHD", "discard": "G"}
    return eth.new_game("dezanno", seed=1, setup=setup)


@pytest.fixture
def game(start):
    """A forest has replaced the mountain on b2, beside the city, and the mountain has moved to a3."""
    return start.play(*MOVES)


def test_play_returns_a_new_game_and_leaves_the_old_one(start, game):
    assert (start.moves, start.score(), game.moves, game.score()) == ((), 2, MOVES, 3)
    assert start.play(*game.moves) == start.play(" DRAW ", "place  B2", "Take a3") == game


def test_undo_and_at_give_earlier_games(start, game):
    assert game.undo() == game.at(2) == start.play(*MOVES[:2])
    assert game.undo(3) == game.at(0) == start
    assert game.undo(0) == game.at(np.int64(3)) == game


def test_a_chosen_seed_is_kept_and_deals_the_game_again():
    game = eth.new_game("ethyria")
    assert eth.new_game("ethyria", seed=game.seed).position() == game.position()


def test_the_result_is_known_only_at_the_end(game):
    assert (game.over, game.won, game.winners, game.player) == (False, None, (), 1)
    end = game.play("draw", "reveal a1", "draw")
    assert (end.over, end.won, end.winners, end.player, end.legal_moves()) == (True, False, (), None, ())


def test_explain_says_what_a_legal_move_would_do(start):
    answer = start.play("draw").explain("place b2")
    assert answer.legal
    assert all(part in answer for part in ("lays a forest on b2", "the city on c2 rises to level 3", "2 → 3"))


def test_explain_gives_the_refusal_of_an_illegal_move(start):
    answer = start.explain("take c2")
    assert (answer.legal, answer.rule, answer) == (False, "DEZ-2", str(refused(start, "take c2")))
    assert "c2 holds a city, and a city cannot be replaced (DEZ-2)" in answer


def test_explain_names_a_hidden_card_only_when_asked_to_reveal(start):
    assert "forest" not in start.explain("draw")
    assert "forest" in start.explain("draw", reveal=True)


def test_the_log_has_a_row_per_move(game):
    log = game.log()
    assert log[["step", "turn", "player", "move", "score", "fortification"]].values.tolist() == [
        [1, 1, 1, "draw", 2, 2],
        [2, 1, 1, "place b2", 3, 3],
        [3, 2, 1, "take a3", 3, 3],
    ]
    assert log["text"][1].startswith("lays a forest on b2; the city on c2 rises to level 3")


def test_events_have_a_row_per_consequence_with_its_rule(game):
    assert list(game.events().query("step == 2")["rule"]) == ["E-TURN-2", "DEZ-3", "E-TURN-2"]


@pytest.mark.parametrize("variant", ["ethyria", "dezanno"])
@pytest.mark.parametrize(
    ("table", "numbers", "texts"),
    [
        (eth.Game.log, ["step", "turn", "player", "score"], ["move", "text"]),
        (eth.Game.events, ["step"], ["event", "rule", "text"]),
        (lambda game: game.breakdown(1), ["points"], ["category", "rule", "text"]),
    ],
    ids=["log", "events", "breakdown"],
)
def test_tables_have_real_dtypes_also_when_empty(variant, table, numbers, texts):
    start = eth.new_game(variant, seed=3)
    empty, full = table(start), table(wander(start, 500))
    assert (empty.empty, full.empty) == (True, False)
    assert empty.dtypes.to_dict() == full.dtypes.to_dict()
    assert {empty[name].dtype.kind for name in numbers} == {"i"}
    assert all(empty[name].dtype == "string" for name in texts)


def test_the_log_groups_without_cleaning():
    setup = {"kingdoms": ["????/?Ee?/????/????", "????/?Ge?/????/????"], "deck": "SH", "discard": "F", "legends": []}
    log = eth.new_game("ethyria", setup=setup).play("take c3", "draw", "place c3").log()
    assert log.groupby("player")["score"].last().to_dict() == {1: 2, 2: 3}


def test_facts_are_the_visible_position_as_a_flat_mapping(game):
    facts = game.facts()
    assert facts.items() >= {"score": 3, "won": None, "fortification": 3, "card.b2": "F", "card.a1": "?"}.items()
    assert all(isinstance(value, str | int | None) for value in facts.values())
    assert game.facts(reveal=True)["card.a1"] == "o"


@pytest.mark.parametrize("rng", [Random, np.random.default_rng])
@pytest.mark.parametrize("moves", [(), ("draw",)])
def test_a_sample_fits_the_view_and_has_a_new_seed_and_no_history(game, rng, moves):
    game = game.play(*moves)
    samples = [game.view(1).sample(rng(n)) for n in range(5)]
    for sample in samples:
        assert (sample.view(1), sample.legal_moves(), sample.moves) == (game.view(1), game.legal_moves(), ())
    assert len({game.seed, *(sample.seed for sample in samples)}) == 6
    assert len({sample.kingdom(reveal=True) for sample in samples}) == 5


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"variant": "dezano"}, "Did you mean 'dezanno'"),
        ({"variant": None}, "`variant` cannot be None"),
        *(({"seed": seed}, "`seed` must be a whole number") for seed in (-1, 1.5, "7", True, 2**64)),
        ({"players": 2}, "`players` can only be 1"),
        ({"variant": "ethyria", "players": 5}, "`players` .* from 2 to 4"),
        ({"chance": "manul"}, "Did you mean 'manual'"),
        ({"lang": "fr"}, "'en' or 'ru'"),
        ({"rulings": {"lastcard": "played"}}, "Did you mean 'last-card'"),
        ({"rulings": {"last-card": "playd"}}, "Did you mean 'played'"),
        ({"rulings": ["last-card"]}, "`rulings` must be a mapping"),
        ({"variant": "ethyria", "rulings": {"found-city": "any"}}, "cannot be 'found-city'"),
    ],
)
def test_a_bad_option_names_its_cause(options, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        eth.new_game(**{"variant": "dezanno"} | options)


@pytest.mark.parametrize(
    ("method", "arguments", "cause"),
    [
        ("undo", [2], "2 steps: the game is at step 1"),
        ("undo", [-1], "`n`"),
        ("at", [2], "`step` .* from 0 to 1"),
        ("score", [], "Say which player"),
        ("breakdown", [], "Say which player"),
        *((method, [0], "`player` .* from 1 to 2") for method in ("score", "view", "kingdom")),
        *((method, [3], "`viewer` .* from 1 to 2") for method in ("log", "events", "facts", "to_svg")),
    ],
)
def test_a_bad_argument_names_its_cause(method, arguments, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        getattr(wander(eth.new_game("ethyria", seed=1), 1), method)(*arguments)


@pytest.mark.parametrize(
    ("typo", "meant"),
    [("drwa", "draw"), ("tkae b2", "take b2"), ("takeb2", "take b2"), ("claim two-humens", "claim two-humans")],
)
@pytest.mark.parametrize("method", ["play", "explain"])
def test_a_typo_gets_the_nearest_spellings(start, method, typo, meant):
    with pytest.raises(eth.UnknownMove, match=f"Did you mean '{meant}'"):
        getattr(start, method)(typo)


@pytest.mark.parametrize("junk", ["", None, 7, [7], "z" * 10_000], ids=lambda junk: repr(junk)[:10])
def test_junk_is_an_unknown_move_with_a_short_message(start, junk):
    with pytest.raises(eth.UnknownMove, match=r"^.{20,200}$"):
        start.play(junk)


def test_a_notebook_shows_an_error_as_one_sentence(start):
    error = refused(start, "take c2")
    assert isinstance(error, eth.EthyriaError)
    assert isinstance(error, ValueError)
    assert error._render_traceback_() == [f"IllegalMove: {error}"]


@pytest.mark.parametrize("part", [lambda game: game, eth.Game.kingdom], ids=["game", "kingdom"])
def test_an_untrusted_notebook_gets_the_picture_as_an_img(game, part):
    html = part(game)._repr_mimebundle_()["text/html"]
    (data,) = re.findall(r'<img src="data:image/svg\+xml;base64,([^"]+)" alt="[^"]', html)
    assert base64.b64decode(data).decode() == part(game).to_svg()


def test_importing_and_playing_load_neither_pandas_nor_ipywidgets():
    code = "import sys, ethyria_nb as eth; eth.new_game('dezanno').to_svg(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert {"ethyria_nb", "pandas", "ipywidgets"} & set(loaded) == {"ethyria_nb"}


def test_a_variant_lists_its_own_rules_and_the_base_rules_that_it_leans_on():
    base, solo = (set(eth.rules(variant)["id"]) for variant in ("ethyria", "dezanno"))
    counts = {"SETUP": 3, "TURN": 5, "ADJ": 3, "LEG": 2, "END": 2, "SCORE": 4}
    assert base == {f"E-{group}-{n + 1}" for group, count in counts.items() for n in range(count)}
    assert solo - base == {*(f"SOLO-{n}" for n in range(1, 5)), *(f"DEZ-{n}" for n in range(1, 6))}
    assert solo & {"E-TURN-3", "E-TURN-5"} == {"E-TURN-3"}


def test_rulings_list_their_readings_with_the_default_first():
    table = eth.rulings("dezanno").set_index("id")
    assert table["readings"].to_dict() == {
        "last-turn-claim": ("no", "yes"),
        "forced-claim": ("must", "may"),
        "own-discard": ("allowed", "forbidden"),
        "last-card": ("unplayed", "played"),
        "found-city": ("any", "laid-only"),
        "fortify-range": ("portals", "edges"),
        "fortify-loss": ("kept", "current"),
        "dezanno-end": ("at-15", "at-once", "both"),
    }
    assert table["default"].to_dict() == table["readings"].str[0].to_dict() == eth.new_game("dezanno").rulings


def test_a_rule_shows_as_a_card_with_its_source_and_rulings():
    card = eth.rule("dez-3")
    assert (card.id, card.rulings) == ("DEZ-3", ("fortify-range", "fortify-loss"))
    for shown in (repr(card), card._repr_html_()):
        assert all(part in shown for part in ("DEZ-3", "booklet", "fortify-loss", "current"))
    with pytest.raises(eth.EthyriaError, match="Did you mean 'DEZ-3'"):
        eth.rule("DEZ3")
