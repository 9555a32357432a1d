"""The wording in both languages, and a test for every rule."""

import re
from string import Formatter

import pytest

import ethyria_nb as eth
from ethyria_nb.core.base.words import catalogue
from ethyria_nb.core.engine.registry import VARIANTS
from tests.helpers import ROOT, refused

PLURALS = {"en": {"one", "other"}, "ru": {"one", "few", "many"}}
each_variant = pytest.mark.parametrize("name", list(VARIANTS))


def sentences(name):
    return {key: entry for key, entry in catalogue(VARIANTS[name].texts).items() if not key.startswith("word.")}


def fields(template):
    return [(field, spec) for _, field, spec, _ in Formatter().parse(template) if field is not None]


@each_variant
def test_every_entry_is_in_english_and_russian(name):
    entries = catalogue(VARIANTS[name].texts)
    assert [key for key, entry in entries.items() if not (entry.get("en") and entry.get("ru"))] == []


@each_variant
def test_both_languages_use_the_same_data(name):
    # English says "that lay there" where Russian names the square.
    spare = {"event.replace": {"square"}}
    for key, entry in sentences(name).items():
        en, ru = ({field for field, _ in fields(entry[lang])} - spare.get(key, set()) for lang in ("en", "ru"))
        assert en == ru, key


@each_variant
@pytest.mark.parametrize("lang", PLURALS)
def test_every_form_that_a_sentence_asks_for_exists(name, lang):
    words = {key[5:]: entry[lang] for key, entry in catalogue(VARIANTS[name].texts).items() if key.startswith("word.")}
    named = {form for word in words.values() if isinstance(word, dict) for form in word}
    forms = {"", "who", "Who", "tag", "+", "or", "name", *named, *(form.removesuffix("-one") for form in named)}
    for key, entry in sentences(name).items():
        for _, spec in fields(entry[lang]):
            if spec.startswith(("#", "%")):
                assert set(words[spec[1:]]) == PLURALS[lang], key
            else:
                assert set(spec.split("|")) <= forms, key


def russian(kingdom, **setup):
    return eth.new_game("dezanno", seed=1, setup={"kingdom": kingdom, **setup}, lang="ru")


@pytest.mark.parametrize(("card", "words"), [("H", "Людей"), ("E", "Эльфов"), ("O", "Портал"), ("M", "Горы")])
def test_a_drawn_card_is_in_the_accusative(card, words):
    game = russian("????/????/????/????", deck=card + "F").play("draw")
    assert game.log()["text"][0] == f"берёт из колоды {words}"


def test_cards_are_in_the_genitive_and_the_instrumental():
    game = russian("????/?F??/?PM?/?O??", discard="F")
    assert "уже есть карта Лесов" in str(refused(game, "take b3"))
    assert game.breakdown()["text"][0] == "город на b2, укреплённый Лесами, Горами и Порталом"


@pytest.mark.parametrize("steps", ["1 шаг", "2 шага", "5 шагов", "11 шагов", "21 шаг", "112 шагов"])
def test_a_noun_agrees_with_its_number(steps):
    with pytest.raises(eth.EthyriaError, match=f"на {steps}:"):
        eth.new_game("dezanno", lang="ru").undo(int(steps.split()[0]))


@pytest.mark.parametrize(("discard", "cards"), [("F", "1 карты"), ("FM", "2 карт"), ("FMHED", "5 карт")])
def test_a_counted_noun_follows_its_preposition(discard, cards):
    game = eth.new_game("ethyria", setup={"deck": "S", "discard": discard, "kingdoms": ["????/" * 4] * 2}, lang="ru")
    assert game.play("draw").log()["text"][0].endswith(f"колоду из {cards}")


def test_lang_beats_the_games_language_which_beats_set_language():
    setup = {"kingdom": "????/" * 4, "deck": "FM"}
    loose, english = (eth.new_game("dezanno", setup=setup, lang=lang).play("draw") for lang in (None, "en"))
    eth.set_language("ru")
    logs = [loose.log(), english.log(), english.log(lang="ru")]
    assert [log["text"][0] for log in logs] == ["берёт из колоды Леса", "draws a forest", "берёт из колоды Леса"]
    assert logs[0].drop(columns="text").equals(logs[1].drop(columns="text"))


@each_variant
def test_every_rule_and_ruling_has_a_test(name):
    code = "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    tests = tuple(re.findall(r"^def (test_\w+)", code, re.MULTILINE))
    ids = [*eth.rules(name)["id"], *(f"ruling-{ruling}" for ruling in eth.rulings(name)["id"])]
    prefixes = [f"test_{id.replace('-', '_')}_" for id in ids]
    assert [prefix for prefix in prefixes if not any(test.startswith(prefix) for test in tests)] == []
