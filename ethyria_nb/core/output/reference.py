"""The registry as a user reads it: tables of rules and rulings, and a card for one rule."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape
from typing import TYPE_CHECKING

from ethyria_nb.core.base.arguments import language, one_of
from ethyria_nb.core.base.errors import speaking
from ethyria_nb.core.base.spelling import names_of
from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.registry import VARIANTS, VariantClass, book, find_variant
from ethyria_nb.core.output.frames import frame

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, repr=False)
class Rule:
    """One rule in our own words. It shows as a card, with its source and rulings."""

    id: str
    title: str
    text: str
    source: str
    rulings: tuple[str, ...]
    _variant: VariantClass = field(compare=False)
    _lang: str

    def _ruling_lines(self, name: str, say: Voice) -> list[str]:
        """The open question, then each reading, then the reason for the default."""
        default, *others = book(self._variant).rulings[name].readings
        lines = [
            say("card.ruling", name=name, question=say(f"ruling.{name}")),
            say("card.default", name=default, text=say(f"ruling.{name}.reading.{default}")),
        ]
        for reading in others:
            lines.append(say("card.reading", name=reading, text=say(f"ruling.{name}.reading.{reading}")))
        lines.append(say("card.why", text=say(f"ruling.{name}.why")))
        return lines

    def __repr__(self) -> str:
        say = Voice(self._variant.texts, self._lang)
        lines = [f"{self.id}  {self.title}", self.text, say("card.source", text=self.source)]
        for name in self.rulings:
            lines.append("\n  ".join(self._ruling_lines(name, say)))
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return self._html(escape)

    def _html(self, prose: Callable[[str], str]) -> str:
        """`prose` makes a sentence safe as HTML."""
        say = Voice(self._variant.texts, self._lang)
        parts = [f"<p><strong>{escape(self.id)} · {escape(self.title)}</strong></p><p>{prose(self.text)}</p>"]
        for name in self.rulings:
            question, *readings, why = map(prose, self._ruling_lines(name, say))
            parts.append(f"<p><em>{question}</em></p><ul><li>{'</li><li>'.join(readings)}</li></ul><p>{why}</p>")
        parts.append(f"<p><small>{escape(say('card.source', text=self.source))}</small></p>")
        style = "border-left:4px solid #b8862d;padding:2px 12px;max-width:46em"
        return f'<div lang="{self._lang}" style="{style}">{"".join(parts)}</div>'


def rule_of(variant: VariantClass, name: str, lang: str | None) -> Rule:
    say = Voice(variant.texts, lang)
    rulebook = book(variant)

    def if_known(key: str) -> str:
        return say(key) if say.knows(key) else ""

    return Rule(
        id=name,
        title=if_known(f"rule.{name}.title"),
        text=say(f"rule.{name}"),
        source=if_known(f"source.{rulebook.sources[name]}"),
        rulings=tuple(ruling for ruling, entry in rulebook.rulings.items() if name in entry.rules),
        _variant=variant,
        _lang=say.lang,
    )


def rule_owners() -> dict[str, VariantClass]:
    """Each rule id, with the first variant that uses it."""
    owners: dict[str, VariantClass] = {}
    for variant in VARIANTS.values():
        for name in book(variant).sources:
            owners.setdefault(name, variant)
    return owners


def rule(id: str, *, lang: str | None = None) -> Rule:
    """One rule as a card, with `id`, `title`, `text`, `source` and `rulings`.

    >>> rule("DEZ-2").rulings
    ('found-city',)
    """
    lang = language(lang)
    with speaking((), lang):
        owners = rule_owners()
        name = one_of(id, "id", owners, lambda known: names_of(owners[known].texts, known))
    return rule_of(owners[name], name, lang)


def rules(variant: str, *, lang: str | None = None) -> pd.DataFrame:
    """A row for each rule that the variant uses: `id`, `title`, `text`, `source`, `rulings`.

    >>> "E-TURN-3" in rules("dezanno")["id"].tolist()
    True
    """
    lang = language(lang)
    with speaking((), lang):
        found = find_variant(variant)
    cards = (rule_of(found, name, lang) for name in book(found).sources)
    columns = dict.fromkeys(("id", "title", "text", "source"), "string") | {"rulings": "object"}
    return frame(columns, [(card.id, card.title, card.text, card.source, card.rulings) for card in cards])


def rulings(variant: str, *, lang: str | None = None) -> pd.DataFrame:
    """A row for each open point: `id`, `readings`, `default`, `rules`, `question`, `why`.

    >>> rulings("ethyria")[["id", "default"]].values.tolist()
    [['last-turn-claim', 'no'], ['forced-claim', 'must']]

    No default is official. Choose another with `new_game(..., rulings={id: reading})`.
    """
    lang = language(lang)
    with speaking((), lang):
        found = find_variant(variant)
    say = Voice(found.texts, lang)
    columns = {
        "id": "string",
        "readings": "object",
        "default": "string",
        "rules": "object",
        "question": "string",
        "why": "string",
    }
    rows = [
        (name, ruling.readings, ruling.default, ruling.rules, say(f"ruling.{name}"), say(f"ruling.{name}.why"))
        for name, ruling in book(found).rulings.items()
    ]
    return frame(columns, rows)
