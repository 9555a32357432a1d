"""Every clarification that ships is true, and every ruling has one that tells its readings apart."""

import re
from itertools import combinations

import pytest

import ethyria_nb as eth
from ethyria_nb.cli import main
from ethyria_nb.core.engine.registry import VARIANTS, book
from ethyria_nb.study.clarifications.clarification import open_clarification
from ethyria_nb.study.clarifications.collection import FOLDER

FILES = sorted(FOLDER.glob("*/*.toml"))
RULINGS = {name: (variant, r) for variant in reversed(VARIANTS.values()) for name, r in book(variant).rulings.items()}


def game_of(ruling):
    return RULINGS[ruling][0].__module__.split(".")[1]


each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
each_ruling = pytest.mark.parametrize("ruling", RULINGS, ids=lambda name: f"{game_of(name)}/{name}")


@each_file
def test_it_holds_and_is_whole_in_both_languages(path):
    assert main(["check", str(path)]) == 0
    case = open_clarification(path, None)
    assert (case.id, case.status in ("printed", "our-reading")) == (path.stem, True)
    assert case.rules
    assert case.source["title"]
    for text in (case.question, case.answer, *case.cases.values(), *(c.text for c in case.claims if c.text)):
        assert text.texts.get("en", "") != text.texts.get("ru", "")
        assert text.texts.get("en", "")
        assert re.search("[а-я]", text.texts.get("ru", ""))


def outcome(case, reading):
    """What each claim's moves come to under a reading."""
    found = []
    for claim in case.claims:
        try:
            game = case.start_under(reading).play(*(case.play if claim.play is None else claim.play))
            found.append((game.facts(reveal=True), game.legal_moves(), game.winners))
        except eth.IllegalMove as refused:
            found.append(refused.rule)
    return found


@each_ruling
def test_a_ruling_has_a_position_that_tells_its_readings_apart(ruling):
    case, readings = open_clarification(FOLDER / game_of(ruling) / f"{ruling}.toml", None), RULINGS[ruling][1].readings
    assert (case.ruling, case.status) == (ruling, "our-reading")
    assert set(case.cases) == {claim.reading for claim in case.claims} - {""} == set(readings)
    assert eth.compare(case.after, ruling).differs
    for one, other in combinations(readings, 2):
        assert outcome(case, one) != outcome(case, other), (one, other)


def test_the_ethyria_rulings_have_been_weighed():
    rulings = [name for name in RULINGS if game_of(name) == "ethyria"]
    weights = {name: open_clarification(FOLDER / "ethyria" / f"{name}.toml", None).weight for name in rulings}
    unweighed = [name for name, weight in weights.items() if sum("%" in text for text in weight) < 2]
    assert unweighed == ["forced-claim"]  # our bots always claim, so they cannot tell what declining is worth


def test_there_are_twelve_points_that_the_rules_decide():
    rows = eth.Clarifications().search()
    assert (rows["ruling"].isna() & (rows["status"] == "printed")).sum() >= 12
