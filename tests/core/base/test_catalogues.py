"""Every rule id and text key that the source names is in the catalogues."""

import ast
import re
from string import Formatter

import pytest

import ethyria_nb as eth
from ethyria_nb.core.base.events import Event
from ethyria_nb.core.base.words import catalogue
from ethyria_nb.core.engine.registry import VARIANTS
from tests.helpers import ROOT

SOURCES = {path: path.read_text(encoding="utf-8") for path in sorted((ROOT / "ethyria_nb").rglob("*.py"))}
CATALOGUES = [catalogue(variant.texts) for variant in VARIANTS.values()]
KEYS = {key for entries in CATALOGUES for key in entries}
KEYS |= {key.replace("ai-why.", "refusal.") for key in KEYS}  # the solo opponent's refusals are told as its reasons
RULE_IDS = {rule for variant in VARIANTS for rule in eth.rules(variant)["id"]}
RULINGS = {row.id: row.readings for variant in VARIANTS for row in eth.rulings(variant).itertuples()}

RULE_ID = re.compile(r"[A-Z]{1,4}(-[A-Z]+)*-[0-9]+[a-z]?")
KEY_ARGUMENTS = {
    "error": (0, "error."),
    "refuse": (0, "error."),
    "say": (0, ""),
    "phrase": (0, ""),
    "Phrase": (0, ""),
    "Refusal": (1, "refusal."),
    "turn_up": (2, "question."),
}
"""For each call that takes a text key: which argument it is, and what goes before it."""


def texts_in(node):
    """The texts that an expression may be, where they are written out."""
    if isinstance(node, ast.IfExp):
        return texts_in(node.body) + texts_in(node.orelse)
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return [node.value]
    return []


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def keys_in_call(call):
    if name_of(call.func) == "add" and name_of(getattr(call.func, "value", None)) == "tally":
        place, prefix = 3, "score."
    elif name_of(call.func) in KEY_ARGUMENTS:
        place, prefix = KEY_ARGUMENTS[name_of(call.func)]
    else:
        return []
    if place >= len(call.args):
        return []
    return [prefix + text for text in texts_in(call.args[place]) if not RULE_ID.fullmatch(text)]


def ruling_in(node):
    """The id in `rulings["own-discard"]`."""
    if isinstance(node, ast.Subscript) and name_of(node.value) == "rulings":
        return next(iter(texts_in(node.slice)), None)
    return None


def missing(source):
    """The rule ids, text keys, rulings and readings that some code names and no catalogue has."""
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant):
            found += [text for text in texts_in(node) if RULE_ID.fullmatch(text) and text not in RULE_IDS]
        elif isinstance(node, ast.Call):
            found += [key for key in keys_in_call(node) if key not in KEYS]
        elif isinstance(node, ast.Compare) and ruling_in(node.left) in RULINGS:
            found += [text for text in texts_in(node.comparators[0]) if text not in RULINGS[ruling_in(node.left)]]
        elif ruling_in(node) and ruling_in(node) not in RULINGS:
            found.append(ruling_in(node))
    return found


def test_the_source_names_nothing_that_the_catalogues_lack():
    lacking = {str(path.relative_to(ROOT)): missing(source) for path, source in SOURCES.items()}
    assert {path: names for path, names in lacking.items() if names} == {}


@pytest.mark.parametrize(
    ("code", "typo"),
    [
        ('log(step, event, "P-FROT-1")', "P-FROT-1"),
        ('say("prompt.drwan")', "prompt.drwan"),
        ('visible.say("heading.turn" if turn else "heading.steup")', "heading.steup"),
        ('raise error("no-nodes")', "error.no-nodes"),
        ('Refusal("E-LEG-1", "not-mett")', "refusal.not-mett"),
        ('tally.add("orders", 4, "P-SCORE-1", "ordr")', "score.ordr"),
        ('self.rulings["own-discrd"]', "own-discrd"),
        ('self.rulings["own-discard"] == "alowed"', "alowed"),
    ],
)
def test_a_planted_typo_is_found(code, typo):
    assert missing(code) == [typo]


def kinds_of(base):
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_of(kind)


EVENTS = [kind for kind in kinds_of(Event) if hasattr(kind, "key") and kind.__module__.startswith("ethyria_nb")]


@pytest.mark.parametrize("kind", EVENTS, ids=lambda kind: f"{kind.__module__.split('.')[1]}.{kind.__name__}")
def test_an_event_has_a_sentence_that_names_only_its_fields(kind):
    game = kind.__module__.split(".")[1]
    own = [catalogue(variant.texts) for variant in VARIANTS.values() if variant.__module__.split(".")[1] == game]
    sentences = [entries[f"event.{kind.key}"] for entries in own if f"event.{kind.key}" in entries]
    # A scenario's own events may also name its numbers, which its voice always has.
    homes = [variant for variant in VARIANTS.values() if f".{variant.name}." in kind.__module__]
    known = {*kind.__dataclass_fields__, *(name for variant in homes for name in variant._numbers)}
    assert any(fields_in(sentence) <= known for sentence in sentences)


def fields_in(sentence):
    return {field for template in sentence.values() for _, field, _, _ in Formatter().parse(template) if field}
