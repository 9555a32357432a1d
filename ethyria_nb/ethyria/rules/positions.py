"""`setup=` and `position()`: from a plain mapping to a state, and back."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from typing import Generic, cast

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.base.errors import quoted
from ethyria_nb.core.engine.chance import UNKNOWN, without
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.ethyria.board.cards import EMPTY, KINDS, in_order
from ethyria_nb.ethyria.board.grid import Grid, read_letters
from ethyria_nb.ethyria.rules.base_game import BaseRules
from ethyria_nb.ethyria.rules.components import ROW, Components
from ethyria_nb.ethyria.rules.dealing import cards_accounted_for, legends_in
from ethyria_nb.ethyria.rules.state import S, State
from ethyria_nb.ethyria.rules.words import Ending

Position = dict[str, object]

LAST_TURN = 10**6


class Positions(ABC, Generic[S]):
    """Reads and writes the positions of one game. A scenario's subclass adds its own pieces."""

    def __init__(self, rules: BaseRules[S]) -> None:
        self.rules = rules

    @abstractmethod
    def read(self, setup: Setup) -> S:
        """The position, with `?` for every card that it leaves to chance."""

    def read_cards(self, setup: Setup) -> State:
        """The part that every game has: kingdoms, Legends, piles, and whose turn it is."""
        components = self.rules.components
        grids = _read_kingdoms(setup, components.opening, self.rules.players)
        ending = cast("Ending | None", setup.choice("ended", self.rules.endings))
        player = setup.number("player", 1, 1, self.rules.players)
        turn = setup.number("turn", 1, 0, LAST_TURN) or 1
        arranger = _first_to_arrange(grids)
        if arranger and (ending or setup.number("player", arranger, 1, self.rules.players) != arranger):
            raise setup.refuse("not-arranged", player=arranger)

        centres = _read_centres(setup, components.centre, grids)
        state = State(kingdoms=grids, centres=centres, player=player, turn=turn, phase="start")
        if arranger:
            state = state.replace(player=arranger, turn=0, phase="arrange")
        elif ending:
            state = state.replace(phase="over", ending=ending)
        state = _with_legends(state, setup, components, self.rules.players)
        return _with_piles(state, setup, components)

    def write(self, state: S) -> Position:
        """The variant leaves out any key that it does not take."""
        position: Position = {
            "kingdoms": [str(grid) for grid in state.kingdoms],
            "deck": state.deck,
            self.rules.components.discard_key: state.discard,
            "legends": list(state.legends),
            "legend_deck": list(state.legend_deck),
            "claimed": [list(held) for held in state.claimed],
            "player": state.player,
            "turn": state.turn,
        }
        if any(state.centres):
            position["centres"] = list(state.centres)
        if state.reshuffled:
            position["reshuffled"] = state.reshuffled
        if state.ending:
            position["ended"] = state.ending
        return position


class BasePositions(Positions[State]):
    def read(self, setup: Setup) -> State:
        state = self.read_cards(setup)
        has_piles = state.deck or state.discard
        if not (has_piles or state.ending or self.rules.ending_due(state)):
            raise setup.refuse("no-piles")
        return state


def players_in(setup: Setup) -> int | None:
    """The number of players that a position implies, if it does."""
    kingdoms = _kingdom_texts(setup)
    if kingdoms is not None:
        return len(kingdoms)
    claimed = setup.lists("claimed")
    return len(claimed) if claimed else None


def _check_one_each(setup: Setup, key: str, found: int, players: int) -> None:
    if found != players:
        raise setup.refuse("per-player", key=key, found=found, players=players)


# Kingdoms


def _kingdom_texts(setup: Setup) -> list[str] | None:
    one = setup.text("kingdom")
    several = setup.texts("kingdoms")
    if one is None:
        return several
    if several is not None:
        raise setup.refuse("kingdom-twice")
    return [one]


def _holes(grid: Grid) -> list[int]:
    return [square for square, cell in enumerate(grid.cells) if cell == EMPTY]


def _read_kingdoms(setup: Setup, opening: Grid, players: int) -> tuple[Grid, ...]:
    texts = _kingdom_texts(setup)
    if texts is None:
        return (opening,) * players
    grids = tuple(map(Grid.parse, texts))
    shape = opening.shape
    for grid in grids:
        if grid.shape is not shape:
            raise setup.refuse("grid-shape", value=quoted(str(grid)), width=shape.width, height=shape.height)
        if EMPTY in grid.cells and _holes(grid) != _holes(opening):
            raise setup.refuse("grid-holes", value=quoted(str(grid)), opening=str(opening))
    return grids


