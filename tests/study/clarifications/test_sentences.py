import re

import pytest

import ethyria_nb as eth
from ethyria_nb.core.game import variant_of
from ethyria_nb.study.clarifications.cards import voice_of
from ethyria_nb.study.clarifications.collection import ours
from ethyria_nb.study.conditions.sentences import fact_words, move_words, value_words
from tests.helpers import wander

VARIANTS = ("ethyria", "dezanno", "degodass", "shagratt", "pudugruen", "paladins", "city-of-crowns")
NOTATION = re.compile(r"[a-z]\.[a-z0-9]|[_={}]")
UNTRANSLATED = re.compile(r"[a-z]{2}|\b[A-Z]\d*\b(?!-)")
"""In Russian, any Latin word is an id."""


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_move_and_fact_has_words(variant):
    game = eth.new_game(variant, seed=1)
    rules = variant_of(game)
    facts = game.facts(1)
    known = set()
    for _ in range(12):
        game = wander(game, 15)
        known |= game.facts(1).items()
    for lang, forbidden in (("en", NOTATION), ("ru", UNTRANSLATED)):
        say = rules.voice(lang)
        texts = [move_words(move, say, facts) for move in rules.spellings() if not move.startswith("card ")]
        texts += [f"{fact_words(name, say)}: {value_words(name, value, say)}" for name, value in known]
        assert [text for text in texts if forbidden.search(text)] == []


def test_so_does_every_claim_of_ours():
    for lang, forbidden in (("en", NOTATION), ("ru", UNTRANSLATED)):
        texts = [claim.statement(voice_of(each, lang)) for each in ours() for claim in each.claims]
        assert [text for text in texts if forbidden.search(re.sub(r"\([A-Z\d-]+\)", "", text))] == []


@pytest.mark.parametrize(
    ("holds", "claim", "cause"),
    [
        ({"level.b2": ">= 9"}, "The level of the city on b2 is at least 9", "the level of the city on b2 is 4"),
        ({"over": True}, "The game is over", "the game goes on"),
        ({"row": "lacks two-humans"}, "The row of Legends does not include Two humans", "includes Two humans"),
        ({"not": {"legal": "draw"}}, "It is not so that you may draw a card", "you may draw a card"),
        ({"any": [{"deck": 0}, {"discard": ""}]}, "Either the number of cards in the deck is 0 or the", "is an elf"),
    ],
)
def test_a_condition_and_the_objection_to_it(game, holds, claim, cause):
    (row,) = eth.Clarification(game, "Q", "A", holds=holds).claims().itertuples()
    assert row.claim.startswith(claim)
    assert row.cause.endswith(f"{cause}.")
