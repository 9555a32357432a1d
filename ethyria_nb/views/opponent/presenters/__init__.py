"""The state of the opponent's screen, and a file for each of its parts."""
