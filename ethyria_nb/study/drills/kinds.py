"""The kinds of drill that the registered games offer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from ethyria_nb.core.base.arguments import language, one_of
from ethyria_nb.core.base.words import LANGUAGES, Voice
from ethyria_nb.core.engine import drills as engine
from ethyria_nb.core.engine.registry import VARIANTS
from ethyria_nb.core.output.frames import frame
from ethyria_nb.study.lessons.progress import Attempt
from ethyria_nb.study.lessons.steps import RIGHT

if TYPE_CHECKING:
    import pandas as pd

PREFIX = "drill:"
"""Before a drill's name, it stands for the lesson in a file of progress."""
RIGHT_TO_MEND = 3
"""So many right answers in a row show that a missed rule has been learnt."""


class OfferedDrill(NamedTuple):
    """A kind of drill, with the game that it belongs to."""

    variant: str
    kind: engine.DrillKind

    @property
    def name(self) -> str:
        return self.kind.name

    @property
    def rules(self) -> tuple[str, ...]:
        return self.kind.rules

    def title(self, lang: str | None) -> str:
        return Voice(VARIANTS[self.variant].texts, lang)(f"drill.{self.name}.title")


def drill_kinds() -> dict[str, OfferedDrill]:
    """By name. A kind that a subclass inherits belongs to the game that was registered first."""
    found: dict[str, OfferedDrill] = {}
    for name, variant in VARIANTS.items():
        for kind in variant.drills:
            found.setdefault(kind.name, OfferedDrill(name, kind))
    return found


def drill_named(name: object) -> OfferedDrill:
    kinds = drill_kinds()
    return kinds[one_of(name, "name", kinds, lambda known: [kinds[known].title(lang) for lang in LANGUAGES])]


def for_mistakes(attempts: Iterable[Attempt]) -> list[str]:
    """The drills for the rules that a learner has missed and not mended since, the most missed first."""
    kinds = drill_kinds()
    misses: Counter[str] = Counter()
    runs: Counter[str] = Counter()
    for attempt in attempts:
        practised = attempt.lesson.removeprefix(PREFIX) if attempt.lesson.startswith(PREFIX) else ""
        if attempt.outcome == RIGHT:
            runs[practised] += 1
            if runs[practised] >= RIGHT_TO_MEND:
                del misses[practised]
        elif attempt.rule:
            for name, kind in kinds.items():
                if name == practised or attempt.rule in kind.rules:
                    misses[name] += 1
                    runs[name] = 0
    return [name for name, _ in misses.most_common()]


def drills(*, lang: str | None = None) -> pd.DataFrame:
    """The kinds of practice, a row for each: `name`, `variant`, `title`, and the ids of its `rules`.

    >>> drills().loc[0, ["name", "variant"]].tolist()
    ['card-score', 'ethyria']
    """
    lang = language(lang)
    rows = [(kind.name, kind.variant, kind.title(lang), kind.rules) for kind in drill_kinds().values()]
    return frame({"name": "string", "variant": "string", "title": "string", "rules": "object"}, rows)
