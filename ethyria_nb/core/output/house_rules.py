"""A game's house rules, in words."""

from __future__ import annotations

from typing import Any

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.registry import chosen_readings
from ethyria_nb.core.engine.variant import Variant


def house_rules_in_words(variant: Variant[Any], say: Voice) -> list[str]:
    """A line for each number that is not the printed one, and for each reading that is not our default."""
    lines = []
    for name, number in variant._numbers.items():
        value = variant._number(name)
        if value != number.printed:
            lines.append(say("settle.number", what=say(f"number.{name}"), value=value, printed=number.printed))
    for name, reading in chosen_readings(variant).items():
        lines.append(f"{say(f'ruling.{name}')} {say(f'ruling.{name}.reading.{reading}')}")
    return lines
