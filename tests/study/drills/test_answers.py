"""Each drill's answer, worked out again from the written rules and the plain position, with none of the engine."""

import csv
from math import ceil
from pathlib import Path
from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.study.drills.kinds import drill_kinds
from ethyria_nb.study.drills.posing import pose

STEPS = {"north": (0, 1), "south": (0, -1), "east": (1, 0), "west": (-1, 0)}


# Legends of Ethyria


def cards_of(position):
    rows = position["kingdoms"][0].split("/")
    return {f"{'abcde'[x]}{len(rows) - y}": card for y, row in enumerate(rows) for x, card in enumerate(row)}


def beside(square, way):
    across, up = STEPS[way]
    return f"{chr(ord(square[0]) + across)}{int(square[1]) + up}"


def edges(cards, square):
    return {beside(square, way) for way in STEPS} & set(cards)


def adjacent(cards, square):
    """E-ADJ-2"""
    found = edges(cards, square)
    for _ in range(4):
        found |= {far for near in found if cards[near] == "O" for far in edges(cards, near)}
    return found - {square}


def seen_from(cards, square):
    """E-ADJ-3"""
    return [cards[near] for near in (edges if cards[square] == "G" else adjacent)(cards, square)]


def where(cards, kinds):
    return [square for square, card in cards.items() if card in kinds]


def card_score(position, marked):
    cards = cards_of(position)
    square = marked[0].removeprefix("p1.")
    liking = {"H": {"P": 2, "F": 1, "M": 1, "S": -1}, "E": {"F": 2, "S": -1}, "D": {"M": 2}, "G": {"S": 3}}
    return sum(liking[cards[square]].get(card, 0) for card in seen_from(cards, square))


def conflicts(position, marked):
    cards = cards_of(position)
    pairs = [cards[one] + cards[other] for one in cards for other in adjacent(cards, one)]
    return 2 * sum(pair in ("HG", "EG", "DG", "ED") for pair in pairs)


def legends_met(position, marked):
    cards = cards_of(position)
    letters = {
        "hum": "H",
        "elf": "E",
        "elv": "E",
        "dwa": "D",
        "gob": "G",
        "pla": "P",
        "for": "F",
        "mou": "M",
        "swa": "S",
    }

    def has(middle, other, count):
        return any(seen_from(cards, square).count(other) >= count for square in where(cards, middle))

    def is_met(legend):
        if legend == "four-tribes":
            return set("HEDG") <= set(cards.values())
        kinds = [letters[word[:3]] for word in legend.split("-") if word[:3] in letters]
        count = 2 if "three" in legend or "-vs-" in legend else 1
        return has(kinds[0], kinds[-1], count) or has(kinds[-1], kinds[0], count)

    return set(filter(is_met, position["legends"]))


def tamed(cards, tribes):
    return {dragon for dragon in where(cards, "X") if any(seen_from(cards, dragon).count(each) > 1 for each in tribes)}


def tame_dragons(position, marked):
    return {f"p1.{dragon}" for dragon in tamed(cards_of(position), "HED")}


def city_level(position, marked):
    cards = cards_of(position)
    assert position["discard"][0] == "P"
    return 1 + len({cards[near] for near in adjacent(cards, marked[0])} & set("FMO"))


def wild_dragons(position, marked):
    cards = cards_of(position)
    return set(where(cards, "X")) - tamed(cards, "HE")


def dragon_flight(position, marked):
    cards = cards_of(position)
    (dragon,) = marked
    assert dragon in wild_dragons(position, marked)
    away = {each: abs(ord(each[0]) - ord(dragon[0])) + abs(int(each[1]) - int(dragon[1])) for each in where(cards, "F")}
    nearest = [forest for forest in away if away[forest] == min(away.values())]
    (way,) = {("east" if forest > dragon else "west") if forest[1] == dragon[1] else "south" for forest in nearest}
    end = beside(dragon, way)
    while cards[end] in "OX":
        end = beside(end, way)
    return {end}


def goblin_ways(position, marked):
    cards = cards_of(position)
    carried_by = {"north": "DMS", "west": "DMHP", "east": "SEF", "south": "HPEF"}
    (goblin,) = where(cards, "G")
    return {beside(goblin, way) for way in STEPS if set(carried_by[way] + "XO") & set(position["hand"])} & set(cards)


def open_digs(position, marked):
    cards = cards_of(position)
    assert position["discard"][0] == "M"
    dwarves = adjacent(cards, marked[0]) & set(where(cards, "D"))
    return {dwarf for dwarf in dwarves if len(position["gems"].get(dwarf, [])) < 3}


# Paladins


