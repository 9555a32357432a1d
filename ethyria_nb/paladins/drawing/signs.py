"""A card's effect as a line of signs: icons, numbers and the star of a stand-in."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.paladins.cards.schema import Favour, Row
from ethyria_nb.paladins.model.vocabulary import DEBT, WORKERS, Reward, StandIn

STAR = "*"


class Sign(NamedTuple):
    """A text, an icon, or a text and then an icon."""

    text: str = ""
    icon: str = ""


Signs = tuple[Sign, ...]
OR, THEN, NONE = Sign("/"), Sign("→ "), Sign("–")


def icons(*names: str) -> Signs:
    return tuple(Sign(icon=name) for name in names)


def star(row: Row, *columns: str) -> str:
    return STAR if any(column in row.stand_in for column in columns) else ""


def starred(signs: Signs, row: Row, *columns: str) -> Signs:
    return (*signs, Sign(STAR)) if star(row, *columns) else signs


def figure(number: int) -> str:
    return f"{int(number)}{STAR * isinstance(number, StandIn)}"


def amount(number: int, icon: str, before: str = "") -> Signs:
    return (Sign(before + figure(number), icon),)


def gains(reward: Reward, before: str = "") -> Signs:
    """Two workers of a kind are drawn as two, since that is quicker to read."""
    signs: list[Sign] = []
    for option in reward.options:
        signs += [OR] if signs else []
        for gain in option:
            if gain.kind in WORKERS and gain.n <= 2:
                signs += icons(gain.kind) * gain.n
            else:
                signs.append(Sign(f"{before}{gain.n}" if before or gain.n > 1 else "", gain.kind))
    return tuple(signs)


def gift(row: Row, column: str = "reward") -> Signs:
    return starred(gains(getattr(row, column)) or (NONE,), row, column)


def beside_space(row: Favour) -> Signs:
    """The star of a worker's space, and its cost. A Debt is taken, and anything else is paid."""
    if not row.cost.options:
        return starred((), row, "worker", "cost")
    price = gains(row.cost, "+" if any(gain.kind == DEBT for gain in row.cost.gains()) else "−")
    return *starred((), row, "worker"), *starred(price, row, "cost")
