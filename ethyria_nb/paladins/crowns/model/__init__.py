"""The data that the expansion adds to a game."""
