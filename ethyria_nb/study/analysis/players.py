"""The bots, and asking one for its move."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from types import MethodType
from typing import Literal

from ethyria_nb.core.base.arguments import check_generator, one_of, whole_number
from ethyria_nb.core.base.errors import EthyriaError, error, quoted, speaking
from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Phrase, Voice, phrase
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.engine.mind import BOT_NAMES, LARGEST_BUDGET, RandomSource
from ethyria_nb.core.engine.referee import legal_move
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame
from ethyria_nb.core.game import Game, View

Bot = Callable[[View, Random], str]


@dataclass(frozen=True)
class OurBot:
    name: str
    budget: int | None = None

    def __call__(self, view: View, rng: RandomSource) -> Move:
        with speaking((), None):
            if not isinstance(view, View):
                raise error("not-a-view", value=quoted(view))
            check_generator(rng)
        visible = view._visible
        with speaking(visible.variant.texts, visible.viewpoint.lang):
            if visible.question:
                raise error("name-first", what=visible.question.what)
            if visible.player is None or visible.player != view.player:
                raise error("not-to-move")
        moves = view.legal_moves()
        if self.name == "random" or len(moves) == 1:
            return moves[int(rng.random() * len(moves))]
        mind = visible.variant.mind
        if self.name == "greedy":
            return mind.greedy(visible.state, visible.player, rng)
        return mind.expert(visible.state, visible.player, rng, self.budget or mind.samples)


def bot(name: str, *, budget: int | None = None) -> Callable[[View, RandomSource], Move]:
    """`"random"`, `"greedy"` or `"expert"` as a function of a view and a generator. `budget` is the expert's samples.

    >>> import random
    >>> game = eth.new_game("dezanno", seed=5)
    >>> bot("expert")(game.view(1), random.Random(0)) in game.legal_moves()
    True
    """
    with speaking((), None):
        if budget is not None:
            budget = whole_number(budget, "budget", 1, LARGEST_BUDGET)
        return OurBot(one_of(name, "bot", BOT_NAMES), budget)


def read_bot(value: object) -> Bot:
    """A user's function, or the name of one of ours."""
    if callable(value):
        return value
    return OurBot(one_of(value, "bot", BOT_NAMES))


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


Failure = Literal["error", "illegal"]


class BotFailed(EthyriaError):
    """`status` is `error` if the bot raised, and `illegal` if it gave no legal move."""

    status: Failure = "error"


def _failure(player: Bot, status: Failure, cause: str | Phrase, lang: str | None) -> BotFailed:
    failure = BotFailed(phrase(f"error.bot-{status}", name=name_of(player), cause=cause))
    failure.status = status
    return failure._say(Voice((), lang))


def _moves_are_secret(ply: Ply) -> bool:
    return VisibleGame(ply, Viewpoint(None, False, None)).moves != ply.legal_moves()


def ask(player: Bot, ply: Ply, rng: Random, *, watched: bool = False) -> Move:
    """The bot's move. It is given the view of the player to move, and nothing else.

    If an opponent is watching, the refusal of a secret move is not explained, since that would name the bot's cards.
    """
    lang = ply.origin.lang
    try:
        answer = player(Game(ply).view(ply.player), rng)
    except (Exception, SystemExit) as problem:
        raise _failure(player, "error", f"{type(problem).__name__}: {problem}", lang) from None
    try:
        return legal_move(ply, answer)
    except EthyriaError as problem:
        cause: str | Phrase = str(problem)
    if watched and _moves_are_secret(ply):
        cause = phrase("error.bot-secret")
    raise _failure(player, "illegal", cause, lang)
