"""What a clarification asserts, and whether the engine agrees."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple, get_args

from ethyria_nb.core.base.errors import IllegalMove, error
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.engine.registry import reading_named, rule_named
from ethyria_nb.core.game import Game, ply_of, variant_of
from ethyria_nb.core.storage.entries import Entry, Wording
from ethyria_nb.study.conditions.condition import Condition, read_condition
from ethyria_nb.study.conditions.evidence import Evidence
from ethyria_nb.study.starting_position import read_moves

ClaimKind = Literal["legal", "refused", "holds"]
_KINDS: tuple[ClaimKind, ...] = get_args(ClaimKind)
_COMMON_KEYS = ("reading", "play", "text")


class Finding(NamedTuple):
    holds: bool
    cause: str = ""
    """What the engine gives instead."""


class Claim(NamedTuple):
    """That a move is legal, that a rule refuses it, or that a condition holds."""

    kind: ClaimKind
    reading: str
    play: tuple[str, ...] | None
    """Moves in place of the clarification's own."""
    text: Wording
    move: str = ""
    rule: str = ""
    condition: Condition = Condition()

    def statement(self, say: Voice) -> str:
        said = say(f"claim.{self.kind}", move=self.move, rule=self.rule, condition=str(self.condition))
        if self.play:
            said = say("claim.after", moves=", ".join(self.play), claim=said)
        elif self.play is not None:
            said = say("claim.first", claim=said)
        if self.reading:
            said = say("claim.under", reading=self.reading, claim=said)
        return capital(said)

    def check(self, start_under: Callable[[str], Game], play: tuple[str, ...], viewer: int, say: Voice) -> Finding:
        """`start_under` gives the position under a reading, and `play` holds the clarification's moves."""
        if self.play is not None:
            play = self.play
        try:
            start = start_under(self.reading)
            game = start.play(*play)
        except IllegalMove as refused:
            return Finding(False, str(refused))
        if self.kind == "holds":
            return self._check_condition(Evidence(start, game, viewer), say)
        return self._check_move(game, say)

    def _check_condition(self, evidence: Evidence, say: Voice) -> Finding:
        if self.condition.holds(evidence):
            return Finding(True)
        return Finding(False, say("claim.found", found=self.condition.values_in(evidence)))

    def _check_move(self, game: Game, say: Voice) -> Finding:
        answer = game.explain(self.move, ply_of(game).decider, lang=say.lang)
        if self.kind == "legal" and answer.legal:
            return Finding(True)
        if self.kind == "refused" and answer.legal is False and answer.rule == self.rule:
            return Finding(True)
        return Finding(False, say("claim.found", found=str(answer).removesuffix(".")))


def _read_kind(entry: Entry) -> ClaimKind:
    entry.only((*_KINDS, "rule", *_COMMON_KEYS))
    kinds = [kind for kind in _KINDS if entry.has(kind)]
    if len(kinds) != 1:
        raise error("one-claim")
    if kinds[0] != "refused":
        entry.only((kinds[0], *_COMMON_KEYS))
    return kinds[0]


def _evidence_along(start: Game, moves: tuple[str, ...], viewer: int) -> list[Evidence]:
    """At the start and after each move. A move that only another reading allows is passed over."""
    games = [start]
    for move in moves:
        if games[-1].explain(move, reveal=True).legal:
            games.append(games[-1].play(move))
    return [Evidence(start, game, viewer) for game in games]


def read_claim(entry: Entry, start: Game, play: tuple[str, ...], ruling: str, viewer: int) -> Claim:
    """A claim that is misspelt is an error. One that is only false is not."""
    kind = _read_kind(entry)
    variant = type(variant_of(start))
    reading = ""
    if entry.has("reading"):
        if not ruling:
            raise error("record-lacks", key="ruling")
        reading = reading_named(variant, ruling, entry.value("reading"))
    own_play = None
    if entry.has("play"):
        play = own_play = read_moves(entry, "play", start)
    claim = Claim(kind, reading, own_play, entry.wording("text"))
    plays = _evidence_along(start, play, viewer)

    if kind == "holds":
        condition = read_condition("holds", entry.value("holds"))
        condition.check_names(plays)
        return claim._replace(condition=condition)
    move = entry.text(kind) or ""
    start.explain(move)  # it raises for text that is no move
    if kind == "legal":
        return claim._replace(move=move)
    entry.require("rule")
    return claim._replace(move=move, rule=rule_named(variant, entry.value("rule")))
