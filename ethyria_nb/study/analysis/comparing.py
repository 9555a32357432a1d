"""One game under each reading of a ruling."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from ethyria_nb.core.base.errors import error, speaking
from ethyria_nb.core.base.words import Voice, capital
from ethyria_nb.core.drawing.markup import Html, tag
from ethyria_nb.core.engine.history import Origin, Ply, first_ply
from ethyria_nb.core.engine.origins import rules_for
from ethyria_nb.core.engine.referee import refusal
from ethyria_nb.core.engine.registry import book, ruling_named
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame, shown_move, viewpoint_for
from ethyria_nb.core.game import Game
from ethyria_nb.core.output import picture
from ethyria_nb.core.output.difference import Difference
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.output.python_code import check_reproducible
from ethyria_nb.study.analysis.advice import game_of

if TYPE_CHECKING:
    import pandas as pd

_LISTED = 4


def find_ruling(origin: Origin, name: object) -> tuple[str, tuple[str, ...]]:
    """Its id, and its readings with the one in force first."""
    variant = origin.variant
    if not (rulings := book(type(variant)).rulings):
        raise error("no-rulings", variant=variant.name)
    name = ruling_named(type(variant), name, "ruling")
    return name, tuple(dict.fromkeys((variant.rulings[name], *rulings[name].readings)))


def under(origin: Origin, ruling: str, reading: str) -> Origin:
    old = origin.variant
    readings = {**old.rulings, ruling: reading}
    rules = rules_for(type(old), old.players, tuple(readings.items()), tuple(old.options.items()), old.rules_version)
    return origin._replace(variant=rules)


def replayed(line: list[Ply], origin: Origin) -> list[Ply]:
    """The same deal and moves under other rules, as far as those allow them."""
    plies = [first_ply(origin)]
    for ply in line[1:]:
        if ply.move is None or ply.move not in plies[-1].legal_moves():
            break
        plies.append(plies[-1].after(ply.move))
    return plies


def _outcome(ply: Ply, eyes: Viewpoint) -> object:
    sight = VisibleGame(ply, eyes)
    return sight.facts(), sight.winners()


def parting(one: list[Ply], other: list[Ply], eyes: Viewpoint) -> int | None:
    """The first step whose result differs or whose move is refused. At the end, other choices count too."""
    for step, (mine, theirs) in enumerate(zip(one, other, strict=False)):
        if _outcome(mine, eyes) != _outcome(theirs, eyes):
            return step
    if len(one) != len(other):
        return min(len(one), len(other))
    return None if VisibleGame(one[-1], eyes).moves == VisibleGame(other[-1], eyes).moves else len(one) - 1


class Side(NamedTuple):
    """What one reading makes of the step at which they part."""

    reading: str
    ply: Ply
    legal: bool
    rule: str | None
    text: str


class Comparison:
    """`step` is where the readings first part, or None. `games` has each reading's game, as far as it could go."""

    def __init__(self, game: Game, ruling: str, readings: tuple[str, ...], eyes: Viewpoint) -> None:
        self.ruling, self._eyes, self._line = ruling, eyes, game._ply.line()
        self._say: Voice = game._ply.origin.variant.voice(eyes.lang)
        self._lines = {r: replayed(self._line, under(game._ply.origin, ruling, r)) for r in readings}
        self.games = {reading: Game(line[-1]) for reading, line in self._lines.items()}
        steps = [parting(self._line, line, eyes) for line in self._lines.values()]
        self.step = min((step for step in steps if step is not None), default=None)
        self._sides = [self._side(reading) for reading in readings]

    @property
    def differs(self) -> bool:
        return self.step is not None

    def _side(self, reading: str) -> Side:
        say, line, step = self._say, self._lines[reading], len(self._line) - 1 if self.step is None else self.step
        if step >= len(line):
            sight, move = VisibleGame(line[-1], self._eyes), shown_move(self._line[step], self._eyes)
            refused = refusal(sight, move) if move is not None and move == self._line[step].move else None
            why = refused.text(say) if refused else say("compare.secret")
            return Side(
                reading,
                line[-1],
                False,
                refused.rule if refused else None,
                say("explain.refused", move=move, reason=why),
            )
        sight = VisibleGame(line[step], self._eyes)
        others = [VisibleGame(other[step], self._eyes) for other in self._lines.values() if step < len(other)]
        facts, rivals = sight.facts(), [other.facts() for other in others]
        apart = [f"{name} = {value}" for name, value in facts.items() if any(r.get(name) != value for r in rivals)]
        extra = [str(move) for move in sight.moves if any(move not in other.moves for other in others)]
        moves = ", ".join(extra[:_LISTED])
        if len(extra) > _LISTED:
            moves = say("compare.more", moves=moves, n=len(extra) - _LISTED)
        parts = [
            sight.told(cite=True) or say("ui.start"),
            apart and say("compare.facts", facts=", ".join(apart[: 2 * _LISTED])),
            extra and say("compare.allows", moves=moves),
        ]
        concerned = book(type(sight.variant)).rulings[self.ruling].rules
        return Side(
            reading, line[step], True, concerned[0], ". ".join(capital(str(part)) for part in parts if part) + "."
        )

    def _verdict(self) -> str:
        if self.step is not None:
            move = shown_move(self._line[self.step], self._eyes) or self._say("ui.start")
            return self._say("compare.part", ruling=self.ruling, step=self.step, move=move)
        moves = ([VisibleGame(ply, self._eyes).moves for ply in line] for line in self._lines.values())
        offered = next((step for step, menus in enumerate(zip(*moves, strict=True)) if len(set(menus)) > 1), None)
        return self._say("compare.same" if offered is None else "compare.same-but", ruling=self.ruling, step=offered)

    def _rows(self) -> Iterator[tuple[Any, ...]]:
        for side in self._sides:
            sight = VisibleGame(side.ply, self._eyes)
            move = None if self.step is None else shown_move(self._line[self.step], self._eyes)
            score = sight.variant.score(sight.state, self._eyes.viewer or 1)
            means = self._say(f"ruling.{self.ruling}.reading.{side.reading}")
            yield side.reading, means, self.step, move and str(move), side.legal, score, side.rule, side.text

    def to_frame(self) -> pd.DataFrame:
        """A row per reading: `reading`, `meaning`, `step`, `move`, `legal`, `score`, `rule`, `text`."""
        texts = dict.fromkeys(("reading", "meaning"), "string")
        step = {"step": "Int64", "move": "string", "legal": "bool", "score": "int64"}
        return frame(texts | step | dict.fromkeys(("rule", "text"), "string"), self._rows())

    def __repr__(self) -> str:
        return "\n".join([self._verdict(), *(f"{side.reading}: {side.text}" for side in self._sides if self.differs)])

    def _repr_html_(self) -> str:
        if not self.differs:
            return str(tag("p", self._verdict()))
        first, *others = self._sides
        pairs = (
            Difference(
                (VisibleGame(first.ply, self._eyes), VisibleGame(side.ply, self._eyes)), (first.reading, side.reading)
            )
            for side in others
        )
        rows = (tag("li", tag("strong", f"{row[0]}: "), row[1], " ", tag("em", row[-1])) for row in self._rows())
        boards = (Html(picture.bundle(pair.draw())["text/html"]) for pair in pairs)
        return str(tag("div", tag("p", self._verdict()), tag("ul", rows), boards))


def compare(
    game: Game, ruling: str, *, viewer: int | None = None, reveal: bool = False, lang: str | None = None
) -> Comparison:
    """Play a game's deal and moves under each reading of a ruling, and show where they first part.

    >>> game = eth.new_game("dezanno", seed=5).play("arrange PMOE", "take a1", "take a2")
    >>> compare(game, "own-discard").to_frame()[["reading", "step", "legal"]].values.tolist()
    [['allowed', 3, True], ['forbidden', 3, False]]
    """
    game = game_of(game, lang)
    eyes = viewpoint_for(game._ply, viewer, reveal, lang)
    with speaking((), eyes.lang):
        name, readings = find_ruling(game._ply.origin, ruling)
        check_reproducible(game._ply.line())
    return Comparison(game, name, readings, eyes)
