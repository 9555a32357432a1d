"""Small positions of City of Crowns. Card values that a test leans on are noted beside it."""

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS
from tests.paladins import boards

VARIANT = "city-of-crowns"
MUSTER = "muster labourer scout cleric"
NEGOTIATE = "negotiate labourer merchant fighter"
WAIT = boards.WAIT
RIGHT_SIDE = (*boards.CREWS, "muster", "negotiate")
_OPTIONS = ("seed", "rulings", "chance", "lang", "cards")
_TABLE = {"round": 1, "orders": "order-commission order-fortify order-garrison", "suspicion_deck": "tax-0 " * 4}


def board(workers="", **keys):
    """No Paladin, printed symbol or secret Order gets in the way."""
    return boards.board(workers, **{"symbol": "", "secret": "", **keys})


def playing(workers="", *, rivals=None, **keys):
    """Player 1 to act, turn after turn: player 2 has passed. Each key goes to `new_game`, the table or the board.

    The Suspicion cards to be drawn show no Tax.
    """
    options = {"seed": 1} | {key: keys.pop(key) for key in _OPTIONS if key in keys}
    table = {key: keys.pop(key) for key in list(keys) if key in VARIANTS[VARIANT].setup_keys}
    seats = [board(workers, **keys), *([board(passed=True)] if rivals is None else rivals)]
    return eth.new_game(VARIANT, setup={**_TABLE, "boards": seats, **table}, **options)


def crew(move):
    return move.partition(" ")[2]


def mustering(muster, **keys):
    """Player 1 has the workers for `MUSTER`. The Diplomat is on stack 4."""
    return playing(crew(MUSTER), muster=muster, **keys)


def negotiating(negotiate, **keys):
    """Player 1 has the workers for `NEGOTIATE`. The row is the deck's top, then slots that cost 2, 2 and 1."""
    return playing(crew(NEGOTIATE), negotiate=negotiate, **keys)


def at_favour(card, workers="criminal", **keys):
    """This is the one face-up Favour, and a Criminal fits it."""
    return playing(workers, round=3, favours=card, **keys)


def solo(scheme, opponent=None, **keys):
    """`WAIT` gives the opponent a turn with this Scheme. It has no Workshops, and 4 workers in round 1."""
    keys = {"workers": "labourer labourer", "schemes_deck": f"scheme-{scheme}", **keys}
    return playing(rivals=[], opponent={"workshops": {}, **(opponent or {})}, **keys)


def finished(**keys):
    """A game that is over, in which Silver and Provisions score nothing."""
    keys = {"rivals": [board(silver=0)], "silver": 0, **keys}
    return playing(round=7, phase="over", **keys)


def drafting(townsfolk, **keys):
    """Player 1 picks the first Townsfolk. The row is the deck's top, then slots 0 to 5."""
    return playing(round=0, start_player=2, townsfolk=townsfolk, **{"rivals": [board()], **keys})


def changes(game, *moves, player=1):
    """By how much the moves change a player's holdings."""
    return boards.changes(game, *moves, player=player, names=(*boards.HOLDINGS, "diplomacy"))


def outcome(game, *moves):
    """The same, leaving aside the workers that the first move places."""
    found = changes(game, *moves)
    for worker in moves[0].split():
        if worker in boards.WORKERS:
            found[worker] = found.get(worker, 0) + 1
    return {name: n for name, n in found.items() if n}


def offered(game, verb):
    """What follows this verb in each legal move."""
    return [" ".join(move.args) for move in game.legal_moves() if move.verb == verb]


def held(game, key, player=1):
    """A list of cards on a player's board, at the start of this turn."""
    position = game.position()
    return [*position["boards"], position.get("opponent")][player - 1][key].split()
