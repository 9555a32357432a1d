"""A widget answers any message from its page with a change or with a sentence of its own."""

import pytest

import ethyria_nb as eth
from tests.helpers import DATA, wander
from tests.input.junk import JSON, TEXTS, Trials, garbled, rounds
from tests.views.page import Shown, act


def table(variant, steps=5, **options):
    return eth.Table(wander(eth.new_game(variant, seed=1, **options), steps))


WIDGETS = {
    "table": lambda: table("shagratt"),
    "table of the real box": lambda: table("dezanno", chance="manual"),
    "table with secrets": lambda: table("city-of-crowns", 2, players=2),
    "board": lambda: eth.Board(table("degodass")),
    "board of a kingdom": lambda: eth.Board(eth.Kingdom("PF/O?")),
    "log": lambda: eth.LogView(table("ethyria")),
    "rule card": lambda: eth.RuleCard(table("dezanno")),
    "score sheet": lambda: eth.ScoreSheet(table("ethyria")),
    "timeline": lambda: eth.Timeline(table("pudugruen")),
    "editor": eth.Editor,
    "editor of a scenario": lambda: eth.Editor(variant="pudugruen"),
    "editor of the raid": lambda: eth.Editor(variant="shagratt"),
    "editor of forms": lambda: eth.Editor(variant="city-of-crowns", players=1),
    "score pad": lambda: eth.ScorePad("city-of-crowns", players=2),
    "lesson": lambda: eth.Lesson(DATA / "lessons" / "v1.toml"),
    "clarification": lambda: eth.Clarification(DATA / "faq" / "v1.toml"),
    "ask": lambda: eth.Ask("Can I take back my discard?"),
    "form": lambda: eth.ClarificationForm(table("dezanno")),
}


def offered(widget):
    """The actions that the page has a control for, each with its values."""
    found = {}
    for element in Shown(widget).elements:
        if "data-do" in element:
            found.setdefault(element["data-do"], []).append(element.get("data-value") or element.get("value") or "")
        for do in ("move", "pick", "why", "spot"):
            if value := element.get(f"data-{do}"):
                found.setdefault(do, []).append(value)
    return found


@pytest.mark.parametrize("name", WIDGETS)
def test_actions(name, caplog):
    widget, trials, sent = WIDGETS[name](), Trials(), []
    for rng in rounds(name, 30):
        known = offered(widget)
        do = rng.choice(sorted(widget._presenter.handlers()) if rng.random() < 0.6 or not known else sorted(known))
        if do in ("hint", "bot") and isinstance(widget, eth.Table):  # slow, and they read no value
            continue
        value = rng.choice(known.get(do) or rng.choice([TEXTS, *known.values()]))
        value = rng.choice([value, value, value, garbled(rng, value), rng.choice(TEXTS), "\ud800"])
        sent.append((do, value[:40]))
        with trials.of(sent[-6:]):
            if rng.random() < 0.1:
                odd = rng.choice(JSON)
                widget.set_state({"_action": rng.choice([odd, {"do": odd}, {"do": do, "value": odd, "at": odd}])})
            else:
                act(widget, do, value)
        trials.refused += bool(widget._screen["alert"]) or "eth-alert" in Shown(widget).values("class")  # a guest's
        for record in caplog.records:
            if record.exc_info:
                trials.note(record.exc_info[1], sent[-6:])
        caplog.clear()
    trials.check()
