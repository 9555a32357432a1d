"""Shagratt, the goblins' raid. Start with rules.py."""
