"""Degodass, the elves' dragons: DEG-1 to DEG-10. flight.py has the way that a dragon moves."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import permutations
from typing import Any, ClassVar

from ethyria_nb.core.base.words import Voice
from ethyria_nb.core.engine.mind import Mind
from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import DATA, DRAGON, ELF, EMPTY, FOREST, KINDS
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import legend_mask
from ethyria_nb.ethyria.board.scoring import MOST_TAME
from ethyria_nb.ethyria.board.shape import squares_in
from ethyria_nb.ethyria.rules.actions import EVERYTHING, Action, Bar, Listed
from ethyria_nb.ethyria.rules.dealing import Dealer
from ethyria_nb.ethyria.rules.positions import read_position
from ethyria_nb.ethyria.rules.state import ARRANGE, CLAIM, DRAWN, FLY, START, State
from ethyria_nb.ethyria.scenarios.degodass.bot.choosing import DegodassMind
from ethyria_nb.ethyria.scenarios.degodass.drawing import DegodassTabletop
from ethyria_nb.ethyria.scenarios.degodass.flight import dragon_tamers, flights, wild_dragons
from ethyria_nb.ethyria.solo.rules import Solo, scenario_legends, scenario_texts

_ROWS = tuple(Move(f"arrange {row}") for row in sorted({"".join(p) for p in permutations(ELF + FOREST + EMPTY * 2)}))


class Degodass(Solo):
    """`State.discard` holds the cards that were shown and left the game."""

    name = "degodass"
    texts = (*scenario_texts("degodass"), DATA.parent / "scenarios/degodass/bot/texts.toml")
    omitted_rules = (
        *("E-SETUP-2", "E-SETUP-3", "E-TURN-5", "E-END-1", "E-END-2", "SOLO-3", "SOLO-4"),
        *("E-SCORE-1", "E-SCORE-2", "E-SCORE-3", "E-SCORE-4"),
    )
    setup_keys: ClassVar[Collection[str]] = (*Solo.setup_keys, "deck", "gone", "legends", "claimed")
    figures: ClassVar[Mapping[str, str]] = {"tame": "int64", "threats": "int64", **Solo.figures}
    categories = ("legends",)
    opening = Grid.parse("XXXX/????/????/????/????/--??")
    centre = FOREST + ELF
    legends = scenario_legends(ELF, FOREST)
    discard_key, discard_rule = "gone", "DEG-2"
    phases: ClassVar[Mapping[str, tuple[str, tuple[str, ...]]]] = {
        ARRANGE: ("DEG-1", ("arrange",)),
        START: ("DEG-2", ("claim", "draw", "reveal")),
        DRAWN: ("DEG-2", ("claim", "place", "reveal")),
        CLAIM: Solo.phases[CLAIM],
        FLY: ("DEG-5", ("dragon",)),
    }
    endings: ClassVar[Mapping[str, str]] = {"burnt": "DEG-8", "legends": "DEG-9", "deck": "DEG-10"}
    tabletop = DegodassTabletop

    @cached_property
    def mind(self) -> Mind[State]:
        return DegodassMind(self)

    def make_dealer(self) -> Dealer:
        return Dealer(KINDS * 4, "DEG-1", never_face_down=FOREST, deals_centres=False)

    def make_actions(self) -> dict[str, Action]:
        spellings = [f"dragon {name}{way}" for name in self.opening.shape.names for way in ("", " east", " west")]
        return super().make_actions() | {
            "arrange": Listed(lambda: _ROWS, lambda _: _ROWS, self.bad_arrangement, self.arrange),
            "dragon": Listed(lambda: spellings, self.dragon_moves, self.grounded, self.fly),
        }

    def start(self, setup: Setup) -> State:
        # Unlike the base game, this one can go on with no deck and no discards (ruling `empty-deck`).
        state = read_position(self, setup)
        if state.ending and (state.ending == "legends") != self.holds_all_legends(state):
            raise setup.refuse("wrong-ending", ending=state.ending)
        return state

    def bad_arrangement(self, state: State, move: Move) -> Refusal:
        return Refusal("DEG-1", "bottom-row")

    def arrange(self, state: State, move: Move, step: Step) -> State:
        """DEG-1. The row's two face-down cards go where the elf and the forest do not."""
        grid, row = state.kingdom, move.args[0]
        cells = grid.cells[:-4] + row.replace(EMPTY, "{}").format(*grid.cells[-2:])
        names = grid.shape.names[-4:]
        step.tell("bottom-row", "DEG-1", elf=names[row.index(ELF)], forest=names[row.index(FOREST)])
        arranged = state.with_kingdom(Grid.of(cells, grid.shape)).but(centres=("",), turn=1, phase=START)
        return self.first_turn(arranged, step)

    # The action

    def out_of_turn(self, state: State, move: Move) -> Refusal:
        if move.verb == "take":
            return Refusal("DEG-2", "no-take")
        if move.verb == "dragon" and state.phase in (START, DRAWN):
            return Refusal("DEG-2", "dragon-last")
        if move.verb == "place" and state.phase == START and not state.deck:
            return Refusal("DEG-10", "reveal-only")
        return super().out_of_turn(state, move)

    def draw_bars(self, state: State) -> Iterable[Bar]:
        return () if state.deck else [(EVERYTHING, "DEG-10", "reveal-only")]

    def replace_bars(self, state: State, card: str) -> Iterator[Bar]:
        grid = state.kingdom
        yield grid.showing(FOREST), "DEG-3", "forest-stays"
        yield from super().replace_bars(state, card)
        if card == FOREST:
            yield grid.showing(DRAGON) << grid.shape.width, "DEG-3", "below-dragon"

    def reveal_bars(self, state: State) -> Iterable[Bar]:
        if state.drawn == FOREST:
            return [(EVERYTHING, "DEG-3", "must-place")]
        if state.phase == START and state.deck:
            return [(EVERYTHING, "DEG-2", "in-start")]
        return super().reveal_bars(state)

    def deck_runs_out(self, state: State, step: Step) -> State:
        step.tell("last-card" if self.rulings["empty-deck"] == "lose" else "deck-empty", "DEG-10")
        return state

    def may_claim_after_action(self, state: State) -> bool:
        return True

    def completes_legends(self, state: State) -> bool:
        """DEG-9: whether the kingdom meets every Legend not yet held, so that all of them are due at once."""
        if self.rulings["sixth-legend"] != "met" or not state.legends:
            return False
        all_in_play = len(state.legends) + len(state.claimed[0]) == len(self.legends)
        return all_in_play and not legend_mask(state.legends) & ~state.kingdom.met

    def claim_the_rest(self, state: State) -> State:
        """DEG-9 lifts the limit of one claim a turn."""
        return state.but(phase=CLAIM, has_claimed=False)

    def decline_bars(self, state: State) -> Iterable[Bar]:
        if self.completes_legends(state):
            return [(EVERYTHING, "DEG-9", "in-claim")]
        return super().decline_bars(state)

    def after_action(self, state: State, step: Step) -> State:
        if self.completes_legends(state):
            return self.claim_the_rest(state)
        return super().after_action(state, step)

    def after_claim(self, state: State, step: Step) -> State:
        """DEG-9"""
        if self.holds_all_legends(state):
            return self.finish(state, "legends", step)
        if state.phase == CLAIM and self.completes_legends(state):
            return self.claim_the_rest(state)
        return super().after_claim(state, step)

    # The dragon

    def end_turn(self, state: State, step: Step) -> State:
        """DEG-5"""
        if flights(state.kingdom, self.rulings):
            return state.but(phase=FLY)
        step.tell("no-flight", "DEG-5")
        return super().end_turn(state, step)

    def dragon_moves(self, state: State) -> tuple[Move, ...]:
        return tuple(sorted(flights(state.kingdom, self.rulings)))

    def grounded(self, state: State, move: Move) -> Refusal:
        grid, name = state.kingdom, move.args[0]
        dragon = grid.shape.numbers[name]
        if grid.cells[dragon] != DRAGON:
            return Refusal("DEG-5", "no-dragon")
        if dragon not in wild_dragons(grid):
            return Refusal("DEG-4", "tame", squares=grid.shape.named(dragon_tamers(grid)[dragon]))
        if own := [other for other in self.dragon_moves(state) if other.args[0] == name]:
            return Refusal("DEG-6", "two-ways" if len(own) > 1 else "one-way", moves=own)
        return Refusal("DEG-7", "no-room")

    def fly(self, state: State, move: Move, step: Step) -> State:
        """DEG-7, DEG-8"""
        grid, names = state.kingdom, state.kingdom.shape.names
        start, end, jumped, burns = flights(grid, self.rulings)[move]
        flown = grid.swap(start, end)
        over = tuple(names[square] for square in sorted(squares_in(jumped), reverse=end < start))
        step.tell(
            "jump" if over else "fly", "DEG-7" if over else "DEG-6", origin=names[start], square=names[end], over=over
        )
        before, state = dragon_tamers(grid), state.with_kingdom(flown)
        if burns:
            return self.finish(state, "burnt", step)
        for dragon, cards in dragon_tamers(flown).items():
            if before.get(dragon) and not cards:
                step.tell("freed", "DEG-4", square=names[dragon])
        if self.completes_legends(state):
            return self.claim_the_rest(state)
        return super().end_turn(state, step)

    # The end

    def exhausted(self, state: State) -> str:
        """DEG-10"""
        if self.holds_all_legends(state):
            return "legends"
        goes_on = state.deck or (self.rulings["empty-deck"] == "reveal" and state.kingdom.face_down)
        return "" if goes_on else "deck"

    def goal_met(self, state: State) -> bool:
        return self.holds_all_legends(state)

    def tally(self, state: State, player: int, tally: Tally) -> None:
        for legend in state.claimed[0]:
            tally.add("legends", 1, "DEG-9", "legend", [legend], legend=legend)

    def player_facts(self, state: State, player: int) -> dict[str, Any]:
        grid = state.kingdom
        return super().player_facts(state, player) | {
            "tame": min(MOST_TAME, sum(map(bool, dragon_tamers(grid).values()))),
            "wild": " ".join(sorted(grid.shape.names[dragon] for dragon in wild_dragons(grid))),
            "threats": len({flight.start for flight in flights(grid, self.rulings).values() if flight.burns}),
        }

    def outlook(self, before: State, after: State, say: Voice) -> Iterator[str]:
        yield from super().outlook(before, after, say)
        # A preview that replaces a face-down card stops short of the claim, with the new card already laid.
        acted = after.phase in (CLAIM, FLY) or (after.phase == DRAWN and after.kingdom != before.kingdom)
        claims_sixth = len(after.claimed[0]) == len(self.legends) - 1 and self.claimable(after)
        wins_first = claims_sixth or self.completes_legends(after)
        ahead = flights(after.kingdom, self.rulings).values()
        if acted and not wins_first and ahead and all(flight.burns for flight in ahead):
            yield say("outlook.doomed")

    def decision(self, state: State, say: Voice) -> str:
        if state.phase == START:
            return say("prompt.draw-only" if state.deck else "prompt.reveal-only")
        if state.phase == CLAIM and self.completes_legends(state):
            return say("prompt.claim-the-rest")
        return say("prompt.forest") if state.drawn == FOREST else super().decision(state, say)

    def result(self, state: State, say: Voice) -> str:
        return say(f"result.{state.ending}", legends=len(state.claimed[0]))
