"""The map of a course, and the way through it."""
