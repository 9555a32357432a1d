"""The contract that every variant must keep, checked on random games."""

from __future__ import annotations

import json
import pickle
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import EthyriaError, IllegalMove
from ethyria_nb.core.base.words import LANGUAGES
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.registry import book, find_variant
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.tree import Tree
from ethyria_nb.core.game import Game, new_game
from ethyria_nb.core.output import picture
from ethyria_nb.core.storage import records

_CLOSE_LOOKS = 3
"""How many positions of a game get the slow checks, besides the first and the last."""


def _require(holds: object, promise: str, game: Game) -> None:
    if not holds:
        where = f"{game.variant}, {game.players} player(s), seed {game.seed}, rulings {game.rulings}"
        raise AssertionError(f"Broken promise: {promise}.\nIn {where}, after: {', '.join(game.moves) or 'no moves'}")


def _under_same_rules(game: Game, **start: Any) -> Game:
    options = game._ply.origin.variant.plain_options(defaults=False)
    return new_game(game.variant, players=game.players, rulings=game.rulings, **options, **start)


def _restart(game: Game, setup: Mapping[str, Any]) -> Game:
    chance = "manual" if game.seed is None else "seed"
    return _under_same_rules(game, seed=game.seed, setup=setup, chance=chance)


def _check_pieces(start: Game, game: Game) -> None:
    before, after = (Counter(g._ply.origin.variant.pieces(g._ply.state)) for g in (start, game))
    # From the real box, a shuffle turns known cards into unknown ones.
    lost = sum(count for card, count in (before - after).items() if card != UNKNOWN)
    _require(before.total() == after.total() and lost <= after[UNKNOWN], "pieces are conserved", game)


def _check_moves(game: Game, rng: Random) -> None:
    legal, variant = game.legal_moves(), game._ply.origin.variant
    _require(len(set(legal)) == len(legal), "equal moves are listed once", game)
    for move in legal:
        _require(variant.read_move(str(move)) == move, f"the text of {move!r} reads back", game)
        _require(game.explain(move).legal, f"{move!r} is explained as legal", game)
        _require(game.play(move) == game.play(str(move).upper()), f"{move!r} always does the same", game)
    others = [text for text in variant.spellings() if text not in legal]
    by_verb = {text.split()[0]: text for text in rng.sample(others, len(others))}
    for text in [*by_verb.values(), *rng.sample(others, min(len(others), 25))]:
        rule = None
        try:
            game.play(text)
        except IllegalMove as refused:
            rule = refused.rule
        _require(rule in book(type(variant)).sources, f"{text!r}, which is not listed, is refused with a rule", game)
        _require(rule and rule in game.explain(text, lang="ru"), f"the refusal of {text!r} names its rule", game)


def _check_showing(game: Game) -> None:
    variant = game._ply.origin.variant
    rules = set(book(type(variant)).sources)
    for player in range(1, variant.seats + 1):
        items = game.breakdown(player, lang=LANGUAGES[player % 2])
        _require(items["points"].sum() == game.score(player), "the breakdown sums to the score", game)
        _require(set(items["rule"]) <= rules, "each scoring item cites a rule", game)
        listed = not variant.categories or set(items["category"]) <= set(variant.categories)
        _require(listed, "each scoring item has one of the `categories`", game)
    sight = game._sight(game._ply.decider)
    _require(set(sight.moves) <= set(picture.clicks(sight)), "every move can be clicked", game)
    for lang in LANGUAGES:
        sight = game._sight(game.player, lang=lang)
        canvas = picture.draw(sight, live=True)
        _require(all(sight.variant.read_move(move) for move in canvas.plays.values()), "spots ask for real moves", game)
        _require(all(r.rule in rules and r.text(sight.say) for r in canvas.refusals.values()), "spots cite rules", game)


def _seen(game: Game, viewer: int, probes: list[str]) -> list[object]:
    """All that a viewer can get out of a game."""
    view = game.view(viewer)
    tables = [game.log(viewer), game.events(viewer), game.breakdown(viewer)]
    return [
        *(view, repr(view), view.legal_moves(), view.sample(Random(0)).to_svg(reveal=True), game.facts(viewer)),
        *(repr(game), game.to_svg(), picture.draw(game._sight(viewer), live=True).svg()),
        *(table.to_csv() for table in tables),
        *(game.explain(text, viewer) for text in [*probes, *view.legal_moves()[:5]]),
        *(_error(game, text) for text in [*probes, "no such move"] if game.player == viewer),
    ]


def _error(game: Game, text: str) -> str:
    try:
        game.play(text)
    except EthyriaError as problem:
        return str(problem)
    return ""


def _confided(game: Game, viewer: int) -> set[str]:
    """The cards that the rules told this viewer in secret.

    From the real box such a card may stay unnamed, when the list of what it could be would betray another's.
    """
    secrets = (data for ply in game._ply.line() for _, _, data, owner in ply.events if owner == viewer)
    return {value for data in secrets for value in data.values() if isinstance(value, str)}


def twins(game: Game, viewer: int, rng: Random) -> tuple[Game, Game]:
    """Two games, made with `setup=`, that differ at most in what the viewer cannot see."""

    def redealt(twin: Game) -> Game:
        return _restart(game, twin.view(viewer).sample(rng).position())

    other = redealt(one := _restart(game, game.position()))
    if game.seed is None and _confided(other, viewer) - _confided(one, viewer):
        return other, redealt(other)
    return one, other


