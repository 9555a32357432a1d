"""Shagratt's bot. Start with choosing.py."""
