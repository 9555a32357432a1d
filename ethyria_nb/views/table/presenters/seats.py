"""The seats of a table that bots play."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from ethyria_nb.core.base.arguments import whole_number
from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.base.words import phrase
from ethyria_nb.core.engine.cursor import Cursor
from ethyria_nb.core.engine.history import Ply
from ethyria_nb.core.game import View
from ethyria_nb.core.storage.details import KeptBot
from ethyria_nb.study.analysis.players import Bot, BotFailed, OurBot, ask, name_of, read_bot
from ethyria_nb.study.analysis.playouts import LONGEST

BotsBySeat = dict[int, str | Bot]
"""Each bot is given by its name, or as a function."""


def read_bots(given: object, players: int) -> BotsBySeat:
    """A user's `bots=`, which maps players to bots, or lists every seat with None for a person."""
    if given is None:
        return {}
    if isinstance(given, list | tuple):
        given = dict(enumerate(given, 1))
    if not isinstance(given, Mapping):
        raise error("setup-mapping", key="bots", value=quoted(given))
    seats = {whole_number(seat, "bots", 1, players): bot for seat, bot in given.items()}
    bots = {seat: bot for seat, bot in seats.items() if bot is not None}
    for bot in bots.values():
        read_bot(bot)  # it refuses a name that no bot has
    return bots


@dataclass(frozen=True)
class AbsentBot:
    """Holds the seat of a user's function, which a record cannot keep, until they say who plays there."""

    function: str

    def failure(self) -> BotFailed:
        return BotFailed(phrase("error.bot-absent", name=quoted(self.function)))

    def __call__(self, view: View, rng: Random) -> str:
        raise self.failure()


def _kept(bot: Bot) -> KeptBot:
    if isinstance(bot, OurBot):
        return KeptBot(bot.name, bot.budget)
    if isinstance(bot, AbsentBot):
        return KeptBot(function=bot.function)
    return KeptBot(function=name_of(bot))


def revived(bots: Mapping[int, KeptBot]) -> BotsBySeat:
    """The bots of a record."""
    seats: BotsBySeat = {}
    for seat, bot in bots.items():
        if bot.name is None:
            seats[seat] = AbsentBot(bot.function or "")
        elif bot.budget is None:
            seats[seat] = bot.name
        else:
            seats[seat] = OurBot(bot.name, bot.budget)
    return seats


class Seats:
    def __init__(self, bots: BotsBySeat) -> None:
        self.given = dict(bots)
        self._bots = {seat: read_bot(bot) for seat, bot in bots.items()}

    def kept(self) -> dict[int, KeptBot]:
        return {seat: _kept(bot) for seat, bot in self._bots.items()}

    def absent(self) -> dict[int, AbsentBot]:
        return {seat: bot for seat, bot in self._bots.items() if isinstance(bot, AbsentBot)}

    def has_one_person(self, ply: Ply) -> bool:
        return len(self._people(ply)) == 1

    def waits_for_bot(self, ply: Ply) -> bool:
        return ply.player in self._bots

    def _people(self, ply: Ply) -> list[int]:
        return [seat for seat in range(1, ply.origin.variant.players + 1) if seat not in self._bots]

    def only_person(self, ply: Ply) -> int | None:
        """The one person among bots, whom the table should make its viewer."""
        if ply.origin.seed is None:  # with the real box, that person must name the bots' secret cards too
            return None
        people = self._people(ply)
        if len(people) == 1 and ply.origin.variant.players > 1:
            return people[0]
        return None

    def answers(self, cursor: Cursor) -> Iterator[Cursor]:
        """The cursor after each move of the bots, until a person must decide."""
        for _ in range(LONGEST):
            seat = cursor.ply.player
            if seat is None or seat not in self._bots:
                return
            if absent := self.absent().get(seat):
                raise absent.failure()
            # Seeded by the step, so that a cell which is run again follows the same line.
            rng = Random(f"{cursor.step}/{seat}")
            move = ask(self._bots[seat], cursor.ply, rng, watched=bool(self._people(cursor.ply)))
            cursor = cursor.play([move], None)
            yield cursor

    def steps_back(self, cursor: Cursor, decisions: int) -> int:
        """How many steps it takes to undo so many decisions of people."""
        earlier = cursor.line[: cursor.step]
        return self._steps_along(cursor, earlier[::-1], decisions)

    def steps_on(self, cursor: Cursor, decisions: int) -> int:
        """How many steps it takes to redo so many decisions of people."""
        return self._steps_along(cursor, cursor.line[cursor.step + 1 :], decisions)

    def _steps_along(self, cursor: Cursor, nodes: Sequence[int], decisions: int) -> int:
        """The last node counts as a decision. Each one beyond it adds a step, so that the cursor refuses to go."""
        only_bots = not self._people(cursor.ply)
        steps = 0
        for node in nodes:
            if decisions == 0:
                break
            steps += 1
            if only_bots or steps == len(nodes) or not self.waits_for_bot(cursor.tree[node].ply):
                decisions -= 1
        return steps + decisions
