"""500 whole games at each player count, half by each of the two simple players."""

from collections import defaultdict
from functools import cache
from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.game import ply_of
from ethyria_nb.paladins.cards import schema
from ethyria_nb.paladins.variant import Paladins
from tests.paladins.boards import CREWS
from tests.paladins.players import eager, play_out, uniform

GAMES = 500
TABLES = Paladins.our_tables()
LEFT_SIDE = ("develop", "hunt", "trade", "recruit", "pray", "conspire")
SILENT = {1, 2, 3, 4, 6, 11, 35, 36, 39}
"""The opponent's rules that say how things stand, so that no event or score item cites them."""


def check(state, players):
    assert 0 <= state.tax <= (5, 5, 6, 8)[players - 1]
    for player in state.players:
        assert min(player.silver, player.provisions, player.debts, player.paid_debts, *player.pool, *player.levels) >= 0
        assert max(player.levels) <= 12
        assert max(map(len, (player.monks, player.outposts, player.walls, player.jars, player.converted))) <= 7
        assert player.developed <= 8


def note(reached, game):
    """It reads the plies, because a DataFrame for each game would take far longer than playing it."""
    for ply in ply_of(game).line():
        check(ply.state, game.players)
        assert ply.player is None or ply.player <= game.players
        for event, rule, data, _ in ply.events:
            reached["rules"].add(rule)
            reached[event].add(data.get("card") or data.get("action") or data.get("spot") or data.get("space"))
            if event == "favour":
                reached["favours", data["player"] > game.players].add(ply.state.favours[data["place"] - 1])
            elif event == "tavern":
                reached["taverns"].add(ply.parent.state.taverns.row[data["place"] - 1])
    for player in ply_of(game).state.players:
        reached["walls"].update(player.walls)
        reached["suspicions"].update(player.suspicion)


@cache
def played(players):
    """What the games reached. Each must end, and only after round 7."""
    reached = defaultdict(set)
    for seed in range(GAMES):
        level = ("easy", "standard", "hard")[seed % 3] if players == 1 else None
        game = eth.new_game("paladins", players=players, seed=seed, difficulty=level)
        game = play_out(game, (uniform, eager)[seed % 2], Random(seed))
        assert (ply_of(game).state.phase, ply_of(game).state.round) == ("over", 7), seed
        assert game.winners, seed
        note(reached, game)
        if players == 1 and seed < 20:
            reached["rules"].update(game.breakdown(2)["rule"])
    return reached


def test_solo_games_reach_every_scheme_action_and_rule_of_the_opponent():
    reached = played(1)
    assert reached["scheme"] == set(TABLES[schema.Scheme])
    assert reached["ai-act"] == {*CREWS, "recruit", "pray", "trade", "conspire", "rest"}
    assert reached["favours", True] == set(TABLES[schema.Favour])
    assert {f"P-AI-{n}" for n in range(1, 40) if n not in SILENT} - reached["rules"] == set()


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_games_end_and_reach_every_action_and_card(players):
    reached = played(players)
    assert reached["act"] == {*LEFT_SIDE, *CREWS}
    wanted = {
        **dict.fromkeys(("hire", "discard"), schema.Townsfolk),
        **dict.fromkeys(("attack", "convert"), schema.Outsider),
        **{"paladin": schema.Paladin, "order": schema.Order, ("favours", False): schema.Favour},
        **{"taverns": schema.Tavern, "walls": schema.Wall, "suspicions": schema.Suspicion, "absolve": schema.Bonus},
    }
    assert {what: missed for what, kind in wanted.items() if (missed := set(TABLES[kind]) - reached[what])} == {}
    assert set(TABLES[schema.Townsfolk]) <= reached["ability"]
    spots = {name for name, spot in TABLES[schema.Spot].items() if spot.players <= max(2, players)}
    missed = spots ^ (reached["commission"] | reached["garrison"])
    assert missed <= (set() if players == 1 else spots & {"6a", "6b", "6c"})  # these players seldom get so far
