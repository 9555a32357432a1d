"""Moves a second against python-chess, and what a long history costs."""

import gc
import tempfile
import tracemalloc
from pathlib import Path
from random import Random

import chess

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS
from tests.benchmarks.release import compare_with_release
from tests.benchmarks.timing import ratio, report
from tests.helpers import long_game

rng = Random(0)
LONGEST = 2000


def chess_game():
    board = chess.Board()
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return len(board.move_stack)


def random_game(variant):
    players = 2 if 2 in VARIANTS[variant].player_counts else None
    game = eth.new_game(variant, seed=rng.randrange(10**9), players=players)
    for _ in range(LONGEST):
        if not (moves := game.legal_moves()):
            break
        game = game.play(rng.choice(moves))
    return game


def bytes_a_move(variant):
    """What is freed when 200 games are dropped, which leaves out the caches that all games share."""
    tracemalloc.start()
    games = [random_game(variant) for _ in range(200)]
    moves = sum(game.step for game in games)
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    del games
    gc.collect()
    held -= tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return held / moves


def one_move(game):
    move = game.legal_moves()[0]
    return lambda: bool(game.play(move).legal_moves())


def one_repaint(game):
    table = eth.Table(game)
    return lambda: table.undo() or table.redo() or 2


def one_autosaved_move(steps, path):
    table = eth.Table(long_game(steps), autosave=path)

    def play():
        table.play("take a3")
        return 1

    return play


def compare_autosaves():
    with tempfile.TemporaryDirectory() as folder:
        short = one_autosaved_move(100, Path(folder, "short.json"))
        long = one_autosaved_move(10_000, Path(folder, "long.json"))
        report("Cost of an autosaved move at step 10,000, against step 100", ratio(short, long, seconds=0.05))


def main(*variants):
    for variant in variants or VARIANTS:
        speed = ratio(lambda variant=variant: random_game(variant).step, chess_game)
        report(f"{variant}: random moves a second, against python-chess", speed)
        report(f"{variant}: history", f"{bytes_a_move(variant):,.0f} bytes a move")
    compare_with_release(variants or VARIANTS)
    early, late = long_game(10), long_game(1000)
    report("Cost of a move at step 1,000, against step 10", ratio(one_move(early), one_move(late)))
    report("Cost of a repaint at step 1,000, against step 10", ratio(one_repaint(early), one_repaint(late)))
    compare_autosaves()
