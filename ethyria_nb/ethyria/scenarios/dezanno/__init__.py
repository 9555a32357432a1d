"""Dezanno, the humans' fortresses. Start with rules.py."""
