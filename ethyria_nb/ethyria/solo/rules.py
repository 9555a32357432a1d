"""What the solo scenarios share: SOLO-1 to SOLO-4."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.mind import Mind
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.ethyria.board.cards import BASE_TEXTS, DATA
from ethyria_nb.ethyria.board.legends import LEGENDS
from ethyria_nb.ethyria.bots.odds import CardCounter
from ethyria_nb.ethyria.rules.actions import EVERYTHING, Bar
from ethyria_nb.ethyria.rules.base_game import Ethyria
from ethyria_nb.ethyria.rules.state import State


def scenario_texts(name: str) -> tuple[Path, ...]:
    folder = DATA.parent
    return (
        *BASE_TEXTS,
        folder / "solo/texts.toml",
        folder / "solo/tokens.toml",
        folder / f"scenarios/{name}/texts.toml",
    )


def scenario_legends(tribe: str, terrain: str) -> tuple[str, ...]:
    """SOLO-1: the Legends that name the tribe or the terrain. `four-tribes` is among them."""
    return tuple(name for name, legend in LEGENDS.items() if tribe in legend.cards or terrain in legend.cards)


class Solo(Ethyria):
    """One player against a goal."""

    player_counts: ClassVar[Sequence[int]] = (1,)
    setup_keys: ClassVar[Collection[str]] = ("kingdom", "kingdoms", "player", "turn", "ended")
    deals_legends = False

    @cached_property
    def mind(self) -> Mind[State]:
        return CardCounter(self)

    @abstractmethod
    def goal_met(self, state: State) -> bool: ...

    def holds_all_legends(self, state: State) -> bool:
        return len(state.claimed[0]) == len(self.legends)

    def winners(self, state: State) -> tuple[int, ...]:
        return (1,) if self.goal_met(state) else ()

    def turn_up_kingdoms(self, state: State, step: Step) -> State:
        return state

    def tell_result(self, state: State, step: Step) -> None:
        step.tell("won" if self.goal_met(state) else "lost", self.endings[state.ending])

    def result(self, state: State, say: Voice) -> str:
        figures = self.player_facts(state, 1) | {"score": self.score(state, 1)}
        return say("result.won" if self.goal_met(state) else "result.lost", **figures)


class SoloWithDiscards(Solo):
    """Dezanno and Pudugruen: the base game's turn, against a deck that runs out."""

    setup_keys: ClassVar[Collection[str]] = (
        *Solo.setup_keys,
        *("centres", "deck", "discard", "own_discard", "legends", "claimed"),
    )

    def start(self, setup: Setup) -> State:
        return super().start(setup).but(own_discard=setup.flag("own_discard"))

    def position(self, state: State) -> dict[str, Any]:
        return super().position(state) | {"own_discard": state.own_discard}

    def take_bars(self, state: State) -> Iterable[Bar]:
        if state.own_discard and self.rulings["own-discard"] == "forbidden":
            return [(EVERYTHING, "SOLO-3", "own-discard")]
        return super().take_bars(state)

    def after_action(self, state: State, step: Step) -> State:
        # Every action ends with a card of the player's own on top of the pile.
        return super().after_action(state if state.own_discard else state.but(own_discard=True), step)

    def deck_runs_out(self, state: State, step: Step) -> State:
        """SOLO-2, SOLO-4"""
        if self.rulings["last-card"] == "played":
            step.tell("last-card", "SOLO-2")
            return state
        step.tell("unplayed", "SOLO-4")
        return self.finish(state, "deck", step)

    def exhausted(self, state: State) -> str:
        return super().exhausted(state) or ("" if state.deck else "deck")
