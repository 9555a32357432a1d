"""What a clarification asserts, and whether the engine agrees."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ethyria_nb.core.base.errors import IllegalMove, error, quoted
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.engine.registry import reading_named, rule_named
from ethyria_nb.core.game import Game
from ethyria_nb.core.storage.entries import Entry, Wording
from ethyria_nb.study.conditions.condition import Condition, read_condition
from ethyria_nb.study.conditions.evidence import Evidence
from ethyria_nb.study.starting_position import read_moves

LEGAL, REFUSED, HOLDS = KINDS = "legal", "refused", "holds"


class Finding(NamedTuple):
    holds: bool
    cause: str = ""
    """What the engine gives instead."""


class Claim(NamedTuple):
    kind: str
    move: str
    rule: str
    condition: Condition
    reading: str
    play: tuple[str, ...] | None
    """Moves in place of the clarification's own."""
    text: Wording

    def statement(self, say: Voice) -> str:
        said = say(f"claim.{self.kind}", move=self.move, rule=self.rule, condition=str(self.condition))
        if self.play is not None:
            said = (
                say("claim.after", moves=", ".join(self.play), claim=said)
                if self.play
                else say("claim.first", claim=said)
            )
        return capital(say("claim.under", reading=self.reading, claim=said) if self.reading else said)

    def check(self, start: Callable[[str], Game], play: tuple[str, ...], viewer: int, say: Voice) -> Finding:
        """`start` gives the position under a reading."""
        try:
            before = start(self.reading)
            game = before.play(*(play if self.play is None else self.play))
        except IllegalMove as refused:
            return Finding(False, str(refused))
        if self.kind == HOLDS:
            evidence = Evidence(before, game, viewer)
            names = dict.fromkeys(test.name for test in self.condition.every_test())
            found = ", ".join(f"{name} = {quoted(evidence.measure(name).value)}" for name in names)
            return Finding(True) if self.condition.holds(evidence) else Finding(False, say("claim.found", found=found))
        answer = game.explain(self.move, game._ply.decider, lang=say.lang)
        holds = answer.legal if self.kind == LEGAL else answer.legal is False and answer.rule == self.rule
        return Finding(bool(holds), "" if holds else say("claim.found", found=str(answer).removesuffix(".")))


def read_claim(entry: Entry, start: Game, play: tuple[str, ...], ruling: str, viewer: int) -> Claim:
    """A claim that is misspelt is an error. One that is only false is not."""
    entry.only((*KINDS, "rule", "reading", "play", "text"))
    if len(kinds := [kind for kind in KINDS if entry.has(kind)]) != 1:
        raise error("one-claim")
    entry.only((kinds[0], "reading", "play", "text", *(["rule"] if kinds[0] == REFUSED else [])))
    if entry.has("reading") and not ruling:
        raise error("record-lacks", key="ruling")
    variant = type(start._ply.origin.variant)
    reading = reading_named(variant, ruling, entry.value("reading")) if entry.has("reading") else ""
    own = read_moves(entry, "play", start) if entry.has("play") else None
    claim = Claim(kinds[0], "", "", Condition(), reading, own, entry.wording("text"))
    plays, game = [Evidence(start, start, viewer)], start
    for move in play if own is None else own:
        if game.explain(move, reveal=True).legal:
            plays.append(Evidence(start, game := game.play(move), viewer))
    if claim.kind == HOLDS:
        (condition := read_condition(HOLDS, entry.value(HOLDS))).check_names(plays)
        return claim._replace(condition=condition)
    start.explain(move := entry.text(claim.kind) or "")
    if claim.kind == LEGAL:
        return claim._replace(move=move)
    entry.require("rule")
    return claim._replace(move=move, rule=rule_named(variant, entry.value("rule")))
