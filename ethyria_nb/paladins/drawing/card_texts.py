"""The cards that bear a name, in the words of their tips, for a search to find."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from ethyria_nb.core.engine.variant import CardText
from ethyria_nb.paladins.cards.schema import Named, Outsider, Paladin, Row, Townsfolk
from ethyria_nb.paladins.drawing.faces import Faces

_RULES: dict[type[Row], str] = {Townsfolk: "P-REW-6", Outsider: "P-SCORE-5", Paladin: "P-ROUND-6"}
"""The rule that says when each kind of card does what it shows."""


def card_texts(faces: Faces) -> Iterator[CardText]:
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
            rules=tuple(rule for kind, rule in _RULES.items() if isinstance(cards[0], kind)),
            source=faces.say("search.card-source"),
            has_stand_ins=any(card.stand_in for card in cards),
        )
