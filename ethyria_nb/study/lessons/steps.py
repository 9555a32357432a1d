"""A lesson's steps, and how a learner's answer to one is judged."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ethyria_nb.core.drawing.marks import Arrow
from ethyria_nb.core.game import Game
from ethyria_nb.core.storage.entries import Wording
from ethyria_nb.study.conditions.condition import Condition
from ethyria_nb.study.conditions.evidence import Evidence

GOAL, NUMBER, PICK = KINDS = "goal", "number", "pick"
RIGHT, WRONG, ILLEGAL = "right", "wrong", "illegal"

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
    outcome: str
    mistake: Mistake | None = None


@dataclass(frozen=True)
class Step:
    id: str
    kind: str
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
        for _ in range(_MOST_REPLIES if self.replies else 0):
            if game.player in (None, self.viewer) or (self.kind == GOAL and self.goal.holds(self.evidence(game))):
                break
            if (reply := next((text for text in self.replies if game.explain(text, reveal=True).legal), None)) is None:
                break
            game = game.play(reply)
        return game

    def line(self, moves: Iterable[str]) -> list[Game]:
        """The start, and the game after each of the learner's moves."""
        games = [self.start]
        for move in moves:
            games.append(self.after(games[-1], move))
        return games

    def turns_begun(self, game: Game) -> int:
        variant, plies = game._ply.origin.variant, self.evidence(game).plies[:-1]
        theirs = [ply for ply in plies if ply.player == self.viewer or (ply.player and not self.replies)]
        return 1 + sum(variant.starts_turn(ply.state) for ply in theirs)

    def judge_play(self, game: Game) -> Verdict | None:
        """None while the goal may still be reached."""
        if self.goal.holds(evidence := self.evidence(game)):
            return Verdict(RIGHT)
        for mistake in self.mistakes:
            if not mistake.refused and (
                mistake.when.holds(evidence) if mistake.when else self.line(mistake.moves)[-1] == game
            ):
                return Verdict(WRONG, mistake)
        ply = game._ply
        ended = not ply.waiting and ply.origin.variant.starts_turn(ply.state) and self.turns_begun(game) >= self.turns
        return Verdict(WRONG) if game.over or ended else None

    def judge_refusal(self, rule: str) -> Verdict:
        return Verdict(ILLEGAL, next((mistake for mistake in self.mistakes if mistake.refused == rule), None))

    def judge_answer(self, answer: Answer) -> Verdict:
        if answer == self.answer:
            return Verdict(RIGHT)
        return Verdict(WRONG, next((mistake for mistake in self.mistakes if mistake.answer == answer), None))

    def rules(self) -> tuple[str, ...]:
        """Those that the engine cites for the right answer."""
        evidence = self.evidence(self.line(self.solution)[-1])
        names = [test.name for test in self.goal.every_test()] + ([self.fact] if self.fact else [])
        reasons = [rule for name in names for rule in evidence.measure(name).rules]
        return tuple(dict.fromkeys([*reasons, *evidence.measure("cited").value]))


class Script(NamedTuple):
    """A lesson as its file has it."""

    id: str
    title: Wording
    about: Wording
    steps: tuple[Step, ...]


def spelt(answer: Answer | None) -> str:
    return " ".join(sorted(answer)) if isinstance(answer, frozenset) else str(answer)
