"""What one player knows."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from ethyria_nb.core.base.arguments import check_generator
from ethyria_nb.core.base.errors import error, speaking
from ethyria_nb.core.engine.history import Origin, Ply
from ethyria_nb.core.engine.mind import RandomSource, fresh_chance
from ethyria_nb.core.engine.moves import Move
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.visibility import VisibleGame
from ethyria_nb.core.output import picture

if TYPE_CHECKING:
    from ethyria_nb.core.game import Game


class View:
    """One player's knowledge. It holds no hidden card, no seed and no history."""

    __slots__ = ("_sight", "_wrap")

    def __init__(self, visible: VisibleGame, wrap: Callable[[Ply], Game]) -> None:
        self._sight = visible
        self._wrap = wrap

    @property
    def player(self) -> int | None:
        """Whose view this is."""
        return self._sight.eyes.viewer

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves now open, less any that are another player's secret."""
        return self._sight.moves

    def facts(self) -> Mapping[str, Any]:
        return self._sight.facts()

    def sample(self, rng: RandomSource) -> Game:
        """A game that fits this knowledge: the hidden cards dealt afresh, a new seed, and no history.

        `rng` is a `random.Random` or a NumPy generator.
        """
        visible = self._sight
        variant = visible.variant
        with speaking(variant.texts, visible.eyes.lang):
            check_generator(rng)
            if visible.question:
                raise error("name-first", what=visible.question.what)
        chance = fresh_chance(rng)
        state = variant.deal(visible.state, Step(chance, 0))
        setup = variant.position(state) if visible.over or variant.starts_turn(state) else None
        return self._wrap(Ply(Origin(variant, chance, setup, visible.eyes.lang), None, None, state))

    def _known(self) -> tuple[Any, ...]:
        visible = self._sight
        asked = visible.question and visible.question.options
        return visible.variant.name, tuple(visible.variant.rulings.items()), self.player, visible.state, asked

    def __eq__(self, other: object) -> bool:
        return self._known() == other._known() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._known())

    def __repr__(self) -> str:
        return self._sight.sketch()

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return picture.bundle(picture.draw(self._sight))
