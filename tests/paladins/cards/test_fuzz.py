"""Whatever the reader accepts can be played to the end."""

import csv
import io
from contextlib import suppress
from random import Random

import pytest

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS
from ethyria_nb.paladins.cards.reading import read_tables
from ethyria_nb.paladins.cards.schema import columns
from tests.paladins.cards.samples import KINDS

ODD = ["", "0", "?", "-", "deck", "honour", "1", "7", "1z", "T01", "x", "player-1", "skip", "base", "crowns", "<{a}>"]


def any_cell(rng, column):
    """Mostly one that fits the column, with a taste for its extremes."""
    if column is None or column.shape == "name" or rng.random() < 0.03:
        return rng.choice(ODD)
    if column.shape == "number":
        return str(rng.choice([0, 0, 1, 1, 2, 3, 4, 12, 30, *column.words]))
    if column.shape == "word":
        return rng.choice(column.words)
    sizes = [rng.choice([1, 1, 2, 3]) for _ in range(rng.choice([0, 1, 1, 1, 2, 3]))]
    return " or ".join(" + ".join(f"{rng.choice('11129')} {rng.choice(column.words)}" for _ in range(n)) for n in sizes)


def as_lines(rows):
    csv.writer(text := io.StringIO()).writerows([list(rows[0]), *(row.values() for row in rows)])
    return text.getvalue().splitlines()


def edited(rng, table, rows):
    rows, row = list(rows), dict(rows[at := rng.randrange(len(rows))])
    if (chance := rng.random()) < 0.08 and len(rows) > 1:
        del rows[at]
    elif chance < 0.16:
        rows.append(row | {"id": rng.choice([f"{table}{at}", f"{rng.randint(1, 6)}y", str(at + 8)])})
    elif chance < 0.3:  # a swap keeps the sizes of decks and stages
        other, name = rng.randrange(len(rows)), rng.choice(list(row))
        rows[at], rows[other] = row | {name: rows[other][name]}, rows[other] | {name: row[name]}
    else:  # the same cell in many rows, so that a game meets it
        name = rng.choice(["id", "set", *columns(KINDS[table]), *columns(KINDS[table])])
        cell, share = any_cell(rng, columns(KINDS[table]).get(name)), rng.choice([0, 0.3, 1])
        rows = [old | {name: cell} if n == at or rng.random() < share else old for n, old in enumerate(rows)]
    return rows


def accepted_tables(rng, variant, tries):
    ours, cards, refused = VARIANTS[variant].our_tables().lines, {}, 0
    for table in rng.choices(list(ours), [len(columns(KINDS[table])) + 1 for table in ours], k=tries):
        lines = as_lines(edited(rng, table, list(csv.DictReader(cards.get(table, ours[table])))))
        refused += 1
        with suppress(eth.EthyriaError):
            read_tables(cards | {table: lines}, VARIANTS[variant].our_tables())
            cards[table], refused = lines, refused - 1
    return cards, refused


def play_out(game, rng):
    """A player who passes at every chance would meet few cards, and one who never does need not finish."""
    while not game.over:
        assert game.step < 20_000
        moves = game.legal_moves()
        busy = [move for move in moves if move != "pass"]
        game = game.play(str(rng.choice(busy if busy and rng.random() < 0.9 else moves)))
        if rng.random() < 0.01:
            game.to_svg(), game.explain(moves[0]), game.facts()
    return game


@pytest.mark.parametrize("seed", range(4))
def test_tables_that_are_accepted_play_to_the_end(seed, tmp_path):
    rng, variant = Random(seed), ["paladins", "city-of-crowns"][seed % 2]
    cards, refused = accepted_tables(rng, variant, 80)
    assert 0 < refused < 70
    for players, chance in ((1, "seed"), (rng.randint(2, 4), "seed"), (rng.randint(1, 4), "manual")):
        start = eth.new_game(
            variant, seed=seed, players=players, chance=chance, cards=cards, lang=rng.choice(["en", "ru"])
        )
        game = play_out(start, rng)
        assert game.breakdown(1)["points"].sum() == game.score(1)
        assert len(game.events()) > len(game.log())
        game.save(tmp_path / "game.json")
        assert eth.load(tmp_path / "game.json").position() == game.position()
