"""The rules of Degodass, DEG-1 to DEG-10, where they differ from the base game.

The way that a dragon flies is in flight.py. `State.discard` holds the cards that were shown and left the game.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.engine.step import Step, log
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import DRAGON, ELF, EMPTY, FOREST, KINDS
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import legend_mask
from ethyria_nb.ethyria.rules.actions import Action, ListedAction, Refusals, refuse_all
from ethyria_nb.ethyria.rules.base_game import BaseRules
from ethyria_nb.ethyria.rules.components import Components
from ethyria_nb.ethyria.rules.dealing import Dealer
from ethyria_nb.ethyria.rules.opening import arrangements
from ethyria_nb.ethyria.rules.phases import EndingRule, PhaseRule
from ethyria_nb.ethyria.rules.state import State
from ethyria_nb.ethyria.rules.words import Ending, Phase, Verb
from ethyria_nb.ethyria.scenarios.degodass import events
from ethyria_nb.ethyria.scenarios.degodass.flight import Flight, dragon_tamers, flights, wild_dragons
from ethyria_nb.ethyria.scenarios.degodass.rulings import DegodassRulings
from ethyria_nb.ethyria.solo.events import DeckRanOut, LastCardDrawn
from ethyria_nb.ethyria.solo.rules import SoloRules, scenario_legends

_BOTTOM_ROWS = arrangements(ELF + FOREST + EMPTY * 2)
"""In these moves, `-` stands for a face-down card."""


class DegodassRules(SoloRules[State]):
    rulings: DegodassRulings
    phases: ClassVar[Mapping[Phase, PhaseRule]] = {
        "arrange": PhaseRule("DEG-1", ("arrange",)),
        "start": PhaseRule("DEG-2", ("claim", "draw", "reveal")),
        "drawn": PhaseRule("DEG-2", ("claim", "place", "reveal")),
        "claim": BaseRules.phases["claim"],
        "fly": PhaseRule("DEG-5", ("dragon",)),
    }
    endings: ClassVar[Mapping[Ending, EndingRule]] = {
        "burnt": EndingRule("DEG-8", events.ForestBurnt),
        "legends": EndingRule("DEG-9", events.AllLegendsClaimed),
        "deck": EndingRule("DEG-10", DeckRanOut),
    }
    discard_rule = "DEG-2"

    def make_actions(self) -> dict[Verb, Action[State]]:
        dragon_moves = []
        for name in self.components.opening.shape.names:
            dragon_moves += [f"dragon {name}", f"dragon {name} east", f"dragon {name} west"]
        actions = super().make_actions()
        actions["arrange"] = ListedAction(_BOTTOM_ROWS, self.arrange, self.arrangements, self.refuse_arrangement)
        actions["dragon"] = ListedAction(dragon_moves, self.fly, self.dragon_moves, self.refuse_dragon_move)
        return actions

    def refuse_verb(self, state: State, verb: Verb) -> Refusal:
        if verb == "take":
            return Refusal("DEG-2", "no-take")
        if verb == "dragon" and state.in_phase("start", "drawn"):
            return Refusal("DEG-2", "dragon-last")
        if verb == "place" and state.phase == "start" and not state.deck:
            return Refusal("DEG-10", "reveal-only")
        return super().refuse_verb(state, verb)

    # Setting up

    def make_components(self) -> Components:
        """DEG-1: the dragons start in the top row, and an elf and a forest in the bottom one."""
        return Components(
            dealer=Dealer(KINDS * 4, "DEG-1", never_face_down=FOREST, deals_centres=False),
            legends=scenario_legends(ELF, FOREST),
            opening=Grid.parse("XXXX/????/????/????/????/--??"),
            centre=FOREST + ELF,
            discard_key="gone",
        )

    def arrangements(self, state: State) -> tuple[Move, ...]:
        return _BOTTOM_ROWS

    def refuse_arrangement(self, state: State, move: Move) -> Refusal:
        return Refusal("DEG-1", "bottom-row")

    def arrange(self, state: State, move: Move, step: Step) -> State:
        """DEG-1: the row's two face-down cards go where the elf and the forest do not."""
        grid = state.kingdom
        row = move.args[0]
        names = grid.shape.names[-4:]
        log(step, events.BottomRowArranged(elf=names[row.index(ELF)], forest=names[row.index(FOREST)]), "DEG-1")
        for face_down in grid.cells[-2:]:
            row = row.replace(EMPTY, face_down, 1)
        state = state.with_kingdom(Grid.of(grid.cells[:-4] + row, grid.shape))
        return self.first_turn(state.replace(centres=("",), turn=1, phase="start"), step)

    # The action

    def reveal_refusals(self, state: State) -> Refusals:
        """DEG-2, DEG-3: a card is drawn first while there is one, and a forest that is drawn must be laid."""
        if state.phase == "start" and state.deck:
            return refuse_all("DEG-2", "in-start")
        if state.drawn == FOREST:
            return refuse_all("DEG-3", "must-place")
        return super().reveal_refusals(state)

    def lay_refusals(self, state: State, card: str) -> Refusals:
        """DEG-3: a forest cannot be replaced, or be laid right below a dragon."""
        grid = state.kingdom
        refusals = [(grid.squares_of(FOREST), "DEG-3", "forest-stays"), *super().lay_refusals(state, card)]
        if card == FOREST:
            refusals.append((grid.shape.below(grid.squares_of(DRAGON)), "DEG-3", "below-dragon"))
        return refusals

    def may_claim_after_action(self, state: State) -> bool:
        """The last face-down card does not end this game."""
        return True

    # The dragon

    def end_turn(self, state: State, step: Step) -> State:
        """DEG-5: before the turn ends, one wild dragon flies."""
        if flights(state.kingdom, self.rulings):
            return state.replace(phase="fly")
        log(step, events.NoDragonFlew(), "DEG-5")
        return super().end_turn(state, step)

    def dragon_moves(self, state: State) -> tuple[Move, ...]:
        return tuple(sorted(flights(state.kingdom, self.rulings)))

    def refuse_dragon_move(self, state: State, move: Move) -> Refusal:
        grid = state.kingdom
        name = move.args[0]
        dragon = grid.shape.numbers[name]
        if grid.cells[dragon] != DRAGON:
            return Refusal("DEG-5", "no-dragon")
        if dragon not in wild_dragons(grid):
            return Refusal("DEG-4", "tame", squares=grid.shape.named(dragon_tamers(grid)[dragon]))
        its_moves = [other for other in self.dragon_moves(state) if other.args[0] == name]
        if not its_moves:
            return Refusal("DEG-7", "no-room")
        if len(its_moves) == 1:
            return Refusal("DEG-6", "one-way", moves=its_moves)
        return Refusal("DEG-6", "two-ways", moves=its_moves)

    def fly(self, state: State, move: Move, step: Step) -> State:
        """DEG-7, DEG-8: the dragon changes places with the card that it lands on. A forest burns."""
        before = state.kingdom
        flight = flights(before, self.rulings)[move]
        _log_flight(before, flight, step)
        after = before.swap(flight.start, flight.end)
        state = state.with_kingdom(after)
        if flight.burns:
            return self.finish(state, "burnt", step)
        _log_freed_dragons(before, after, step)
        if self.completes_legends(state):
            return self.claim_the_rest(state)
        return super().end_turn(state, step)

    # The Legends

    def completes_legends(self, state: State) -> bool:
        """DEG-9: whether the kingdom meets every Legend not yet held, so that all of them are due at once."""
        if self.rulings.sixth_legend == "claimed" or not state.legends:
            return False
        unmet = legend_mask(state.legends) & ~state.kingdom.met
        return not unmet and len(state.legends) + len(state.claimed[0]) == len(self.components.legends)

    def claim_the_rest(self, state: State) -> State:
        """DEG-9 lifts the limit of one claim a turn."""
        return state.replace(phase="claim", has_claimed=False)

    def refuse_decline(self, state: State) -> Refusal | None:
        if self.completes_legends(state):
            return Refusal("DEG-9", "in-claim")
        return super().refuse_decline(state)

    def after_action(self, state: State, step: Step) -> State:
        if self.completes_legends(state):
            return self.claim_the_rest(state)
        return super().after_action(state, step)

    def after_claim(self, state: State, step: Step) -> State:
        """DEG-9: the last Legend wins at once."""
        if self.holds_all_legends(state):
            return self.finish(state, "legends", step)
        if state.phase == "claim" and self.completes_legends(state):
            return self.claim_the_rest(state)
        return super().after_claim(state, step)

    def goal_met(self, state: State) -> bool:
        return self.holds_all_legends(state)

    def tally(self, state: State, player: int, tally: Tally) -> None:
        for legend in state.claimed[0]:
            tally.add("legends", 1, "DEG-9", "legend", [legend], legend=legend)

    # The end of the deck

    def deck_runs_out(self, state: State, step: Step) -> State:
        """DEG-10: the last card is played like any other."""
        if self.rulings.empty_deck == "lose":
            log(step, LastCardDrawn(), "DEG-10")
        else:
            log(step, events.DeckEmptied(), "DEG-10")
        return state

    def refuse_draw(self, state: State) -> Refusal | None:
        if not state.deck:
            return Refusal("DEG-10", "reveal-only")
        return None

    def ending_due(self, state: State) -> Ending | None:
        """DEG-10: the game is lost with the deck or, under one reading, with the last face-down card after that."""
        if self.holds_all_legends(state):
            return "legends"
        if state.deck:
            return None
        if self.rulings.empty_deck == "reveal" and state.kingdom.face_down:
            return None
        return "deck"


def _log_flight(grid: Grid, flight: Flight, step: Step) -> None:
    names = grid.shape.names
    origin = names[flight.start]
    square = names[flight.end]
    if flight.jumped:
        over = tuple([names[passed] for passed in flight.jumped])
        log(step, events.Jumped(origin, square, over), "DEG-7")
    else:
        log(step, events.Flew(origin, square, over=()), "DEG-6")


def _log_freed_dragons(before: Grid, after: Grid, step: Step) -> None:
    """DEG-4: a flight may carry a tamer away from another dragon."""
    had_tamers = dragon_tamers(before)
    for dragon, cards in dragon_tamers(after).items():
        if had_tamers.get(dragon) and not cards:
            log(step, events.DragonFreed(after.shape.names[dragon]), "DEG-4")
