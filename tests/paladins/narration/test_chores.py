"""Over whole games from the real box, the table's list tells of all that must be done by hand."""

from collections import Counter
from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.game import ply_of
from ethyria_nb.core.output import news
from tests.paladins.players import eager
from tests.views.page import Shown

OPPONENT = 2


def listed(game):
    """What the table's list shows at this step."""
    ply = ply_of(game)
    visible = game._visible()
    plies = news.last_plies(ply, news.steps_since_decision(ply, visible.viewpoint.viewer or ply.decider))
    assert plies[-1] is ply
    return Shown(news.news(plies[-1:], visible.viewpoint, Canvas(visible.say, ""))).text.lower()


def duties(before, after):
    """For each piece that has moved on the table, the words of which one must tell of it."""
    old = ply_of(before).state
    new = ply_of(after).state
    for pile in ("schemes", "suspicion", "taverns"):
        if len(new.pile(pile).deck) > len(old.pile(pile).deck):
            yield "reshuffle", ["shuffled"]
    if new.tax != old.tax:
        yield "tax", ["tax"]
    if new.round > old.round >= 1:
        yield "taverns", ["taverns are discarded"]
        yield "paladins", ["paladins are put away"]
    if new.start_player != old.start_player:
        yield "start", ["start player"]
    if new.on_favours.count("-") > old.on_favours.count("-"):
        yield "favours", ["workers on the favours"]
    for name in ("townsfolk", "outsiders", "negotiate"):
        was, now = (getattr(state, name, None) for state in (old, new))
        if was and any(card not in "-?" and card in now.row and now.row[at] != card for at, card in enumerate(was.row)):
            yield "slide", [f"{name} slide", f"{name} cards slide"]
    for seat, (was, now) in enumerate(zip(old.players, new.players, strict=True), 1):
        yield from duties_on_board(was, now, is_opponent=before.players == 1 and seat == OPPONENT)
        if now.marker != was.marker and new.tax < old.tax and now.suspicion != was.suspicion:
            yield "opponent's tax", ["tax supply"]


def duties_on_board(was, now, *, is_opponent):
    if now.marker != was.marker:
        yield "marker", [f"to space {now.marker + 1}"]
    for name, old, new in zip(("strength", "faith", "influence", "diplomacy"), was.levels, now.levels, strict=True):
        if new != old:
            yield "gain", [name]
    changes = {
        "silver": ["silver", "tax"],
        "provisions": ["provision"],
        "debts": ["debt"],
        "suspicion": ["suspicion"],
        "workshops": ["workshop"],
        "monks": ["monk"],
        "outposts": ["outpost"],
        "walls": ["wall"],
        "jars": ["absolve"] if is_opponent else ["jar"],
        "attacked": ["attacks"],
        "converted": ["converts"],
        "hired": ["hires", "hired", "loses"],
        "musters": ["diplomat"],
        "enlisted": ["enlists"],
        "allies": ["ally"],
    }
    for field, words in changes.items():
        if getattr(was, field, None) != getattr(now, field, None):
            yield field, words
    if any(any(old) and not any(new) for old, new in zip(was.placed, now.placed, strict=True)):
        yield "workers leave", ["clears", "returns"]
    if sum(now.pool) != sum(was.pool):
        yield "workers", ["worker", "labourer", "scout", "merchant", "fighter", "cleric", "criminal"]


@pytest.mark.parametrize(("variant", "players"), [("paladins", 1), ("city-of-crowns", 1), ("city-of-crowns", 2)])
def test_nothing_moves_on_the_table_untold(variant, players):
    seen = Counter()
    for seed in range(3):
        rng = Random(seed)
        game = eth.new_game(variant, players=players, chance="manual")
        while not game.over:
            before, game = game, game.play(eager(game.legal_moves(), rng))
            text = listed(game)
            for duty, words in duties(before, game):
                seen[duty] += 1
                assert any(word in text for word in words), (duty, seed, game.step, text)
    assert seen.keys() >= {"reshuffle", "tax", "gain", "slide", "favours", "marker" if players == 1 else "start"}


def test_the_list_keeps_all_that_the_opponent_did_until_the_player_decides_again():
    position = {"round": 1, "phase": "actions", "board": {"workers": "scout scout"}, "opponent": {"workers": 4}}
    game = eth.new_game("paladins", players=1, chance="manual", setup=position)
    while game.player is None:
        game = game.play(game.legal_moves()[0])
    table = eth.Table(game.play("hunt scout", "card scheme-conspire", "card tax-2"))
    for told in ("Gains 1 Provision", "Gains 2 workers", "Takes 2 Silver out of the Tax supply", "marker 2 spaces"):
        assert told in Shown(table).text
