"""Degodass, the elves' dragons. Start with rules.py. It has no pieces of its own: a dragon is a card."""
