"""Moves and conditions in a player's words. Each game's catalogue has them, under `doing` and `fact`.

`doing.take` words a move as something to do, and `doing.take.0` words its verb alone. `{first}` and `{second}` are its
arguments, and `{all}` lists them. `{each}` lists them with articles, and `{others}` leaves the first out of that. The
first part of a fact's name, such as `{card}`, is what lies in the place that the first argument names. An entry for a
number of arguments, `doing.dragon.2`, or for the first argument, `doing.pay.is.debt`, wins.

`fact.deck` names a fact. So does `fact.level.of`, in which `{of}` is the rest of a name such as `level.a3`.
`fact.over.is.true` is a whole clause for one value, `fact.card.empty` is one for no value, and
`fact.phase.value.start` is the word for one value. `thing.elf` words an argument or a value that is not under `word`.

A game with no such entries gets the words of the move or of the name, as they are.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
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
    if key := _first_known(say, f"doing.{verb}.0"):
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
    data: dict[str, object] = {"first": names[0], "second": names[-1], "all": names}
    with_articles = [_thing(arg, say, "a") for arg in args]
    data |= {"each": with_articles, "others": with_articles[1:]}
    data |= {"letters": [_thing(letter, say) for letter in args[0] if letter != "-"], "deed": verb_words(verb, say)}
    for name, value in facts.items():
        kind, _, place = name.partition(".")
        if place == args[0]:
            data.setdefault(kind, _thing(str(value), say))
    keys = (f"doing.{verb}.is.{args[0]}", f"doing.{verb}.{len(args)}", f"doing.{verb}")
    if key := _first_known(say, *keys):
        with suppress(KeyError):  # this table has no such place
            return say(key, **data)
    return say("sentence.deed", **data)


def spelt(text: str, game: Game) -> str:
    """A move as the engine spells it, however its author did."""
    moves = readings(variant_of(game), text).moves
    legal = [move for move in moves if move in game.legal_moves()]
    return next(map(str, legal or moves), text)


def play_words(start: Game, end: Game, viewer: int | None, say: Voice) -> str:
    """The moves from one position to a later one, with other players' secrets left out."""
    viewpoint = viewpoint_for(ply_of(end), viewer)
    deeds = []
    for ply in ply_of(end).line()[start.step + 1 :]:
        facts = Game(ply.parent or ply).facts(viewer)
        deeds.append(move_words(str(shown_move(ply, viewpoint)), say, facts))
    return "; ".join(deeds)


# Facts


def fact_words(name: str, say: Voice) -> str:
    """What a condition's name stands for, such as "the level of the city on a3"."""
    kind, _, rest = name.partition(".")
    if kind == "change" and rest:
        return say("sentence.change", fact=fact_words(rest, say))
    if match := _OF_A_SEAT.fullmatch(name):
        return say("sentence.of-player", player=int(match[1]), fact=fact_words(match[2], say))
    if kind == "points" and say.knows(f"category.{rest}"):
        return say("fact.points.of", of=say(f"category.{rest}"))
    if key := _first_known(say, f"fact.{name}", f"fact.{kind}.of"):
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


def _clause(test: Test, say: Voice) -> str:
    if test.sign == "=":
        kind, _, place = test.name.partition(".")
        keys = [f"fact.{test.name}.is.{str(test.wanted).lower()}"]
        if test.wanted in ("", "-"):
            keys.append(f"fact.{kind}.empty")
        if key := _first_known(say, *keys):
            return say(key, of=_thing(place, say))
    form = _SIGNS.get(test.sign, test.sign)
    return say(f"sentence.{form}", fact=fact_words(test.name, say), value=value_words(test.name, test.wanted, say))


def clause_words(test: Test, say: Voice, evidence: Evidence) -> str:
    """One test, as it is said to the viewer."""
    if test.name in LISTS:
        return _list_words(test, say, evidence)
    return _clause(test, say)


def _whose(name: str, evidence: Evidence) -> tuple[int | None, str]:
    """The player whom a clause must name, if there are several, and the rest of the fact's name."""
    if match := _OF_A_SEAT.fullmatch(name):
        return int(match[1]), match[2]
    own_name = name.removeprefix("change.")
    if variant_of(evidence.end).seats > 1 and evidence.knows(f"p{evidence.viewer}.{own_name}"):
        return evidence.viewer, name
    return None, name


def _test_words(tests: Iterable[Test], say: Voice, evidence: Evidence) -> list[str]:
    """Clauses such as "the level of the city on a3 is at least 2". Those about one player are put together."""
    clauses: dict[int | None, list[str]] = {}
    for test in tests:
        if test.name in LISTS:
            clauses.setdefault(None, []).append(_list_words(test, say, evidence))
        else:
            player, name = _whose(test.name, evidence)
            clauses.setdefault(player, []).append(_clause(test._replace(name=name), say))
    common = clauses.pop(None, [])
    return common + [say("sentence.for-player", player=player, clauses=own) for player, own in clauses.items()]


def condition_words(condition: Condition, say: Voice, evidence: Evidence) -> str:
    clauses = _test_words(condition.tests, say, evidence)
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
    return "; ".join(_test_words(dict.fromkeys(_as_it_is(test, evidence) for test in at_fault), say, evidence))
