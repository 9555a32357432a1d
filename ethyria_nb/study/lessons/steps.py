"""A lesson's steps, and how a learner's answer to one is judged."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

from ethyria_nb.core.drawing.marks import Arrow
from ethyria_nb.core.game import Game, ply_of, variant_of
from ethyria_nb.core.storage.entries import Wording
from ethyria_nb.study.conditions.condition import Condition
from ethyria_nb.study.conditions.evidence import Evidence
from ethyria_nb.study.lessons.outline import Outline

StepKind = Literal["goal", "number", "pick"]
"""What the learner does: play until a goal is reached, give a number, or pick places on the board."""
GOAL: Final = "goal"
NUMBER: Final = "number"
PICK: Final = "pick"
KINDS: tuple[StepKind, ...] = (GOAL, NUMBER, PICK)

Outcome = Literal["right", "wrong", "illegal"]
RIGHT: Final = "right"
WRONG: Final = "wrong"
ILLEGAL: Final = "illegal"

Answer = int | frozenset[str]

_MOST_REPLIES = 50


class Mistake(NamedTuple):
    comment: Wording
    rule: str = ""
    """The rule that the learner has missed."""
    moves: tuple[str, ...] = ()
    """An example. Without `when`, only these moves make the mistake."""
    when: Condition | None = None
    refused: str = ""
    """If the example's last move is illegal, the rule against it. Any move that it refuses makes the mistake."""
    answer: Answer | None = None


class Verdict(NamedTuple):
    outcome: Outcome
    mistake: Mistake | None = None


@dataclass(frozen=True)
class Step:
    id: str
    kind: StepKind
    start: Game
    text: Wording
    task: Wording
    done: Wording
    hints: tuple[Wording, ...]
    highlights: tuple[str, ...]
    arrows: tuple[Arrow, ...]
    show: tuple[str, ...]
    """If there are any, the picture keeps only the parts with these spots, with the marks, or with a legal move."""
    viewer: int
    solution: tuple[str, ...]
    """The learner's moves. In a question, they are played to show the answer."""
    replies: tuple[str, ...]
    goal: Condition = Condition()  # noqa: RUF009 (it is immutable)
    turns: int = 1
    answer: Answer | None = None
    fact: str = ""
    """What the engine calls the answer."""
    mistakes: tuple[Mistake, ...] = ()

    def marked(self) -> list[str]:
        return [*self.show, *self.highlights, *(name for arrow in self.arrows for name in arrow)]

    def evidence(self, game: Game) -> Evidence:
        return Evidence(self.start, game, self.viewer)

    def after(self, game: Game, move: str) -> Game:
        """The learner's move, and then for each decision of another player's the first legal reply."""
        game = game.play(move)
        for _ in range(_MOST_REPLIES):
            reply = self._reply(game)
            if reply is None:
                break
            game = game.play(reply)
        return game

    def _reply(self, game: Game) -> str | None:
        if not self.replies or game.player in (None, self.viewer):
            return None
        if self.kind == GOAL and self.goal.holds(self.evidence(game)):
            return None
        return next((reply for reply in self.replies if game.explain(reply, reveal=True).legal), None)

    def line(self, moves: Iterable[str]) -> list[Game]:
        """The start, and the game after each of the learner's moves."""
        games = [self.start]
        for move in moves:
            games.append(self.after(games[-1], move))
        return games

    def solved(self) -> Game:
        """The game after the solution."""
        return self.line(self.solution)[-1]

    def turns_begun(self, game: Game) -> int:
        """By the learner, who plays for everyone if the step has no replies."""
        turns = 1
        for ply in self.evidence(game).plies[:-1]:
            is_learners = ply.player == self.viewer or (ply.player is not None and not self.replies)
            if is_learners and variant_of(game).starts_turn(ply.state):
                turns += 1
        return turns

    def _is_made(self, mistake: Mistake, evidence: Evidence) -> bool:
        if mistake.refused:
            return False
        if mistake.when:
            return mistake.when.holds(evidence)
        return self.line(mistake.moves)[-1] == evidence.end

    def _has_used_turns(self, game: Game) -> bool:
        ply = ply_of(game)
        between_turns = not ply.waiting and variant_of(game).starts_turn(ply.state)
        return between_turns and self.turns_begun(game) >= self.turns

    def judge_play(self, game: Game) -> Verdict | None:
        """None while the goal may still be reached."""
        evidence = self.evidence(game)
        if self.goal.holds(evidence):
            return Verdict(RIGHT)
        for mistake in self.mistakes:
            if self._is_made(mistake, evidence):
                return Verdict(WRONG, mistake)
        if game.over or self._has_used_turns(game):
            return Verdict(WRONG)
        return None

    def judge_refusal(self, rule: str) -> Verdict:
        return Verdict(ILLEGAL, next((mistake for mistake in self.mistakes if mistake.refused == rule), None))

    def judge_answer(self, answer: Answer) -> Verdict:
        if answer == self.answer:
            return Verdict(RIGHT)
        return Verdict(WRONG, next((mistake for mistake in self.mistakes if mistake.answer == answer), None))

    def rules(self) -> tuple[str, ...]:
        """Those that the engine cites for the right answer."""
        evidence = self.evidence(self.solved())
        names = [test.name for test in self.goal.every_test()]
        if self.fact:
            names.append(self.fact)
        reasons = [rule for name in names for rule in evidence.measure(name).rules]
        return tuple(dict.fromkeys([*reasons, *evidence.measure("cited").value]))


class Script(NamedTuple):
    """A lesson as its file has it."""

    id: str
    title: Wording
    about: Wording
    steps: tuple[Step, ...]
    outline: Outline


def spelt(answer: Answer | None) -> str:
    if isinstance(answer, frozenset):
        return " ".join(sorted(answer))
    return str(answer)


def spots_of(answer: Answer | None) -> frozenset[str]:
    """The places that an answer picks. A number picks none."""
    if isinstance(answer, frozenset):
        return answer
    return frozenset()
