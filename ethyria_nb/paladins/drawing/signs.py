"""A card's effect as a line of signs: icons, numbers and the star of a stand-in."""

from __future__ import annotations

from typing import NamedTuple

from ethyria_nb.paladins.cards.schema import Favour, Row
from ethyria_nb.paladins.model.rewards import Reward, StandIn
from ethyria_nb.paladins.model.vocabulary import WORKERS

STAR = "*"


class Sign(NamedTuple):
    """A text, an icon, or a text and then an icon."""

    text: str = ""
    icon: str = ""


Signs = tuple[Sign, ...]
OR = Sign("/")
THEN = Sign("→ ")
NONE = Sign("–")


def icons(*names: str) -> Signs:
    return tuple(Sign(icon=name) for name in names)


def star(row: Row, *columns: str) -> str:
    """The mark of a stand-in, if one of these columns is one."""
    return STAR if any(column in row.stand_in for column in columns) else ""


def starred(signs: Signs, row: Row, *columns: str) -> Signs:
    if star(row, *columns):
        return *signs, Sign(STAR)
    return signs


def figure(number: int) -> str:
    if isinstance(number, StandIn):
        return f"{int(number)}{STAR}"
    return str(number)


def amount(number: int, icon: str, before: str = "") -> Signs:
    return (Sign(before + figure(number), icon),)


def gains(reward: Reward, before: str = "") -> Signs:
    """Two workers of a kind are drawn as two, since that is quicker to read."""
    signs: list[Sign] = []
    for option in reward.options:
        if signs:
            signs.append(OR)
        for gain in option:
            if gain.kind in WORKERS and gain.amount <= 2:
                signs += icons(gain.kind) * gain.amount
            elif before or gain.amount > 1:
                signs.append(Sign(f"{before}{gain.amount}", gain.kind))
            else:
                signs += icons(gain.kind)
    return tuple(signs)


def gift(row: Row, column: str = "reward") -> Signs:
    return starred(gains(getattr(row, column)) or (NONE,), row, column)


def beside_space(row: Favour) -> Signs:
    """The star of a worker's space, and its cost. A Debt is taken, and anything else is paid."""
    if not row.cost.options:
        return starred((), row, "worker", "cost")
    is_debt = any(gain.kind == "debt" for gain in row.cost.gains())
    price = gains(row.cost, "+" if is_debt else "−")
    return *starred((), row, "worker"), *starred(price, row, "cost")
