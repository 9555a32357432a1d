"""The pictures of the base game, and the pieces of them that the scenarios use too. Start with tabletop.py."""
