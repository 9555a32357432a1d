"""The expansion's keys in a position. docs/city-of-crowns.md lists them."""

from __future__ import annotations

from collections.abc import Collection

from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.paladins.crowns.context.components import CrownsComponents
from ethyria_nb.paladins.crowns.model.state import STACKS, CrownsPlayer, CrownsState, crowns_player, crowns_state
from ethyria_nb.paladins.crowns.opponent.schemes import INCREDIBLE
from ethyria_nb.paladins.crowns.rules.penalty import FORFEITS, ChoosePenalty
from ethyria_nb.paladins.model.player import Player
from ethyria_nb.paladins.model.state import State
from ethyria_nb.paladins.model.vocabulary import GAP, Cards, as_word
from ethyria_nb.paladins.positions.boards import BoardReader
from ethyria_nb.paladins.positions.lists import LARGEST_COUNT, is_given, read_names, read_occupants, read_row, spelt
from ethyria_nb.paladins.positions.reading import PositionReader
from ethyria_nb.paladins.positions.writing import Position, PositionWriter

_HELD_KEYS = ("musters", "enlisted", "allies")


class CrownsBoardReader(BoardReader):
    player_kind = CrownsPlayer
    player_keys = (*BoardReader.player_keys, *_HELD_KEYS, "symbol", "secret", "extra_workshop")
    opponent_keys = (*BoardReader.opponent_keys, *_HELD_KEYS)

    def read_common(self, board: Setup, player: Player, keys: Collection[str]) -> None:
        super().read_common(board, player, keys)
        player = crowns_player(player)
        player.allies = read_names(board, "allies", self.dealer.box["allies"])
        player.musters = self.cards(board, "musters", "muster")
        player.enlisted = self.cards(board, "enlisted", "negotiate")

    def read_player(self, board: Setup, state: State, seat: int) -> Player:
        player = crowns_player(super().read_player(board, state, seat))
        if is_given(board, "extra_workshop"):
            player.has_extra_workshop = board.flag("extra_workshop")
        else:
            player.has_extra_workshop = state.phase != "draft" and player.workshop_count() > 0
        player.printed_symbol = self._one_card(board, "symbol", "symbols")
        player.secret_order = self._one_card(board, "secret", "orders")
        self.count_developments(board, player, seat)
        return player

    def _one_card(self, board: Setup, key: str, kind: str) -> str:
        """It is dealt if the key is left out, and there is none if the key is empty."""
        if not is_given(board, key):
            return UNKNOWN
        given = self.cards(board, key, kind)
        if len(given) > 1:
            raise board.refuse("row-too-long", key=key, found=len(given), size=1)
        return spelt(given)

    def count_developments(self, board: Setup, player: Player, seat: int) -> None:
        """The extra Workshop was not developed."""
        extra = int(crowns_player(player).has_extra_workshop)
        built = player.workshop_count()
        most = self.most_developments(board, player) + extra
        if built > most:
            raise board.refuse("spare-workshops", player=seat, found=built, most=most)
        player.developed = max(player.developed, built - extra)

    def read_opponent(self, board: Setup, state: State) -> Player:
        opponent = super().read_opponent(board, state)
        if state.lots and self.seats.difficulty == INCREDIBLE:
            state.lots = ()
            for action in self.components.right_side:
                opponent.set_workshops(action, ["left"])
        return opponent


class CrownsReader(PositionReader):
    keys = (
        *PositionReader.keys,
        *("muster", "muster_decks", "on_muster", "diplomat", "negotiate", "negotiate_deck", "negotiate_discard"),
        *("honour", "penalty"),
    )
    state_kind = CrownsState
    board_reader_kind = CrownsBoardReader
    components: CrownsComponents

    def finish(self, setup: Setup, state: State) -> None:
        state = crowns_state(state)
        state.muster_tops = read_row(setup, "muster", self.components.muster, STACKS, UNKNOWN, GAP)
        state.muster_decks = self._read_muster_decks(setup)
        state.on_muster = read_occupants(setup, "on_muster", STACKS)
        state.diplomat = setup.number("diplomat", STACKS, 1, STACKS) - 1
        state.negotiate = self.read_pile(setup, "negotiate", len(self.components.negotiate_row.places))
        state.honour = setup.number("honour", 0, 0, LARGEST_COUNT)

        for top, deck, worker in zip(state.muster_tops, state.muster_decks, state.on_muster, strict=True):
            if top == GAP and (deck or worker != GAP):
                raise setup.refuse("empty-stack")
        allies = [ally for player in state.players for ally in crowns_player(player).allies]
        if len(set(allies)) < len(allies):
            raise setup.refuse("ally-twice")

        forfeit = setup.choice("penalty", FORFEITS)
        if forfeit:
            if state.phase != "actions" or not is_given(setup, "honour"):
                raise setup.refuse("penalty")
            state.queue = (ChoosePenalty(state.active_seat, "COC-TOME-2", as_word(forfeit, FORFEITS)),)

    def _read_muster_decks(self, setup: Setup) -> tuple[Cards, ...]:
        texts = setup.texts("muster_decks")
        if texts is None:
            return ((),) * STACKS
        if len(texts) != STACKS:
            raise setup.refuse("four-stacks")
        decks = [Setup({"muster_decks": text}) for text in texts]
        return tuple(read_names(deck, "muster_decks", self.components.muster, UNKNOWN) for deck in decks)

    def fill_decks(self, setup: Setup, boards: list[Setup], state: State) -> None:
        """A staged deck that was left out is as tall as at setup, if the box allows."""
        state = crowns_state(state)
        spare = self.spare_cards(setup, state)
        if not is_given(setup, "muster_decks"):
            height = min(len(self.components.muster_stages.from_the_bottom), spare["muster"] // STACKS)
            state.muster_decks = tuple(() if top == GAP else (UNKNOWN,) * height for top in state.muster_tops)
        if not is_given(setup, "negotiate_deck"):
            height = min(len(self.components.negotiate_row.stages.from_the_bottom), spare["negotiate"])
            state.negotiate = state.negotiate._replace(deck=(UNKNOWN,) * height)
        super().fill_decks(setup, boards, state)


class CrownsWriter(PositionWriter):
    def write(self, state: State) -> Position:
        state = crowns_state(state)
        position: Position = {
            **super().write(state),
            "muster": spelt(state.muster_tops),
            "muster_decks": [spelt(deck) for deck in state.muster_decks],
            "on_muster": spelt(state.on_muster),
            "diplomat": state.diplomat + 1,
            "negotiate": spelt(state.negotiate.row),
            "negotiate_deck": spelt(state.negotiate.deck),
            "negotiate_discard": spelt(state.negotiate.discard),
        }
        penalties = [task for task in state.queue if isinstance(task, ChoosePenalty)]
        if state.honour or penalties:
            position["honour"] = state.honour
        if penalties:
            position["penalty"] = penalties[0].forfeit
        return position

    def write_common(self, player: Player) -> Position:
        player = crowns_player(player)
        return {
            **super().write_common(player),
            "musters": spelt(player.musters),
            "enlisted": spelt(player.enlisted),
            "allies": spelt(player.allies),
        }

    def write_player(self, player: Player) -> Position:
        player = crowns_player(player)
        return {
            **super().write_player(player),
            "symbol": player.printed_symbol,
            "secret": player.secret_order,
            "extra_workshop": player.has_extra_workshop,
        }
