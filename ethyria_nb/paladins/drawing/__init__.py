"""The picture of a game of Paladins."""
