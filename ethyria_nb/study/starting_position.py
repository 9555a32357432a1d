"""A game as a file describes it: the arguments of `new_game`, and the moves made so far."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.engine.history import first_ply
from ethyria_nb.core.engine.notation import each_move
from ethyria_nb.core.engine.origins import make_origin
from ethyria_nb.core.engine.registry import book, choose_readings, find_variant
from ethyria_nb.core.game import Game
from ethyria_nb.core.output.python_code import check_reproducible
from ethyria_nb.core.storage.entries import Entry

KEYS = ("variant", "rules_version", "seed", "players", "setup", "rulings", "chance", "difficulty", "cards", "moves")


def read_starting_position(given: Mapping[str, Any], lang: str | None) -> Game:
    """A file always opens on the same game.

    So the seed is 0 if it is left out, the rules are of version 1, and a ruling has the reading from before it existed.
    """
    entry = Entry(given)
    entry.require("variant")
    entry.mapping("rulings")
    if not isinstance(entry.value("cards"), dict | None):  # a stranger's file may not point at another
        raise error("record-value", key="cards", value=quoted(given["cards"]))
    stated = {"seed": 0, "chance": "seed", "rules_version": 1, **entry.picked(KEYS)}
    with speaking((), lang):
        variant = find_variant(given["variant"])
    with speaking(variant.texts, lang):
        origin = make_origin(
            variant,
            seed=stated["seed"],
            players=stated.get("players"),
            setup=stated.get("setup"),
            readings=choose_readings(variant, stated.get("rulings"), from_record=True),
            chance=stated["chance"],
            lang=lang,
            options=entry.picked(("difficulty", "cards")),
            rules_version=stated["rules_version"],
        )
        start = Game(first_ply(origin))
    return Game(start.play(*entry.strings("moves"))._ply)


def read_moves(entry: Entry, key: str, game: Game) -> tuple[str, ...]:
    """One by one, although a text may hold several."""
    return tuple(map(str, each_move(game._ply.origin.variant, entry.strings(key))))


def write_starting_position(game: Game) -> dict[str, Any]:
    """Every reading is named, so that a later default cannot change the game."""
    check_reproducible(game._ply.line())
    origin = game._ply.origin
    variant = origin.variant
    return {
        "variant": variant.name,
        "rules_version": variant.rules_version if variant.rules_version > 1 else None,
        "players": variant.players if len(variant.player_counts) > 1 else None,
        **({"chance": "manual"} if origin.seed is None else {"seed": origin.seed}),
        **variant.plain_options(defaults=False),
        "moves": [str(move) for move in game.moves] or None,
        "rulings": dict(variant.rulings) if book(type(variant)).rulings else None,
        "setup": origin.setup or None,
    }
