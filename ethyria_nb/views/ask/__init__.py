"""Asking a rules question, and settling it."""