def _check_position(game: Game, rng: Random) -> None:
    start = game._ply.turn_start()
    if start is None or start.waiting:
        return
    original, position = Game(start), game.position()
    _require(json.loads(json.dumps(position)) == position, "a position is plain data", game)
    copy = _restart(game, position)
    _require(copy.position() == position, "a position comes back from setup=", game)
    _require(copy.legal_moves() == original.legal_moves(), "a position keeps the legal moves", game)
    spellings = list(start.origin.variant.spellings())
    probes = rng.sample(spellings, min(len(spellings), 8))
    for viewer in range(1, game.players + 1):
        _require(copy.view(viewer) == original.view(viewer), "a position keeps the views", game)
    viewer = rng.randint(1, game.players)
    one, other = twins(game, viewer, rng)
    _require(_seen(one, viewer, probes) == _seen(other, viewer, probes), "hidden cards do not show", game)
    if one.position() != other.position():
        shown = [picture.draw(twin._sight(reveal=True), live=True).svg() for twin in (one, other)]
        _require(shown[0] != shown[1], "reveal=True shows the hidden cards", game)


def _cards_named(ply: Ply) -> list[str]:
    """The moves that name each card that a step of a seeded game brought to light."""
    variant, step = ply.origin.variant, Step(ply.origin.chance, ply.step)
    if ply.parent is None or ply.move is None:
        variant.begin(variant.deal(variant.start(Setup({})), step), step)
    else:
        variant.play(ply.parent.state, ply.move, step)
    return [f"card {card}" for card in step.lit]


def _same_facts(manual: Game, seeded: Game, viewer: int) -> bool:
    named, dealt = manual.facts(viewer), seeded.facts(viewer)
    if named == dealt:
        return True
    unnamed = _confided(seeded, viewer) - _confided(manual, viewer)
    return named == {key: UNKNOWN if named.get(key) == UNKNOWN and v in unnamed else v for key, v in dealt.items()}


def _check_manual_replay(game: Game) -> None:
    manual = _under_same_rules(game, chance="manual")
    for ply in game._ply.line():
        for move in [ply.move, *_cards_named(ply)][ply.move is None :]:
            _require(move in manual.legal_moves(), f"{move!r} is offered from the real box", Game(ply))
            manual = manual.play(str(move))
        for viewer in range(1, game.players + 1):
            _require(_same_facts(manual, Game(ply), viewer), "the real box gives the same facts", Game(ply))
        _require(manual.legal_moves() == ply.legal_moves(), "the real box gives the same moves", Game(ply))


def _check_whole(game: Game) -> None:
    rules = set(book(type(game._ply.origin.variant)).sources)
    for lang in LANGUAGES:
        _require(len(game.log(lang=lang)) == game.step, "the log has a row per move", game)
        _require(set(game.events(reveal=True, lang=lang)["rule"]) <= rules, "each event cites a rule", game)
    tree, cursor = records.loads(records.dumps(Tree.of_line(game._ply), game.step), None)
    _require(Game(tree[cursor].ply) == game, "a record replays to the same game", game)
    with suppress(pickle.PicklingError, AttributeError):  # a class defined inside a function has no importable name
        _require(pickle.loads(pickle.dumps(game)) == game, "a game can be pickled", game)


def check_game(start: Game, rng: Random, longest: int = 300) -> Game:
    """Play a new game at random, checking the contract on the way. Returns where it stopped."""
    games, snapshots = [start], [repr(start._ply.state)]
    while not (game := games[-1]).over and game.step < longest:
        games.append(game := game.play(rng.choice(game.legal_moves())))
        snapshots.append(repr(game._ply.state))
        hash(game)  # fails unless the state is frozen all the way down
        _check_pieces(start, game)
        _require(not (game.over and game._ply.waiting), "a card that comes to light can be something", game)
        if game.player is not None:
            _require(game.view(game.player).legal_moves() == game.legal_moves(), "a player sees their moves", game)
    for chosen in [start, *rng.sample(games, min(len(games), _CLOSE_LOOKS)), game]:
        _check_moves(chosen, rng)
        _check_showing(chosen)
        _check_position(chosen, rng)
        if not chosen._ply.waiting:
            sample = chosen.view(chosen.player or 1).sample(rng)
            _require(sample.legal_moves() == chosen.legal_moves(), "a sample has the same moves", chosen)
    _check_whole(game)
    if start.seed is not None:
        _check_manual_replay(game)
    _require([repr(g._ply.state) for g in games] == snapshots, "earlier games never change", game)
    return game


def check_variant(name: str, *, games: int = 2, seed: int = 0) -> None:
    """Check a registered variant against the contract, raising `AssertionError` at the first broken promise.

    >>> check_variant("shagratt", games=1)

    It plays `games` random games at each player count, seeded and from the real box, under random rulings.
    """
    variant, rng = find_variant(name), Random(whole_number(seed, "seed", 0, 2**64 - 1))
    for _ in range(whole_number(games, "games", 1, 10**6)):
        for players in variant.player_counts:
            for chance in ("seed", "manual"):
                readings = {ruling: rng.choice(entry.readings) for ruling, entry in book(variant).rulings.items()}
                check_game(
                    new_game(name, seed=rng.randrange(10**9), players=players, rulings=readings, chance=chance), rng
                )
