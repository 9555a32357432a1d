"""Answers to rules questions, each with a position and claims that the engine checks."""