def table(name):
    with (Path(eth.__file__).parent / "paladins" / "data" / f"{name}.csv").open(encoding="utf-8") as file:
        return {row["id"]: row for row in csv.DictReader(file)}


def listed(value):
    return value.split() if isinstance(value, str) else list(value or ())


def how_many(value):
    return value if isinstance(value, int) else len(listed(value))


def effective(board, attribute):
    """P-GEN-6"""
    return board.get(attribute, 0) + int(table("base/paladins")[board["paladin"]][attribute])


SPACES = {
    "commission": "scout any cleric",
    "fortify": "merchant any scout",
    "garrison": "merchant any fighter",
    "absolve": "cleric any merchant",
    "attack": "scout any fighter",
    "convert": "fighter any cleric",
}
WALL_NEEDS = (0, 1, 3, 5, 7, 9, 11)
STRENGTH_NEEDS = (1, 3, 5, 7, 9, 11)


def open_actions(position, marked):
    board = position["boards"][0]
    workers = listed(board["workers"])
    walls = how_many(board.get("walls"))
    paladin = table("base/paladins")[board["paladin"]]

    def pays(action, goods, price):
        return board[goods] >= price or (paladin["action"], paladin["discount"]) == (action, "all")

    strength = effective(board, "strength")
    allowed = {
        "commission": pays("commission", "provisions", 1),
        "fortify": pays("fortify", "provisions", 1 + (walls > 2))
        and effective(board, "influence") >= WALL_NEEDS[walls],
        "garrison": pays("garrison", "provisions", 1) and strength >= 1,
        "absolve": pays("absolve", "silver", 1),
        "attack": strength + 2 * board["silver"] >= 1,
        "convert": True,
    }

    def is_manned(action):
        covered = listed(board.get("workshops", {}).get(action))
        sides = zip(("left", "middle", "right"), SPACES[action].split(), strict=True)
        spaces = [space for side, space in sides if side not in covered]
        lacking = [space for space in spaces if space != "any" and space not in workers]
        return len(workers) >= len(spaces) and len(lacking) <= workers.count("criminal")

    return {f"p1.{name}" for name in SPACES if allowed[name] and is_manned(name) and name not in board["placed"]}


def attack_price(position, marked):
    needs = STRENGTH_NEEDS[int(marked[0][-1]) - 1]
    return ceil((needs - effective(position["boards"][0], "strength")) / 2)


def inquisition(position, marked):
    held = [max(0, how_many(board.get("suspicion")) - how_many(board.get("hired"))) for board in position["boards"]]
    return {f"p{seat}" for seat, count in enumerate(held, 1) if count and count == max(held)}


def opponent_action(position, marked):
    board = position["opponent"]
    action = marked[0].removeprefix("p2.")
    needs = WALL_NEEDS[how_many(board.get("walls"))] if action == "fortify" else 2 * how_many(board.get("jars"))
    is_manned = board["workers"] >= 3 - how_many(board.get("workshops", {}).get(action))
    tried = [action] if is_manned and board["influence"] >= needs else []
    tried += ["recruit", "pray", "trade", "conspire"]
    return {next(name for name in tried if name not in board.get("placed", {}))}


def opponent_target(position, marked):
    board = position["opponent"]
    row = listed(position["outsiders"])
    slots = [(board["marker"] - 1 + step) % 6 for step in range(6)]
    return {next(f"outsiders.{n + 1}" for n in slots if row[n] != "-" and STRENGTH_NEEDS[n] <= board["strength"])}


def muster_cost(position, marked):
    board = position["boards"][0]
    cards = [table("crowns/muster")[card] for card in listed(position["muster"])]
    stacks = [n for n, card in enumerate(cards, 1) if effective(board, card["attribute"]) >= int(card["needs"])]
    return min(abs(stack - position["diplomat"]) for stack in stacks if stack != position["diplomat"])


def symbol_sets(position, marked):
    symbols = [table("crowns/negotiate")[card]["symbol"] for card in listed(position["boards"][0]["enlisted"])]
    sizes = [sum(symbols.count(symbol) > layer for symbol in set(symbols)) for layer in range(len(symbols))]
    return sum((0, 0, 2, 5, 9)[size] for size in sizes)


@pytest.mark.parametrize("name", list(drill_kinds()))
def test_the_answer_follows_from_the_rules_and_is_seldom_the_same(name):
    by_the_rules = globals()[name.replace("-", "_")]
    rng = Random(name)
    answers = []
    for _ in range(25):
        posed = pose(drill_kinds()[name], rng)
        answers.append(posed.question.answer)
        assert posed.question.answer == by_the_rules(posed.game.position(), posed.question._marked)
    assert frozenset() not in answers
    assert max(map(answers.count, answers)) <= 17
