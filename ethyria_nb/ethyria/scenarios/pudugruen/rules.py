"""Pudugruen, the dwarves' mines: PUD-1 to PUD-8. `State.extra` is its `Mines`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import permutations
from typing import Any, ClassVar

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.mind import Mind
from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import DWARF, KINDS, MOUNTAIN
from ethyria_nb.ethyria.board.scoring import tally_kingdom
from ethyria_nb.ethyria.board.shape import squares_in
from ethyria_nb.ethyria.rules.actions import EVERYTHING, Action, Bar, Barred, Listed, menu, no_bars
from ethyria_nb.ethyria.rules.base_game import Ethyria
from ethyria_nb.ethyria.rules.dealing import Dealer, filled
from ethyria_nb.ethyria.rules.state import DIG, DRAWN, OVER, START, State
from ethyria_nb.ethyria.scenarios.pudugruen.bot import PudugruenMind
from ethyria_nb.ethyria.scenarios.pudugruen.drawing import PudugruenTabletop
from ethyria_nb.ethyria.scenarios.pudugruen.pieces import (
    MOST_GEMS,
    STACK,
    Mines,
    Pair,
    Stack,
    links_in,
    read_mines,
    write_mines,
)
from ethyria_nb.ethyria.solo.rules import SoloWithDiscards, scenario_legends, scenario_texts
from ethyria_nb.ethyria.solo.tokens import GEM_VALUE, THIEF, ordered, worth

EPILOGUES = {
    "30-34": {"archduke": 35, "marquis": 30, "baron": 25},
    "31-35": {"archduke": 36, "marquis": 31, "baron": 25},
}
"""PUD-8: the least score for each title, under each reading."""


class Pudugruen(SoloWithDiscards):
    name = "pudugruen"
    texts = scenario_texts("pudugruen")
    omitted_rules = ("E-TURN-5", "E-END-1", "E-SCORE-4")
    setup_keys: ClassVar[Collection[str]] = (*SoloWithDiscards.setup_keys, "stacks", "dug", "gems", "banked")
    figures: ClassVar[Mapping[str, str]] = {"gems": "int64", "mountains": "int64", **SoloWithDiscards.figures}
    categories = (*SoloWithDiscards.categories, "gems")
    legends = scenario_legends(DWARF, MOUNTAIN)
    phases: ClassVar[Mapping[str, tuple[str, tuple[str, ...]]]] = {**Ethyria.phases, DIG: ("PUD-3", ("mine", "stop"))}
    endings: ClassVar[Mapping[str, str]] = {"last-face-down": "PUD-7", "deck": "PUD-7"}
    tabletop = PudugruenTabletop
    tokens = STACK
    goal = 15

    @cached_property
    def mind(self) -> Mind[State]:
        return PudugruenMind(self)

    def make_dealer(self) -> Dealer:
        return Dealer(KINDS * 4, "PUD-1", never_face_down=MOUNTAIN, never_at_bottom=MOUNTAIN + DWARF)

    def make_actions(self) -> dict[str, Action]:
        spellings = [f"mine {dwarf} {mountain}" for dwarf, mountain in permutations(self.opening.shape.names, 2)]
        return super().make_actions() | {
            "mine": Listed(lambda: spellings, self.dig_moves, self.no_dig, self.mine),
            "stop": Barred(menu("stop"), no_bars, self.stop),
        }

    def start(self, setup: Setup) -> State:
        state = super().start(setup)
        return state.but(extra=read_mines(setup, state.kingdom))

    def position(self, state: State) -> dict[str, Any]:
        return super().position(state) | write_mines(state.extra, state.kingdom)

    def deal(self, state: State, step: Step) -> State:
        state = super().deal(state, step)
        stacks = [s._replace(tokens=filled(s.tokens, s.unnamed, "stack", step)) for s in state.extra.stacks]
        return state.but(extra=state.extra._replace(stacks=tuple(stacks)))

    def first_turn(self, state: State, step: Step) -> State:
        # Cards that were dealt and not laid open no dig.
        return super().first_turn(state.but(extra=state.extra._replace(links=links_in(state.kingdom))), step)

    # Laying cards

    def replace_bars(self, state: State, card: str) -> Iterator[Bar]:
        yield state.extra.sites, "PUD-2", "mountain-stays"
        if self.rulings["laden-dwarf"] == "locked":
            yield sum(1 << dwarf for dwarf, _ in state.extra.gems), "PUD-6", "laden"
        yield from super().replace_bars(state, card)

    def must_take_mountain(self, state: State) -> bool:
        """PUD-2: whether a mountain that starts the discard pile is waiting to be laid."""
        first_turn = state.turn == 1 and state.phase == START and not state.own_discard
        return first_turn and state.discard[:1] == MOUNTAIN and self.rulings["opening-mountain"] == "must-take"

    def draw_bars(self, state: State) -> Iterable[Bar]:
        return [(EVERYTHING, "PUD-2", "must-take")] if self.must_take_mountain(state) else super().draw_bars(state)

    def reveal_bars(self, state: State) -> Iterable[Bar]:
        return [(EVERYTHING, "PUD-2", "must-place")] if state.drawn == MOUNTAIN else super().reveal_bars(state)

    def after_change(self, state: State, laid: int | None, step: Step) -> State:
        """PUD-2, PUD-3, PUD-6"""
        grid, names = state.kingdom, state.kingdom.shape.names
        mines: Mines = state.extra
        for mountain in squares_in(grid.showing(MOUNTAIN) & ~mines.sites):
            mines = mines.with_site(mountain)
            step.tell("stack", "PUD-2", square=names[mountain])
        if laid is not None and (gems := mines.gems_on(laid)):
            mines, banked = mines.with_gems(laid, ()), self.rulings["laden-dwarf"] == "banked"
            mines = mines._replace(banked=ordered(mines.banked + gems)) if banked else mines.losing(*gems)
            step.tell("gems-banked" if banked else "gems-lost", "PUD-6", worth=worth(gems))
        if (links := links_in(grid)) != mines.links:
            late = self.rulings["late-link"] == "yes"
            digs = tuple(pair for pair in links if pair not in mines.links and (late or laid in pair))
            mines = mines._replace(links=links, digs=digs)
        return state if mines is state.extra else state.but(extra=mines)

    # Digging

    def dig_refusal(self, mines: Mines, pair: Pair) -> Refusal | None:
        if pair not in mines.digs:
            return Refusal("PUD-3", "not-opened" if pair in mines.links else "not-linked")
        if len(mines.gems_on(pair[0])) >= MOST_GEMS:
            return Refusal("PUD-4", "full-dwarf")
        return None if mines.stack_on(pair[1]).tokens else Refusal("PUD-4", "empty-stack")

    def open_digs(self, mines: Mines) -> list[Pair]:
        return [pair for pair in mines.digs if self.dig_refusal(mines, pair) is None]

    def dig_moves(self, state: State) -> tuple[Move, ...]:
        names = state.kingdom.shape.names
        return tuple(sorted(Move(f"mine {names[d]} {names[m]}") for d, m in self.open_digs(state.extra)))

    def no_dig(self, state: State, move: Move) -> Refusal:
        dwarf, mountain = (state.kingdom.shape.numbers[name] for name in move.args)
        refused = self.dig_refusal(state.extra, (dwarf, mountain)) or Refusal("PUD-3")
        return Refusal(refused.rule, refused.why, dwarf=move.args[0], mountain=move.args[1])

    def out_of_turn(self, state: State, move: Move) -> Refusal:
        if move.verb in self.phases[DIG][1] and state.phase in (START, DRAWN):
            return Refusal("PUD-3", "no-digs")
        return super().out_of_turn(state, move)

    def after_action(self, state: State, step: Step) -> State:
        """PUD-3: digs come before the claim."""
        if not state.extra.digs:
            return super().after_action(state, step)
        return state.but(phase=DIG) if self.open_digs(state.extra) else self.end_digs(state, step)

    def end_digs(self, state: State, step: Step) -> State:
        return super().after_action(state.but(extra=state.extra._replace(digs=())), step)

    def stop(self, state: State, _: int, step: Step) -> State:
        step.tell("stop", "PUD-3")
        return self.end_digs(state, step)

    def mine(self, state: State, move: Move, step: Step) -> State:
        """PUD-4, PUD-5"""
        mines: Mines = state.extra
        pair = dwarf, mountain = tuple(state.kingdom.shape.numbers[name] for name in move.args)
        stack, gems = mines.stack_on(mountain), mines.gems_on(dwarf)
        token = step.turn_up(stack.tokens[0], state, "token", "PUD-4", lambda: stack.unnamed, square=move.args[1])
        step.tell("dig", "PUD-4", square=move.args[0], mountain=move.args[1], token=token)
        mines = mines.with_stack(mountain, Stack(stack.tokens[1:], ordered((*stack.dug, token))))
        if token == THIEF:
            step.tell("theft" if gems else "no-theft", "PUD-5", token=gems[-1:])
            mines = mines.with_gems(dwarf, gems[:-1]).losing(THIEF, *gems[-1:])
        else:
            mines = mines.with_gems(dwarf, (*gems, token))
        if self.rulings["digs"] == "one-per-pair":
            mines = mines._replace(digs=tuple(other for other in mines.digs if other != pair))
        return self.after_action(state.but(extra=mines), step)

    # The end

    def turn_up_kingdoms(self, state: State, step: Step) -> State:
        """PUD-7"""
        state = self.after_change(Ethyria.turn_up_kingdoms(self, state, step), None, step)
        return state.but(extra=state.extra._replace(digs=()))

    def goal_met(self, state: State) -> bool:
        return self.holds_all_legends(state) and worth(state.extra.held) >= self.goal

    def tally(self, state: State, player: int, tally: Tally) -> None:
        """PUD-8"""
        names = state.kingdom.shape.names
        for dwarf, gems in state.extra.gems:
            values = [GEM_VALUE[gem] for gem in gems]
            tally.add("gems", worth(gems), "PUD-8", "gems", [names[dwarf]], square=names[dwarf], values=values)
        if state.extra.banked:
            tally.add("gems", worth(state.extra.banked), "PUD-6", "banked")
        tally_kingdom(state.kingdom, tally)

    def epilogue(self, state: State) -> str:
        if not self.goal_met(state):
            return "dungeon"
        score, titles = self.score(state, 1), EPILOGUES[self.rulings["epilogue"]]
        return next((title for title, least in titles.items() if score >= least), "marshland")

    def tell_result(self, state: State, step: Step) -> None:
        super().tell_result(state, step)
        step.tell("epilogue", "PUD-8", epilogue=self.epilogue(state))

    # The rest of the protocol

    def pieces(self, state: State) -> Iterable[str]:
        mines: Mines = state.extra
        return [*super().pieces(state), *(t for stack in mines.stacks for t in stack.tokens), *mines.held, *mines.lost]

    def hide(self, state: State, viewer: int | None) -> State:
        stacks = tuple(Stack((UNKNOWN,) * len(stack.tokens), stack.dug) for stack in state.extra.stacks)
        return super().hide(state, viewer).but(extra=state.extra._replace(stacks=stacks))

    def player_facts(self, state: State, player: int) -> dict[str, Any]:
        mines: Mines = state.extra
        facts = {"gems": worth(mines.held), "mountains": mines.sites.bit_count()}
        for square, name in enumerate(state.kingdom.shape.names):
            facts[f"gems.{name}"] = worth(mines.gems_on(square))
            facts[f"stack.{name}"] = len(mines.stack_on(square).tokens) if mines.sites >> square & 1 else 0
        epilogue = self.epilogue(state) if state.phase == OVER else ""
        return super().player_facts(state, player) | facts | {"epilogue": epilogue}

    def outlook(self, before: State, after: State, say: Voice) -> Iterator[str]:
        yield from super().outlook(before, after, say)
        if before.phase != DIG and (digs := self.open_digs(after.extra)):
            yield say("outlook.digs", count=len(digs))

    def decision(self, state: State, say: Voice) -> str:
        if state.drawn == MOUNTAIN or self.must_take_mountain(state):
            return say("prompt.mountain")
        return super().decision(state, say)
