"""The menus in which an author says what they claim about a position."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from ethyria_nb.core.base.errors import error
from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.markup import Html, button, join, select, tag
from ethyria_nb.core.engine.referee import read_move
from ethyria_nb.core.game import Game, ply_of, variant_of
from ethyria_nb.study.conditions.sentences import fact_words, move_words, value_words, verb_words

_NUMBERS_OFFERED = 20
_WORD_LISTS = 2
"""A text of this many words or more is a list, of which a claim names one item."""


def public_facts(game: Game, viewer: int | None) -> dict[str, Any]:
    """With no viewer a claim is checked as player 1, whose secrets read `?` here and are left out."""
    shown = game.facts(viewer)
    checked = game.facts(viewer or 1)
    return {name: value for name, value in shown.items() if value is not None and checked.get(name) == value}


def is_secret(move: Move, game: Game, viewer: int | None) -> bool:
    """Whether the engine's verdict on it would tell of another player's cards."""
    ply = ply_of(game)
    secret = ply.waiting.question.owner if ply.waiting else variant_of(game).is_secret(move)
    return bool(secret) and game.players > 1 and viewer != ply.decider


def _shape(word: str) -> str:
    """Cards of one kind have ids of one shape, such as `P` and `F`, or `T01` and `T24`."""
    return "A" if len(word) == 1 and word.isupper() else re.sub(r"\d", "0", word)


def _alike(name: str, facts: dict[str, Any], game: Game) -> list[str]:
    """The words that this fact might be: those of its neighbours, and the cards of their kinds."""
    kind = re.sub(r"^p\d\.", "", name).partition(".")[0]
    neighbours = [value for other, value in facts.items() if kind in other.split(".")[:2] and isinstance(value, str)]
    words = {word for value in neighbours for word in value.split()} - {"?", "-"}
    shapes = set(map(_shape, words))
    cards = [move.args[0] for move in map(Move, variant_of(game).spellings()) if move.verb == "card" and move.args]
    return sorted(words | {card for card in cards if _shape(card) in shapes})


def _values(name: str, facts: dict[str, Any], game: Game, say: Voice) -> Iterator[tuple[object, str]]:
    """What may be claimed of a fact, as a condition writes it and in words. Nothing marks the true one."""
    now = facts[name]
    values: list[object]
    if isinstance(now, bool):
        values = [True, False]
    elif name in ("player", "start_player"):
        values = [*range(1, variant_of(game).seats + 1)]
    elif isinstance(now, int):
        lowest = min(0, now // 10 * 10)
        values = [*range(lowest, max(now, 0) // 10 * 10 + _NUMBERS_OFFERED + 1)]
    else:
        words = _alike(name, facts, game)
        if len(str(now).split()) >= _WORD_LISTS:
            for sign in ("has", "lacks"):
                for word in words:
                    yield f"{sign} {word}", say(f"form.{sign}", value=value_words(name, word, say))
            return
        for word in dict.fromkeys([*words, str(now)]):
            yield f"= {word}", value_words(name, word, say)
        for word in words or [str(now)]:
            yield f"!= {word}", say("form.is-not", value=value_words(name, word, say))
        return
    for value in values:
        yield value, value_words(name, value, say)


class ClaimPicker:
    """What has been chosen or typed, and is not yet a claim."""

    def __init__(self) -> None:
        self.verb = ""
        self.move = ""
        self.typed = ""
        self.fact = ""
        self.made = 0
        """Counts the claims, so that the front end draws the controls afresh after each."""

    def refuse_unfinished(self) -> None:
        if self.typed.strip() or self.move:
            raise error("move-unclaimed")
        if self.fact:
            raise error("fact-unclaimed")

    def choose_verb(self, verb: str, game: Game, viewer: int | None) -> None:
        moves = self._moves(game, viewer).get(verb, [])
        self.verb = verb if moves else ""
        self.move = moves[0] if len(moves) == 1 else ""

    def claim_move(self, game: Game, viewer: int | None, lang: str, *, legal: bool) -> dict[str, Any]:
        text = self.typed.strip() or self.move
        if not text:
            raise error("no-move-chosen")
        move = read_move(game._visible(viewer, lang=lang), text)
        if is_secret(move, game, viewer):
            raise error("claim-secret")
        if self.typed.strip():
            self.typed = ""
        else:
            self.verb = self.move = ""
        self.made += 1
        return {"legal" if legal else "refused": str(move)}

    def claim_fact(self, key: str, game: Game, viewer: int | None, say: Voice) -> dict[str, Any]:
        facts = public_facts(game, viewer)
        values = _values(self.fact, facts, game, say) if self.fact in facts else ()
        for value, _ in values:
            if str(value) == key:
                claim = {"holds": {self.fact: value}}
                self.fact = ""
                self.made += 1
                return claim
        raise error("bad-action")

    def _moves(self, game: Game, viewer: int | None) -> dict[str, list[Move]]:
        """Legal or not, by verb. `card` only answers a question about the real box."""
        by_verb: dict[str, list[Move]] = {}
        for move in map(Move, variant_of(game).spellings()):
            if (move.verb != "card" or ply_of(game).waiting) and not is_secret(move, game, viewer):
                by_verb.setdefault(move.verb, []).append(move)
        return by_verb

    def controls(self, game: Game, viewer: int | None, say: Voice) -> Html:
        return join(self._move_controls(game, viewer, say), self._fact_controls(game, viewer, say))

    def _move_controls(self, game: Game, viewer: int | None, say: Voice) -> Html:
        by_verb = self._moves(game, viewer)
        choose = {"": say("form.choose")}
        verbs = {verb: capital(verb_words(verb, say)) for verb in by_verb}
        menus = [select(say("form.move"), "verb", choose | verbs, self.verb)]
        if len(moves := by_verb.get(self.verb, [])) > 1:
            facts = game.facts(viewer)
            options = {str(move): capital(move_words(move, say, facts)) for move in moves}
            menus.append(select(say("form.which"), "which", choose | options, self.move))
        box = tag("input", type="text", data_do="typed", value=self.typed, data_of=self.made)
        typed = tag("label.field.optional", say("form.typed"), box)
        verdicts = [button(say("form.legal"), "legal"), button(say("form.refused"), "refused")]
        return join(tag("div.bar", menus), tag("div.bar", typed), tag("div.bar", verdicts))

    def _fact_controls(self, game: Game, viewer: int | None, say: Voice) -> Html:
        facts = public_facts(game, viewer)
        if variant_of(game).seats > 1:  # each is there under its player's number too
            facts = {name: value for name, value in facts.items() if f"p1.{name}" not in game.facts(viewer)}
        choose = {"": say("form.choose")}
        names = {name: capital(fact_words(name, say)) for name in facts}
        menus = [select(say("form.fact"), "fact", choose | names, self.fact)]
        if self.fact in facts:
            values = {str(value): words for value, words in _values(self.fact, public_facts(game, viewer), game, say)}
            menus.append(select(say("form.value"), "value", choose | values, ""))
        return tag("div.bar", menus)
