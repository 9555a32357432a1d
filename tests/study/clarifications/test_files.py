import builtins
import io
import shutil
import tomllib
from pathlib import Path

import pytest

import ethyria_nb as eth
from tests.helpers import DATA, wander

SAMPLE, CLUB = DATA / "faq" / "v1.toml", DATA / "faq" / "v1-house-rules.toml"
GAMES = {
    **{name: {} for name in ("dezanno", "degodass", "shagratt", "pudugruen")},
    "ethyria": {"players": 3},
    "paladins": {"players": 1, "difficulty": "hard"},
    "city-of-crowns": {"players": 2, "rulings": {"maugris-debt": "per-unit"}},
}


def edited(folder, old, new):
    text = SAMPLE.read_text(encoding="utf-8")
    assert old in text
    (path := folder / "edited.toml").write_text(text.replace(old, new), encoding="utf-8")
    return path


def test_format_1_opens():
    case = eth.Clarification(SAMPLE, lang="ru")
    assert (case.id, case.status, case.rules) == ("taking-it-back", "house-rule", ("SOLO-3", "DEZ-2"))
    assert case.answer == "В нашем клубе нельзя."
    assert case.claims()["holds"].tolist() == [True] * 4
    assert "Протокол клуба, second, с. 3, 2024-05-01" in case._presenter.still()["text/html"]


def test_format_2_opens():
    faq = eth.Clarifications(DATA / "faq-v2")
    assert [faq[name].holds for name in faq] == [True, None]
    card = faq["dispute"]._presenter.still()["text/html"]
    assert "<strong>Anna: </strong>Yes.<br>It is a card like any other." in card
    assert "<img" not in faq["no-position"]._presenter.still()["text/html"]


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ('position = "no"', "position"),
        ('position = false\nclaim = { legal = "draw" }', "needs a position"),
        ('side = { who = "Anna" }', "Side 1.*answer"),
        ('side = { woh = "Anna", answer = "Yes." }', "Side 1.*'who'"),
    ],
)
def test_a_mistake_in_the_keys_of_format_2_is_named(tmp_path, more, cause):
    (path := tmp_path / "a.toml").write_text(
        f'question = "Q"\nanswer = "A"\nstatus = "printed"\nvariant = "dezanno"\n{more}'
    )
    with pytest.raises(eth.EthyriaError, match=cause):
        eth.Clarification(path)


def test_house_rules_of_format_1_serve_every_game():
    chosen = {"own-discard": "forbidden", "laden-dwarf": "banked", "digs": "one-per-pair"}
    assert eth.new_game("pudugruen", rulings=CLUB).rulings.items() >= chosen.items()
    assert eth.new_game("city-of-crowns", rulings=str(CLUB)).rulings["maugris-debt"] == "per-unit"
    assert eth.new_game("paladins", rulings=CLUB).rulings == eth.new_game("paladins").rulings


def round_trip(game, folder):
    eth.Clarification(game, {"en": "Why?", "ru": "Почему?"}, "So.", holds={"over": game.over}).save(folder / "a.toml")
    again = eth.Clarification(folder / "a.toml", lang="ru")
    assert (again.question, again.holds) == ("Почему?", True)
    assert (again.game.moves, again.game.rulings) == (game.moves, game.rulings)
    assert again.game.facts(reveal=True) == game.facts(reveal=True)
    assert again.game.legal_moves() == game.legal_moves()
    again.save(folder / "b.toml")
    assert (folder / "a.toml").read_bytes() == (folder / "b.toml").read_bytes()
    return again


@pytest.mark.parametrize("chance", [{"seed": 2}, {"chance": "manual"}], ids=["seeded", "manual"])
@pytest.mark.parametrize("variant", GAMES)
def test_a_round_trip(variant, chance, tmp_path):
    round_trip(wander(eth.new_game(variant, **GAMES[variant], **chance), 25), tmp_path)


def test_a_round_trip_from_a_position_and_at_the_end(game, tmp_path):
    assert round_trip(wander(game, 500), tmp_path).game.over


def test_a_round_trip_carries_its_own_card_tables(tmp_path):
    eth.export_cards(cards := tmp_path / "cards")
    (table := cards / "paladins.csv").write_bytes(table.read_bytes().replace(b"Roland", b"Orlando"))
    game = wander(eth.new_game("paladins", players=2, seed=1, cards=cards), 12)
    shutil.rmtree(cards)
    assert "Orlando" in eth.Table(round_trip(game, tmp_path).game).code()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version = 1", "version = 3", "newer|later"),
        ("status =", "staus =", "Did you mean 'status'"),
        ('"house-rule"', '"rumour"', "rumour"),
        ('"taking-it-back"', '"../up"', "`id` must be"),
        ('rule = "SOLO-3"', 'rule = "SOLO-33"', "Claim 1.*SOLO-33"),
        ('legal = "take a3"', 'legal = "tkae a3"', "Claim 2.*take a3"),
        ('reading = "allowed"', 'reading = "alowed"', "Claim 2.*allowed"),
        ("moves = 2", "mvoes = 2", "Claim 3.*moves"),
        ('"place a3"', '"place b2"', "DEZ-2"),
        ("[source]", "[source", "line"),
    ],
)
def test_a_mistake_is_named_with_its_file(tmp_path, old, new, cause):
    with pytest.raises(eth.EthyriaError, match=f"edited.toml.*({cause})"):
        eth.Clarification(edited(tmp_path, old, new))


