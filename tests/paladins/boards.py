"""Small positions of Paladins, and short ways to read what a move did."""

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS

WORKERS = ("labourer", "scout", "merchant", "fighter", "cleric", "criminal")
HOLDINGS = ("silver", "provisions", *WORKERS, "strength", "faith", "influence", "suspicion", "debts", "paid_debts")
CREWS = {
    "commission": "labourer scout cleric",
    "fortify": "labourer scout merchant",
    "garrison": "labourer merchant fighter",
    "absolve": "labourer merchant cleric",
    "attack": "labourer scout fighter",
    "convert": "labourer fighter cleric",
}
"""Workers that fill each right-side action."""


def board(workers="", **keys):
    """A board with no Paladin, so that no bonus or ability gets in the way."""
    return {"paladin": "", "workers": workers, **keys}


def playing(workers="", *, rivals=None, variant="paladins", seed=1, lang=None, **keys):
    """Player 1 to act, in round 1 of a game for two. Each key goes to the table or to player 1's board.

    `rivals` are the other players' boards. With none, it is a solo game.
    """
    table = {key: keys.pop(key) for key in list(keys) if key in VARIANTS[variant].setup_keys}
    boards = [board(workers, **keys), *([board()] if rivals is None else rivals)]
    return eth.new_game(variant, seed=seed, lang=lang, setup={"round": 1, "boards": boards, **table})


def alone(workers="", **keys):
    """The same, but player 2 has passed, so that player 1 takes turn after turn."""
    return playing(workers, rivals=[board(passed=True)], **keys)


def ready(action, **keys):
    """Player 1 has just the workers for a right-side action."""
    return playing(CREWS[action], **keys)


def act(action):
    """The move that places those workers."""
    return f"{action} {CREWS[action]}"


def solo(schemes, opponent=None, **keys):
    """A solo game with these Schemes on top, and an opponent with no Workshops. `WAIT` gives it a turn."""
    deck = " ".join(f"scheme-{name}" for name in schemes.split())
    keys = {"workers": "labourer labourer", "schemes_deck": deck, **keys}
    return playing(rivals=[], opponent={"workshops": {}, **(opponent or {})}, **keys)


WAIT = "trade labourer"


def finished(*, rivals=None, **keys):
    """A game that is over. No Order is met unless `orders` names one that is."""
    return playing(rivals=rivals, round=7, phase="over", **keys)


def figures(game, names, player=1):
    """One of a player's facts, or a tuple of several. A kind of worker stands for their number."""
    facts = game.facts()
    found = tuple(facts[f"p{player}.{'workers.' * (name in WORKERS)}{name}"] for name in names.split())
    return found if len(found) > 1 else found[0]


def changes(game, *moves, player=1, names=HOLDINGS):
    """By how much these moves change each of a player's holdings. Those that stay the same are left out."""
    before, after = (figures(g, " ".join(names), player) for g in (game, game.play(*moves)))
    return {name: new - old for name, old, new in zip(names, before, after, strict=True) if new != old}


def reward_of(game, *moves):
    """What a right-side action gives and costs, its three workers aside."""
    found = changes(game, *moves)
    for worker in moves[0].split()[1:]:
        found[worker] = found.get(worker, 0) + 1
    return {name: n for name, n in found.items() if n}


def row(game, name):
    """The cards of a row, from the left: `townsfolk`, `outsiders`, `tavern`, `order` or `favour`."""
    return " ".join(card for key, card in game.facts().items() if key.startswith(f"{name}."))


def points(game, player=1):
    """The score by category."""
    return game.breakdown(player).groupby("category", observed=True)["points"].sum().to_dict()


def happened(game, column="event"):
    """One column of the last step's events."""
    events = game.events()
    return list(events[events["step"] == game.step][column])


def told(game, **options):
    """The log's words for the last step."""
    return game.log(**options)["text"].iloc[-1]


def until(game, done):
    """Play on until `done(facts)`, passing when possible and else taking the first move."""
    while not done(game.facts()):
        moves = game.legal_moves()
        game = game.play("pass" if "pass" in moves else moves[0])
    return game


def in_round(game, number, phase="paladins"):
    return until(game, lambda facts: (facts["round"], facts["phase"]) == (number, phase))
