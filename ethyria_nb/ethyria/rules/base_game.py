"""The base game. Each scenario overrides it where its booklet does."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import permutations
from pathlib import Path
from typing import Any, ClassVar

from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.mind import Mind
from ethyria_nb.core.engine.moves import Move, Refusal
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.core.engine.step import Step
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import BASE_TEXTS, DRAGON, EMPTY, INDEX, KINDS, PORTAL, in_order
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import LEGENDS, legend_mask
from ethyria_nb.ethyria.board.scoring import CATEGORIES, best, tally_kingdom
from ethyria_nb.ethyria.board.shape import squares_in
from ethyria_nb.ethyria.bots.rivals import RivalMind
from ethyria_nb.ethyria.narration import Showing
from ethyria_nb.ethyria.rules.actions import EVERYTHING, Action, Bar, Barred, Listed, menu
from ethyria_nb.ethyria.rules.dealing import Dealer, cards_in, legends_in, show_legend
from ethyria_nb.ethyria.rules.positions import kingdom_texts, read_position, write_position
from ethyria_nb.ethyria.rules.state import ARRANGE, CLAIM, DRAWN, OVER, START, State

LEGEND_IDS = tuple(LEGENDS)
_ARRANGEMENT = re.compile(rf"arrange((?: ?[{KINDS}-]){{4}})", re.IGNORECASE | re.ASCII)


@lru_cache(maxsize=256)
def arrangements(cards: str) -> tuple[Move, ...]:
    return tuple(Move(f"arrange {order}") for order in sorted({"".join(p) for p in permutations(cards)}))


class Ethyria(Showing):
    name = "ethyria"
    texts: ClassVar[tuple[Path, ...]] = BASE_TEXTS
    player_counts: ClassVar[Sequence[int]] = (2, 3, 4)
    setup_keys: ClassVar[Collection[str]] = (
        *("kingdom", "kingdoms", "centres", "deck", "discard", "reshuffled"),
        *("legends", "legend_deck", "claimed", "player", "turn", "ended"),
    )
    figures: ClassVar[Mapping[str, str]] = {"legends": "int64", "face_down": "int64", "deck": "int64"}
    categories: ClassVar[Collection[str]] = CATEGORIES

    opening: ClassVar[Grid] = Grid.parse("????/?--?/?--?/????")
    centre: ClassVar[str] = "????"
    legends: ClassVar[tuple[str, ...]] = LEGEND_IDS
    deals_legends: ClassVar[bool] = True
    tokens: ClassVar[tuple[str, ...]] = ()
    discard_rule: ClassVar[str] = ""
    """The rule to cite for a discard, in a scenario that has one of its own."""
    phases: ClassVar[Mapping[str, tuple[str, tuple[str, ...]]]] = {
        ARRANGE: ("E-SETUP-2", ("arrange",)),
        START: ("E-TURN-1", ("claim", "draw", "take")),
        DRAWN: ("E-TURN-1", ("claim", "place", "reveal")),
        CLAIM: ("E-LEG-1", ("claim", "decline")),
    }
    """The rule that governs each phase, and the verbs that it allows."""
    endings: ClassVar[Mapping[str, str]] = {"last-face-down": "E-END-1"}

    def __init__(self, players: int, rulings: Mapping[str, str]) -> None:
        super().__init__(players, rulings)
        self.dealer = self.make_dealer()
        self.actions = self.make_actions()
        self._open = {phase: [self.actions[v].moves for v in verbs] for phase, (_, verbs) in self.phases.items()}

    @cached_property
    def mind(self) -> Mind[State]:
        return RivalMind(self)

    def make_dealer(self) -> Dealer:
        return Dealer(KINDS * 2 * self.players, "E-SETUP-1")

    def make_actions(self) -> dict[str, Action]:
        squares = self.opening.shape.names
        return {
            "arrange": Listed(lambda: ["arrange HEFM"], self.arrangements, self.bad_arrangement, self.arrange),
            "claim": Barred(menu("claim", LEGEND_IDS), self.claim_bars, self.claim),
            "decline": Barred(menu("decline"), self.decline_bars, self.decline_claim),
            "draw": Barred(menu("draw"), self.draw_bars, self.draw_card),
            "take": Barred(menu("take", squares), self.take_bars, self.take),
            "place": Barred(menu("place", squares), self.place_bars, self.place),
            "reveal": Barred(menu("reveal", squares), self.reveal_bars, self.reveal),
        }

    # Setting up

    @classmethod
    def players_in(cls, setup: Setup) -> int | None:
        texts = kingdom_texts(setup)
        return len(setup.lists("claimed") or ()) or None if texts is None else len(texts)

    def start(self, setup: Setup) -> State:
        state = read_position(self, setup)
        if not (state.deck or state.discard or state.ending or self.exhausted(state)):
            raise setup.refuse("no-piles")
        return state

    def position(self, state: State) -> dict[str, Any]:
        return write_position(self, state)

    def deal(self, state: State, step: Step) -> State:
        return self.dealer.deal(state, step)

    def begin(self, state: State, step: Step) -> State:
        state = self.dealer.show_opening(state, step)
        for place in range(len(state.legends) if self.deals_legends else 0):
            state = show_legend(state, place, step)
        return state if state.phase == ARRANGE else self.first_turn(state, step)

    def arrangements(self, state: State) -> tuple[Move, ...]:
        return arrangements(state.centres[state.player - 1])

    def bad_arrangement(self, state: State, move: Move) -> Refusal:
        centre = state.centres[state.player - 1]
        return Refusal(self.phases[ARRANGE][0], "arrangement", cards=tuple(centre), example=self.arrangements(state)[0])

    def arrange(self, state: State, move: Move, step: Step) -> State:
        """E-SETUP-2"""
        cards = move.args[0]
        cells = state.kingdom.cells.replace(EMPTY, "{}").format(*cards)
        state = state.with_kingdom(Grid.of(cells, state.kingdom.shape)).but(centres=state.own(state.centres, ""))
        step.tell("arrange", "E-SETUP-2", b3=cards[0], c3=cards[1], b2=cards[2], c2=cards[3])
        if waiting := [player for player, centre in enumerate(state.centres, 1) if centre]:
            return state.but(player=waiting[0])
        return self.first_turn(state.but(player=1, turn=1, phase=START), step)

    def first_turn(self, state: State, step: Step) -> State:
        """Play begins, unless a position has left nothing to play."""
        state = self.after_change(state, None, step)
        ending = state.ending or self.exhausted(state)
        return self.finish(state, ending, step) if ending else state

    # What is legal

    def replace_bars(self, state: State, card: str) -> Iterable[Bar]:
        shows = state.kingdom.masks
        locked = shows[INDEX[PORTAL]] | shows[INDEX[DRAGON]]
        return (locked, "E-TURN-3", "locked"), (shows[INDEX[card]], "E-TURN-4", "same-kind")

    def take_bars(self, state: State) -> Iterable[Bar]:
        if not state.discard:
            return [(EVERYTHING, "E-TURN-1", "no-discard")]
        return self.replace_bars(state, state.discard[0])

    def draw_bars(self, state: State) -> Iterable[Bar]:
        return () if state.deck else [(EVERYTHING, "E-TURN-1", "no-deck")]

    def place_bars(self, state: State) -> Iterable[Bar]:
        return self.replace_bars(state, state.drawn)

    def reveal_bars(self, state: State) -> Iterable[Bar]:
        return [(~state.kingdom.face_down, "E-TURN-1", "face-up")]

    def claimable(self, state: State) -> int:
        return 0 if state.has_claimed else legend_mask(state.legends) & state.kingdom.met

    def claim_bars(self, state: State) -> Iterable[Bar]:
        return (
            (~legend_mask(state.legends), "E-LEG-1", "not-in-row"),
            (EVERYTHING if state.has_claimed else 0, "E-LEG-1", "one-claim"),
            (~state.kingdom.met, "E-LEG-1", "not-met"),
        )

    def decline_bars(self, state: State) -> Iterable[Bar]:
        return () if self.rulings["forced-claim"] == "may" else [(EVERYTHING, "E-LEG-1", "in-claim")]

    def legal_moves(self, state: State) -> tuple[Move, ...]:
        legal: tuple[Move, ...] = ()
        for moves in self._open.get(state.phase, ()):
            legal += moves(state)
        return legal

    def out_of_turn(self, state: State, move: Move) -> Refusal:
        """Why a verb is not open in this phase."""
        if state.phase == OVER:
            last_claim = move.verb == "claim" and state.ending == "last-face-down"
            if last_claim and self.rulings.get("last-turn-claim") == "no":
                return Refusal("E-END-2", "no-last-claim")
            return Refusal(self.endings[state.ending], "over")
        if move.verb in self.phases[ARRANGE][1]:
            return Refusal(self.phases[ARRANGE][0], "arranged")
        if state.phase == CLAIM and move.verb != "card" and self.actions["decline"].moves(state):
            return Refusal("E-LEG-1", "claim-or-decline")
        return Refusal(self.phases[state.phase][0], "no-question" if move.verb == "card" else f"in-{state.phase}")

    def refusal(self, state: State, move: Move) -> Refusal | None:
        if state.phase == OVER or move.verb not in self.phases[state.phase][1]:
            refused: Refusal | None = self.out_of_turn(state, move)
        else:
            refused = self.actions[move.verb].refusal(state, move)
        if refused is None:
            return None
        target = move.args[0] if move.args else ""
        square = state.kingdom.shape.numbers.get(target)
        there = "" if square is None else state.kingdom.cells[square]
        concerned = {"target": target, "there": there, "card": state.drawn or state.discard[:1]}
        return Refusal(refused.rule, refused.why, **concerned | refused.data)

    def spellings(self) -> Iterator[str]:
        for action in self.actions.values():
            yield from action.spellings()
        yield from (f"card {name}" for name in (*KINDS, *LEGENDS, *self.tokens))

    def read_move(self, text: str) -> Move | None:
        if "arrange" in self.actions and (match := _ARRANGEMENT.fullmatch(text)):
            return Move(f"arrange {match[1].replace(' ', '').upper()}")
        return super().read_move(text)

    # A turn

    def play(self, state: State, move: Move, step: Step) -> State:
        return self.actions[move.verb].play(state, move, step)

    def take(self, state: State, square: int, step: Step) -> State:
        return self.lay(state, state.discard[0], square, state.discard[1:], step)

    def place(self, state: State, square: int, step: Step) -> State:
        return self.lay(state, state.drawn, square, state.discard, step)

    def lay(self, before: State, card: str, square: int, pile: str, step: Step) -> State:
        """E-TURN-2. The card that is replaced goes on top of `pile`."""
        grid = before.kingdom
        old, name = grid.cells[square], grid.shape.names[square]
        kingdoms = before.own(before.kingdoms, grid.put(square, card))
        state = before.but(kingdoms=kingdoms, discard=old.upper() + pile, drawn="")
        step.tell("lay", "E-TURN-2", card=card, square=name, player=state.player, drawn=bool(before.drawn))
        state = self.after_change(state, square, step)
        if not old.isupper():
            options = lambda: self.dealer.could_lie_face_down(before)  # noqa: E731
            old = step.turn_up(old.upper(), state, "replaced", self.dealer.rule, options, square=name)
            if state.discard[0] == UNKNOWN:
                state = state.but(discard=old + pile)
        step.tell("replace", self.discard_rule or "E-TURN-2", card=old, square=name, player=state.player)
        return self.after_action(state, step)

    def draw_card(self, state: State, _: int, step: Step) -> State:
        card = step.turn_up(state.deck[0], state, "drawn", self.dealer.rule, lambda: self.dealer.could_be_drawn(state))
        step.tell("draw", self.phases[START][0], card=card)
        drawn = state.but(
            deck=state.deck[1:], reshuffled=state.reshuffled.replace(card, "", 1), drawn=card, phase=DRAWN
        )
        return drawn if drawn.deck else self.deck_runs_out(drawn, step)

    def deck_runs_out(self, state: State, step: Step) -> State:
        """E-TURN-5"""
        step.tell("reshuffle", "E-TURN-5", count=len(state.discard))
        deck = "".join(step.shuffle("deck", state.discard))
        return state.but(deck=deck, reshuffled=in_order(state.discard), discard="")

    def reveal(self, state: State, square: int, step: Step) -> State:
        if state.drawn:
            step.tell("discard", self.discard_rule or "E-TURN-1", card=state.drawn)
            state = state.but(discard=state.drawn + state.discard, drawn="")
        state = self.dealer.show_square(state, state.player, square, step)
        grid = state.kingdom
        step.tell("reveal", "E-TURN-1", card=grid.cells[square], square=grid.shape.names[square], player=state.player)
        return self.after_action(self.after_change(state, None, step), step)

    def after_change(self, state: State, laid: int | None, step: Step) -> State:
        """A scenario's answer to a change in the kingdom. `laid` is the square of a card just laid."""
        return state

    def may_claim_after_action(self, state: State) -> bool:
        """E-END-2"""
        return bool(state.kingdom.face_down) or self.rulings["last-turn-claim"] == "yes"

    def after_action(self, state: State, step: Step) -> State:
        if self.claimable(state) and self.may_claim_after_action(state):
            return state.but(phase=CLAIM)
        return self.end_turn(state, step)

    def claim(self, state: State, legend: int, step: Step) -> State:
        """E-LEG-1"""
        name = LEGEND_IDS[legend]
        place, refill = state.legends.index(name), state.legend_deck[:1]
        step.tell("claim", "E-LEG-1", legend=name, points=LEGENDS[name].points)
        state = state.but(
            legends=state.legends[:place] + refill + state.legends[place + 1 :],
            legend_deck=state.legend_deck[1:],
            claimed=state.own(state.claimed, (*state.claimed[state.player - 1], name)),
            has_claimed=True,
        )
        if refill:
            state = show_legend(state, place, step)
            step.tell("refill", "E-LEG-1", legend=state.legends[place])
        return self.after_claim(state, step)

    def after_claim(self, state: State, step: Step) -> State:
        return self.end_turn(state, step) if state.phase == CLAIM else state

    def decline_claim(self, state: State, _: int, step: Step) -> State:
        step.tell("decline", "E-LEG-1")
        return self.end_turn(state, step)

    def end_turn(self, state: State, step: Step) -> State:
        if ending := self.exhausted(state):
            return self.finish(state, ending, step)
        player = state.player % self.players + 1
        return state.but(player=player, turn=state.turn + 1, phase=START, has_claimed=False)

    # The end

    def exhausted(self, state: State) -> str:
        """E-END-1. The ending that is due because cards have run out, if any."""
        for grid in state.kingdoms:
            if not grid.face_down:
                return "last-face-down"
        return ""

    def turn_up_kingdoms(self, state: State, step: Step) -> State:
        for player, grid in enumerate(state.kingdoms, 1):
            for square in squares_in(grid.face_down):
                state = self.dealer.show_square(state, player, square, step)
        return state

    def finish(self, state: State, ending: str, step: Step) -> State:
        step.tell(f"end-{ending}", self.endings[ending])
        state = self.turn_up_kingdoms(state.but(discard=state.drawn + state.discard, drawn=""), step)
        state = state.but(phase=OVER, ending=ending, has_claimed=False)
        self.tell_result(state, step)
        return state

    def tell_result(self, state: State, step: Step) -> None:
        winners = self.winners(state)
        step.tell("win" if len(winners) == 1 else "shared-win", "E-SCORE-4", players=winners)

    def tally(self, state: State, player: int, tally: Tally) -> None:
        tally_kingdom(state.kingdoms[player - 1], tally, state.claimed[player - 1])

    def winners(self, state: State) -> tuple[int, ...]:
        kingdoms = zip(state.kingdoms, state.claimed, strict=True)
        return best([tally_kingdom(grid, Tally(), held) for grid, held in kingdoms])

    # The rest of the protocol

    def player(self, state: State) -> int:
        return state.player

    def turn(self, state: State) -> int:
        return state.turn

    def starts_turn(self, state: State) -> bool:
        return state.phase in (ARRANGE, START) and not state.has_claimed

    def pieces(self, state: State) -> Iterable[str]:
        return [*cards_in(state), *legends_in(state)]

    def hide(self, state: State, viewer: int | None) -> State:
        """Nobody sees a face-down card, not even its owner, so all players know the same."""
        return state.but(
            kingdoms=tuple(grid.hidden() for grid in state.kingdoms),
            deck=UNKNOWN * len(state.deck),
            legend_deck=(UNKNOWN,) * len(state.legend_deck),
        )
