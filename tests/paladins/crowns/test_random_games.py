"""Whole games: 500 at each player count, the solo ones shared among the four difficulties."""

from collections import defaultdict
from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.core.game import ply_of, variant_of
from ethyria_nb.paladins.crowns.variant import CityOfCrowns
from tests.paladins.crowns.boards import VARIANT
from tests.paladins.players import eager, play_out, uniform

DIFFICULTIES = ("easy", "medium", "hard", "incredible")
GAMES = 500


def courtier(moves, rng):
    """It musters and enlists whenever it can, and so digs deeper into those decks than chance would."""
    return eager([move for move in moves if move.verb in ("muster", "negotiate", "enlist")] or moves, rng)


def check_end(game):
    state, seats = ply_of(game).state, range(1, max(2, game.players) + 1)
    assert (state.round, state.queue) == (7, ())
    scores = [game.score(seat) for seat in seats]
    assert game.winners
    assert {scores[seat - 1] for seat in game.winners} == {max(scores)}
    for player in state.players:
        assert min(player.silver, player.provisions, player.debts, *player.pool, *player.levels) >= 0
        assert max(player.levels) <= 12
    for player in state.players[: game.players]:
        assert len(player.paladins.removed) == 7
        assert player.workshop_count() == player.developed + 1
    pieces = variant_of(game).pieces
    assert sorted(pieces(state)) == sorted(pieces(ply_of(game.at(0)).state))


NEW_ACTIONS = ("muster", "negotiate")
SIGNS = {
    "attack": ("COC-SET-2", lambda ply, rule, data: ply.move == "outsider deck"),
    "paladin": ("COC-PAL-2", lambda ply, rule, data: data["card"] == "astolfo"),
    "clear": ("COC-OWN-1", lambda ply, rule, data: data["action"] in NEW_ACTIONS),
    "persuade": (
        "COC-OWN-2",
        lambda ply, rule, data: ply.state.player(data["player"]).placed_on(data["action"]),
    ),
    "capped": ("COC-OWN-3", lambda ply, rule, data: data["attribute"] == "diplomacy"),
    "lift": ("COC-OWN-4", lambda ply, rule, data: True),
    "hire": ("COC-OWN-6", lambda ply, rule, data: rule == "P-SET-9" and ply.move == "hire deck"),
    "debt": ("COC-OWN-7", lambda ply, rule, data: rule == "COC-PAL-3" and ply.parent.move.verb == "stack"),
    "ability": ("COC-OWN-8", lambda ply, rule, data: rule == "COC-END-2" and ply.over),
    "secret": ("COC-OWN-9", lambda ply, rule, data: fulfilled(ply, data["player"], data["card"])),
    "gain": ("COC-OWN-10", lambda ply, rule, data: rule == "P-AI-13" and data["what"].kind == "diplomacy"),
    "marker": ("COC-OWN-11", lambda ply, rule, data: rule == "P-AI-24"),
    "ai-visit": ("COC-OWN-12", lambda ply, rule, data: True),
    "ai-ally-workers": ("COC-OWN-13", lambda ply, rule, data: True),
}
"""For a rule that no event cites, an event and the case in which it shows that rule at work."""


def fulfilled(ply, seat, order):
    return ply.state.player(seat).count(order.removeprefix("order-")) >= 5


def note(game, reached):
    """Add the rules that were cited, and the cards that were used, by the way in which they were."""
    variant, end = variant_of(game), ply_of(game).state
    for ply in ply_of(game).line():
        for event, rule, data, _ in ply.events:
            reached["rules"].add(rule)
            reached[event].add(data.get("card"))
            if event in SIGNS and SIGNS[event][1](ply, rule, data):
                reached["rules"].add(SIGNS[event][0])
            if event == "favour":
                reached["favours"].add(ply.state.favours[data["place"] - 1])
    for seat, player in enumerate(end.players, 1):
        variant.tally(end, seat, tally := Tally())
        reached["rules"].update(item.rule for item in tally)
        reached["taken"].update(player.musters, player.enlisted)


@pytest.fixture(scope="module")
def reached():
    found = defaultdict(set)
    for players in (1, 2, 3, 4):
        for seed in range(GAMES):
            difficulty = DIFFICULTIES[seed % 4] if players == 1 else None
            game = eth.new_game(VARIANT, players=players, seed=seed, difficulty=difficulty)
            game = play_out(game, (uniform, eager, courtier, courtier, courtier)[seed % 5], Random(seed))
            check_end(game)
            note(game, found)
    return found


def new_cards(table):
    return {row.id for row in CityOfCrowns.our_tables().rows() if (row.table, row.set) == (table, "crowns")}


@pytest.mark.parametrize(
    ("table", "ways"),
    [
        ("paladins", "paladin"),
        ("townsfolk", "hire discard ability dismiss"),
        ("outsiders", "attack convert"),
        ("orders", "order secret"),
        ("favours", "favours"),
        ("schemes", "scheme"),
        ("allies", "ally ability"),
        ("muster", "taken"),
        ("negotiate", "taken"),
    ],
)
def test_the_games_end_cleanly_and_between_them_use_every_new_card(reached, table, ways):
    assert new_cards(table)
    assert {way: sorted(new_cards(table) - reached[way]) for way in ways.split()} == {way: [] for way in ways.split()}


def test_the_games_reach_every_rule_but_the_tomesagas(reached):
    rules = {rule for rule in eth.rules(VARIANT)["id"] if rule.startswith("COC-")}
    in_every_setup = {"COC-SET-1", "COC-SET-4", "COC-SET-5", "COC-SET-6", "COC-AI-1"}
    assert " ".join(sorted(rules - reached["rules"] - in_every_setup)) == "COC-TOME-1 COC-TOME-2"
