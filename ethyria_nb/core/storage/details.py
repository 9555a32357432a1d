"""What a record tells of a game besides its moves and its players' names."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple

from ethyria_nb.core.base.arguments import one_of, whole_number
from ethyria_nb.core.base.errors import error, quoted
from ethyria_nb.core.engine.mind import BOT_NAMES, LARGEST_BUDGET
from ethyria_nb.core.storage.record_format import check_bot

_LARGEST_COUNT = 10**6
_YEARS = range(1971, 3000)
"""Every system can turn these into its own time."""


class KeptBot(NamedTuple):
    """One of ours by its name and budget. Of a user's function, a file can keep only the name."""

    name: str | None = None
    budget: int | None = None
    function: str | None = None


class Details(NamedTuple):
    """Where one is None, saving over the game's record keeps what that has."""

    date: datetime | None = None
    """When the game was first saved."""
    bots: Mapping[int, KeptBot] | None = None
    attempt: int | None = None
    """Counts the games since the last win."""
    series: tuple[int, ...] | None = None
    """In a table's first autosave, the numbers of all its files. That of the game in play is last."""

    def over(self, saved: Details) -> Details:
        return Details(
            date=saved.date or self.date,
            bots=saved.bots if self.bots is None else self.bots,
            attempt=self.attempt or saved.attempt,
            series=self.series or saved.series,
        )

    def dated(self) -> Details:
        return self._replace(date=self.date or datetime.now(UTC).astimezone())

    def as_json(self, players: int) -> dict[str, Any]:
        """The keys that have something to tell."""
        fields: dict[str, Any] = {"date": self.date and self.date.isoformat(timespec="seconds")}
        bots = [_bot_entry((self.bots or {}).get(seat)) for seat in range(1, players + 1)]
        fields["bots"] = any(bots) and bots
        fields["attempt"] = self.attempt
        fields["series"] = self.series
        return {key: value for key, value in fields.items() if value}


def _bot_entry(bot: KeptBot | None) -> dict[str, Any] | None:
    if bot is None:
        return None
    return {key: value for key, value in bot._asdict().items() if value is not None}


def _read_bot(entry: object) -> KeptBot:
    bot = KeptBot(**check_bot(entry))
    if bot.function is not None:
        return KeptBot(function=bot.function)
    if bot.budget is not None:
        whole_number(bot.budget, "budget", 1, LARGEST_BUDGET)
    return KeptBot(one_of(bot.name, "bots", BOT_NAMES), bot.budget)


def _read_bots(entries: list[object] | None, players: int) -> dict[int, KeptBot] | None:
    if entries is None:
        return None
    if len(entries) != players:
        raise error("record-value", key="bots", value=quoted(entries))
    return {seat: _read_bot(entry) for seat, entry in enumerate(entries, 1) if entry is not None}


def _read_date(text: str | None) -> datetime | None:
    """One with no zone is in local time."""
    if text is None:
        return None
    try:
        date = datetime.fromisoformat(text)
    except ValueError:
        date = None
    if date is None or date.year not in _YEARS:
        raise error("record-value", key="date", value=quoted(text))
    return date if date.tzinfo else date.astimezone()


def read_details(record: Mapping[str, Any]) -> Details:
    attempt = record.get("attempt")
    if attempt is not None:
        whole_number(attempt, "attempt", 1, _LARGEST_COUNT)
    numbers = [whole_number(number, "series", 1, _LARGEST_COUNT) for number in record.get("series") or ()]
    return Details(
        date=_read_date(record.get("date")),
        bots=_read_bots(record.get("bots"), record["players"]),
        attempt=attempt,
        series=tuple(dict.fromkeys(numbers)) or None,
    )
