"""Pudugruen, the dwarves' mines. Start with rules.py."""
