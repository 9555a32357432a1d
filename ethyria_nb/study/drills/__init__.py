"""Practice that never runs out."""
