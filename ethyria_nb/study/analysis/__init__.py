"""Bots, hints, reviews, comparisons of readings, and simulation."""
