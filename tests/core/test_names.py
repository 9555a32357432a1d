"""The players' names."""

import pickle
import re
from random import Random

import pytest

import ethyria_nb as eth
from tests.views.page import Shown, act

NAMES = ["Anna", "<b>Боря</b>"]
NUMBERED = re.compile(r"(player|игрок\w*) [12]\b", re.IGNORECASE)


def finished(variant, **options):
    game = eth.new_game(variant, seed=2, players=2, **options)
    rng = Random(0)
    while not game.over:
        game = game.play(rng.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("variant", ["ethyria", "paladins", "city-of-crowns"])
def test_no_named_player_goes_by_a_number(variant, lang, tmp_path):
    game = finished(variant, names=NAMES, lang=lang)
    texts = [game.log().to_csv(), game.events().to_csv(), game.at(1).to_svg(), repr(game)]
    for step in (0, game.step // 2, game.step):
        for widget in (eth.Table, eth.ScoreSheet, eth.LogView):
            shown = Shown(widget(game.at(step)))
            texts += [shown.text, *shown.values("data-tip"), *shown.values("aria-label")]
    game.at(3).to_html(tmp_path / "replay.html")
    texts.append((tmp_path / "replay.html").read_text(encoding="utf-8").partition('id="data"')[2])
    assert [
        text[max(0, found.start() - 40) : found.end() + 20] for text in texts if (found := NUMBERED.search(text))
    ] == []
    assert all(name in Shown(eth.Table(game)).text for name in NAMES)


def test_names_are_kept_by_a_record_a_pickle_and_code(tmp_path):
    game = eth.new_game("ethyria", seed=1, names=[None, "O'Neil\"\\"]).play("arrange GOPS")
    game.save(tmp_path / "game.json")
    made = {}
    exec(eth.Table(game).code(), made)
    for copy in (eth.load(tmp_path / "game.json"), pickle.loads(pickle.dumps(game)), made["game"]):
        assert "O'Neil\"\\." in repr(copy)
        assert "Player 1." in repr(copy.undo())


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("Anna", "lists the players"),
        ({1: "Anna"}, "lists the players"),
        (["Anna"], "lists 1, but the game is for 2"),
        (["Anna", " "], "1 to 20 letters"),
        (["Anna", "x" * 21], "1 to 20 letters"),
        (["Anna", "a\nb"], "on one line"),
        (["Anna", 5], "not 5"),
        (["Anna", "Anna "], "Two players"),
    ],
)
def test_bad_names_are_refused(names, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        eth.new_game("ethyria", names=names)


def test_a_table_marks_bots_and_its_log_does_not():
    table = eth.Table(eth.new_game("ethyria", seed=1, names=["Anna", None]), bots={2: "random"})
    table.play("arrange GOPS")
    act(table, "skip")
    assert "Player 2 (bot)" in Shown(table).text
    assert "(bot)" not in table.events().to_csv()


def test_the_same_game_with_other_names_renames_the_tree_and_is_still_saved(tmp_path):
    table = eth.Table(eth.new_game("ethyria", seed=1).play("arrange GOPS"), autosave=tmp_path / "game.json")
    table.game = eth.new_game("ethyria", seed=1, names=["Anna", "Boris"])
    table.redo()
    assert "Boris." in repr(table.game)
    assert "Boris." in repr(eth.load(tmp_path / "game.json"))


def test_russian_gives_a_name_no_gender():
    assert "у него" in finished("paladins", lang="ru").events().to_csv()
    assert "у него" not in finished("paladins", names=["Аня", "Оля"], lang="ru").events().to_csv()
