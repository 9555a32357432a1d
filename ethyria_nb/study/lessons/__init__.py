"""Lessons: reading them, judging answers, keeping progress, and printing."""