def test_opening_one_runs_no_code(here):
    code = "__import__('pathlib').Path('ran').touch()"
    for old, new in [("moves = 2", f'moves = "== {code}"'), ("moves = 2", f'"{code}" = 2'), ("reveal d4", code)]:
        try:
            assert not eth.Clarification(edited(here, old, new)).holds
        except eth.EthyriaError:
            continue
    assert [path.name for path in here.iterdir()] == ["edited.toml"]


@pytest.mark.parametrize(("key", "other"), [("rulings", "club.toml"), ("cards", "cards"), ("setup", "club.toml")])
def test_opening_one_reads_no_other_file(here, monkeypatch, key, other):
    eth.save_house_rules("club.toml", {"maugris-debt": "per-unit"})
    eth.export_cards("cards")
    lines = ['question = "Q"', 'answer = "A"', 'status = "printed"', 'variant = "city-of-crowns"', f'{key} = "{other}"']
    Path("own.toml").write_text("\n".join([*lines, "claim = [{ holds = { moves = 0 } }]"]))
    opened, real = [], io.open
    for module in (io, builtins):
        monkeypatch.setattr(module, "open", lambda file, *a, **k: opened.append(file) or real(file, *a, **k))
    with pytest.raises(eth.EthyriaError, match=key):
        eth.Clarification("own.toml")
    assert [Path(file).name for file in opened if Path(file).resolve().is_relative_to(here)] == ["own.toml"]


@pytest.mark.parametrize("text", ["notes", SAMPLE.read_text(encoding="utf-8"), '[project]\nname = "club"'])
def test_nothing_else_is_overwritten(city, here, text):
    (path := here / "city.toml").write_text(text, encoding="utf-8")
    ours = eth.Clarifications(SAMPLE.parent)
    for write in (city.save, ours.to_html, ours.to_markdown, lambda p: eth.save_house_rules(p, {"digs": "repeat"})):
        with pytest.raises(eth.EthyriaError, match=r"city\.toml"):
            write(path)
    assert (path.read_text(encoding="utf-8"), list(here.iterdir())) == (text, [path])


def test_a_later_version_replaces_it_and_the_same_one_keeps_its_comments(city, game, here):
    city.save(path := here / "city.toml")
    path.write_text(text := "# Agreed in May.\n" + path.read_text())
    city.save(path)
    assert path.read_text() == text
    eth.Clarification(game, "Over a city?", "Never.", id="city").save(path)
    assert eth.Clarification(path).answer == "Never."


def test_house_rules_add_up(here):
    eth.save_house_rules(path := here / "club.toml", {"own-discard": "forbidden", "digs": "repeat"})
    eth.save_house_rules(path, {"digs": "one-per-pair", "late-link": "yes"})
    path.write_text(text := "# Agreed in May.\n" + path.read_text())
    eth.save_house_rules(path, {"late-link": "yes"})
    with pytest.raises(eth.EthyriaError, match="repeat"):
        eth.save_house_rules(path, {"digs": "repaet"})
    assert path.read_text() == text
    assert tomllib.loads(text)["rulings"] == {"own-discard": "forbidden", "digs": "one-per-pair", "late-link": "yes"}


def test_a_game_outlives_its_house_rules_file(here):
    eth.save_house_rules("club.toml", {"own-discard": "forbidden"})
    eth.new_game("dezanno", rulings="club.toml").save("game.json")
    rows = eth.simulate("dezanno", 1, bot="random", jobs=1, progress=False, rulings="club.toml")
    (here / "club.toml").unlink()
    for game in (eth.load("game.json"), eth.replay(rows.iloc[0])):
        assert game.rulings["own-discard"] == "forbidden"


def test_different_questions_get_different_ids(game):
    questions = [
        "Можно ли заменить город?",
        "Можно ли заменить портал?",
        "In the solo scenario of Dezanno, may I replace a city?",
        "In the solo scenario of Dezanno, may I replace a gate?",
        "Is it +1?",
        "Is it -1?",
        "???",
        "🙂?",
    ]
    assert len({eth.Clarification(game, question, "No.", refused="take b2").id for question in questions}) == 8
