"""The rules of the base game, which the scenarios build on. Start with base_game.py."""
