"""Checks that hidden cards stay hidden, and that a game from the real box plays the same."""

from __future__ import annotations

from random import Random

from ethyria_nb.core.base.errors import EthyriaError
from ethyria_nb.core.contract.promises import require, restart, under_same_rules
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.game import Game, ply_of, variant_of
from ethyria_nb.core.output import picture


def _seen(game: Game, viewer: int, probes: list[str]) -> list[object]:
    """All that a viewer can get out of a game. `probes` are moves to ask about."""
    view = game.view(viewer)
    seen: list[object] = [
        view,
        repr(view),
        view.legal_moves(),
        view.sample(Random(0)).to_svg(reveal=True),
        game.facts(viewer),
        repr(game),
        game.to_svg(),
        picture.draw(game._visible(viewer), live=True).svg(),
        game.log(viewer).to_csv(),
        game.events(viewer).to_csv(),
        game.breakdown(viewer).to_csv(),
    ]
    seen += [game.explain(text, viewer) for text in [*probes, *view.legal_moves()[:5]]]
    if game.player == viewer:
        seen += [_error(game, text) for text in [*probes, "no such move"]]
    return seen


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
    secrets = [event for ply in ply_of(game).line() for event in ply.events if event.seen_by == viewer]
    return {value for event in secrets for value in event.data.values() if isinstance(value, str)}


def twins(game: Game, viewer: int, rng: Random) -> tuple[Game, Game]:
    """Two games, made with `setup=`, that differ at most in what the viewer cannot see."""

    def redealt(twin: Game) -> Game:
        return restart(game, twin.view(viewer).sample(rng).position())

    one = restart(game, game.position())
    other = redealt(one)
    if game.seed is None and _confided(other, viewer) - _confided(one, viewer):
        return other, redealt(other)
    return one, other


def check_hidden_cards(game: Game, rng: Random) -> None:
    spellings = list(variant_of(game).spellings())
    probes = rng.sample(spellings, min(len(spellings), 8))
    viewer = rng.randint(1, game.players)
    one, other = twins(game, viewer, rng)
    require(_seen(one, viewer, probes) == _seen(other, viewer, probes), "hidden cards do not show", game)
    if one.position() != other.position():
        shown = [picture.draw(twin._visible(reveal=True), live=True).svg() for twin in (one, other)]
        require(shown[0] != shown[1], "reveal=True shows the hidden cards", game)


def _moves_from_the_real_box(ply: Ply) -> list[str]:
    """A step of a seeded game, followed by the naming of each card that it brought to light."""
    variant = ply.origin.variant
    step = Step(ply.origin.chance, ply.step)
    moves: list[str] = []
    if ply.parent is None or ply.move is None:
        variant.begin(variant.deal(variant.start(Setup({})), step), step)
    else:
        variant.play(ply.parent.state, ply.move, step)
        moves.append(ply.move)
    return moves + [f"card {card}" for card in step.lit]


def _same_facts(manual: Game, seeded: Game, viewer: int) -> bool:
    named = manual.facts(viewer)
    dealt = dict(seeded.facts(viewer))
    if named == dealt:
        return True
    unnamed = _confided(seeded, viewer) - _confided(manual, viewer)
    for key, value in dealt.items():
        if named.get(key) == UNKNOWN and value in unnamed:
            dealt[key] = UNKNOWN
    return named == dealt


def check_real_box(game: Game) -> None:
    """Play a seeded game again under manual chance, naming the cards that the seed dealt."""
    manual = under_same_rules(game, chance="manual")
    for ply in ply_of(game).line():
        seeded = Game(ply)
        for move in _moves_from_the_real_box(ply):
            require(move in manual.legal_moves(), f"{move!r} is offered from the real box", seeded)
            manual = manual.play(str(move))
        for viewer in range(1, game.players + 1):
            require(_same_facts(manual, seeded, viewer), "the real box gives the same facts", seeded)
        require(manual.legal_moves() == seeded.legal_moves(), "the real box gives the same moves", seeded)
