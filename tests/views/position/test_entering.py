"""A position from a seeded game, entered into a blank Editor by its actions, is the same position."""

from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.game import ply_of, variant_of
from ethyria_nb.views.base.presenters.action import Action
from ethyria_nb.views.position.presenters.editor import EditorPresenter
from ethyria_nb.views.position.presenters.fields import each_field
from tests.views.page import Shown


def moments(variant, players, seed, count):
    """Starts of turns from all over a random game, and its end. A game that passes early would gain nothing."""
    rng = Random(seed)
    game = eth.new_game(variant, players=players, seed=seed)
    found = []
    while not game.over:
        moves = game.legal_moves()
        if variant_of(game).starts_turn(ply_of(game).state) and not moves[0].startswith(("arrange", "start")):
            found.append(game)
        game = game.play(rng.choice([move for move in moves if move != "pass"] or moves))
    return [*rng.sample(found, min(count, len(found))), game]


def open_position(game):
    return variant_of(game).position(game._visible().state)


class Hand:
    """Somebody at an editor. No action of theirs may be refused."""

    def __init__(self, variant, players):
        self.editor = EditorPresenter(variant=variant, players=players)

    def do(self, do, value="", at=""):
        self.editor.handle(Action(do, str(value), at))
        assert not self.editor.message, (do, value, at)

    def paint(self, brush, *spots):
        for spot in (f"brush:{brush}", *spots):
            self.do("spot", spot)

    def fill(self, field, value):
        self.do("fill", value, field)


def assert_same_scores(editor, game):
    seats = range(1, variant_of(game).seats + 1)
    assert [editor.tally(seat).total for seat in seats] == [game.score(seat) for seat in seats]


# Ethyria and its scenarios


def squares(kingdom):
    rows = kingdom.split("/")
    return {
        f"{'abcde'[column]}{len(rows) - number}": card
        for number, row in enumerate(rows)
        for column, card in enumerate(row)
    }


def enter_kingdoms(hand, position):
    for player, kingdom in enumerate(position["kingdoms"], 1):
        hand.do("player", player)
        for square, card in sorted(squares(kingdom).items(), key=lambda item: item[1] != "G"):
            if squares(str(hand.editor.board(player)))[square] != card:
                hand.paint(card, square)
        for legend in position.get("claimed", [[]])[player - 1]:
            hand.do("spot", legend)
    if len(position["kingdoms"]) > 1:
        hand.fill("1/turn/player", position["player"])
        for legend in position["legends"] * 2:
            hand.do("spot", legend)
    for card in reversed(position.get("discard", position.get("gone", ""))):
        hand.paint(card, "discard")


def enter_cities(hand, position):
    for square, kinds in position["cities"].items():
        standing = eth.Kingdom(position["kingdoms"][0]).adjacent(square)
        for kind in set(kinds) - {squares(position["kingdoms"][0])[near] for near in standing}:
            hand.paint(f"level-{kind}", square)


def enter_mines(hand, position):
    mountains = [square for square, card in squares(position["kingdoms"][0]).items() if card == "M"]
    for square, tokens in [*position["gems"].items(), *zip(mountains, position["dug"], strict=False)]:
        for token in tokens:
            hand.paint(token, square)


def enter_raid(hand, position):
    for square, card in squares(position["kingdoms"][0]).items():
        if square in position["griffins"]:
            hand.paint("perched", square)
        elif square in position["seen"]:
            hand.paint(position["tokens"][square], square)
        elif card != "G" and square not in position["tokens"]:
            hand.paint("token", square)
    hand.paint("S", *["hand:0"] * 12)
    for tray in ("hand", "held", "used"):
        for piece in position[tray]:
            hand.paint(piece, tray)
    hand.fill("1/turn/companions", position["companions"])


OWN_PIECES = {"dezanno": enter_cities, "pudugruen": enter_mines, "shagratt": enter_raid}
NOT_ON_A_TABLE = ("turn", "own_discard", "reshuffled", "met")


@pytest.mark.parametrize(
    ("variant", "players"),
    [("ethyria", 2), ("ethyria", 4), ("dezanno", 1), ("degodass", 1), ("pudugruen", 1), ("shagratt", 1)],
)
def test_a_kingdom(variant, players):
    for game in (game for seed in range(4) for game in moments(variant, players, seed, 2)):
        position = open_position(game)
        hand = Hand(variant, players)
        enter_kingdoms(hand, position)
        if variant in OWN_PIECES:
            OWN_PIECES[variant](hand, position)
        assert_same_scores(hand.editor, game)
        assert_same_scores(EditorPresenter(game), game)
        if not game.over:
            hand.editor.play(seed=1)
            entered = open_position(hand.editor.table.game)
            assert {key for key in position if entered.get(key) != position[key]} <= set(NOT_ON_A_TABLE)


