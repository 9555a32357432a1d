"""The presenter of a lesson, and its page."""
