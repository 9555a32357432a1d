"""The cards' names, which come from the tables and not from a catalogue."""

from __future__ import annotations

from pathlib import Path

from ethyria_nb.core.base.words import LANGUAGES, Voice, phrase
from ethyria_nb.paladins.cards.schema import Named, Wall
from ethyria_nb.paladins.context.context import Context
from ethyria_nb.paladins.model.rewards import printed_gain


class CardNames:
    def __init__(self, context: Context) -> None:
        self.seats = context.seats
        self.components = context.components

    def by_language(self, texts: tuple[Path, ...]) -> dict[str, dict[str, str]]:
        """For each card, its name in each language."""
        names: dict[str, dict[str, str]] = {}
        for lang in LANGUAGES:
            for card, name in self.in_language(Voice(texts, lang)).items():
                names.setdefault(card, {})[lang] = name
        return names

    def in_language(self, say: Voice) -> dict[str, str]:
        names = self.described(say)
        for row in self.components.tables.rows():
            if isinstance(row, Named):
                names[row.id] = row.name(say.lang)
        return names

    def described(self, say: Voice) -> dict[str, str]:
        """A card that bears no name is called after what it shows."""
        components = self.components
        names = {}
        for order in components.orders.values():
            names[order.id] = say("name.order", action=order.action, n=order.count)
        for favour in components.favours.values():
            names[favour.id] = say("name.favour", reward=favour.reward)
        for tavern in components.taverns.values():
            names[tavern.id] = say("name.tavern", workers=tavern.workers)
        for suspicion in components.suspicion.values():
            names[suspicion.id] = say("name.suspicion", tax=suspicion.tax)
        for scheme in components.schemes.values():
            names[scheme.id] = say.word(scheme.action)
        for wall in components.walls.values():
            names[wall.id] = say("name.wall", reward=_shown_on(wall))
        for spot in components.spots.values():
            names[spot.id] = say("name.spot", letter=spot.id[-1], region=spot.region)
        for seat in range(1, self.seats.players + 1):
            names[f"player-{seat}"] = say._player(seat)
        return names


def _shown_on(wall: Wall) -> list[object]:
    """All of it, or two Walls from a real box would read alike."""
    shown: list[object] = [printed_gain("strength", wall.strength)]
    if wall.reward.options:
        shown.append(wall.reward)
    if wall.points:
        shown.append(phrase("name.points", n=wall.points))
    return shown
