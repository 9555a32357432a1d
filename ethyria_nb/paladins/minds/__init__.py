"""The bots: what a board promises, and a search through the rest of the round."""
