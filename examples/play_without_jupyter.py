"""Two players who always pick a move that scores best at once, with no notebook in sight."""

from random import Random

import ethyria_nb as eth


def best_move(game: eth.Game, rng: Random) -> eth.Move:
    # Moves are tried on a sample of what the player knows, so hidden cards give nothing away.
    guess = game.view(game.player).sample(rng)
    moves = rng.sample(game.legal_moves(), len(game.legal_moves()))
    return max(moves, key=lambda move: guess.play(move).score(game.player))


def main() -> None:
    game, rng = eth.new_game("ethyria", seed=7), Random(7)
    while not game.over:
        game = game.play(best_move(game, rng))
    print(game.log()[["player", "move", "score", "text"]].tail(8).to_string())
    print(game)
    print(game.breakdown(game.winners[0]).groupby("category")["points"].sum().to_string())


if __name__ == "__main__":
    main()
