"""What the checks share: reporting a broken promise, and starting a game again."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ethyria_nb.core.game import Game, new_game, variant_of


def require(holds: object, promise: str, game: Game) -> None:
    if not holds:
        where = f"{game.variant}, {game.players} player(s), seed {game.seed}, rulings {game.rulings}"
        raise AssertionError(f"Broken promise: {promise}.\nIn {where}, after: {', '.join(game.moves) or 'no moves'}")


def under_same_rules(game: Game, **start: Any) -> Game:
    options = variant_of(game).plain_options(defaults=False)
    return new_game(game.variant, players=game.players, rulings=game.rulings, **options, **start)


def restart(game: Game, setup: Mapping[str, Any]) -> Game:
    chance = "manual" if game.seed is None else "seed"
    return under_same_rules(game, seed=game.seed, setup=setup, chance=chance)
