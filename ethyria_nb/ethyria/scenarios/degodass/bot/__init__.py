"""Degodass's bot. Start with choosing.py."""
