"""Errors, limits, argument checks, moves, events, spelling and the text catalogues. All else builds on these."""
