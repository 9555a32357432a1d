"""The goals of lessons and the claims of clarifications, as data."""
