"""Fresh questions: random positions are tried until one is neither too easy nor open to two readings."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from ethyria_nb.core.base.errors import EthyriaError, error
from ethyria_nb.core.drawing import marks, tabs
from ethyria_nb.core.drawing.canvas import Canvas
from ethyria_nb.core.engine.drills import DrillQuestion, Reason
from ethyria_nb.core.engine.registry import VARIANTS, book
from ethyria_nb.core.game import Game, new_game, variant_of
from ethyria_nb.core.output import picture
from ethyria_nb.study.drills.kinds import OfferedDrill
from ethyria_nb.study.lessons.steps import Answer

LEARNER = 1
_MOST_TRIES = 2000


class Posed(NamedTuple):
    drill: OfferedDrill
    game: Game
    question: DrillQuestion

    @property
    def wants_number(self) -> bool:
        return isinstance(self.question.answer, int)

    @property
    def wants_spots(self) -> bool:
        return not self.wants_number and not self.question._choices

    def is_missed(self, reason: Reason, given: Answer) -> bool:
        """Whether the learner got this item wrong."""
        return bool(reason.pick) and isinstance(given, frozenset) and (reason.pick in given) != reason.right

    def missed_rule(self, given: Answer) -> str:
        """That of the first wrong pick, or of the only rule whose points were left out. Else the drill's main one."""
        answer = self.question.answer
        if given == answer:
            return ""
        reasons = self.question._reasons
        if isinstance(given, int) and isinstance(answer, int):
            rules = {reason.rule for reason in reasons if reason.points == answer - given}
            return rules.pop() if len(rules) == 1 else self.drill.rules[0]
        return next((reason.rule for reason in reasons if self.is_missed(reason, given)), self.drill.rules[0])

    def draw(
        self, lang: str | None, picked: frozenset[str] = frozenset(), *, answered: bool = False, live: bool = True
    ) -> Canvas:
        """Until the question is answered, the table works nothing out for the learner."""
        canvas = picture.draw(
            self.game._visible(LEARNER, lang=lang),
            live=live,
            playable=False,
            pressable=self.wants_spots and not answered,
            quiz=not answered,
            unaided=not answered,
            headed=False,
            folded=True,
        )
        canvas.title = self.drill.title(lang)
        marked = list(self.question._marked)
        tabs.turn_to(canvas, [self.drill.kind._page, *marked])
        if answered and self.wants_number:
            marked += [spot for reason in self.question._reasons for spot in reason.spots]
        marks.highlight(canvas, dict.fromkeys(marked), LEARNER)
        if self.wants_spots:
            marks.tick(canvas, sorted(picked), LEARNER)
        return canvas


def _ask(drill: OfferedDrill, game: Game) -> tuple[DrillQuestion, bool]:
    """The kind is given only what the learner sees, so that no answer rests on a hidden card."""
    visible = game._visible(LEARNER)
    question = DrillQuestion(drill.name)
    return question, drill.kind.ask(visible.variant, visible.state, question)


def _is_settled(drill: OfferedDrill, setup: Mapping[str, Any], seed: int, answer: Answer) -> bool:
    """Whether every other reading of every ruling gives the same answer."""
    for name, ruling in book(VARIANTS[drill.variant]).rulings.items():
        for reading in ruling.readings[1:]:
            game = new_game(drill.variant, seed=seed, players=drill.kind.players, setup=setup, rulings={name: reading})
            question, _ = _ask(drill, game)
            if question.answer != answer:
                return False
    return True


def pose(drill: OfferedDrill, rng: Random) -> Posed:
    players = drill.kind.players
    variant = variant_of(new_game(drill.variant, seed=0, players=players))
    for _ in range(_MOST_TRIES):
        setup = drill.kind.position(variant, rng)
        seed = rng.randrange(2**31)
        with suppress(EthyriaError):  # the box cannot make this position
            game = new_game(drill.variant, seed=seed, players=players, setup=setup)
            if game.over:
                continue
            question, is_worth_asking = _ask(drill, game)
            if is_worth_asking and _is_settled(drill, setup, seed, question.answer):
                return Posed(drill, game, question)
    # Most likely every position is refused, and then the game's own words say why.
    new_game(drill.variant, players=players, setup=setup)
    raise error("no-question", name=drill.name, tries=_MOST_TRIES)
