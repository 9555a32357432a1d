"""Errors, limits, argument checks, spelling and the text catalogues. All else builds on these."""
