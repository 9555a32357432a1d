"""What the type check cannot see: that the typed parts agree with the texts, and with each other."""

from typing import get_args, get_type_hints

import pytest

from ethyria_nb.core.base.events import Event
from ethyria_nb.core.engine.registry import VARIANTS, book, choose_readings
from ethyria_nb.ethyria.rules.state import Changes, State
from ethyria_nb.ethyria.scenarios.shagratt.pieces import Raid, RaidChanges

GAMES = ["ethyria", "dezanno", "degodass", "shagratt", "pudugruen"]


def variant_named(name):
    found = VARIANTS[name]
    return found(found.player_counts[0], choose_readings(found, None))


@pytest.mark.parametrize("name", GAMES)
def test_each_ruling_has_a_field_with_the_readings_of_its_text(name):
    fields = get_type_hints(type(variant_named(name).rules.rulings))
    for ruling, entry in book(VARIANTS[name]).rulings.items():
        assert set(get_args(fields[ruling.replace("-", "_")])) == set(entry.readings), ruling


def events_in(module, base=Event):
    for event in base.__subclasses__():
        if event.__module__ == module and hasattr(event, "key"):
            yield event
        yield from events_in(module, event)


@pytest.mark.parametrize(
    ("folder", "name"),
    [("rules", "ethyria"), ("solo", "dezanno"), *((f"scenarios.{name}", name) for name in GAMES[1:])],
)
def test_each_event_has_a_sentence(folder, name):
    say = variant_named(name).voice("en")
    events = list(events_in(f"ethyria_nb.ethyria.{folder}.events"))
    assert events
    assert [event.key for event in events if not say.knows(f"event.{event.key}")] == []


@pytest.mark.parametrize(("frozen", "changes"), [(State, Changes), (Raid, RaidChanges)])
def test_replace_takes_exactly_the_fields(frozen, changes):
    assert get_type_hints(changes) == get_type_hints(frozen)
