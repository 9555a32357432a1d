"""The cards that bear a name, in the words of their tips, for a search to find."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from ethyria_nb.core.base.words import catalogue
from ethyria_nb.core.engine.variant import CardText
from ethyria_nb.paladins.cards.schema import Named, Outsider, Paladin, Row, Townsfolk
from ethyria_nb.paladins.drawing.faces import Faces

_RULES: dict[type[Row], str] = {Townsfolk: "P-REW-6", Outsider: "P-SCORE-5", Paladin: "P-ROUND-6"}
"""The rule that says when each kind of card does what it shows."""


def _rules_of(card: Named, texts: tuple[Path, ...]) -> tuple[str, ...]:
    """Those that name it or, if none does, that of its kind."""
    name = re.compile(rf"\b{re.escape(card.name('en'))}s?\b")
    rules = {key.split(".")[1]: None for key, text in _english_rules(texts) if name.search(text)}
    return tuple(rules) or tuple(rule for kind, rule in _RULES.items() if isinstance(card, kind))


@cache
def _english_rules(texts: tuple[Path, ...]) -> list[tuple[str, str]]:
    return [(key, wordings["en"]) for key, wordings in catalogue(texts).items() if key.startswith("rule.")]


def card_texts(faces: Faces, texts: tuple[Path, ...]) -> Iterator[CardText]:
    """Cards of one name are told together, a line for each."""
    namesakes: dict[tuple[str, str], list[Named]] = defaultdict(list)
    for rows, _ in faces.kinds():
        for row in rows.values():
            if isinstance(row, Named):
                namesakes[row.table, row.name("en")].append(row)
    for cards in namesakes.values():
        yield CardText(
            id=cards[0].id,
            name=cards[0].name(faces.say.lang),
            text="\n".join(dict.fromkeys(faces.tell(card.id) for card in cards)),
            rules=_rules_of(cards[0], texts),
            source=faces.say("search.card-source"),
            has_stand_ins=any(card.stand_in for card in cards),
        )
