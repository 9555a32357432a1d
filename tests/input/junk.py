"""Seeded damage to texts and to nested data. `FUZZ=20 FUZZ_SEED=1 pytest tests/input` searches for longer."""

import copy
import datetime
import os
import traceback
from contextlib import contextmanager
from random import Random

import ethyria_nb as eth

VARIANTS = ("ethyria", "dezanno", "degodass", "shagratt", "pudugruen", "paladins", "city-of-crowns")
LETTERS = " \t\n\r\0\xa0\u2028\ufeff,;.:-−?*=<>{}[]\"'\\%019²٣①ßİﬁвсРёaAzP😀"
TEXTS = [
    *("", " ", "?", "??", "-", ".", "0", "1", "2", "-1", "99", "²", "٣", "9" * 5000, "x" * 300, "a\0b", "\n", "ß", "İ"),
    *("{0}", "{a.b}", "%s", "<b>", "a1", "z99", "a0", "в2", "p2.", "p9.a1", "p0.score", "a:b", "a=b", "1:", ":", "P"),
    *("card", "card.", "change.", "take", "draw", ">= x", "has ", "true", "null", "[]", "{}", "nan", "ru", "Дезанно"),
]
PLAIN = [*TEXTS, 0, 1, 2, 3, 7, -1, 30, 10**6, 2**63 - 1, True, False, 1.5, [], {}, [[]], [""], ["?"], [1], [{}]]
PLAIN += [[["a1"]], ["a1", "b2"], {"a": 1}, {"": ""}, {"en": 1}, {"a1": "?"}, {"1": []}]
TOML = [*PLAIN, float("nan"), float("inf"), datetime.date(2024, 5, 1), datetime.time(9)]
JSON = [*PLAIN, None, [None], float("nan"), 10**30, "\ud800"]
PYTHON = [*JSON, 10**5000, b"a1", (), {1: 2}, {"a1"}, object(), range(3), 1j]


def rounds(name, count):
    """A generator of chance, once for each round."""
    rng = Random(f"{name} {os.environ.get('FUZZ_SEED', 0)}")
    return [rng] * (count * int(os.environ.get("FUZZ", 1)))


def garbled(rng, text):
    for _ in range(rng.choice([1, 1, 2, 4])):
        at, other = rng.randint(0, len(text)), rng.randint(0, len(text))
        piece = rng.choice(["", rng.choice(LETTERS), rng.choice(TEXTS), text[other : other + 8], " " + text[-8:]])
        text = text[:at] + piece + text[at + rng.choice([0, 0, 1, 1, 3]) :]
    return text


def _slots(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _slots(data[key])


def mutated(rng, data, junk, keys=()):
    """A copy with an item or two dropped, doubled, renamed, swapped or replaced. `keys` are others that it may have."""
    data = copy.deepcopy(data)
    for _ in range(rng.choice([1, 1, 2])):
        if not (slots := list(_slots(data))):
            break
        (holder, key), (donor, other), chance = rng.choice(slots), rng.choice(slots), rng.random()
        odd, value = copy.deepcopy(rng.choice([rng.choice(junk), rng.choice(junk), donor[other]])), holder[key]
        if chance < 0.12:
            del holder[key]
        elif chance < 0.3 and isinstance(holder, list):
            holder.append(copy.deepcopy(value))
        elif chance < 0.18:
            holder[garbled(rng, str(key))] = holder.pop(key)
        elif chance < 0.3:
            holder[rng.choice([str(other), *keys])] = odd
        elif chance < 0.55 and isinstance(value, str):
            holder[key] = garbled(rng, value)
        elif chance < 0.7 and type(value) is int:
            holder[key] = rng.choice([0, value + 1, value - 1, 9])
        else:
            holder[key] = odd
    return data


class Trials:
    """Counts what was accepted and refused, and keeps one example of each other exception."""

    def __init__(self):
        self.accepted, self.refused, self.finds = 0, 0, {}

    @contextmanager
    def of(self, given):
        try:
            try:
                yield
                self.accepted += 1
            except eth.EthyriaError as problem:
                self.refused += bool(str(problem))
        except Exception as problem:
            self.note(problem, given)

    def note(self, problem, given):
        frames = [f for f in traceback.extract_tb(problem.__traceback__) if "site-packages" not in f.filename][-3:]
        place = " > ".join(f"{f.name}:{f.lineno}" for f in frames)
        try:
            shown = ascii(given)[:1500]
        except ValueError:
            shown = "a number too long to print"
        self.finds.setdefault(place, f"{ascii(problem)[:200]} in {frames[-1].filename}, {place}\n  from {shown}")

    def check(self):
        assert not self.finds, "\n".join(self.finds.values())
        assert self.accepted, "nothing got past the first check"
        assert self.refused, "nothing was damaged"
