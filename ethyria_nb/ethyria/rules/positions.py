"""`setup=` and `position()`: from a plain mapping to a state, and back."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

from ethyria_nb.core.base.arguments import one_of
from ethyria_nb.core.base.errors import quoted
from ethyria_nb.core.base.spelling import latin, tidy
from ethyria_nb.core.engine.chance import UNKNOWN, without
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.ethyria.board.cards import EMPTY, KINDS, in_order
from ethyria_nb.ethyria.board.grid import Grid
from ethyria_nb.ethyria.rules.dealing import cards_in, legends_in
from ethyria_nb.ethyria.rules.state import ARRANGE, OVER, START, State

if TYPE_CHECKING:
    from ethyria_nb.ethyria.rules.base_game import Ethyria

ROW = 8
"""E-SETUP-3: how many Legends lie face up."""
LAST_TURN = 10**6


def kingdom_texts(setup: Setup) -> list[str] | None:
    one, several = setup.text("kingdom"), setup.texts("kingdoms")
    if one is not None and several is not None:
        raise setup.refuse("kingdom-twice")
    return several if one is None else [one]


def letters(setup: Setup, key: str, text: str | None) -> str | None:
    """A pile. Letter case does not matter in one."""
    if text is None:
        return None
    pile = "".join(latin(tidy(text)).split()).upper()
    if strays := [card for card in pile if card not in KINDS + UNKNOWN]:
        raise setup.refuse("pile-letter", key=key, value=quoted(strays[0]))
    return pile


def _per_player(setup: Setup, key: str, found: int, players: int) -> None:
    if found != players:
        raise setup.refuse("per-player", key=key, found=found, players=players)


def _kingdoms(rules: Ethyria, setup: Setup) -> tuple[Grid, ...]:
    if (texts := kingdom_texts(setup)) is None:
        return (rules.opening,) * rules.players
    grids, shape = tuple(map(Grid.parse, texts)), rules.opening.shape
    for grid in grids:
        if grid.shape is not shape:
            raise setup.refuse("grid-shape", value=quoted(str(grid)), width=shape.width, height=shape.height)
        if EMPTY in grid.cells and [c == EMPTY for c in grid.cells] != [c == EMPTY for c in rules.opening.cells]:
            raise setup.refuse("grid-holes", value=quoted(str(grid)), opening=str(rules.opening))
    return grids


def _centres(rules: Ethyria, setup: Setup, grids: tuple[Grid, ...]) -> tuple[str, ...]:
    waiting = [rules.centre if EMPTY in grid.cells else "" for grid in grids]
    if not (given := setup.texts("centres")):
        return tuple(waiting)
    _per_player(setup, "centres", len(given), len(grids))
    centres = tuple(letters(setup, "centres", text) or "" for text in given)
    for centre, expected in zip(centres, waiting, strict=True):
        known = centre.replace(UNKNOWN, "")
        if len(centre) != len(expected) or len(set(known)) != len(known):
            raise setup.refuse("centre", value=quoted(centre), expected=len(expected))
    return centres


def _with_legends(rules: Ethyria, setup: Setup, state: State) -> State:
    def names(key: str, given: list[str]) -> tuple[str, ...]:
        hidden = key != "claimed" and rules.deals_legends
        return tuple(n if hidden and n == UNKNOWN else one_of(n, key, rules.legends) for n in given)

    claimed = setup.lists("claimed") or [[]] * rules.players
    _per_player(setup, "claimed", len(claimed), rules.players)
    row, deck = setup.texts("legends"), setup.texts("legend_deck")
    state = state.but(
        legends=names("legends", row or []),
        legend_deck=names("legend_deck", deck or []),
        claimed=tuple(names("claimed", held) for held in claimed),
    )
    named = legends_in(state)
    for name, count in Counter(named).items():
        if count > 1 and name != UNKNOWN:
            raise setup.refuse("legend-twice", legend=name)
    spare = len(rules.legends) - len(named)
    if spare < 0 or len(state.legends) > ROW:
        raise setup.refuse("too-many-legends", row=ROW, box=len(rules.legends))
    if not rules.deals_legends:
        return state if row is not None else state.but(legends=tuple(without(rules.legends, named)))
    if row is None:
        state, spare = state.but(legends=(UNKNOWN,) * min(ROW, spare)), max(0, spare - ROW)
    return state if deck is not None else state.but(legend_deck=(UNKNOWN,) * spare)


def _with_piles(rules: Ethyria, setup: Setup, state: State) -> State:
    box, key = rules.dealer.box, rules.discard_key
    deck, discard, reshuffled = (letters(setup, k, setup.text(k)) for k in ("deck", key, "reshuffled"))
    state = state.but(deck=deck or "", discard=discard or "", reshuffled=in_order(reshuffled or ""))
    if reshuffled:
        state = state.but(deck=UNKNOWN * len(reshuffled) if deck is None else deck)
        if UNKNOWN in reshuffled or without(state.deck, reshuffled).count(UNKNOWN) != len(
            without(reshuffled, state.deck)
        ):
            raise setup.refuse("reshuffled")
        if len(state.deck) != len(reshuffled):
            raise setup.refuse("reshuffled")
    cards = cards_in(state.but(deck=state.reshuffled or state.deck))
    for kind in KINDS:
        if cards.count(kind) > box.count(kind):
            raise setup.refuse("too-many-of", card=kind, found=cards.count(kind), box=box.count(kind))
    if (spare := len(box) - len(cards)) < 0:
        raise setup.refuse("too-many-cards", found=len(cards), box=len(box))
    if discard is None and key == "discard" and spare:
        state, spare = state.but(discard=UNKNOWN), spare - 1
    return state if deck is not None or reshuffled else state.but(deck=UNKNOWN * spare)


def read_position(rules: Ethyria, setup: Setup) -> State:
    grids = _kingdoms(rules, setup)
    ending = setup.choice("ended", rules.endings) or ""
    player, turn = setup.number("player", 1, 1, rules.players), setup.number("turn", 1, 0, LAST_TURN) or 1
    phase = OVER if ending else START
    if waiting := [n for n, grid in enumerate(grids, 1) if EMPTY in grid.cells]:
        if ending or setup.number("player", waiting[0], 1, rules.players) != waiting[0]:
            raise setup.refuse("not-arranged", player=waiting[0])
        player, turn, phase = waiting[0], 0, ARRANGE
    state = State(grids, _centres(rules, setup, grids), "", "", (), (), (), player, turn, phase, ending=ending)
    return _with_piles(rules, setup, _with_legends(rules, setup, state))


def write_position(rules: Ethyria, state: State) -> dict[str, Any]:
    always = {
        "kingdoms": [str(grid) for grid in state.kingdoms],
        "deck": state.deck,
        rules.discard_key: state.discard,
        "legends": list(state.legends),
        "legend_deck": list(state.legend_deck),
        "claimed": [list(held) for held in state.claimed],
        "player": state.player,
        "turn": state.turn,
    }
    rarely = {
        "centres": list(state.centres) if any(state.centres) else None,
        "reshuffled": state.reshuffled,
        "ended": state.ending,
    }
    position = always | {key: value for key, value in rarely.items() if value}
    return {key: value for key, value in position.items() if key in rules.setup_keys}
