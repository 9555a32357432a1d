"""Courses: their order, a learner's way through one, and the gradebook."""
