"""`check_variant`: random games, with the contract checked along the way."""

from __future__ import annotations

import json
import pickle
from collections import Counter
from contextlib import suppress
from random import Random

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import IllegalMove
from ethyria_nb.core.base.words import LANGUAGES
from ethyria_nb.core.contract.budget import check_budget
from ethyria_nb.core.contract.hiding import check_hidden_cards, check_real_box
from ethyria_nb.core.contract.promises import require, restart
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.registry import book, find_variant
from ethyria_nb.core.engine.tree import Tree
from ethyria_nb.core.game import Game, new_game, ply_of, variant_of
from ethyria_nb.core.output import picture
from ethyria_nb.core.storage import records

_CLOSE_LOOKS = 3
"""How many positions of a game get the slow checks, besides the first and the last."""


def _pieces(game: Game) -> Counter[str]:
    return Counter(variant_of(game).pieces(ply_of(game).state))


def _rule_ids(game: Game) -> set[str]:
    return set(book(type(variant_of(game))).sources)


def _check_step(start: Game, game: Game) -> None:
    """The quick checks, which every position gets."""
    hash(game)  # fails unless the state is frozen all the way down
    before = _pieces(start)
    after = _pieces(game)
    # From the real box, a shuffle turns known cards into unknown ones.
    lost = sum(count for card, count in (before - after).items() if card != UNKNOWN)
    require(before.total() == after.total() and lost <= after[UNKNOWN], "pieces are conserved", game)
    require(not (game.over and ply_of(game).waiting), "a card that comes to light can be something", game)
    if game.player is not None:
        require(game.view(game.player).legal_moves() == game.legal_moves(), "a player sees their moves", game)


def _check_legal_moves(game: Game) -> None:
    legal = game.legal_moves()
    require(len(set(legal)) == len(legal), "equal moves are listed once", game)
    for move in legal:
        require(variant_of(game).read_move(str(move)) == move, f"the text of {move!r} reads back", game)
        require(game.explain(move).legal, f"{move!r} is explained as legal", game)
        require(game.play(move) == game.play(str(move).upper()), f"{move!r} always does the same", game)


def _check_other_moves(game: Game, rng: Random) -> None:
    """It tries one move for each verb, and some more at random."""
    others = [text for text in variant_of(game).spellings() if text not in game.legal_moves()]
    by_verb = {text.split()[0]: text for text in rng.sample(others, len(others))}
    rules = _rule_ids(game)
    for text in [*by_verb.values(), *rng.sample(others, min(len(others), 25))]:
        rule = None
        try:
            game.play(text)
        except IllegalMove as refused:
            rule = refused.rule
        require(rule in rules, f"{text!r}, which is not listed, is refused with a rule", game)
        explanation = game.explain(text, lang=LANGUAGES[-1])
        require(rule and rule in explanation, f"the refusal of {text!r} names its rule", game)


def _check_scores(game: Game) -> None:
    variant = variant_of(game)
    for seat in range(1, variant.seats + 1):
        items = game.breakdown(seat, lang=LANGUAGES[seat % len(LANGUAGES)])
        require(items["points"].sum() == game.score(seat), "the breakdown sums to the score", game)
        require(set(items["rule"]) <= _rule_ids(game), "each scoring item cites a rule", game)
        listed = not variant.categories or set(items["category"]) <= set(variant.categories)
        require(listed, "each scoring item has one of the `categories`", game)


def _check_picture(game: Game) -> None:
    visible = game._visible(ply_of(game).decider)
    require(set(visible.moves) <= set(picture.clicks(visible)), "every move can be clicked", game)
    rules = _rule_ids(game)
    for lang in LANGUAGES:
        visible = game._visible(game.player, lang=lang)
        canvas = picture.draw(visible, live=True)
        for move in canvas.plays.values():
            require(visible.variant.read_move(move), "spots ask for real moves", game)
        for refusal in canvas.refusals.values():
            require(refusal.rule in rules and refusal.text(visible.say), "spots cite rules", game)


def _check_position(game: Game, rng: Random) -> None:
    start = ply_of(game).turn_start()
    if start is None or start.waiting:
        return
    original = Game(start)
    position = game.position()
    require(json.loads(json.dumps(position)) == position, "a position is plain data", game)
    copy = restart(game, position)
    require(copy.position() == position, "a position comes back from setup=", game)
    require(copy.legal_moves() == original.legal_moves(), "a position keeps the legal moves", game)
    for viewer in range(1, game.players + 1):
        require(copy.view(viewer) == original.view(viewer), "a position keeps the views", game)
    check_hidden_cards(game, rng)


def _check_sample(game: Game, rng: Random) -> None:
    if not ply_of(game).waiting:
        sample = game.view(game.player or 1).sample(rng)
        require(sample.legal_moves() == game.legal_moves(), "a sample has the same moves", game)


def _check_history(game: Game) -> None:
    rules = _rule_ids(game)
    for lang in LANGUAGES:
        require(len(game.log(lang=lang)) == game.step, "the log has a row per move", game)
        require(set(game.events(reveal=True, lang=lang)["rule"]) <= rules, "each event cites a rule", game)
    tree, cursor, _ = records.loads(records.dumps(records.Record(Tree.of_line(ply_of(game)), game.step)), None)
    require(Game(tree[cursor].ply) == game, "a record replays to the same game", game)
    with suppress(pickle.PicklingError, AttributeError):  # a class defined inside a function has no importable name
        require(pickle.loads(pickle.dumps(game)) == game, "a game can be pickled", game)


def check_game(start: Game, rng: Random, longest: int = 300) -> Game:
    """Play a new game at random, checking the contract on the way. Returns where it stopped."""
    game = start
    games = [start]
    snapshots = [repr(ply_of(start).state)]
    while not game.over and game.step < longest:
        game = game.play(rng.choice(game.legal_moves()))
        games.append(game)
        snapshots.append(repr(ply_of(game).state))
        _check_step(start, game)
    for chosen in [start, *rng.sample(games, min(len(games), _CLOSE_LOOKS)), game]:
        _check_legal_moves(chosen)
        _check_other_moves(chosen, rng)
        _check_scores(chosen)
        _check_picture(chosen)
        _check_position(chosen, rng)
        _check_sample(chosen, rng)
    _check_history(game)
    check_budget(game)
    if start.seed is not None:
        check_real_box(game)
    require([repr(ply_of(earlier).state) for earlier in games] == snapshots, "earlier games never change", game)
    return game


def check_variant(name: str, *, games: int = 2, seed: int = 0) -> None:
    """Check a registered variant against the contract, raising `AssertionError` at the first broken promise.

    >>> check_variant("shagratt", games=1)

    It plays `games` random games at each player count, seeded and from the real box, under random rulings.
    """
    variant = find_variant(name)
    rng = Random(whole_number(seed, "seed", 0, 2**64 - 1))
    for _ in range(whole_number(games, "games", 1, 10**6)):
        for players in variant.player_counts:
            for chance in ("seed", "manual"):
                readings = {ruling: rng.choice(entry.readings) for ruling, entry in book(variant).rulings.items()}
                start = new_game(name, seed=rng.randrange(10**9), players=players, rulings=readings, chance=chance)
                check_game(start, rng)
