"""A game as a file describes it: the arguments of `new_game`, and the moves made so far."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ethyria_nb.core.base.errors import error, quoted, speaking
from ethyria_nb.core.engine.history import first_ply
from ethyria_nb.core.engine.notation import each_move
from ethyria_nb.core.engine.origins import make_origin
from ethyria_nb.core.engine.registry import all_option_names, book, choose_readings, find_variant
from ethyria_nb.core.game import Game, ply_of, variant_of
from ethyria_nb.core.output.python_code import check_reproducible
from ethyria_nb.core.storage.entries import Entry


def position_keys() -> tuple[str, ...]:
    """The keys that describe a starting position. A game that is registered later may add options to them."""
    return ("variant", "rules_version", "seed", "players", "setup", "rulings", "chance", *all_option_names(), "moves")


def read_starting_position(given: Mapping[str, Any], lang: str | None) -> Game:
    """A file always opens on the same game.

    So the seed is 0 if it is left out, the rules are of version 1, and a ruling has the reading from before it existed.
    """
    entry = Entry(given)
    entry.require("variant")
    entry.mapping("rulings")
    if not isinstance(entry.value("cards"), dict | None):  # a stranger's file may not point at another
        raise error("record-value", key="cards", value=quoted(given["cards"]))
    stated = {"seed": 0, "chance": "seed", "rules_version": 1, **entry.picked(position_keys())}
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
            options=entry.picked(all_option_names()),
            rules_version=stated["rules_version"],
        )
        start = Game(first_ply(origin))
    return start.play(*entry.strings("moves"))


def read_moves(entry: Entry, key: str, game: Game) -> tuple[str, ...]:
    """The moves one by one, although a text may hold several."""
    return tuple(str(move) for move in each_move(variant_of(game), entry.strings(key)))


def write_starting_position(game: Game) -> dict[str, Any]:
    """Every reading is named, so that a later default cannot change the game."""
    check_reproducible(ply_of(game).line())
    origin = ply_of(game).origin
    variant = origin.variant
    table: dict[str, Any] = {"variant": variant.name}
    if variant.rules_version > 1:
        table["rules_version"] = variant.rules_version
    if len(variant.player_counts) > 1:
        table["players"] = variant.players
    if origin.seed is None:
        table["chance"] = "manual"
    else:
        table["seed"] = origin.seed
    table |= variant.plain_options(defaults=False)
    if game.moves:
        table["moves"] = [str(move) for move in game.moves]
    if book(type(variant)).rulings:
        table["rulings"] = dict(variant.rulings)
    if origin.setup:
        table["setup"] = origin.setup
    return table
