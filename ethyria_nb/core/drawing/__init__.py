"""The canvas that a game draws on, and safe SVG and HTML."""
