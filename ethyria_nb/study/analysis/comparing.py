"""One game under each reading of a ruling."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ethyria_nb.core.base.errors import error, speaking
from ethyria_nb.core.base.moves import Move
from ethyria_nb.core.base.words import capital
from ethyria_nb.core.drawing.markup import Html, tag
from ethyria_nb.core.engine.history import Origin, Ply, first_ply
from ethyria_nb.core.engine.origins import under
from ethyria_nb.core.engine.referee import refusal
from ethyria_nb.core.engine.registry import book, ruling_named
from ethyria_nb.core.engine.visibility import Viewpoint, VisibleGame, shown_move, viewpoint_for
from ethyria_nb.core.game import Game, ply_of
from ethyria_nb.core.output import picture
from ethyria_nb.core.output.difference import Difference
from ethyria_nb.core.output.frames import frame
from ethyria_nb.core.output.python_code import check_reproducible
from ethyria_nb.study.analysis.advice import game_of

if TYPE_CHECKING:
    import pandas as pd

_MOVES_LISTED = 4
_FACTS_LISTED = 8
_COLUMNS = {
    "reading": "string",
    "meaning": "string",
    "step": "Int64",
    "move": "string",
    "legal": "bool",
    "score": "int64",
    "rule": "string",
    "text": "string",
}


def find_ruling(origin: Origin, name: object) -> tuple[str, tuple[str, ...]]:
    """Its id, and its readings with the one in force first."""
    variant = origin.variant
    rulings = book(type(variant)).rulings
    if not rulings:
        raise error("no-rulings", variant=variant.name)
    name = ruling_named(type(variant), name, "ruling")
    in_force = variant.rulings[name]
    others = [reading for reading in rulings[name].readings if reading != in_force]
    return name, (in_force, *others)


def replayed(line: list[Ply], origin: Origin) -> list[Ply]:
    """The same deal and moves under other rules, as far as those allow them."""
    plies = [first_ply(origin)]
    for ply in line[1:]:
        if ply.move is None or ply.move not in plies[-1].legal_moves():
            break
        plies.append(plies[-1].after(ply.move))
    return plies


def _outcome(ply: Ply, viewpoint: Viewpoint) -> object:
    visible = VisibleGame(ply, viewpoint)
    return visible.facts(), visible.winners()


def parting(one: list[Ply], other: list[Ply], viewpoint: Viewpoint) -> int | None:
    """The first step whose result differs or whose move is refused. At the end, other choices count too."""
    for step, (mine, theirs) in enumerate(zip(one, other, strict=False)):
        if _outcome(mine, viewpoint) != _outcome(theirs, viewpoint):
            return step
    if len(one) != len(other):
        return min(len(one), len(other))
    if VisibleGame(one[-1], viewpoint).moves != VisibleGame(other[-1], viewpoint).moves:
        return len(one) - 1
    return None


class Side(NamedTuple):
    """What one reading makes of the step at which they part."""

    reading: str
    visible: VisibleGame
    legal: bool
    rule: str | None
    text: str


class Comparison:
    """`step` is where the readings first part, or None. `games` has each reading's game, as far as it could go."""

    def __init__(self, game: Game, ruling: str, readings: tuple[str, ...], viewpoint: Viewpoint) -> None:
        self.ruling = ruling
        self._viewpoint = viewpoint
        self._say = ply_of(game).origin.voice(viewpoint.lang)
        self._played = ply_of(game).line()
        origin = ply_of(game).origin
        self._lines = {reading: replayed(self._played, under(origin, ruling, reading)) for reading in readings}
        self.games = {reading: Game(line[-1]) for reading, line in self._lines.items()}
        partings = [parting(self._played, line, viewpoint) for line in self._lines.values()]
        self.step = min((step for step in partings if step is not None), default=None)
        self._sides = [self._side(reading) for reading in readings]

    @property
    def differs(self) -> bool:
        """Whether the readings part anywhere in this game."""
        return self.step is not None

    def _visible(self, ply: Ply) -> VisibleGame:
        return VisibleGame(ply, self._viewpoint)

    def _parting_move(self) -> Move | None:
        if self.step is None:
            return None
        return shown_move(self._played[self.step], self._viewpoint)

    def _side(self, reading: str) -> Side:
        step = len(self._played) - 1 if self.step is None else self.step
        if step < len(self._lines[reading]):
            return self._side_that_plays(reading, step)
        return self._side_that_refuses(reading, step)

    def _side_that_refuses(self, reading: str, step: int) -> Side:
        visible = self._visible(self._lines[reading][-1])
        move = self._parting_move()
        rule = None
        why = self._say("compare.secret")
        if move is not None and move == self._played[step].move and (refused := refusal(visible, move)):
            rule = refused.rule
            why = refused.text(self._say)
        return Side(reading, visible, False, rule, self._say("explain.refused", move=move, reason=why))

    def _side_that_plays(self, reading: str, step: int) -> Side:
        say = self._say
        visible = self._visible(self._lines[reading][step])
        others = [self._visible(line[step]) for line in self._lines.values() if step < len(line)]
        sentences = [visible.told(cite=True) or say("ui.start")]

        other_facts = [other.facts() for other in others]
        own_facts = [
            f"{name} = {value}"
            for name, value in visible.facts().items()
            if any(facts.get(name) != value for facts in other_facts)
        ]
        if own_facts:
            sentences.append(say("compare.facts", facts=", ".join(own_facts[:_FACTS_LISTED])))

        own_moves = [move for move in visible.moves if any(move not in other.moves for other in others)]
        if own_moves:
            listed = ", ".join(own_moves[:_MOVES_LISTED])
            if len(own_moves) > _MOVES_LISTED:
                listed = say("compare.more", moves=listed, n=len(own_moves) - _MOVES_LISTED)
            sentences.append(say("compare.allows", moves=listed))

        rule = book(type(visible.variant)).rulings[self.ruling].rules[0]
        return Side(reading, visible, True, rule, ". ".join(map(capital, sentences)) + ".")

    def _verdict(self) -> str:
        if self.differs:
            move = self._parting_move() or self._say("ui.start")
            return self._say("compare.part", ruling=self.ruling, step=self.step, move=move)
        for step, plies in enumerate(zip(*self._lines.values(), strict=True)):
            menus = {self._visible(ply).moves for ply in plies}
            if len(menus) > 1:
                return self._say("compare.same-but", ruling=self.ruling, step=step)
        return self._say("compare.same", ruling=self.ruling)

    def _meaning(self, side: Side) -> str:
        return self._say(f"ruling.{self.ruling}.reading.{side.reading}")

    def to_frame(self) -> pd.DataFrame:
        """A row per reading: `reading`, `meaning`, `step`, `move`, `legal`, `score`, `rule`, `text`."""
        move = self._parting_move()
        notation = str(move) if move else None
        rows = []
        for side in self._sides:
            score = side.visible.variant.score(side.visible.state, self._viewpoint.viewer or 1)
            rows.append(
                (side.reading, self._meaning(side), self.step, notation, side.legal, score, side.rule, side.text)
            )
        return frame(_COLUMNS, rows)

    def __repr__(self) -> str:
        lines = [self._verdict()]
        if self.differs:
            lines += [f"{side.reading}: {side.text}" for side in self._sides]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        verdict = tag("p", self._verdict())
        if not self.differs:
            return str(verdict)
        items = [
            tag("li", tag("strong", f"{side.reading}: "), self._meaning(side), " ", tag("em", side.text))
            for side in self._sides
        ]
        first, *others = self._sides
        boards = []
        for side in others:
            difference = Difference((first.visible, side.visible), (first.reading, side.reading))
            boards.append(Html(picture.bundle(difference.draw())["text/html"]))
        return str(tag("div", verdict, tag("ul", items), boards))


def compare(
    game: Game, ruling: str, *, viewer: int | None = None, reveal: bool = False, lang: str | None = None
) -> Comparison:
    """Play a game's deal and moves under each reading of a ruling, and show where they first part.

    >>> game = eth.new_game("dezanno", seed=5).play("arrange PMOE", "take a1", "take a2")
    >>> compare(game, "own-discard").to_frame()[["reading", "step", "legal"]].values.tolist()
    [['allowed', 3, True], ['forbidden', 3, False]]
    """
    game = game_of(game, lang)
    ply = ply_of(game)
    viewpoint = viewpoint_for(ply, viewer, reveal, lang)
    with speaking((), viewpoint.lang):
        name, readings = find_ruling(ply.origin, ruling)
        check_reproducible(ply.line())
    return Comparison(game, name, readings, viewpoint)
