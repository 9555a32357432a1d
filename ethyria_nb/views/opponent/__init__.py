"""The solo opponent, for a game on a real table."""
