"""Names in any case or in Russian, NumPy's integers, and paths."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import ethyria_nb as eth
from tests.helpers import DATA, wander
from tests.views.page import Shown

QUICK = {"bot": "random", "jobs": 1, "progress": False}


def outcome(value):
    """Something that `==` can compare."""
    if isinstance(value, pd.DataFrame):
        return value.to_csv()
    if hasattr(value, "_view"):
        return Shown(value).text
    if hasattr(value, "get_lines"):
        return [list(line.get_ydata()) for line in value.get_lines()]
    return value if isinstance(value, eth.Game) else repr(value)


def game():
    return wander(eth.new_game("ethyria", seed=1), 6)


def solo():
    return wander(eth.new_game("dezanno", seed=1), 4)


def after(widget, *calls):
    for name, *arguments in calls:
        getattr(widget, name)(*arguments)
    return widget


TAKE_A_VARIANT = {
    "new_game": lambda name: eth.new_game(name, seed=1),
    "rules": eth.rules,
    "rulings": eth.rulings,
    "rules_summary": lambda name: eth.rules_summary(name)._repr_html_(),
    "simulate": lambda name: eth.simulate(name, 1, **QUICK),
    "Editor": lambda name: eth.Editor(variant=name),
    "Clarifications": lambda name: eth.Clarifications().search(variant=name),
}


@pytest.mark.parametrize("call", TAKE_A_VARIANT)
@pytest.mark.parametrize(("typed", "clean"), [("«ДЕЗАННО»", "dezanno"), (" Aetherya", "ethyria")])
def test_a_variant(call, typed, clean):
    assert outcome(TAKE_A_VARIANT[call](typed)) == outcome(TAKE_A_VARIANT[call](clean))


@pytest.mark.parametrize("call", [eth.ScorePad, eth.card_values])
@pytest.mark.parametrize(("typed", "clean"), [("Паладины", "paladins"), ("City of Crowns", "city-of-crowns")])
def test_a_variant_with_cards(call, typed, clean):
    assert outcome(call(typed)) == outcome(call(clean))


@pytest.mark.parametrize("variant", ["ethyria", "dezanno", "degodass", "shagratt", "pudugruen", "city-of-crowns"])
def test_every_rule_answers_to_its_id_and_title(variant):
    for name, title in eth.rules(variant, lang="ru")[["id", "title"]].values[::5]:
        assert eth.rule(name.lower().replace("-", "–")).id == name
        try:
            found = eth.rule(title.upper() or name).id
        except eth.EthyriaError as problem:  # two games may give a rule one title
            found = str(problem)
        assert name in found


@pytest.mark.parametrize(
    "call",
    [
        lambda name: eth.RuleCard(name),
        lambda name: eth.LogView(solo(), rule=name),
        lambda name: eth.Clarifications().search(rule=name),
        lambda name: eth.Clarification(solo(), "Q", "A", rules=[name], status="House Rule", holds={"over": False}),
    ],
)
def test_a_rule(call):
    title = eth.rule("DEZ-2", lang="ru").title
    assert outcome(call("dez 2")) == outcome(call(title)) == outcome(call("DEZ-2"))


@pytest.mark.parametrize("typed", [("OWN_DISCARD", "Forbidden"), ("Свой сброс", "нельзя")])
@pytest.mark.parametrize(
    "call",
    [
        lambda name, reading: eth.new_game("dezanno", seed=1, rulings={name: reading}),
        lambda name, reading: eth.simulate("dezanno", 1, rulings={name: reading}, **QUICK),
        lambda name, _: eth.compare(solo(), name),
        lambda name, _: eth.weigh("dezanno", name, 1, **QUICK),
        lambda name, reading: eth.save_house_rules("club.toml", {name: reading}) or Path("club.toml").read_bytes(),
        lambda name, reading: eth.Clarification(
            solo(), "Q", "A", status="house-rule", ruling=name, claims={"holds": {"over": False}, "reading": reading}
        ).claims(),
    ],
)
def test_a_ruling_and_a_reading(call, typed):
    assert outcome(call(*typed)) == outcome(call("own-discard", "forbidden"))


def test_a_difficulty():
    typed, clean = (eth.new_game("paladins", seed=1, players=1, difficulty=name) for name in ("Легкий", "easy"))
    assert typed == clean


def test_one_ruling_spelt_in_two_ways_is_refused():
    twice = {"own-discard": "allowed", "Свой сброс": "нельзя"}
    with pytest.raises(eth.EthyriaError, match=r"own-discard.*twice"):
        eth.new_game("dezanno", rulings=twice)
    with pytest.raises(eth.EthyriaError, match=r"own-discard.*twice"):
        eth.save_house_rules("club.toml", twice)


@pytest.mark.parametrize("typed", ["CROWNS SETUP", "crowns–setup\xa0", "setup and  the new paladins"])
def test_a_lesson(typed):
    assert eth.Lesson(typed, progress=None).name == "crowns-setup"


def test_a_lesson_in_russian():
    title = eth.lessons(progress=None, lang="ru").set_index("name").title["portals"]
    assert eth.Lesson(f"«{title.upper()}»", progress=None).name == "portals"
    assert eth.Lesson("Дезанно", progress=None).name == "dezanno"
    with pytest.raises(eth.EthyriaError, match="'portals'"):
        eth.Lesson("portls", progress=None)


TAKE_NUMBERS = {
    "new_game": lambda n: eth.new_game("ethyria", seed=n(7), players=n(3), setup={"player": n(1), "turn": n(2)}),
    "steps": lambda n: game().at(n(4)).undo(n(1)),
    "players": lambda n: (game().score(n(2)), str(game().kingdom(n(2))), game().view(n(1)).legal_moves()),
    "viewers": lambda n: (game().facts(n(2)), game().to_svg(n(2)), game().explain("draw", n(2))),
    "breakdown": lambda n: game().breakdown(n(2)),
    "log": lambda n: game().log(n(2)),
    "events": lambda n: game().events(n(2)),
    "plot": lambda n: game().plot(player=n(2), viewer=n(1)),
    "Table": lambda n: after(
        eth.Table(game(), viewer=n(1), bots={n(2): "random"}),
        *[("undo", n(2)), ("redo", n(1)), ("note", "A note", n(2)), ("promote", n(3)), ("delete", n(5))],
        *[("goto", n(2)), ("diff", n(1), n(2)), ("save", "table.json")],
    ),
    "Board": lambda n: eth.Board(game(), viewer=n(2)),
    "LogView": lambda n: eth.LogView(game(), player=n(2), viewer=n(1)),
    "ScoreSheet": lambda n: eth.ScoreSheet(game(), n(2)),
    "Timeline": lambda n: eth.Timeline(game(), interval=n(2), viewer=n(1)),
    "Editor": lambda n: after(eth.Editor(players=n(3)), ("score", n(3)), ("kingdom", n(2)), ("play", n(4))),
    "ScorePad": lambda n: eth.ScorePad(players=n(2), boards=[{"silver": n(9)}, {}]).breakdown(n(1)),
    "Lesson": lambda n: after(eth.Lesson(DATA / "lessons/v1.toml", progress=None), ("goto", n(2)), ("answer", n(3))),
    "Clarification": lambda n: eth.Clarification(
        game(), "Q", "A", status="house-rule", holds={"score": n(3)}, viewer=n(2), since=n(2)
    ),
    "hint": lambda n: eth.hint(solo(), n(2), seed=n(1)),
    "odds": lambda n: eth.odds(game(), n(2)),
    "review": lambda n: eth.review(solo().at(2), n(1), budget=n(4), seed=n(1)),
    "bot": lambda n: eth.bot("expert", budget=n(2)),
    "simulate": lambda n: eth.simulate(
        "ethyria", n(2), seed=n(120), players=n(3), max_moves=n(9), **QUICK | {"jobs": n(1)}
    ),
    "weigh": lambda n: eth.weigh("dezanno", "own-discard", n(1), seed=n(127), player=n(1), **QUICK),
    "check_variant": lambda n: eth.check_variant("Дезанно", games=n(1), seed=n(127)),
}


@pytest.mark.parametrize("call", TAKE_NUMBERS)
def test_numpy_integers(call):
    """The narrowest, so that any arithmetic on one would overflow."""
    assert outcome(TAKE_NUMBERS[call](np.int8)) == outcome(TAKE_NUMBERS[call](int))


def test_a_seed_out_of_a_dataframe_is_saved():
    eth.new_game("dezanno", seed=pd.DataFrame({"seed": [2**63]})["seed"][0]).save("game.json")
    assert eth.load("game.json").seed == 2**63


@pytest.mark.parametrize("kind", [str, Path])
def test_paths(home, kind):
    (folder := home / "Мои игры").mkdir()

    def at(name):
        return kind(f"~/Мои игры/{name}")

    (played := solo()).save(at("партия 1.json"))
    assert eth.load(at("партия 1.json")) == eth.Table.load(at("партия 1.json")).game == played
    (table := eth.Table(played, autosave=at("авто.json"))).undo()
    table.save(at("стол.json")), table.to_html(at("стол.html")), table.to_lesson(at("урок.toml"))
    played.to_html(at("партия.html"))
    (lesson := eth.Lesson(at("урок.toml"), progress=at("успехи.jsonl"))).hint()
    lesson.to_html(at("урок.html"))
    assert len(eth.attempts(at("успехи.jsonl"))) == 1
    assert not eth.lessons(progress=at("успехи.jsonl"))["done"].any()
    eth.save_house_rules(at("клуб.toml"), {"own-discard": "forbidden"})
    assert eth.new_game("dezanno", rulings=at("клуб.toml")).rulings["own-discard"] == "forbidden"
    eth.Clarification(played, "Можно?", "Да.", holds={"over": False}).save(at("вопрос.toml"))
    assert len(eth.Clarification(at("вопрос.toml")).claims()) == 1
    (faq := eth.Clarifications(at(""))).to_html(at("чаво.html"))
    faq.to_markdown(at("чаво.md"))
    eth.export_cards(at("карты"))
    assert eth.new_game("paladins", seed=1, cards=at("карты")) == eth.new_game("paladins", seed=1)
    assert list(home.glob("[!.]*")) == [folder]
    assert {"авто.json", "стол.html", "партия.html", "урок.html", "чаво.md"} <= {p.name for p in folder.iterdir()}
