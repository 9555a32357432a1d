"""`setup=`: a mapping as a state. docs/paladins.md lists the keys."""

from __future__ import annotations

from collections.abc import Collection
from typing import ClassVar

from ethyria_nb.core.base.arguments import one_of, whole_number
from ethyria_nb.core.base.errors import quoted
from ethyria_nb.core.engine.chance import UNKNOWN
from ethyria_nb.core.engine.setup import Setup
from ethyria_nb.paladins.context.dealer import HELD, PILES, family
from ethyria_nb.paladins.model.state import (
    ACTING,
    DRAFT,
    OVER,
    PALADINS,
    PHASES,
    TAVERNS,
    Cards,
    Pile,
    Player,
    Retinue,
    State,
)
from ethyria_nb.paladins.model.vocabulary import GAP, HIGHEST, INDEX, LABOURER, ROUNDS, WORKERS, put
from ethyria_nb.paladins.model.workers import COVERED, counted, seating
from ethyria_nb.paladins.positions.writing import ROWS, SHARED_KEYS, PositionWriter, spelt
from ethyria_nb.paladins.rules.actions.target import SIDES

_MOST = 999
_COUNTS = ("silver", "provisions", "debts", "paid_debts", "developed")


def words(setup: Setup, key: str) -> list[str] | None:
    """A list, or a text parted by spaces. A number stands for that many `?`."""
    value = setup.value(key)
    if isinstance(value, int) and not isinstance(value, bool):
        return [UNKNOWN] * whole_number(value, key, 0, _MOST)
    return value.replace(",", " ").split() if isinstance(value, str) else setup.texts(key)