# Paladins and City of Crowns

ROWS = {
    "round": ("orders", "taverns"),
    "favours": ("favours", "on_favours"),
    "townsfolk": ("townsfolk",),
    "outsiders": ("outsiders",),
    "muster": ("muster", "on_muster"),
    "negotiate": ("negotiate",),
}
WORKERS = ("labourer", "scout", "merchant", "fighter", "cleric", "criminal")


def wanted_on_table(position):
    wanted = dict(position)
    for key in (key for keys in ROWS.values() for key in keys if key in position):
        wanted |= {f"{key}.{place}": card for place, card in enumerate(position[key].split())}
    for stack, deck in enumerate(position.get("muster_decks", ())):
        wanted[f"muster_decks.{stack}"] = len(deck.split())
    wanted["negotiate_deck"] = len(position.get("negotiate_deck", "").split())
    wanted["phase.0"] = position["phase"]
    if position["phase"] in ("draft", "over"):
        wanted["round"] = position["phase"]
    return wanted


def wanted_on_board(board):
    wanted = board | {"passed": "yes" if board["passed"] else "no"}
    wanted |= {f"stack.{place}": name for place, name in enumerate(board.get("stack", "").split())}
    if "silver" in board:
        wanted |= {worker: board["workers"].split().count(worker) for worker in WORKERS}
    for action, workers in board["placed"].items():
        if isinstance(workers, int):
            wanted[f"placed.{action}"] = workers
        else:
            wanted |= {f"{action}.{place}": worker for place, worker in enumerate(workers.split())}
    for action, sides in board["workshops"].items():
        wanted |= {f"{action}.{['left', 'middle'].index(side)}": "workshop" for side in sides.split()}
    return wanted


def enter_forms(hand, seat, wanted):
    """Fills in each field that the page shows, from the top. One may bring up others."""
    say = hand.editor.voice()
    for section in hand.editor.draft.sections(seat, say):
        done = set()
        while waiting := [
            field
            for field in each_field(hand.editor.draft.fields(seat, section, say), say)
            if field.name in wanted and field.name not in done
        ]:
            field = waiting[0]
            done.add(field.name)
            value = wanted[field.name]
            for each in value.split() if hasattr(field, "pieces") else [value]:
                if str(each) != str(getattr(field, "value", None)):
                    hand.fill(f"{seat}/{section}/{field.name}", each)


def what_matters(position):
    """Taverns that were left over have no more use, and neither has the order of play once the game is over."""
    idle = ["turn"]
    if position["phase"] in ("actions", "over"):
        idle += ["taverns", "taverns_deck"]
    if position["phase"] == "over":
        idle += ["player", "start_player"]
    return {key: value for key, value in position.items() if key not in idle}


@pytest.mark.parametrize(
    ("variant", "players"), [("paladins", 1), ("paladins", 3), ("city-of-crowns", 1), ("city-of-crowns", 2)]
)
def test_a_table_of_paladins(variant, players):
    for game in moments(variant, players, seed=players, count=3):
        position = variant_of(game).position(ply_of(game).state)
        seen = open_position(game)
        hand = Hand(variant, players)
        enter_forms(hand, 0, wanted_on_table(seen))
        boards = [*position["boards"], *([position["opponent"]] if players == 1 else [])]
        for seat, board in enumerate(boards, 1):
            enter_forms(hand, seat, wanted_on_board(board))
        assert_same_scores(hand.editor, game)
        assert_same_scores(EditorPresenter(game), game)

        hand.editor.play(seed=1)
        entered = hand.editor.table.game
        assert what_matters(open_position(entered)) == what_matters(seen)
        assert entered.legal_moves() == game.legal_moves()


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("players", [1, 2])
def test_every_section_is_worded_and_offers_no_two_things_alike(players, lang):
    editor = EditorPresenter(moments("city-of-crowns", players, 1, 1)[0], lang=lang)
    say = editor.voice()
    for seat in range(3):
        editor.handle(Action("player", str(seat)))
        for section, title in editor.draft.sections(seat, say).items():
            editor.handle(Action("section", section))
            assert title in Shown("".join(editor.screen().regions.values())).text
            for field in each_field(editor.draft.fields(seat, section, say), say):
                labels = list(getattr(field, "options", {}).values())
                assert len(set(labels)) == len(labels), field.name
