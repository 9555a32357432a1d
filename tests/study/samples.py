"""Lessons for the tests: the frozen sample, and small ones written on the spot."""

import tomli_w

import ethyria_nb as eth
from tests.helpers import DATA

SAMPLE = DATA / "lessons" / "v1.toml"
OTHER = "????/?HP?/?DM?/????"
# The elf on a3 has a4, b3 and a2 beside it. A forest, worth 2 to it, tops the discard pile.
SETUP = {"kingdoms": ["????/E???/??O?/?S??", OTHER], "discard": "F", "legends": []}
GOAL = {"task": "Feed the elf.", "setup": SETUP, "goal": {"points.a3": ">= 2"}, "solution": ["take b3"]}
NUMBER = {"task": "How many?", "setup": SETUP, "number": 0}


def sample(step=1, **options):
    lesson = eth.Lesson(SAMPLE, **{"progress": None} | options)
    lesson.goto(step)
    return lesson


def written(folder, *steps, **top):
    """A lesson of these steps. A key whose value is None is left out."""
    steps = [{key: value for key, value in step.items() if value is not None} for step in steps]
    path = folder / "mine.toml"
    path.write_text(tomli_w.dumps({"title": "Mine", "variant": "ethyria", "step": steps} | top), encoding="utf-8")
    return eth.Lesson(path, progress=None)


def outcomes(lesson):
    return lesson.attempts()["outcome"].tolist()
