"""A file for each new action, which reads from its cost to its target to its reward."""
