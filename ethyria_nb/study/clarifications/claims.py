"""What a clarification asserts, and whether the engine agrees."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple, get_args

from ethyria_nb.core.base.errors import IllegalMove, error
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.engine.referee import read_move, refusal
from ethyria_nb.core.engine.registry import reading_named, rule_named
from ethyria_nb.core.game import Game, ply_of, variant_of
from ethyria_nb.core.storage.entries import Entry, Wording
from ethyria_nb.study.conditions.condition import Condition, read_condition
from ethyria_nb.study.conditions.evidence import Evidence
from ethyria_nb.study.conditions.sentences import condition_words, move_words, objection, spelt
from ethyria_nb.study.starting_position import read_moves

ClaimKind = Literal["legal", "refused", "holds"]
_KINDS: tuple[ClaimKind, ...] = get_args(ClaimKind)
_COMMON_KEYS = ("reading", "play", "text")


class Finding(NamedTuple):
    holds: bool
    cause: str = ""
    """What the engine gives instead."""
    rule: str = ""
    """The rule that refuses the move, if one does."""


class Claim(NamedTuple):
    """That a move is legal, that it is refused, or that a condition holds."""

    kind: ClaimKind
    reading: str
    play: tuple[str, ...] | None
    """Moves in place of the clarification's own."""
    text: Wording
    ruling: str
    games: tuple[Game, ...]
    """The start and the position after each move, in which its words name the cards."""
    viewer: int | None
    move: str = ""
    rule: str = ""
    condition: Condition = Condition()

    def _move_words(self, move: str, game: Game, say: Voice) -> str:
        return move_words(spelt(move, game), say, game.facts(self.viewer))

    def statement(self, say: Voice) -> str:
        end = self.games[-1]
        if self.kind == "holds":
            said = condition_words(self.condition, say, Evidence(self.games[0], end, self.viewer or 1))
        else:
            said = say(f"claim.{self.kind}", move=self._move_words(self.move, end, say))
        if self.rule:
            said = say("claim.by-rule", claim=said, rule=self.rule)
        if self.play:
            moves = [self._move_words(move, game, say) for move, game in zip(self.play, self.games, strict=False)]
            said = say("claim.after", moves=moves, claim=said)
        elif self.play is not None:
            said = say("claim.first", claim=said)
        if self.reading:
            said = say("claim.under", reading=reading_words(self.ruling, self.reading, say), claim=said)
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
        return Finding(False, say("claim.found", found=objection(self.condition, say, evidence)))

    def _check_move(self, game: Game, say: Voice) -> Finding:
        visible = game._visible(ply_of(game).decider, lang=say.lang)
        refused = refusal(visible, read_move(visible, self.move))
        if refused is None:
            return Finding(True) if self.kind == "legal" else Finding(False, say("claim.allowed"))
        reason = refused.text(visible.say).removesuffix(".")
        if self.kind == "legal":
            return Finding(False, say("claim.forbidden", reason=reason), refused.rule)
        if self.rule not in ("", refused.rule):
            return Finding(False, say("claim.other-rule", reason=reason), refused.rule)
        return Finding(True, rule=refused.rule)


def reading_words(ruling: str, reading: str, say: Voice) -> str:
    return say(f"ruling.{ruling}.reading.{reading}").removesuffix(".")


def _read_kind(entry: Entry) -> ClaimKind:
    entry.only((*_KINDS, "rule", *_COMMON_KEYS))
    kinds = [kind for kind in _KINDS if entry.has(kind)]
    if len(kinds) != 1:
        raise error("one-claim")
    if kinds[0] != "refused":
        entry.only((kinds[0], *_COMMON_KEYS))
    return kinds[0]


def _games_along(start: Game, moves: tuple[str, ...]) -> tuple[Game, ...]:
    """At the start and after each move. A move that only another reading allows changes nothing."""
    games = [start]
    for move in moves:
        game = games[-1]
        is_legal = move in game.legal_moves() or game.explain(move, reveal=True).legal
        games.append(game.play(move) if is_legal else game)
    return tuple(games)


def read_claim(entry: Entry, start: Game, play: tuple[str, ...], ruling: str, viewer: int | None) -> Claim:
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
    claim = Claim(kind, reading, own_play, entry.wording("text"), ruling, _games_along(start, play), viewer)

    if kind == "holds":
        condition = read_condition("holds", entry.value("holds"))
        condition.check_names([Evidence(start, game, viewer or 1) for game in claim.games])
        return claim._replace(condition=condition)
    move = entry.text(kind) or ""
    start.explain(move)  # it raises for text that is no move
    if not entry.has("rule"):
        return claim._replace(move=move)
    return claim._replace(move=move, rule=rule_named(variant, entry.value("rule")))