def _first_to_arrange(grids: tuple[Grid, ...]) -> int | None:
    for player, grid in enumerate(grids, 1):
        if EMPTY in grid.cells:
            return player
    return None


def _read_centres(setup: Setup, usual: str, grids: tuple[Grid, ...]) -> tuple[str, ...]:
    waiting = [usual if EMPTY in grid.cells else "" for grid in grids]
    given = setup.texts("centres")
    if not given:
        return tuple(waiting)
    _check_one_each(setup, "centres", len(given), len(grids))
    centres = tuple(_read_cards(setup, "centres", text) for text in given)
    for centre, expected in zip(centres, waiting, strict=True):
        known = centre.replace(UNKNOWN, "")
        if len(centre) != len(expected) or len(set(known)) != len(known):
            raise setup.refuse("centre", value=quoted(centre), expected=len(expected))
    return centres


# Legends


def _read_legends(key: str, given: Iterable[str], components: Components) -> tuple[str, ...]:
    may_be_unknown = components.deals_legends and key != "claimed"
    legends = []
    for name in given:
        if may_be_unknown and name == UNKNOWN:
            legends.append(UNKNOWN)
        else:
            legends.append(one_of(name, key, components.legends))
    return tuple(legends)


def _with_legends(state: State, setup: Setup, components: Components, players: int) -> State:
    claimed = setup.lists("claimed") or [[]] * players
    _check_one_each(setup, "claimed", len(claimed), players)
    row = setup.texts("legends")
    deck = setup.texts("legend_deck")
    state = state.replace(
        legends=_read_legends("legends", row or [], components),
        legend_deck=_read_legends("legend_deck", deck or [], components),
        claimed=tuple(_read_legends("claimed", held, components) for held in claimed),
    )

    named = legends_in(state)
    for name, count in Counter(named).items():
        if count > 1 and name != UNKNOWN:
            raise setup.refuse("legend-twice", legend=name)
    spare = len(components.legends) - len(named)
    if spare < 0 or len(state.legends) > ROW:
        raise setup.refuse("too-many-legends", row=ROW, box=len(components.legends))

    # The Legends that the position leaves out go to the row, and then to their deck.
    if not components.deals_legends:
        if row is None:
            state = state.replace(legends=tuple(without(components.legends, named)))
        return state
    if row is None:
        state = state.replace(legends=(UNKNOWN,) * min(ROW, spare))
        spare -= len(state.legends)
    if deck is None:
        state = state.replace(legend_deck=(UNKNOWN,) * spare)
    return state


# Piles


def read_pile(setup: Setup, key: str) -> str | None:
    """The cards under this key, or None if it was left out. Letter case does not matter in a pile."""
    text = setup.text(key)
    return None if text is None else _read_cards(setup, key, text)


def _read_cards(setup: Setup, key: str, text: str) -> str:
    cards = read_letters(text).upper()
    for card in cards:
        if card not in KINDS + UNKNOWN:
            raise setup.refuse("pile-letter", key=key, value=quoted(card))
    return cards


def _could_be_shuffle_of(deck: str, cards: str) -> bool:
    named = deck.replace(UNKNOWN, "")
    return UNKNOWN not in cards and len(deck) == len(cards) and not without(named, cards)


def _with_piles(state: State, setup: Setup, components: Components) -> State:
    deck = read_pile(setup, "deck")
    discard = read_pile(setup, components.discard_key)
    reshuffled = read_pile(setup, "reshuffled") or ""
    if reshuffled:
        if deck is None:
            deck = UNKNOWN * len(reshuffled)
        if not _could_be_shuffle_of(deck, reshuffled):
            raise setup.refuse("reshuffled")
    state = state.replace(deck=deck or "", discard=discard or "", reshuffled=in_order(reshuffled))

    box = components.dealer.box
    cards = cards_accounted_for(state)
    for kind in KINDS:
        if cards.count(kind) > box.count(kind):
            raise setup.refuse("too-many-of", card=kind, found=cards.count(kind), box=box.count(kind))
    spare = len(box) - len(cards)
    if spare < 0:
        raise setup.refuse("too-many-cards", found=len(cards), box=len(box))

    # One of the cards that the position leaves out starts the discard pile, and the others are the deck.
    if discard is None and components.has_discard_pile and spare:
        state = state.replace(discard=UNKNOWN)
        spare -= 1
    if deck is None:
        state = state.replace(deck=UNKNOWN * spare)
    return state
