"""The rules of Pudugruen, PUD-1 to PUD-8, where they differ from the base game."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import permutations
from typing import ClassVar

from ethyria_nb.core.base.moves import Move, Refusal
from ethyria_nb.core.engine.step import Step, log
from ethyria_nb.core.engine.tally import Tally
from ethyria_nb.ethyria.board.cards import DWARF, KINDS, MOUNTAIN
from ethyria_nb.ethyria.board.masks import squares_in
from ethyria_nb.ethyria.board.scoring import tally_kingdom
from ethyria_nb.ethyria.rules.actions import Action, ListedAction, Refusals, SimpleAction, refuse_all
from ethyria_nb.ethyria.rules.base_game import BaseRules
from ethyria_nb.ethyria.rules.components import Components
from ethyria_nb.ethyria.rules.dealing import Dealer
from ethyria_nb.ethyria.rules.events import NoFaceDownCardLeft
from ethyria_nb.ethyria.rules.phases import EndingRule, PhaseRule
from ethyria_nb.ethyria.rules.words import Ending, Phase, Verb
from ethyria_nb.ethyria.scenarios.pudugruen import events
from ethyria_nb.ethyria.scenarios.pudugruen.events import Epilogue
from ethyria_nb.ethyria.scenarios.pudugruen.pieces import FULL_STACK, MOST_GEMS, Link, Mines, PudugruenState, links_in
from ethyria_nb.ethyria.scenarios.pudugruen.rulings import EpilogueReading, PudugruenRulings
from ethyria_nb.ethyria.solo.events import DeckRanOut
from ethyria_nb.ethyria.solo.rules import DiscardRules, scenario_legends
from ethyria_nb.ethyria.solo.tokens import GEM_VALUE, THIEF, deal_tokens, ordered, turn_up_token, worth

TITLES: dict[EpilogueReading, dict[Epilogue, int]] = {
    "30-34": {"archduke": 35, "marquis": 30, "baron": 25},
    "31-35": {"archduke": 36, "marquis": 31, "baron": 25},
}
"""PUD-8: the least score for each title, under each reading."""


def link_of(state: PudugruenState, move: Move) -> Link:
    """The dwarf and the mountain that a move such as `mine a1 b1` names."""
    dwarf, mountain = move.args
    numbers = state.kingdom.shape.numbers
    return Link(numbers[dwarf], numbers[mountain])


class PudugruenRules(DiscardRules[PudugruenState]):
    rulings: PudugruenRulings
    phases: ClassVar[Mapping[Phase, PhaseRule]] = {**BaseRules.phases, "dig": PhaseRule("PUD-3", ("mine", "stop"))}
    endings: ClassVar[Mapping[Ending, EndingRule]] = {
        "last-face-down": EndingRule("PUD-7", NoFaceDownCardLeft),
        "deck": EndingRule("PUD-7", DeckRanOut),
    }

    def __init__(self, rulings: PudugruenRulings, goal: int) -> None:
        self.goal = goal
        """PUD-7: what the gems must be worth together."""
        super().__init__(rulings)

    def make_actions(self) -> dict[Verb, Action[PudugruenState]]:
        squares = self.components.opening.shape.names
        digs = [f"mine {dwarf} {mountain}" for dwarf, mountain in permutations(squares, 2)]
        actions = super().make_actions()
        actions["mine"] = ListedAction(digs, self.dig, self.dig_moves, self.refuse_dig)
        actions["stop"] = SimpleAction("stop", self.stop_digging)
        return actions

    def refuse_verb(self, state: PudugruenState, verb: Verb) -> Refusal:
        if verb in self.phases["dig"].verbs and state.in_phase("start", "drawn"):
            return Refusal("PUD-3", "no-digs")
        return super().refuse_verb(state, verb)

    # Setting up

    def make_components(self) -> Components:
        """PUD-1: no mountain is dealt face down, and neither a mountain nor a dwarf is the deck's last card."""
        dealer = Dealer(KINDS * 4, "PUD-1", never_face_down=MOUNTAIN, never_at_bottom=MOUNTAIN + DWARF)
        return Components(dealer, scenario_legends(DWARF, MOUNTAIN), tokens=FULL_STACK)

    def deal(self, state: PudugruenState, step: Step) -> PudugruenState:
        """PUD-1: each stack is shuffled on its own."""
        state = super().deal(state, step)
        stacks = []
        for stack in state.mines.stacks:
            tokens = deal_tokens(stack.tokens, stack.unnamed(), "stack", step)
            stacks.append(stack._replace(tokens=tokens))
        return state.with_mines(state.mines._replace(stacks=tuple(stacks)))

    def first_turn(self, state: PudugruenState, step: Step) -> PudugruenState:
        """Cards that were dealt and not laid open no dig."""
        mines = state.mines._replace(links=links_in(state.kingdom))
        return super().first_turn(state.with_mines(mines), step)

    # Mountains

    def must_take_mountain(self, state: PudugruenState) -> bool:
        """PUD-2: whether a mountain that starts the discard pile is waiting to be laid."""
        if self.rulings.opening_mountain == "left":
            return False
        first_action = state.turn == 1 and state.phase == "start" and not state.own_discard
        return first_action and state.discard[:1] == MOUNTAIN

    def refuse_draw(self, state: PudugruenState) -> Refusal | None:
        if self.must_take_mountain(state):
            return Refusal("PUD-2", "must-take")
        return super().refuse_draw(state)

    def reveal_refusals(self, state: PudugruenState) -> Refusals:
        """PUD-2: a mountain that is drawn must be laid."""
        if state.drawn == MOUNTAIN:
            return refuse_all("PUD-2", "must-place")
        return super().reveal_refusals(state)

    def lay_refusals(self, state: PudugruenState, card: str) -> Refusals:
        """PUD-2, PUD-6: a mountain cannot be replaced. Under one reading, nor can a dwarf with gems."""
        refusals = [(state.mines.sites, "PUD-2", "mountain-stays")]
        if self.rulings.laden_dwarf == "locked":
            refusals.append((state.mines.laden_dwarves(), "PUD-6", "laden"))
        refusals += super().lay_refusals(state, card)
        return refusals

    def after_change(self, state: PudugruenState, laid: int | None, step: Step) -> PudugruenState:
        """PUD-2: a new mountain gets a stack. The change may also replace a dwarf, and open digs."""
        grid = state.kingdom
        mines = state.mines
        for mountain in squares_in(grid.squares_of(MOUNTAIN) & ~mines.sites):
            mines = mines.with_site(mountain)
            log(step, events.StackLaid(grid.shape.names[mountain]), "PUD-2")
        if laid is not None and mines.gems_on(laid):
            mines = self.unload_dwarf(mines, laid, step)
        links = links_in(grid)
        if links != mines.links:
            mines = self.open_new_links(mines, links, laid)
        if mines is state.mines:
            return state
        return state.with_mines(mines)

    # Digging

    def open_new_links(self, mines: Mines, links: tuple[Link, ...], laid: int | None) -> Mines:
        """PUD-3: a dwarf or a mountain that is laid next to the other opens a dig."""
        digs = [link for link in links if link not in mines.links]
        if self.rulings.late_link == "no":
            digs = [link for link in digs if laid in link]
        return mines._replace(links=links, digs=tuple(digs))

    def after_action(self, state: PudugruenState, step: Step) -> PudugruenState:
        """PUD-3: digs come before the claim."""
        if not state.mines.digs:
            return super().after_action(state, step)
        if open_digs(state.mines):
            return state.replace(phase="dig")
        return self.end_digs(state, step)

    def dig_moves(self, state: PudugruenState) -> tuple[Move, ...]:
        names = state.kingdom.shape.names
        moves = [Move(f"mine {names[dig.dwarf]} {names[dig.mountain]}") for dig in open_digs(state.mines)]
        return tuple(sorted(moves))

    def refuse_dig(self, state: PudugruenState, move: Move) -> Refusal:
        refused = _dig_refusal(state.mines, link_of(state, move))
        assert refused is not None
        dwarf, mountain = move.args
        return Refusal(refused.rule, refused.why, dwarf=dwarf, mountain=mountain)

    def dig(self, state: PudugruenState, move: Move, step: Step) -> PudugruenState:
        """PUD-4: the dwarf takes the top token of the mountain's stack."""
        dwarf_name, mountain_name = move.args
        link = link_of(state, move)
        stack = state.mines.stack_on(link.mountain)
        token = turn_up_token(stack.tokens[0], mountain_name, stack.unnamed, "PUD-4", state, step)
        log(step, events.Dug(dwarf_name, mountain_name, token), "PUD-4")
        mines = state.mines.with_stack(link.mountain, stack.after_digging(token))
        if token == THIEF:
            mines = self.rob_dwarf(mines, link.dwarf, step)
        else:
            mines = mines.with_gems(link.dwarf, (*mines.gems_on(link.dwarf), token))
        if self.rulings.digs == "one-per-pair":
            mines = mines.closing(link)
        return self.after_action(state.with_mines(mines), step)

    def stop_digging(self, state: PudugruenState, step: Step) -> PudugruenState:
        log(step, events.StoppedDigging(), "PUD-3")
        return self.end_digs(state, step)

    def end_digs(self, state: PudugruenState, step: Step) -> PudugruenState:
        return super().after_action(state.with_mines(state.mines.without_digs()), step)

    # Losing gems

    def rob_dwarf(self, mines: Mines, dwarf: int, step: Step) -> Mines:
        """PUD-5: the thief takes the dwarf's most valuable gem."""
        gems = mines.gems_on(dwarf)
        stolen = gems[-1:]
        if stolen:
            log(step, events.Robbed(stolen), "PUD-5")
        else:
            log(step, events.NothingToSteal(), "PUD-5")
        return mines.with_gems(dwarf, gems[:-1]).losing(THIEF, *stolen)

    def unload_dwarf(self, mines: Mines, dwarf: int, step: Step) -> Mines:
        """PUD-6: a dwarf with gems has been replaced."""
        gems = mines.gems_on(dwarf)
        mines = mines.with_gems(dwarf, ())
        if self.rulings.laden_dwarf == "banked":
            log(step, events.GemsBanked(worth(gems)), "PUD-6")
            return mines._replace(banked=ordered(mines.banked + gems))
        log(step, events.GemsLost(worth(gems)), "PUD-6")
        return mines.losing(*gems)

    # The end

    def turn_up_at_end(self, state: PudugruenState, step: Step) -> PudugruenState:
        """PUD-7: the kingdom is turned face up as in the base game, and that opens no dig."""
        state = BaseRules.turn_up_at_end(self, state, step)
        state = self.after_change(state, None, step)
        return state.with_mines(state.mines.without_digs())

    def goal_met(self, state: PudugruenState) -> bool:
        """PUD-7: the game is won with all the Legends and enough gems."""
        return self.holds_all_legends(state) and worth(state.mines.held) >= self.goal

    def tally(self, state: PudugruenState, player: int, tally: Tally) -> None:
        """PUD-8: the gems, and the kingdom without its Legends."""
        for dwarf, gems in state.mines.loads:
            name = state.kingdom.shape.names[dwarf]
            values = [GEM_VALUE[gem] for gem in gems]
            tally.add("gems", worth(gems), "PUD-8", "gems", [name], square=name, values=values)
        if state.mines.banked:
            tally.add("gems", worth(state.mines.banked), "PUD-6", "banked")
        tally_kingdom(state.kingdom, tally)

    def epilogue(self, state: PudugruenState) -> Epilogue:
        """PUD-8: a winner's score decides their title."""
        if not self.goal_met(state):
            return "dungeon"
        score = self.score(state, 1)
        for title, least in TITLES[self.rulings.epilogue].items():
            if score >= least:
                return title
        return "marshland"

    def log_result(self, state: PudugruenState, ending_rule: str, step: Step) -> None:
        super().log_result(state, ending_rule, step)
        log(step, events.EpilogueRead(self.epilogue(state)), "PUD-8")

    # What the engine asks about a state

    def pieces(self, state: PudugruenState) -> list[str]:
        pieces = super().pieces(state)
        for stack in state.mines.stacks:
            pieces += stack.tokens
        return [*pieces, *state.mines.held, *state.mines.lost]

    def hide(self, state: PudugruenState) -> PudugruenState:
        stacks = tuple([stack.hidden() for stack in state.mines.stacks])
        return super().hide(state).with_mines(state.mines._replace(stacks=stacks))


def open_digs(mines: Mines) -> list[Link]:
    """The digs that can be made now."""
    return [dig for dig in mines.digs if _dig_refusal(mines, dig) is None]


def _dig_refusal(mines: Mines, link: Link) -> Refusal | None:
    """PUD-3, PUD-4: a dig needs a link that has just opened, room on the dwarf, and a token in the stack."""
    if link not in mines.links:
        return Refusal("PUD-3", "not-linked")
    if link not in mines.digs:
        return Refusal("PUD-3", "not-opened")
    if len(mines.gems_on(link.dwarf)) >= MOST_GEMS:
        return Refusal("PUD-4", "full-dwarf")
    if not mines.stack_on(link.mountain).tokens:
        return Refusal("PUD-4", "empty-stack")
    return None
