"""The Russian rulebooks' terms are accepted, and so are the other words that people have typed and stored."""

import re

import pytest

import ethyria_nb as eth
from ethyria_nb.core.base.words import catalogue
from ethyria_nb.core.engine.registry import VARIANTS

SYNONYMS = {
    "игрок-бот": r"(?<!-)\bбот(а|у|ом|е)?\b",
    "параметр": "характеристик",
    "иноземец": "чужак",
    "свойство": "способност",
    "переместить": r"перестав(ить|ь)|\b(по)?лет(ит|еть)\b",
    "подкупить": "откуп",
    "мгновенная награда": r"\bразов\w+ наград",
}


@pytest.mark.parametrize(
    ("typed", "level"),
    [
        ("лёгкий", "easy"),
        ("легкий", "easy"),
        ("средний", "medium"),
        ("тяжёлый", "hard"),
        ("Тяжелый", "hard"),
        ("Невероятный", "incredible"),
    ],
)
def test_a_difficulty(typed, level):
    game = eth.new_game("city-of-crowns", seed=1, players=1, difficulty=typed)
    assert game == eth.new_game("city-of-crowns", seed=1, players=1, difficulty=level)


@pytest.mark.parametrize("verb", ["призвать", "Призвать знать", "призыв", "завербовать", "привлечь"])
def test_enlisting(verb):
    board = {"workers": "labourer merchant fighter", "strength": 2, "paladin": ""}
    game = eth.new_game("city-of-crowns", seed=1, setup={"round": 1, "negotiate": "? ? ? N01", "boards": [board, {}]})
    assert game.play("переговоры разнорабочий торговец воин", f"{verb} 3").moves[-1] == "enlist 3"


@pytest.mark.parametrize(
    ("variant", "move", "spellings"),
    [
        ("city-of-crowns", "persuade 2", ["убедить знать 2", "убедить 2"]),
        ("city-of-crowns", "bottom maugris", ["под низ Могрис", "под колоду Могрис"]),
        ("city-of-crowns", "lift attack left", ["переместить атака слева", "снять атака слева"]),
        (
            "city-of-crowns",
            "choose move-workshop",
            ["выбрать переместить мастерскую", "выбрать переставить мастерскую"],
        ),
        ("paladins", "choose pay-debt", ["выбрать перевернуть долг", "выбрать оплатить долг"]),
        ("paladins", "commission scout cleric", ["дать поручение разведчик клирик", "поручение разведчик клирик"]),
        ("degodass", "dragon b6", ["переместить Дракона b6", "переместить b6", "лететь b6"]),
        ("shagratt", "go north dwarf", ["переместить Гоблина на север Гномы", "идти на север Гномы"]),
        ("shagratt", "rest", ["пожертвовать компаньоном", "привал"]),
        ("shagratt", "yield", ["потерять компаньона", "уступить"]),
        ("shagratt", "bribe 1 2", ["подкупить Дракона 1 2", "подкуп 1 2"]),
        ("shagratt", "give gem-2", ["отдать Драгоценный Камень 2", "отдать Камень 2", "отдать Камень за 2"]),
        ("pudugruen", "mine b2 c2", ["добывать b2 c2", "копать b2 c2"]),
    ],
)
def test_a_move(variant, move, spellings):
    game = eth.new_game(variant, seed=1)
    assert [game.explain(typed) for typed in spellings] == [game.explain(move)] * len(spellings)
    assert move in game.explain(move)


@pytest.mark.parametrize(
    ("rule", "titles"),
    [
        ("DEG-5", ["Один Дракон перемещается", "Один Дракон летит"]),
        ("SHA-2", ["Исследование", "Разведка"]),
        ("P-AI-22", ["Наём у игрока-бота", "наем у игрока-бота", "Наём у бота", "наем у бота"]),
        ("COC-AI-11", ["Игрок-бот и новые символы", "Бот и новые значки"]),
    ],
)
def test_a_rules_title(rule, titles):
    assert {eth.rule(title).id for title in titles} == {rule}


@pytest.mark.parametrize(
    ("name", "titles"),
    [
        ("opponent", ["Игра против игрока-бота", "Игра против бота"]),
        ("crowns-opponent", ["Игрок-бот в «Городе корон»", "Бот в «Городе корон»"]),
    ],
)
def test_a_lessons_title(name, titles):
    assert {eth.Lesson(title, progress=None).name for title in titles} == {name}


def test_card_tables_take_both_names_of_a_reward(tmp_path):
    folder = eth.export_cards(tmp_path / "карты", lang="ru")
    expected = eth.card_values(cards=folder)
    for term, synonym in [("перевернуть-долг", "оплатить-долг"), ("переместить-", "переставить-")]:
        tables = [path for path in folder.glob("*.csv") if term in path.read_text(encoding="utf-8")]
        assert tables
        for path in tables:
            path.write_text(path.read_text(encoding="utf-8").replace(term, synonym), encoding="utf-8")
    assert eth.card_values(cards=folder).equals(expected)


@pytest.mark.parametrize("variant", list(VARIANTS))
@pytest.mark.parametrize("term", SYNONYMS)
def test_a_games_text_has_the_rulebooks_term_and_no_synonym(variant, term):
    shared = catalogue(())
    found = [
        key
        for key, entry in catalogue(VARIANTS[variant].texts).items()
        if key not in shared
        and not key.startswith(("spoken.", "sheet.word.", "search.same.", "search.asked."))
        and re.search(SYNONYMS[term], str(entry["ru"]), re.IGNORECASE)
    ]
    assert found == []
