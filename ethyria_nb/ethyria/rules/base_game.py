"""The rules of the base game, in the rulebook's order. A scenario overrides a method where its booklet differs.

Beside the method that carries out a move stands the one that says when it is refused.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import ClassVar

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.step import Step, log
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import KINDS, in_order
from ethyria_nb.ethyria.board.legends import ALL_LEGENDS, LEGEND_IDS, LEGENDS, legend_mask, legend_names
from ethyria_nb.ethyria.board.masks import NOTHING, LegendSet, squares_in
from ethyria_nb.ethyria.board.scoring import best_players, tally_kingdom
from ethyria_nb.ethyria.rules import events
from ethyria_nb.ethyria.rules.actions import Action, ListedAction, Refusals, SimpleAction, TargetAction, refuse_all
from ethyria_nb.ethyria.rules.components import Components
from ethyria_nb.ethyria.rules.dealing import Dealer, cards_in, legends_in
from ethyria_nb.ethyria.rules.opening import arrangements
from ethyria_nb.ethyria.rules.phases import EndingRule, PhasedRules, PhaseRule
from ethyria_nb.ethyria.rules.rulings import Rulings
from ethyria_nb.ethyria.rules.state import S, for_player
from ethyria_nb.ethyria.rules.turning_up import (
    turn_up_centres,
    turn_up_discards,
    turn_up_legend,
    turn_up_replaced,
    turn_up_square,
)
from ethyria_nb.ethyria.rules.words import Ending, Phase, Verb


@lru_cache(maxsize=1024)
def _claims(legends: LegendSet) -> tuple[Move, ...]:
    return tuple([Move(f"claim {name}") for name in legend_names(legends)])


class BaseRules(PhasedRules[S]):
    phases: ClassVar[Mapping[Phase, PhaseRule]] = {
        "arrange": PhaseRule("E-SETUP-2", ("arrange",)),
        "start": PhaseRule("E-TURN-1", ("claim", "draw", "take")),
        "drawn": PhaseRule("E-TURN-1", ("claim", "place", "reveal")),
        "claim": PhaseRule("E-LEG-1", ("claim", "decline")),
    }
    endings: ClassVar[Mapping[Ending, EndingRule]] = {
        "last-face-down": EndingRule("E-END-1", events.NoFaceDownCardLeft),
    }
    discard_rule: ClassVar[str | None] = None
    """The rule to cite for a discard, in a scenario that has one of its own."""

    def __init__(self, players: int, rulings: Rulings) -> None:
        self.players = players
        self.rulings = rulings
        self.components = self.make_components()
        self.dealer = self.components.dealer
        super().__init__()

    def make_actions(self) -> dict[Verb, Action[S]]:
        squares = self.components.opening.shape.names
        return {
            "arrange": ListedAction(["arrange HEFM"], self.arrange, self.arrangements, self.refuse_arrangement),
            "claim": ListedAction(_claims(ALL_LEGENDS), self.claim, self.claim_moves, self.refuse_claim),
            "decline": SimpleAction("decline", self.decline_claim, self.refuse_decline),
            "draw": SimpleAction("draw", self.draw, self.refuse_draw),
            "take": TargetAction("take", squares, self.take, self.take_refusals),
            "place": TargetAction("place", squares, self.place, self.place_refusals),
            "reveal": TargetAction("reveal", squares, self.reveal, self.reveal_refusals),
        }

    def refuse_verb(self, state: S, verb: Verb) -> Refusal:
        if state.ending == "last-face-down" and verb == "claim" and self.rulings.last_turn_claim == "no":
            return Refusal("E-END-2", "no-last-claim")
        if state.phase == "claim" and verb != "arrange" and verb != "card" and not self.refuse_decline(state):
            return Refusal("E-LEG-1", "claim-or-decline")
        return super().refuse_verb(state, verb)

    # Setting up

    def make_components(self) -> Components:
        """E-SETUP-1: two cards of each kind for each player."""
        return Components(Dealer(KINDS * 2 * self.players, "E-SETUP-1"), LEGEND_IDS, deals_legends=True)

    def deal(self, state: S, step: Step) -> S:
        return self.dealer.deal(state, step)

    def begin(self, state: S, step: Step) -> S:
        """E-SETUP-2, E-SETUP-3: turn up what lies open at the start."""
        state = turn_up_centres(self.dealer, state, step)
        state = turn_up_discards(self.dealer, state, step)
        if self.components.deals_legends:
            for place in range(len(state.legends)):
                state = turn_up_legend(state, place, step)
        if state.phase == "arrange":
            return state
        return self.first_turn(state, step)

    def arrangements(self, state: S) -> tuple[Move, ...]:
        return arrangements(state.centres[state.player - 1])

    def refuse_arrangement(self, state: S, move: Move) -> Refusal:
        cards = tuple(state.centres[state.player - 1])
        return Refusal("E-SETUP-2", "arrangement", cards=cards, example=self.arrangements(state)[0])

    def arrange(self, state: S, move: Move, step: Step) -> S:
        """E-SETUP-2: each player in turn lays four cards in the centre of their kingdom."""
        cards = move.args[0]
        state = state.with_kingdom(state.kingdom.filled(cards))
        centres = for_player(state.centres, state.player, "")
        log(step, events.Arranged(*cards), "E-SETUP-2")
        for player, centre in enumerate(centres, 1):
            if centre:
                return state.replace(centres=centres, player=player)
        return self.first_turn(state.replace(centres=centres, player=1, turn=1, phase="start"), step)

    def first_turn(self, state: S, step: Step) -> S:
        """Play begins, unless a position has left nothing to play."""
        state = self.after_change(state, None, step)
        if ending := state.ending or self.ending_due(state):
            return self.finish(state, ending, step)
        return state

    # A turn

    def take_refusals(self, state: S) -> Refusals:
        if not state.discard:
            return refuse_all("E-TURN-1", "no-discard")
        return self.lay_refusals(state, state.discard[0])

    def take(self, state: S, square: int, step: Step) -> S:
        """E-TURN-1: lay the top discard."""
        return self.lay(state, state.discard[0], square, state.discard[1:], step)

    def refuse_draw(self, state: S) -> Refusal | None:
        if not state.deck:
            return Refusal("E-TURN-1", "no-deck")
        return None

    def draw(self, state: S, step: Step) -> S:
        """E-TURN-1: draw a card, to lay it or to discard it."""
        dealer = self.dealer
        card = step.turn_up(state.deck[0], state, "drawn", dealer.rule, lambda: dealer.could_be_drawn(state))
        log(step, events.Drew(card), self.phases["start"].rule)
        reshuffled = state.reshuffled.replace(card, "", 1)
        after = state.replace(deck=state.deck[1:], reshuffled=reshuffled, drawn=card, phase="drawn")
        if not after.deck:
            return self.deck_runs_out(after, step)
        return after

    def place_refusals(self, state: S) -> Refusals:
        return self.lay_refusals(state, state.drawn)

    def place(self, state: S, square: int, step: Step) -> S:
        """E-TURN-1: lay the drawn card."""
        return self.lay(state, state.drawn, square, state.discard, step)

    def reveal_refusals(self, state: S) -> Refusals:
        return ((~state.kingdom.face_down, "E-TURN-1", "face-up"),)

    def reveal(self, state: S, square: int, step: Step) -> S:
        """E-TURN-1: discard the drawn card, and turn up a face-down one."""
        if state.drawn:
            log(step, events.Discarded(state.drawn), self.discard_rule or "E-TURN-1")
            state = state.replace(discard=state.drawn + state.discard, drawn="")
        state = turn_up_square(self.dealer, state, state.player, square, step)
        grid = state.kingdom
        log(step, events.Revealed(grid.cells[square], grid.shape.names[square], state.player), "E-TURN-1")
        state = self.after_change(state, None, step)
        return self.after_action(state, step)

    def lay(self, before: S, card: str, square: int, pile: str, step: Step) -> S:
        """E-TURN-2: a card takes the place of another, which goes face up on top of `pile`."""
        grid = before.kingdom
        player = before.player
        name = grid.shape.names[square]
        replaced = grid.cells[square]
        kingdoms = for_player(before.kingdoms, player, grid.put(square, card))
        state = before.replace(kingdoms=kingdoms, discard=replaced.upper() + pile, drawn="")
        log(step, events.Laid(card, name, player, bool(before.drawn)), "E-TURN-2")
        state = self.after_change(state, square, step)
        if not replaced.isupper():
            state = turn_up_replaced(self.dealer, before, state, name, step)
            replaced = state.discard[0]
        log(step, events.Replaced(replaced, name, player), self.discard_rule or "E-TURN-2")
        return self.after_action(state, step)

    def lay_refusals(self, state: S, card: str) -> Refusals:
        """E-TURN-3, E-TURN-4: neither a locked card nor one of the same kind can be replaced."""
        grid = state.kingdom
        return (
            (grid.locked(), "E-TURN-3", "locked"),
            (grid.squares_of(card), "E-TURN-4", "same-kind"),
        )

    def deck_runs_out(self, state: S, step: Step) -> S:
        """E-TURN-5: the discards are shuffled into a new deck."""
        log(step, events.Reshuffled(len(state.discard)), "E-TURN-5")
        deck = "".join(step.shuffle("deck", state.discard))
        return state.replace(deck=deck, reshuffled=in_order(state.discard), discard="")

    def after_change(self, state: S, laid: int | None, step: Step) -> S:
        """A scenario's answer to a change in the kingdom. `laid` is the square of a card that was just laid."""
        return state

    def after_action(self, state: S, step: Step) -> S:
        """E-LEG-1: a Legend that is met after the action is claimed before the turn ends."""
        if self.claimable(state) and self.may_claim_after_action(state):
            return state.replace(phase="claim")
        return self.end_turn(state, step)

    def end_turn(self, state: S, step: Step) -> S:
        if ending := self.ending_due(state):
            return self.finish(state, ending, step)
        next_player = state.player % self.players + 1
        return state.replace(player=next_player, turn=state.turn + 1, phase="start", has_claimed=False)

    # Legends

    def claimable(self, state: S) -> LegendSet:
        """E-LEG-1: once a turn, a Legend of the row that the kingdom meets."""
        if state.has_claimed:
            return NOTHING
        return legend_mask(state.legends) & state.kingdom.met

    def claim_moves(self, state: S) -> tuple[Move, ...]:
        return _claims(self.claimable(state))

    def refuse_claim(self, state: S, move: Move) -> Refusal:
        if move.args[0] not in state.legends:
            return Refusal("E-LEG-1", "not-in-row")
        if state.has_claimed:
            return Refusal("E-LEG-1", "one-claim")
        return Refusal("E-LEG-1", "not-met")

    def claim(self, state: S, move: Move, step: Step) -> S:
        """E-LEG-1: take a Legend from the row. The Legend deck fills the gap."""
        legend = move.args[0]
        log(step, events.Claimed(legend, LEGENDS[legend].points), "E-LEG-1")
        gap = state.legends.index(legend)
        refill = state.legend_deck[:1]
        held = (*state.claimed[state.player - 1], legend)
        state = state.replace(
            legends=state.legends[:gap] + refill + state.legends[gap + 1 :],
            legend_deck=state.legend_deck[1:],
            claimed=for_player(state.claimed, state.player, held),
            has_claimed=True,
        )
        if refill:
            state = turn_up_legend(state, gap, step)
            log(step, events.Refilled(state.legends[gap]), "E-LEG-1")
        return self.after_claim(state, step)

    def after_claim(self, state: S, step: Step) -> S:
        """A claim after the action ends the turn. After an earlier one, the action is still to come."""
        if state.phase == "claim":
            return self.end_turn(state, step)
        return state

    def refuse_decline(self, state: S) -> Refusal | None:
        if self.rulings.forced_claim == "must":
            return Refusal("E-LEG-1", "in-claim")
        return None

    def decline_claim(self, state: S, step: Step) -> S:
        log(step, events.Declined(), "E-LEG-1")
        return self.end_turn(state, step)

    # The end

    def ending_due(self, state: S) -> Ending | None:
        """E-END-1: the game ends when a kingdom has no face-down card left."""
        for grid in state.kingdoms:
            if not grid.face_down:
                return "last-face-down"
        return None

    def may_claim_after_action(self, state: S) -> bool:
        """E-END-2: no Legend is claimed after the action that ends the game."""
        return bool(state.kingdom.face_down) or self.rulings.last_turn_claim == "yes"

    def finish(self, state: S, ending: Ending, step: Step) -> S:
        rule, event = self.endings[ending]
        log(step, event(), rule)
        state = state.replace(discard=state.drawn + state.discard, drawn="")
        state = self.turn_up_at_end(state, step)
        state = state.replace(phase="over", ending=ending, has_claimed=False)
        self.log_result(state, rule, step)
        return state

    def turn_up_at_end(self, state: S, step: Step) -> S:
        """E-END-1: every kingdom is turned face up."""
        for player, grid in enumerate(state.kingdoms, 1):
            for square in squares_in(grid.face_down):
                state = turn_up_square(self.dealer, state, player, square, step)
        return state

    def log_result(self, state: S, ending_rule: str, step: Step) -> None:
        winners = self.winners(state)
        if len(winners) == 1:
            log(step, events.Won(winners), "E-SCORE-4")
        else:
            log(step, events.SharedTheWin(winners), "E-SCORE-4")

    # Scoring

    def tally(self, state: S, player: int, tally: Tally) -> None:
        tally_kingdom(state.kingdoms[player - 1], tally, state.claimed[player - 1])

    def tally_of(self, state: S, player: int) -> Tally:
        tally = Tally()
        self.tally(state, player, tally)
        return tally

    def score(self, state: S, player: int) -> int:
        return self.tally_of(state, player).total

    def winners(self, state: S) -> tuple[int, ...]:
        return best_players([self.tally_of(state, player) for player in range(1, self.players + 1)])

    # What the engine asks about a state

    def starts_turn(self, state: S) -> bool:
        return state.in_phase("arrange", "start") and not state.has_claimed

    def pieces(self, state: S) -> list[str]:
        return [*cards_in(state), *legends_in(state)]

    def hide(self, state: S) -> S:
        """Nobody sees a face-down card, not even its owner, so all players know the same."""
        return state.replace(
            kingdoms=tuple([grid.hidden() for grid in state.kingdoms]),
            deck=UNKNOWN * len(state.deck),
            legend_deck=(UNKNOWN,) * len(state.legend_deck),
        )
