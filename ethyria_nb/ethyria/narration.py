"""How a game reads in words and figures: its facts, its prompts and the previews of its moves."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Generic

from ethyria_nb.core.base.events import LoggedEvent
from ethyria_nb.core.base.words import Phrase, Voice, phrase
from ethyria_nb.core.engine.ledger import Entry
from ethyria_nb.ethyria.board.cards import DRAGON, GOBLIN
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.board.legends import legend_mask, legend_names
from ethyria_nb.ethyria.board.masks import LegendSet, has
from ethyria_nb.ethyria.rules.base_game import BaseRules
from ethyria_nb.ethyria.rules.events import Claimed, Laid, NoFaceDownCardLeft, Revealed
from ethyria_nb.ethyria.rules.state import S, State
from ethyria_nb.ethyria.rules.words import Verb, verb_of

Facts = dict[str, int | str]

_EVENT_ICONS = {
    **dict.fromkeys(("claim", "win", "shared-win", "won", "end-legends", "end-armed", "end-fortified"), "tick"),
    **dict.fromkeys(("found", "rise", "fall"), "tower"),
    **dict.fromkeys(("fly", "jump", "no-flight", "freed", "bribe"), DRAGON),
    **dict.fromkeys(("end-burnt", "lost", "end-alone", "end-stuck"), "flame"),
    **dict.fromkeys(("start", "go", "companion", "rest"), GOBLIN),
    **dict.fromkeys(("theft", "no-theft"), "thief"),
    **dict.fromkeys(("trade", "no-trade"), "smuggler"),
    **dict.fromkeys(("stack", "stop", "gems-lost", "gems-banked"), "token"),
    **dict.fromkeys(("refill", "scout"), "eye"),
    "truce": "truce",
}

Measure = tuple[str, tuple[str, ...]]
"""A fact that only a lesson or a clarification asks for, with the rules that it rests on."""


class Narration(Generic[S]):
    """What every game of Ethyria tells. A scenario's subclass adds its own facts and prompts."""

    def __init__(self, rules: BaseRules[S]) -> None:
        self.rules = rules

    # Facts

    def facts(self, state: S) -> Facts:
        return {
            "phase": state.phase,
            "ending": state.ending or "",
            "deck": len(state.deck),
            self.rules.components.discard_key: state.discard[:1],
            "drawn": state.drawn,
            "row": " ".join(sorted(state.legends)),
        }

    def player_facts(self, state: S, player: int) -> Facts:
        grid = state.kingdoms[player - 1]
        held = state.claimed[player - 1]
        return {
            "legends": len(held),
            "claimed": " ".join(sorted(held)),
            "face_down": grid.face_down.bit_count(),
            **card_facts(grid),
        }

    def measure(self, state: S, player: int, name: str) -> Measure | None:
        """`met` is the Legends that the kingdom meets, and `adjacent.b2` the cards adjacent to that square."""
        grid = state.kingdoms[player - 1]
        if name == "met":
            return " ".join(legend_names(grid.met)), ("E-LEG-2",)
        kind, _, square = name.partition(".")
        if kind == "adjacent" and square in grid.shape.numbers:
            return _adjacency(grid, grid.shape.numbers[square])
        return None

    def sketch(self, state: S) -> str:
        """The kingdoms side by side, in plain text."""
        kingdoms = [grid.rows() for grid in state.kingdoms]
        return "\n".join("   ".join(rows) for rows in zip(*kingdoms, strict=True))

    # Events as data

    def account(self, event: LoggedEvent, entry: Entry[S]) -> None:
        data = event.data
        entry.card = data.get("card") or data.get("legend")
        entry.spot = data.get("square")
        if Claimed.read(event):
            entry.add("legends", 1)
        elif Revealed.read(event):
            entry.add("face_down", -1)
        elif laid := Laid.read(event):
            grid = entry.before.kingdoms[laid.player - 1]
            if has(grid.face_down, grid.shape.numbers[laid.square]):
                entry.add("face_down", -1)

    # Prompts

    def prompt(self, state: S, say: Voice) -> str:
        if state.phase == "over":
            return self.result(state, say)
        text = self.decision(state, say)
        if state.phase != "claim" and "claim" in self.legal_verbs(state):
            text += " " + say("prompt.may-claim")
        if self.rules.players > 1:
            return say("prompt.player", player=state.player, text=text)
        return text

    def legal_verbs(self, state: S) -> set[Verb]:
        return {verb_of(move) for move in self.rules.legal_moves(state)}

    def decision(self, state: S, say: Voice) -> str:
        """What the player to move may do."""
        verbs = self.legal_verbs(state)
        if state.phase == "claim" and "decline" in verbs:
            return say("prompt.claim-or-decline")
        if state.phase == "start" and "take" not in verbs:
            return say("prompt.draw-only")
        if state.phase == "start" and "draw" not in verbs:
            return say("prompt.take-only", top=state.discard[:1])
        if state.phase == "drawn" and "reveal" not in verbs:
            return say("prompt.place-only", drawn=state.drawn)
        return say(f"prompt.{state.phase}", drawn=state.drawn, top=state.discard[:1])

    def prompt_after(self, pick: str, say: Voice) -> str | None:
        """What is left to decide, halfway through a move of several clicks."""
        return None

    def result(self, state: S, say: Voice) -> str:
        winners = self.rules.winners(state)
        scores = [self.rules.score(state, player) for player in range(1, self.rules.players + 1)]
        points = scores[winners[0] - 1]
        if len(winners) > 1:
            return say("result.shared", players=winners, points=points)
        if scores.count(points) > 1:
            return say("result.tie-break", players=winners, points=points)
        return say("result.winner", players=winners, points=points)

    def event_icon(self, event: LoggedEvent) -> str:
        """The emblem of the card or the token that an event names, or else one for its kind."""
        return str(_EVENT_ICONS.get(event.key) or event.data.get("card") or event.data.get("token") or "back")

    # Previews

    def preview(self, before: S, after: S, say: Voice) -> Iterator[str]:
        """What a move would bring about besides its events and its change of score."""
        old = before.kingdom
        new = after.kingdoms[before.player - 1]
        row = legend_mask(before.legends) & legend_mask(after.legends)
        if made := row & new.met & ~old.met:
            yield say("outlook.meets", legends=_legend_phrases(made))
        if broken := row & old.met & ~new.met:
            yield say("outlook.breaks", legends=_legend_phrases(broken))
        if old.face_down and not new.face_down and after.phase != "over":
            yield say("outlook.last-face-down")


class BaseNarration(Narration[State]):
    def account(self, event: LoggedEvent, entry: Entry[State]) -> None:
        super().account(event, entry)
        if NoFaceDownCardLeft.read(event):
            for player in range(1, self.rules.players + 1):
                entry.reach("face_down", 0, player)


def card_facts(grid: Grid) -> Facts:
    return {f"card.{name}": cell for name, cell in zip(grid.shape.names, grid.cells, strict=True)}


def _adjacency(grid: Grid, square: int) -> Measure:
    adjacent = grid.adjacent_cards(square)
    rules = ["E-ADJ-1"]
    through_portals = adjacent & ~grid.shape.edges[square]
    if through_portals:
        rules.append("E-ADJ-2")
        if grid.cells[square] == GOBLIN:
            rules.append("E-ADJ-3")
    return " ".join(grid.shape.named(adjacent)), tuple(rules)


def _legend_phrases(legends: LegendSet) -> list[Phrase]:
    return [phrase("outlook.legend", legend=name) for name in legend_names(legends)]
