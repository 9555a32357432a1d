"""Lessons, clarifications, hints and simulation. They know no game."""
