import pytest

import ethyria_nb as eth
from ethyria_nb.core.base.words import read_toml
from ethyria_nb.core.engine.registry import VARIANTS, book
from ethyria_nb.study.clarifications.collection import read_folder
from ethyria_nb.study.search import answers, examples, shelf
from tests import lesson_examples
from tests.benchmarks.search import hit_rates

HOUSE = """
format = "ethyria-nb clarification"
version = 2
id = "{id}"
status = "official"
variant = "dezanno"
position = false
rules = ["DEZ-2"]
question = "Does the host bring {snack}?"
answer = "Always."
"""


def ids(question, variant=None, **keywords):
    return eth.ask(question, variant, **keywords)["id"].tolist()


def write(folder, snack, id="snacks"):
    folder.mkdir(exist_ok=True)
    (folder / f"{id}.toml").write_text(HOUSE.format(snack=snack, id=id), encoding="utf-8")
    return folder


@pytest.mark.parametrize("name", ["questions", "questions-tuning"])
def test_players_questions_are_answered(name):
    first, in_three = hit_rates(name)
    assert first >= 0.7
    assert in_three >= 0.9


@pytest.mark.parametrize(
    ("question", "variant", "rule"),
    [
        ("Can I take back my discard?", "dezanno", "SOLO-3"),
        ("what triggers an inquisiton", "paladins", "P-TAX-2"),
        ("ДРАКОН СЖЕГ ЛЕС!!!", "degodass", "DEG-8"),
        ("что делает контробандист", "shagratt", "SHA-9"),
        ("платит ли automa за действия", "paladins", "P-AI-11"),
        ("which Outsider does the AI attack", None, "P-AI-30"),
        ("what do I need to attack an Outsider", None, "P-ATT-1"),
        ("what does p-ai-12 say", None, "P-AI-12"),
    ],
)
@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_first_answer_whatever_the_language_shown(question, variant, rule, lang):
    assert rule in eth.ask(question, variant, lang=lang)["rules"][0]


@pytest.mark.parametrize("variant", ["ethyria", "paladins", None])
@pytest.mark.parametrize(
    "question", ["", "?!", "can I?", "what's the weather", "как приготовить борщ", "who won the world cup", "\ud800\0"]
)
def test_nothing_fits(question, variant):
    assert eth.ask(question, variant).empty


def test_an_answer_says_where_it_stands():
    found = eth.ask("P-GEN-7", lang="ru").iloc[0].to_dict()
    rule = eth.rule("P-GEN-7", lang="ru")
    assert found == {
        **{"kind": "rule", "id": rule.id, "rules": (rule.id,), "title": rule.title, "text": rule.text},
        **{"variant": "paladins", "provenance": "Наша трактовка, неофициальная.", "source": rule.source},
    }
    assert eth.ask("").dtypes.equals(eth.ask("dragon").dtypes)


def test_a_variant_has_only_its_own_rules():
    found = eth.ask("how do I tame a dragon", "shagratt")
    assert {rule for rules in found["rules"] for rule in rules} <= set(eth.rules("shagratt")["id"])
    assert ids("how do I tame a dragon in Degodass")[0] in ("DEG-4", "dwarves-in-degodass")


def test_a_card_keeps_its_stand_ins_marked():
    card = eth.ask("Astolfo", "city-of-crowns").query("kind == 'card'").iloc[0]
    assert "Diplomacy +2 [stand-in]" in card["text"]
    assert "stand-ins" in card["provenance"]
    assert ids("Astolfo", "paladins") == []


def test_cards_and_lessons_are_found():
    assert eth.ask("what does Anseis do", "paladins")["title"][0] == "Anséis"
    assert "worth 4 points" in eth.ask("four tribes legend", "ethyria").set_index("id")["text"]["four-tribes"]
    assert ids("урок про порталы", "ethyria")[0] == "portals"


def test_a_groups_entries_are_found_as_they_now_stand(tmp_path):
    folder = write(tmp_path / "faq", "biscuits")
    found = eth.ask("a biscuit", clarifications=folder)
    assert found["id"].tolist() == ["snacks"]
    assert found["provenance"][0].startswith("Unsourced")
    assert ids("biscuits", "paladins", clarifications=folder) == []
    write(folder, "pretzels and tea")
    assert ids("biscuits", "dezanno", clarifications=folder) == []
    assert ids("pretzel", "dezanno", clarifications=eth.Clarifications(folder)) == ["snacks"]


def test_one_of_ours_is_not_found_twice():
    assert ids("take back my discard", "dezanno", clarifications=eth.Clarifications()).count("own-discard") == 1


def test_the_index_is_built_once(tmp_path, monkeypatch):
    folder = write(tmp_path / "faq", "biscuits")
    eth.ask("biscuits", "dezanno", clarifications=folder)
    monkeypatch.delattr(answers, "Index")
    assert ids("the host", "dezanno", clarifications=folder) == ["snacks"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"question": None}, "question"),
        ({"question": "city", "variant": "dezano"}, "dezanno"),
        ({"question": "city", "clarifications": "no-such-folder"}, "no-such-folder"),
        ({"question": "city", "clarifications": 3}, "3"),
        ({"question": "city", "lang": "xx"}, "xx"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        eth.ask(**arguments)


@pytest.mark.parametrize("name", list(VARIANTS))
def test_the_catalogues_fit_the_rules(name):
    variant = VARIANTS[name]
    asked = {rule for path in variant.texts for rule in read_toml(path).get("search", {}).get("asked", {})}
    assert asked <= {rule for each in VARIANTS.values() for rule in book(each).sources}
    for item in shelf.our_items(variant):
        answer = item.answer("ru")
        assert answer.title and answer.text and answer.provenance, answer.id  # noqa: PT018


def test_the_table_of_steps_is_that_of_the_course():
    assert read_toml(examples.STEPS_FILE) == lesson_examples.table(), "Run `python -m tests.lesson_examples`."


def example(question, variant, own=()):
    answer = answers.find_answers(question, VARIANTS[variant], own, "en")[0]
    return answers.example_of(answer, VARIANTS[variant], own, "en")


def test_a_position_shows_a_rule(tmp_path):
    assert example("E-TURN-3", "ethyria").caption.startswith("From the lesson")
    assert "Do I get to play the last card" in example("SOLO-4", "dezanno").caption
    assert example("P-GEN-2", "paladins") is None
    assert example("biscuits", "dezanno", read_folder(write(tmp_path / "faq", "biscuits"), None)) is None


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("Can I take back my discard?", "own-discard"),
        ("«Драконами», Гномов", "dwarves-in-degodass"),
        ("griffins, fetching", "griffin"),
        ("(SOLO-3)", "own-discard"),
    ],
)
def test_a_collection_is_searched_whatever_the_punctuation_and_endings(words, found):
    assert found in list(eth.Clarifications().only(words))
    assert len(eth.Clarifications().only(words)) <= 3
