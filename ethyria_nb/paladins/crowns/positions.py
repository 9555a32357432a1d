"""The expansion's keys in a position. docs/city-of-crowns.md lists them."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any, ClassVar

from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.paladins.crowns.model.state import STACKS, Court, Crowns, court, crowns
from ethyria_nb.paladins.model.state import ACTING, DRAFT, Cards, Player, State, Task
from ethyria_nb.paladins.model.vocabulary import DIPLOMACY, GAP, INDEX, WORKERS
from ethyria_nb.paladins.positions.reading import Positions
from ethyria_nb.paladins.positions.writing import spelt

if TYPE_CHECKING:
    from ethyria_nb.paladins.crowns.variant import CityOfCrowns

_HELD = ("musters", "enlisted", "allies")


class CrownsPositions(Positions):
    rules: CityOfCrowns
    keys: ClassVar[tuple[str, ...]] = (
        *Positions.keys,
        *("muster", "muster_decks", "on_muster", "diplomat", "negotiate", "negotiate_deck", "negotiate_discard"),
        *("honour", "penalty"),
    )
    board_keys: ClassVar[tuple[str, ...]] = (*Positions.board_keys, *_HELD, "symbol", "secret", "extra_workshop")
    opponent_keys: ClassVar[tuple[str, ...]] = (*Positions.opponent_keys, *_HELD)

    def read_board(self, board: Setup, p: Player, keys: Collection[str]) -> None:
        super().read_board(board, p, keys)
        allies = self.names(board, "allies", self.rules.allies) or ()
        p.extra = Court(
            self.cards(board, "musters", "muster") or (), self.cards(board, "enlisted", "negotiate") or (), allies
        )

    def _single(self, board: Setup, key: str, kind: str) -> str:
        """Dealt if it is left out, and none if it is empty."""
        if len(given := self.cards(board, key, kind) or ()) > 1:
            raise board.refuse("row-too-long", key=key, found=len(given), size=1)
        return UNKNOWN if board.value(key) is None else spelt(given)

    def read_player(self, board: Setup, s: State, seat: int) -> Player:
        p = super().read_player(board, s, seat)
        placed = (
            s.phase != DRAFT and any(p.shops) if board.value("extra_workshop") is None else board.flag("extra_workshop")
        )
        symbol, secret = self._single(board, "symbol", "symbols"), self._single(board, "secret", "orders")
        p.extra = court(p)._replace(symbol=symbol, secret=secret, extra_workshop=placed)
        built = sum(shops.bit_count() for shops in p.shops)
        most = placed + (len(self.rules.uses["develop"]) if board.value("developed") is None else p.developed)
        if built > most:
            raise board.refuse("spare-workshops", player=seat, found=built, most=most)
        p.developed = max(p.developed, built - placed)
        return p

    def read_opponent(self, board: Setup, s: State) -> Player:
        p = super().read_opponent(board, s)
        if board.value("workers") is None and s.round:
            p.pool = (p.pool[0] + len(court(p).allies), *p.pool[1:])
        if s.lots and self.rules.difficulty == "incredible":  # COC-AI-2: nothing is drawn
            s.lots, p.shops = (), tuple(int(n >= INDEX[self.rules.right_side[0]]) for n in range(len(p.shops)))
        return p

    def _under(self, setup: Setup) -> tuple[Cards, ...]:
        if (texts := setup.texts("muster_decks")) is None:
            return ((),) * STACKS
        if len(texts) != STACKS:
            raise setup.refuse("four-stacks")
        return tuple(self.cards(Setup({"muster_decks": text}), "muster_decks", "muster") or () for text in texts)

    def read_more(self, setup: Setup, s: State) -> None:
        rules = self.rules
        s.extra = table = Crowns(
            muster=self.row(setup, "muster", rules.muster, STACKS, UNKNOWN, GAP),
            under=self._under(setup),
            on_muster=self.row(setup, "on_muster", WORKERS, STACKS, GAP),
            diplomat=setup.number("diplomat", STACKS, 1, STACKS) - 1,
            negotiate=self.pile(setup, "negotiate", len(rules.negotiate_row.places)),
            honour=setup.number("honour", 0, 0, 999),
        )
        for top, under, worker in zip(table.muster, table.under, table.on_muster, strict=True):
            if top == GAP and (under or worker != GAP):
                raise setup.refuse("empty-stack")
        if len(allies := [name for p in s.players for name in court(p).allies]) > len(set(allies)):
            raise setup.refuse("ally-twice")
        if penalty := setup.choice("penalty", (DIPLOMACY, "townsfolk")):
            if s.phase != ACTING or setup.value("honour") is None:
                raise setup.refuse("penalty")
            s.queue = (Task("penalty", s.player, "COC-TOME-2", penalty),)

    def fill_decks(self, setup: Setup, boards: list[Setup], s: State) -> None:
        """A staged deck that was left out is as tall as at setup, if the box allows."""
        spare, table = self.spare_cards(setup, s), crowns(s)
        if setup.value("muster_decks") is None:
            height = min(len(self.rules.muster_stages.from_the_bottom), spare["muster"] // STACKS)
            table = table._replace(under=tuple(() if top == GAP else (UNKNOWN,) * height for top in table.muster))
        if setup.value("negotiate_deck") is None:
            height = min(len(self.rules.negotiate_row.stages.from_the_bottom), spare["negotiate"])
            table = table._replace(negotiate=table.negotiate._replace(deck=(UNKNOWN,) * height))
        s.extra = table
        super().fill_decks(setup, boards, s)

    def write(self, s: State) -> dict[str, Any]:
        table = crowns(s)
        position = super().write(s) | {
            "muster": spelt(table.muster),
            "muster_decks": [spelt(stack) for stack in table.under],
            "on_muster": spelt(table.on_muster),
            "diplomat": table.diplomat + 1,
            "negotiate": spelt(table.negotiate.row),
            "negotiate_deck": spelt(table.negotiate.deck),
            "negotiate_discard": spelt(table.negotiate.discard),
        }
        posed = next(({"penalty": task.arg} for task in s.queue if task.kind == "penalty"), {})
        return position | ({"honour": table.honour} if table.honour or posed else {}) | posed

    def write_board(self, p: Player) -> dict[str, Any]:
        return super().write_board(p) | {key: spelt(getattr(court(p), key)) for key in _HELD}

    def write_player(self, p: Player) -> dict[str, Any]:
        return super().write_player(p) | {key: getattr(court(p), key) for key in ("symbol", "secret", "extra_workshop")}