class Positions(PositionWriter):
    keys: ClassVar[tuple[str, ...]] = (
        *("round", "phase", "player", "start_player", "turn", "tax", "orders", "favours", "on_favours"),
        *ROWS, *(f"{name}_{part}" for name in PILES for part in ("deck", "discard")),
        *("board", "boards", "opponent"),
    )  # fmt: skip
    board_keys: ClassVar[tuple[str, ...]] = (
        *SHARED_KEYS,
        "silver",
        "provisions",
        "developed",
        "hired",
        "paladin",
        *Retinue._fields,
    )
    opponent_keys: ClassVar[tuple[str, ...]] = (*SHARED_KEYS, "marker", "stack")

    @staticmethod
    def boards(setup: Setup) -> list[Setup] | None:
        one, several = setup.mapping("board"), setup.mappings("boards")
        if one is not None and several is not None:
            raise setup.refuse("board-twice")
        return several if one is None else [one]

    def names(self, setup: Setup, key: str, allowed: Collection[str], *also: str) -> Cards | None:
        given = words(setup, key)
        return (
            None if given is None else tuple(n if n in also else one_of(n, key, dict.fromkeys(allowed)) for n in given)
        )

    def cards(self, setup: Setup, key: str, kind: str) -> Cards | None:
        return self.names(setup, key, self.rules.dealer.boxes[kind], UNKNOWN)

    def row(
        self, setup: Setup, key: str, allowed: Collection[str], size: int, rest: str = UNKNOWN, *also: str
    ) -> Cards:
        """Places from the left. Those left out hold `rest`."""
        given = self.names(setup, key, allowed, rest, *also) or ()
        if len(given) > size:
            raise setup.refuse("row-too-long", key=key, found=len(given), size=size)
        return given + (rest,) * (size - len(given))

    def pile(self, setup: Setup, name: str, size: int, rest: str = UNKNOWN) -> Pile:
        row = self.row(setup, name, self.rules.dealer.boxes[name], size, rest, GAP, UNKNOWN) if size else ()
        return Pile(row, *(self.cards(setup, f"{name}_{part}", name) or () for part in ("deck", "discard")))

    def _clock(self, setup: Setup) -> tuple[int, str]:
        phase = setup.choice("phase", PHASES)
        number = setup.number("round", {None: 0, DRAFT: 0, OVER: ROUNDS}.get(phase, 1), 0, ROUNDS)
        phase = phase or (ACTING if number else DRAFT)
        if (phase == DRAFT) != (number == 0) or (phase == OVER and number != ROUNDS):
            raise setup.refuse("phase-round", phase=phase, round=number)
        return number, phase

    def read(self, setup: Setup) -> State:
        rules, (number, phase) = self.rules, self._clock(setup)
        boxes, count = rules.dealer.boxes, rules.players
        by_lot = phase == DRAFT and count > 1 and setup.value("start_player") is None and setup.value("player") is None
        start = setup.number("start_player", 1, 1, count)
        aside = tuple(card for card in boxes["schemes"] if rules.schemes[card].action == "favour")
        taverns = count + 1 if phase in (PALADINS, TAVERNS) else min(count + 1, len(words(setup, "taverns") or ()))
        if phase == DRAFT and taverns:
            raise setup.refuse("taverns-in-draft")
        s = State(
            players=(),
            townsfolk=self.pile(setup, "townsfolk", len(rules.townsfolk_row.places)),
            outsiders=self.pile(setup, "outsiders", len(rules.outsider_row.places)),
            walls=self.pile(setup, "walls", 0),
            taverns=self.pile(setup, "taverns", taverns),
            suspicion=self.pile(setup, "suspicion", 0),
            schemes=self.pile(setup, "schemes", 0)._replace(row=aside[max(0, number - 2) :] if rules.robot else ()),
            orders=self.row(setup, "orders", boxes["orders"], 3),
            favours=self.row(setup, "favours", boxes["favours"], 5),
            on_favours=self.row(setup, "on_favours", WORKERS, 5, GAP),
            tax=setup.number("tax", int(rules.full_tax), 1, int(rules.full_tax)),
            round=number,
            phase=phase,
            start=start,
            player=setup.number("player", (start - 2) % count + 1 if phase == DRAFT else start, 1, count),
            turn=setup.number("turn", int(phase != DRAFT), 0, 10**6),
            lots=(UNKNOWN,) * by_lot,
        )
        if any(worker != GAP for worker in s.on_favours[len(s.open_favours) :]):
            raise setup.refuse("on-closed-favour")
        boards = self.boards(setup) or [Setup({})] * count
        s.players = tuple(self.read_player(board, s, seat) for seat, board in enumerate(boards, 1))
        if rules.robot:
            boards.append(setup.mapping("opponent") or Setup({}))
            s.players += (self.read_opponent(boards[-1], s),)
        elif any(setup.value(key) for key in ("opponent", "schemes_deck", "schemes_discard")):
            raise setup.refuse("no-opponent")
        self._place_pieces(boards, s)
        self.read_more(setup, s)
        self.fill_decks(setup, boards, s)
        return s.sealed()

    def read_more(self, setup: Setup, s: State) -> None:
        """Each Workshop on an action was developed. An expansion reads its own pieces, and has its own Workshops."""
        for seat, board in enumerate(self.boards(setup) or (), 1):
            p = s.players[seat - 1]
            built = sum(shops.bit_count() for shops in p.shops)
            most = len(self.rules.uses["develop"]) if board.value("developed") is None else p.developed
            if built > most:
                raise board.refuse("undeveloped", player=seat, found=built, most=most)
            p.developed = max(p.developed, built)

    def read_board(self, board: Setup, p: Player, keys: Collection[str]) -> None:
        """What a player and the opponent both have."""
        rules = self.rules
        board.check_keys((*keys, *rules.attributes), ())
        for key in _COUNTS:
            setattr(
                p,
                key,
                board.number(key, getattr(p, key), 0, len(rules.uses["develop"]) if key == "developed" else _MOST),
            )
        for name in rules.attributes:
            p.levels = put(p.levels, INDEX[name], board.number(name, p.levels[INDEX[name]], 0, HIGHEST))
        for field, kind in HELD.items():
            setattr(p, field, self.cards(board, field, kind) or ())
        shops = board.mapping("workshops") or Setup({})
        for key in shops.names():
            sides = self.names(shops, key, SIDES, UNKNOWN) or ()
            covered = {SIDES[n % 2] if side == UNKNOWN else side for n, side in enumerate(sides)}
            if len(covered) != len(sides):
                raise board.refuse("workshops", action=quoted(key))
            bits = sum(1 << SIDES.index(side) for side in covered)
            p.shops = put(p.shops, INDEX[one_of(key, "workshops", rules.right_side)], bits)
        p.passed = board.flag("passed")

    def read_player(self, board: Setup, s: State, seat: int) -> Player:
        """P-SET-7"""
        rules, p, own = self.rules, Player(silver=3, provisions=1), f"paladins/{seat}"
        self.read_board(board, p, self.board_keys)
        p.pool = counted(self.names(board, "workers", WORKERS) or ())
        placed = board.mapping("placed") or Setup({})
        for key in placed.names():
            action = rules.actions[one_of(key, "placed", rules.actions)]
            if workers := self.names(placed, key, WORKERS, GAP):
                p.placed = put(p.placed, action.index, self._seated(board, p, action.name, workers))
        bonuses = self.names(board, "jars", rules.bonuses, UNKNOWN) or ()
        spare = iter([name for name in rules.bonuses if name not in bonuses])
        p.jars = tuple(next(spare, UNKNOWN) if name == UNKNOWN else name for name in bonuses)
        if len(set(p.jars) - {UNKNOWN}) != len(p.jars):
            raise board.refuse("used-twice", key="jars")

        order = rules.rounds.turn_order(s)
        before = order.index(seat) - order.index(s.player)
        has_chosen = s.phase not in (DRAFT, PALADINS) or (s.phase == PALADINS and before < 0)
        given = self.cards(board, "paladin", own)
        p.retinue = Retinue(*(self.cards(board, key, own) or () for key in Retinue._fields))
        hand_size = len(rules.paladin_fates) + 1 if s.phase == PALADINS and not before else 0
        if len(given or ()) > has_chosen or len(p.retinue.hand) > hand_size:
            raise board.refuse("paladin-phase", player=seat, phase=s.phase, hand=hand_size, paladin=int(has_chosen))
        p.paladin = UNKNOWN * has_chosen if given is None else spelt(given)
        p.shown = bool(p.paladin) and (s.phase in (ACTING, OVER) or (s.phase == TAVERNS and before <= 0))
        return p

    def _seated(self, board: Setup, p: Player, name: str, workers: Cards) -> Cards:
        """Fewer workers than spaces fill them from the right. They keep their order if their colours fit so."""
        size = len(spaces := self.rules.actions[name].spaces)
        if len(workers) > size or set(workers) == {GAP}:
            raise board.refuse("row-too-long", key=f"placed.{name}", found=len(workers), size=size)
        padding = (COVERED,) * (size - len(workers)) if name in self.rules.right_side else ()
        taken = [
            COVERED if worker == GAP else space for worker, space in zip(workers, spaces[len(padding) :], strict=False)
        ]
        if (seated := seating((*padding, *taken), tuple(worker for worker in workers if worker != GAP))) is None:
            raise board.refuse("misplaced", key=f"placed.{name}", spaces=[space for space in taken if space != COVERED])
        return seated

    def read_opponent(self, board: Setup, s: State) -> Player:
        opponent = self.rules.opponent
        self.read_board(board, p := opponent.new_player(), self.opponent_keys)
        p.pool = counted((LABOURER,) * board.number("workers", opponent.workers_due(s) * bool(s.round), 0, _MOST))
        placed = board.mapping("placed") or Setup({})
        for key in placed.names():
            action = INDEX[one_of(key, "placed", self.rules.actions)]
            p.placed = put(p.placed, action, (LABOURER,) * placed.number(key, 0, 0, 3))
        p.jars = (GAP,) * board.number("jars", 0, 0, _MOST)
        p.marker = board.number("marker", 1, 1, int(opponent.spaces)) - 1
        if (stack := self.names(board, "stack", p.stack)) is not None:
            if sorted(stack) != sorted(p.stack):
                raise board.refuse("stack", names=list(p.stack))
            p.stack = stack
        if board.value("workshops") is None:
            s.lots = (UNKNOWN,) * min(opponent.difficulties[self.rules.difficulty], len(self.rules.orders))
        return p

    def _place_pieces(self, boards: list[Setup], s: State) -> None:
        """Monks and Outposts given as a number take the last vacant spots, which are the least in the way."""
        spots = self.rules.open_spots
        given = [
            (p, key, self.names(board, key, spots, UNKNOWN) or ())
            for p, board in zip(s.players, boards, strict=True)
            for key in ("monks", "outposts")
        ]
        named = [name for _, _, names in given for name in names if name != UNKNOWN]
        vacant = [name for name in spots if name not in named]
        if len(set(named)) < len(named) or sum(len(names) for _, _, names in given) > len(spots):
            raise boards[0].refuse("used-twice", key="monks, outposts")
        for p, key, names in given:
            setattr(p, key, tuple(vacant.pop() if name == UNKNOWN else name for name in names))
        for p in s.players:
            for name, uses in self.rules.uses.items():
                if self.rules.count(p, name) > len(uses):
                    raise boards[0].refuse("too-often", action=name, most=len(uses))

    def spare_cards(self, setup: Setup, s: State) -> dict[str, int]:
        """How many cards of each family the position has not used. It refuses one that the box cannot hold."""
        dealer = self.rules.dealer
        census, spare = dealer.census(s), {}
        for kind in dict.fromkeys(map(family, census)):
            named, box = dealer.named(census, kind), dealer.boxes[kind]
            for card, count in named.items():
                if card != UNKNOWN and count > box.count(card):
                    raise setup.refuse("card-too-often", card=quoted(card), found=count, box=box.count(card))
            if (left := len(box) - named.total()) < 0:
                raise setup.refuse("kind-too-often", kind=quoted(kind), found=named.total(), box=len(box))
            spare[kind] = left
        return spare

    def fill_decks(self, setup: Setup, boards: list[Setup], s: State) -> None:
        """A deck that was left out holds the rest of the box."""
        spare = self.spare_cards(setup, s)
        for name in PILES:
            if setup.value(f"{name}_deck") is None and (self.rules.robot or name != "schemes"):
                setattr(s, name, getattr(s, name)._replace(deck=(UNKNOWN,) * spare[name]))
        for seat, (board, p) in enumerate(zip(boards[: self.rules.players], s.players, strict=False), 1):
            if board.value("deck") is None:
                p.retinue = p.retinue._replace(deck=(UNKNOWN,) * spare[f"paladins/{seat}"])
