"""Small positions of Shagratt."""

import ethyria_nb as eth

HAND = "SSOOXXFMPEHD"
FIVE = ["sword", "sword", "staff", "staff", "hammer"]


def shagratt(kingdom, rulings=None, **setup):
    """The grid has no token unless `tokens` names it."""
    return eth.new_game("shagratt", seed=1, setup={"kingdom": kingdom, "tokens": {}, **setup}, rulings=rulings)


def facing(card, token=None, rulings=None, **setup):
    """The goblin on c3, with this card and token to its north, on c4."""
    tokens = {"c4": token} if token else {}
    return shagratt(f"?????/??{card}??/?FGM?/??O??/?????", rulings, **{"tokens": tokens} | setup)


def figures(game, *names):
    return [game.facts()[name] for name in names]
