"""Moves and conditions in a player's words. Each game's catalogue has them, under `deed` and `fact`.

`deed.take` words a move as something to do. `{first}` and `{second}` are its arguments, `{all}` is all of them, and
`{rest}` is all but the first. The first part of a fact's name, such as `{card}`, is what lies in the place that the
first argument names. An entry for a number of arguments, `deed.dragon.2`, or for the first, `deed.pay.debt`, wins.

`fact.level` names a fact, and `{of}` is the rest of its name, as in `level.a3`. An entry for the whole name wins.
`fact.over.is.true` is a whole sentence for one value, and `fact.phase.value.start` is the word for one value.

A game with no such entries gets the words of the move or of the name, as they are.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ethyria_nb.core.base.errors import EthyriaError
from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import Voice, numeral, with_small_marks
from ethyria_nb.core.engine.notation import readings
from ethyria_nb.core.engine.visibility import shown_move, viewpoint_for
from ethyria_nb.core.game import Game, ply_of, variant_of
from ethyria_nb.study.conditions.condition import Condition, Test
from ethyria_nb.study.conditions.evidence import LISTS, Evidence

_OF_A_SEAT = re.compile(r"p([1-9])\.(.+)")
_SIGNS = {"=": "is", "!=": "is-not", ">=": "at-least", "<=": "at-most", ">": "above", "<": "below"}
_BLANKS = {"": "none", "-": "none", "?": "unknown"}


def _first_known(say: Voice, *keys: str) -> str | None:
    return next((key for key in keys if say.knows(key)), None)


def _thing(name: str, say: Voice, form: str = "name") -> str:
    """A card, a piece, a category of the score, or a place."""
    if name in _BLANKS:
        return say(f"sentence.{_BLANKS[name]}")
    if key := _first_known(say, f"thing.{name}"):
        return say(key)
    with suppress(KeyError):  # some words have only the forms that go with a number
        return with_small_marks(say.word(name, form), say)
    return name


# Moves


def verb_words(verb: str, say: Voice) -> str:
    """What all the moves with this verb have in common."""
    if key := _first_known(say, f"deed.{verb}.0"):
        return say(key)
    return say.word(verb)


def move_words(move: str, say: Voice, facts: Mapping[str, Any]) -> str:
    """`facts` are those of the position in which it is made."""
    verb, *args = move.split()
    if not args:
        return verb_words(verb, say)
    if args == ["?"]:
        return say("sentence.in-secret", deed=verb_words(verb, say))
    names = [_thing(arg, say) for arg in args]
    data: dict[str, object] = {"first": names[0], "second": names[-1], "all": names, "rest": names[1:]}
    data |= {"letters": [_thing(letter, say) for letter in args[0]], "deed": verb_words(verb, say)}
    for name, value in facts.items():
        kind, _, place = name.partition(".")
        if place == args[0]:
            data.setdefault(kind, _thing(str(value), say))
    keys = (f"deed.{verb}.is.{args[0]}", f"deed.{verb}.{len(args)}", f"deed.{verb}")
    if key := _first_known(say, *keys):
        with suppress(KeyError):  # this table has no such place
            return say(key, **data)
    return say("sentence.deed", **data)


def spelt(text: str, game: Game) -> str:
    """A move as the engine spells it, however its author did."""
    moves = readings(variant_of(game), text).moves
    legal = [move for move in moves if move in game.legal_moves()]
    return str((legal or moves or [text])[0])


def play_words(start: Game, end: Game, viewer: int | None, say: Voice) -> str:
    """The moves from one position to a later one, with other players' secrets left out."""
    viewpoint = viewpoint_for(ply_of(end), viewer)
    deeds = []
    for ply in ply_of(end).line()[start.step + 1 :]:
        facts = Game(ply.parent or ply).facts(viewer)
        deeds.append(move_words(str(shown_move(ply, viewpoint)), say, facts))
    return "; ".join(deeds)


# Facts


def _keys(name: str) -> tuple[str, str]:
    return f"fact.{name}", f"fact.{name.partition('.')[0]}.of"


def fact_words(name: str, say: Voice) -> str:
    """What a condition's name stands for, such as "the level of the city on a3"."""
    kind, _, rest = name.partition(".")
    if kind == "change" and rest:
        return say("sentence.change", fact=fact_words(rest, say))
    if match := _OF_A_SEAT.fullmatch(name):
        return say("sentence.of-player", player=int(match[1]), fact=fact_words(match[2], say))
    if key := _first_known(say, *_keys(name)):
        return say(key, of=verb_words(rest, say) if kind == "legal" else _thing(rest, say))
    return " ".join(_thing(part, say) for part in re.split(r"[._]", name))


def _own_name(name: str) -> str:
    match = _OF_A_SEAT.fullmatch(name)
    return match[2] if match else name


def value_words(name: str, value: object, say: Voice) -> str:
    if value is None:
        return say("sentence.none")
    if isinstance(value, bool):
        return say("sentence.yes" if value else "sentence.no")
    if key := _first_known(say, f"fact.{_own_name(name)}.value.{value}"):
        return say(key)
    if name in ("player", "start_player", "winners") and str(value).replace(" ", "").isdecimal():
        return say.value([int(seat) for seat in str(value).split()], "who")
    if isinstance(value, int):
        return numeral(value)
    return say.value([_thing(word, say, "a") for word in str(value).split() or [""]])


def _list_words(test: Test, say: Voice, evidence: Evidence) -> str:
    item = str(test.wanted)
    with suppress(EthyriaError):
        item = evidence.entry(test.name, item)
    if test.name in ("legal", "played"):
        # After the play, other cards may lie where a move that was played has been.
        position = evidence.end if test.name == "legal" else evidence.start
        item = move_words(Move(item), say, position.facts(evidence.viewer))
    elif test.name == "events":
        item = item.replace("-", " ")
    return say(f"sentence.{test.name}.{test.sign}", item=item)


def check_words(test: Test, say: Voice, evidence: Evidence) -> str:
    """One test as a clause, such as "the level of the city on a3 is at least 2"."""
    if test.name in LISTS:
        return _list_words(test, say, evidence)
    if test.sign == "=" and (key := _first_known(say, f"fact.{test.name}.is.{str(test.wanted).lower()}")):
        return say(key)
    form = _SIGNS.get(test.sign, test.sign)
    value = value_words(test.name, test.wanted, say)
    return say(f"sentence.{form}", fact=fact_words(test.name, say), value=value)


def condition_words(condition: Condition, say: Voice, evidence: Evidence) -> str:
    clauses = [check_words(test, say, evidence) for test in condition.tests]
    if condition.options:
        options = [condition_words(option, say, evidence) for option in condition.options]
        clauses.append(say("sentence.any", options=options))
    clauses += [say("sentence.not", clause=condition_words(other, say, evidence)) for other in condition.denied]
    return "; ".join(clauses)


def _as_it_is(test: Test, evidence: Evidence) -> Test:
    """A test of the same fact that holds."""
    if test.sign in ("has", "lacks"):
        has = test._replace(sign="has")
        return has if has.holds(evidence) else test._replace(sign="lacks")
    value = evidence.measure(test.name).value
    return Test(test.name, "=", "" if value is None else value)


def objection(condition: Condition, say: Voice, evidence: Evidence) -> str:
    """What is so instead, for a condition that does not hold."""
    at_fault = [test for test in condition.tests if not test.holds(evidence)] or list(condition.every_test())
    return "; ".join(dict.fromkeys(check_words(_as_it_is(test, evidence), say, evidence) for test in at_fault))
