"""A position that is being built by hand, and its picture. A scenario adds its own pieces in its `editing.py`."""
