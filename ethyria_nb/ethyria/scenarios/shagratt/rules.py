"""The rules of Shagratt, SHA-1 to SHA-13. Of the base game it keeps only the cards.

The goblin's move has stages, and the player may have to decide something in the middle of one. So `go` only writes
them into `Raid.agenda`, and each method that finishes one calls `proceed` for the next.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.engine.chance import without
from ethyria_nb.core.engine.step import Step, log
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import DRAGON, DWARF, ELF, EMPTY, GOBLIN, HUMAN, KINDS, SWAMP
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.masks import NOTHING, has, mask_of, minus, only, squares_in
from ethyria_nb.ethyria.rules.actions import Action, ListedAction, Refusals, SimpleAction, TargetAction, refuse_all
from ethyria_nb.ethyria.rules.components import Components
from ethyria_nb.ethyria.rules.dealing import Dealer
from ethyria_nb.ethyria.rules.phases import EndingRule, PhaseRule
from ethyria_nb.ethyria.rules.turning_up import turn_up_square
from ethyria_nb.ethyria.rules.words import Ending, Phase, Verb
from ethyria_nb.ethyria.scenarios.shagratt import bargains, events
from ethyria_nb.ethyria.scenarios.shagratt.pieces import (
    ALL_WEAPONS,
    FULL_HAND,
    HAND,
    NO_TOKEN,
    WAYS,
    Raid,
    ShagrattState,
    Stage,
    goblin,
)
from ethyria_nb.ethyria.scenarios.shagratt.rulings import ShagrattRulings
from ethyria_nb.ethyria.scenarios.shagratt.walking import STRIDE_OF, STRIDES, stride_refusals
from ethyria_nb.ethyria.solo.rules import SoloRules
from ethyria_nb.ethyria.solo.tokens import (
    GRIFFIN,
    PALANTIR,
    SMUGGLER,
    THIEF,
    TOKENS,
    TRUCE,
    Token,
    Tokens,
    as_token,
    deal_tokens,
    less,
    turn_up_token,
    worth,
)


class ShagrattRules(SoloRules[ShagrattState]):
    rulings: ShagrattRulings
    phases: ClassVar[Mapping[Phase, PhaseRule]] = {
        "arrange": PhaseRule("SHA-1", ("start",)),
        "start": PhaseRule("SHA-3", ("go", "griffin", "peek", "rest", "trade")),
        "tribe": PhaseRule("SHA-5", ("truce", "yield")),
        "bribe": PhaseRule("SHA-7", ("bribe", "yield")),
        "thief": PhaseRule("SHA-8", ("give",)),
        "smuggler": PhaseRule("SHA-9", ("decline", "trade")),
    }
    endings: ClassVar[Mapping[Ending, EndingRule]] = {
        "armed": EndingRule("SHA-13", events.AllWeaponsFound),
        "alone": EndingRule("SHA-13", events.NoCompanionLeft),
        "stuck": EndingRule("SHA-12", events.Stuck),
    }

    def __init__(self, rulings: ShagrattRulings, companions: int, prices: bargains.Prices) -> None:
        self.companions = companions
        """SHA-1: how many the raid sets out with. The grid has the same cards with any number."""
        self.prices = prices
        super().__init__(rulings)

    def make_actions(self) -> dict[Verb, Action[ShagrattState]]:
        squares = self.components.opening.shape.names
        strides = tuple(stride.target for stride in STRIDES)
        return {
            "start": TargetAction("start", squares, self.set_out, self.set_out_refusals),
            "go": TargetAction("go", strides, self.go, self.go_refusals),
            "peek": TargetAction("peek", squares, self.peek, self.peek_refusals),
            "griffin": TargetAction("griffin", squares, self.send_griffin, self.griffin_refusals),
            "rest": SimpleAction("rest", self.rest, self.refuse_rest),
            "truce": SimpleAction("truce", self.make_truce),
            "yield": SimpleAction("yield", self.give_way),
            "bribe": ListedAction(bargains.WELL_FORMED_BRIBES, self.bribe, self.bribe_moves, self.refuse_bribe),
            "give": TargetAction("give", TOKENS, self.give, self.give_refusals),
            "trade": ListedAction(bargains.WELL_FORMED_TRADES, self.trade, self.trade_moves, self.refuse_trade),
            "decline": SimpleAction("decline", self.decline_trade),
        }

    def refusal(self, state: ShagrattState, move: Move) -> Refusal | None:
        """The sentence that refuses a `go` may name its card, and the ways that the card goes."""
        refused = super().refusal(state, move)
        if refused and move in STRIDE_OF:
            card = STRIDE_OF[move].card
            refused.data |= {"card": card, "ways": WAYS.get(card, ())}
        return refused

    def refuse_verb(self, state: ShagrattState, verb: Verb) -> Refusal:
        if state.phase == "start":
            for phase, allowed in self.phases.items():
                if phase != "arrange" and verb in allowed.verbs:
                    return Refusal(allowed.rule, "not-asked")
        return super().refuse_verb(state, verb)

    # Setting out

    def make_components(self) -> Components:
        """SHA-1: the cards that are neither in the hand nor companions make a grid of five by five."""
        cards = "".join(without(KINDS * 4, HAND + GOBLIN * 3))
        return Components(
            dealer=Dealer(cards, "SHA-2", deals_centres=False),
            legends=(),
            opening=Grid.parse("?????/?????/?????/?????/-????"),
            centre=GOBLIN,
            tokens=TOKENS,
        )

    def deal(self, state: ShagrattState, step: Step) -> ShagrattState:
        """SHA-1: a token lies face down on each card."""
        state = super().deal(state, step)
        raid = state.raid
        dealt = iter(deal_tokens(raid.on_grid(), raid.unnamed(), "tokens", step))
        tokens = tuple([next(dealt) if token else None for token in raid.tokens])
        return state.with_raid(raid.replace(tokens=tokens, unsure=NOTHING))

    def set_out_refusals(self, state: ShagrattState) -> Refusals:
        return ((~state.kingdom.shape.corners, "SHA-1", "not-a-corner"),)

    def set_out(self, state: ShagrattState, corner: int, step: Step) -> ShagrattState:
        """SHA-1: the goblin starts in a corner. What lay there moves to the corner that was left empty."""
        grid = state.kingdom
        hole = grid.cells.index(EMPTY)
        log(step, events.SetOut(grid.shape.names[corner]), "SHA-1")
        state = state.with_kingdom(grid.put(hole, GOBLIN).swap(hole, corner))
        state = state.with_raid(state.raid.swapping(hole, corner))
        return self.first_turn(state.replace(centres=("",), turn=1, phase="start"), step)

    def first_turn(self, state: ShagrattState, step: Step) -> ShagrattState:
        if ending := state.ending or self.ending_due(state):
            return self.finish(state, ending, step)
        return self.scout(state, step)

    def scout(self, state: ShagrattState, step: Step) -> ShagrattState:
        """SHA-2: a turn starts by turning up the cards next to the goblin."""
        grid = state.kingdom
        for square in squares_in(grid.shape.edges[goblin(grid)] & grid.face_down):
            state = turn_up_square(self.dealer, state, 1, square, step)
            log(step, events.Scouted(state.kingdom.cells[square], grid.shape.names[square]), "SHA-2")
        if self.rulings.stuck == "lose" and state.raid.hand and not self.can_go(state):
            return self.finish(state, "stuck", step)
        return state

    # The goblin's move

    def go_refusals(self, state: ShagrattState) -> Refusals:
        grid = state.kingdom
        return stride_refusals(state.raid.hand, grid.shape, goblin(grid))

    def can_go(self, state: ShagrattState) -> bool:
        return bool(self.actions["go"].moves(state))

    def go(self, state: ShagrattState, number: int, step: Step) -> ShagrattState:
        """SHA-3: play a card, and change places with a neighbour. Its token waits under the goblin."""
        stride = STRIDES[number]
        grid = state.kingdom
        names = grid.shape.names
        here = goblin(grid)
        there = stride.end(grid.shape, here)
        log(step, events.Went(stride.card, stride.way, names[here], names[there], grid.cells[there]), "SHA-3")

        raid = state.raid
        agenda = self.agenda_for(raid, there, step)
        if self.rulings.griffin == "once" and has(raid.perched, there):
            raid = raid.swapping(here, there)  # The griffin stays on its card.
        raid = raid.replace(
            hand=raid.hand.replace(stride.card, "", 1),
            met=minus(raid.met, there) | only(here),
            agenda=agenda,
            behind=here,
            busy=True,
        )
        state = state.replace(kingdoms=(grid.swap(here, there),))
        return self.proceed(state.with_raid(raid), step)

    def agenda_for(self, raid: Raid, square: int, step: Step) -> tuple[Stage, ...]:
        """SHA-4: the goblin takes the token of the square that it enters, and meets its card."""
        if self.rulings.re_entry == "once" and has(raid.met, square):
            log(step, events.MetBefore(), "SHA-4")
            return ("token", "end")
        if self.rulings.token_order == "token-first":
            return ("token", "card", "end")
        return ("card", "token", "end")

    def proceed(self, state: ShagrattState, step: Step) -> ShagrattState:
        """Go on with the goblin's move, until the player must decide something."""
        if ending := self.ending_due(state):
            return self.finish(state, ending, step)
        raid = state.raid
        if not raid.agenda:
            return state.replace(phase="start")
        stage = raid.agenda[0]
        if stage == "end":
            return self.end_turn(state, step)
        state = state.with_raid(raid.replace(agenda=raid.agenda[1:]))
        if stage == "token":
            return self.take_token(state, step)
        return self.meet_card(state, step)

    def end_turn(self, state: ShagrattState, step: Step) -> ShagrattState:
        state = state.with_raid(state.raid.settled())
        return self.scout(state.replace(turn=state.turn + 1, phase="start"), step)

    def take_token(self, state: ShagrattState, step: Step) -> ShagrattState:
        """SHA-4"""
        raid = state.raid
        square = goblin(state.kingdom)
        if has(raid.unsure, square):
            return self.ask_for_token(state, square, step)
        if not raid.tokens[square]:
            return self.proceed(state, step)
        token = self.look_at_token(state, square, "SHA-4", step)
        log(step, events.Found(token), "SHA-11" if has(raid.perched, square) else "SHA-4")
        return self.gain_token(state.with_raid(raid.without_token(square)), token, step)

    def ask_for_token(self, state: ShagrattState, square: int, step: Step) -> ShagrattState:
        """SHA-4, on a card of the real box that may have lost its token before the position was entered."""
        raid = state.raid
        name = state.kingdom.shape.names[square]
        answer = step.turn_up("?", state, "token", "SHA-4", lambda: (NO_TOKEN, *raid.unnamed_in_order()), square=name)
        raid = raid.told(square, has_token=answer != NO_TOKEN)
        if answer == NO_TOKEN:
            return self.proceed(state.with_raid(raid), step)
        token = as_token(answer)
        log(step, events.Found(token), "SHA-4")
        return self.gain_token(state.with_raid(raid.without_token(square)), token, step)

    def look_at_token(self, state: ShagrattState, square: int, rule: str, step: Step) -> Token:
        raid = state.raid
        token = raid.tokens[square]
        assert token is not None
        if raid.knows(square):
            return as_token(token)
        return turn_up_token(token, state.kingdom.shape.names[square], raid.unnamed_in_order, rule, state, step)

    def gain_token(self, state: ShagrattState, token: Token, step: Step) -> ShagrattState:
        """A thief or a smuggler acts at once. Any other token is just kept."""
        state = state.with_raid(state.raid.gaining(token))
        if token == THIEF:
            return self.meet_thief(state, step)
        if token == SMUGGLER:
            return self.meet_smuggler(state, step)
        return self.proceed(state, step)

    def meet_card(self, state: ShagrattState, step: Step) -> ShagrattState:
        """SHA-4"""
        card = state.entered
        if card in (HUMAN, ELF, DWARF):
            return self.meet_tribe(state, step)
        if card == SWAMP:
            return self.meet_swamp(state, step)
        if card == DRAGON:
            return self.meet_dragon(state, step)
        return self.proceed(state, step)

    def lose_companion(self, state: ShagrattState, rule: str, step: Step) -> ShagrattState:
        left = state.raid.companions - 1
        log(step, events.CompanionLost(left), rule)
        return self.proceed(state.with_raid(state.raid.replace(companions=left)), step)

    def pay(self, state: ShagrattState, tokens: Tokens, step: Step) -> ShagrattState:
        return self.proceed(state.with_raid(state.raid.discarding(*tokens)), step)

    # Cards

    def meet_tribe(self, state: ShagrattState, step: Step) -> ShagrattState:
        """SHA-5: another tribe costs a companion, or a truce."""
        if TRUCE in state.raid.held:
            return state.replace(phase="tribe")
        return self.lose_companion(state, "SHA-5", step)

    def make_truce(self, state: ShagrattState, step: Step) -> ShagrattState:
        log(step, events.TruceMade(), "SHA-5")
        return self.pay(state, (TRUCE,), step)

    def give_way(self, state: ShagrattState, step: Step) -> ShagrattState:
        """SHA-5, SHA-7: lose a companion, and keep the truce or the gems."""
        return self.lose_companion(state, self.phases[state.phase].rule, step)

    def meet_swamp(self, state: ShagrattState, step: Step) -> ShagrattState:
        """SHA-6: the played cards return to the hand."""
        log(step, events.HandRefreshed(), "SHA-6")
        return self.proceed(state.with_raid(state.raid.replace(hand=FULL_HAND)), step)

    def meet_dragon(self, state: ShagrattState, step: Step) -> ShagrattState:
        """SHA-7: a dragon costs a companion, or a bribe."""
        if self.bribe_moves(state):
            return state.replace(phase="bribe")
        return self.lose_companion(state, "SHA-7", step)

    def bribe_moves(self, state: ShagrattState) -> tuple[Move, ...]:
        return bargains.bribes(state.raid.gems, self.prices.on(state.kingdom))

    def refuse_bribe(self, state: ShagrattState, move: Move) -> Refusal:
        gems = bargains.gems_offered(move)
        price = self.prices.on(state.kingdom)
        if lacking := less(gems, state.raid.held):
            return Refusal("SHA-7", "not-held", price=price, tokens=lacking)
        if worth(gems) < price:
            return Refusal("SHA-7", "too-little", price=price)
        return Refusal("SHA-7", "to-spare", price=price)

    def bribe(self, state: ShagrattState, move: Move, step: Step) -> ShagrattState:
        gems = bargains.gems_offered(move)
        log(step, events.Bribed(gems), "SHA-7")
        return self.pay(state, gems, step)

    # The thief

    def meet_thief(self, state: ShagrattState, step: Step) -> ShagrattState:
        """SHA-8: the player chooses what the thief takes."""
        state = state.with_raid(state.raid.discarding(THIEF))
        if bargains.loot(state.raid):
            return state.replace(phase="thief")
        log(step, events.NothingToSteal(), "SHA-8")
        return self.proceed(state, step)

    def give_refusals(self, state: ShagrattState) -> Refusals:
        held = mask_of(map(TOKENS.index, state.raid.held))
        wanted = mask_of(map(TOKENS.index, bargains.loot(state.raid)))
        return ((~held, "SHA-8", "lacks"), (~wanted, "SHA-8", "not-wanted"))

    def give(self, state: ShagrattState, number: int, step: Step) -> ShagrattState:
        token = TOKENS[number]
        log(step, events.Robbed(token), "SHA-8")
        return self.pay(state, (token,), step)

    # The smuggler

    def meet_smuggler(self, state: ShagrattState, step: Step) -> ShagrattState:
        """SHA-9: the player may trade a gem."""
        if bargains.trades(state.raid):
            return state.replace(phase="smuggler")
        log(step, events.NothingToTrade(), "SHA-9")
        return self.part_from_smuggler(state, step)

    def trade_moves(self, state: ShagrattState) -> tuple[Move, ...]:
        if SMUGGLER not in state.raid.held:
            return ()
        return bargains.trades(state.raid)

    def refuse_trade(self, state: ShagrattState, move: Move) -> Refusal:
        gem, ware = map(as_token, move.args)
        if lacking := less((SMUGGLER, gem), state.raid.held):
            return Refusal("SHA-9", "not-held", tokens=lacking[:1])
        return Refusal("SHA-9", "not-for-sale", ware=ware)

    def trade(self, state: ShagrattState, move: Move, step: Step) -> ShagrattState:
        gem, ware = map(as_token, move.args)
        log(step, events.Traded(gem, ware), "SHA-9")
        raid = state.raid.replace(used=less(state.raid.used, [ware]), busy=True)
        return self.pay(state.with_raid(raid.gaining(ware)), (gem, SMUGGLER), step)

    def decline_trade(self, state: ShagrattState, step: Step) -> ShagrattState:
        log(step, events.TradeDeclined(), "SHA-9")
        return self.part_from_smuggler(state, step)

    def part_from_smuggler(self, state: ShagrattState, step: Step) -> ShagrattState:
        if self.rulings.smuggler == "keep":
            return self.proceed(state, step)
        return self.pay(state, (SMUGGLER,), step)

    # The palantir and the griffin

    def peek_refusals(self, state: ShagrattState) -> Refusals:
        raid = state.raid
        if PALANTIR not in raid.held:
            return refuse_all("SHA-10", "no-palantir")
        if raid.looks >= raid.held.count(PALANTIR):
            return refuse_all("SHA-10", "no-looks")
        return ((~(raid.face_down | raid.unsure), "SHA-10", "no-token"), (raid.seen, "SHA-10", "seen"))

    def peek(self, state: ShagrattState, square: int, step: Step) -> ShagrattState:
        """SHA-10: each palantir shows one face-down token a turn."""
        state = state.with_raid(state.raid.told(square, has_token=True))
        token = self.look_at_token(state, square, "SHA-10", step)
        log(step, events.Peeked(token, state.kingdom.shape.names[square]), "SHA-10")
        raid = state.raid.with_token(square, token)
        return state.with_raid(raid.replace(seen=raid.seen | only(square), looks=raid.looks + 1, busy=True))

    def griffin_refusals(self, state: ShagrattState) -> Refusals:
        if GRIFFIN not in state.raid.held:
            return refuse_all("SHA-11", "no-griffin")
        return ((~(state.raid.face_down | state.raid.unsure), "SHA-11", "no-token"),)

    def send_griffin(self, state: ShagrattState, square: int, step: Step) -> ShagrattState:
        """SHA-11: a griffin fetches a face-down token, and stays face up in its place."""
        state = state.with_raid(state.raid.told(square, has_token=True))
        token = self.look_at_token(state, square, "SHA-11", step)
        log(step, events.Fetched(token, state.kingdom.shape.names[square]), "SHA-11")
        raid = state.raid.with_token(square, GRIFFIN)
        raid = raid.replace(
            held=less(raid.held, [GRIFFIN]),
            seen=minus(raid.seen, square),
            perched=raid.perched | only(square),
            busy=True,
        )
        return self.gain_token(state.with_raid(raid), token, step)

    # Resting

    def refuse_rest(self, state: ShagrattState) -> Refusal | None:
        return _CAN_MOVE if self.can_go(state) else None

    def rest(self, state: ShagrattState, step: Step) -> ShagrattState:
        """SHA-12: a goblin that cannot move takes back its hand, at the cost of a companion."""
        log(step, events.Rested(), "SHA-12")
        state = state.with_raid(state.raid.replace(hand=FULL_HAND, busy=True))
        return self.lose_companion(state, "SHA-12", step)

    # The end

    def goal_met(self, state: ShagrattState) -> bool:
        raid = state.raid
        return len(raid.held) >= ALL_WEAPONS and len(raid.weapons) == ALL_WEAPONS  # The first test is the quicker.

    def ending_due(self, state: ShagrattState) -> Ending | None:
        """SHA-13: the game is won with the last weapon, and lost with the last companion."""
        if self.goal_met(state):
            return "armed"
        if not state.raid.companions:
            return "alone"
        return None

    def finish(self, state: ShagrattState, ending: Ending, step: Step) -> ShagrattState:
        return super().finish(state.with_raid(state.raid.settled()), ending, step)

    def tally(self, state: ShagrattState, player: int, tally: Tally) -> None:
        for weapon in state.raid.weapons:
            tally.add("weapons", 1, "SHA-13", "weapon", [weapon], token=weapon)

    # What the engine asks about a state

    def starts_turn(self, state: ShagrattState) -> bool:
        return not state.raid.busy

    def pieces(self, state: ShagrattState) -> list[str]:
        raid = state.raid
        return [*super().pieces(state), *raid.hand, *raid.spent, *raid.on_grid(), *raid.held, *raid.used]

    def hide(self, state: ShagrattState) -> ShagrattState:
        return super().hide(state).with_raid(state.raid.hidden())


_CAN_MOVE = Refusal("SHA-12", "can-move")
"""Made once, because nearly every turn's list of moves meets it."""
