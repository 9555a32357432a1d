"""The bots, and asking one for its move."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from types import MethodType

from ethyria_nb.core.base.arguments import check_generator, one_of, whole_number
from ethyria_nb.core.base.errors import EthyriaError, error, quoted, speaking
from ethyria_nb.core.base.words import Phrase, phrase
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.mind import RandomSource
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.core.engine.referee import legal_move
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame
from ethyria_nb.core.game import Game
from ethyria_nb.core.view import View

Bot = Callable[[View, Random], str]

NAMES = ("random", "greedy", "expert")
LARGEST_BUDGET = 10**6


@dataclass(frozen=True)
class OurBot:
    name: str
    budget: int | None = None

    def __call__(self, view: View, rng: RandomSource) -> Move:
        with speaking((), None):
            if not isinstance(view, View):
                raise error("not-a-view", value=quoted(view))
            check_generator(rng)
        sight, moves = view._sight, view.legal_moves()
        if sight.player is None or sight.player != view.player:
            with speaking(sight.variant.texts, sight.eyes.lang):
                raise error("name-first", what=sight.question.what) if sight.question else error("not-to-move")
        if self.name == "random" or len(moves) == 1:
            return moves[int(rng.random() * len(moves))]
        mind = sight.variant.mind
        if self.name == "greedy":
            return mind.greedy(sight.state, sight.player, rng)
        return mind.expert(sight.state, sight.player, rng, self.budget or mind.samples)


def bot(name: str, *, budget: int | None = None) -> Callable[[View, RandomSource], Move]:
    """`"random"`, `"greedy"` or `"expert"` as a function of a view and a generator. `budget` is the expert's samples.

    >>> import random
    >>> game = eth.new_game("dezanno", seed=5)
    >>> bot("expert")(game.view(1), random.Random(0)) in game.legal_moves()
    True
    """
    with speaking((), None):
        samples = None if budget is None else whole_number(budget, "budget", 1, LARGEST_BUDGET)
        return OurBot(one_of(name, "bot", NAMES), samples)


def read_bot(value: object) -> Bot:
    return value if callable(value) else OurBot(one_of(value, "bot", NAMES))


def name_of(player: Bot) -> str:
    if isinstance(player, OurBot):
        return f"{player.name}:{player.budget}" if player.budget else player.name
    return str(getattr(player, "__name__", type(player).__name__))


def _is_same(player: Bot, other: Bot) -> bool:
    """Ours and bound methods are made anew for each seat. A user's own `==` may give anything, so it is not asked."""
    if isinstance(player, OurBot | MethodType) and type(other) is type(player):
        return player == other
    return player is other


def distinct_names(bots: Sequence[Bot]) -> list[str]:
    """A name for each seat. Different bots that share one get the number of their first seat, as in `<lambda>#2`."""
    names = []
    for player in bots:
        name = name_of(player)
        if any(name_of(other) == name and not _is_same(player, other) for other in bots):
            first_seat = next(seat for seat, other in enumerate(bots, 1) if _is_same(player, other))
            name = f"{name}#{first_seat}"
        names.append(name)
    return names


class BotFailed(EthyriaError):
    """`status` is `error` if the bot raised, and `illegal` if it gave no legal move."""

    status = "error"


def ask(player: Bot, ply: Ply, rng: Random, *, watched: bool = False) -> Move:
    """The bot's move. It is given the view of the player to move, and nothing else.

    If an opponent is watching, the refusal of a secret move is not explained, since that would name the bot's cards.
    """
    cause: str | Phrase
    try:
        answer, status = player(Game(ply).view(ply.player), rng), "illegal"
    except (Exception, SystemExit) as problem:
        cause, status = f"{type(problem).__name__}: {problem}", "error"
    else:
        try:
            return legal_move(ply, answer)
        except EthyriaError as problem:
            secret = watched and VisibleGame(ply, Viewpoint(None, False, None)).moves != ply.legal_moves()
            cause = phrase("error.bot-secret") if secret else str(problem)
    with speaking((), ply.origin.lang):
        failure = BotFailed(error(f"bot-{status}", name=name_of(player), cause=cause)._phrase or "")
        failure.status = status
        raise failure
