"""The bots and the hints. `mind.py` is their face; it plans turns, and `evaluation.py` says what each is worth."""
