"""A file for each action, which reads from its cost to its target to its reward.

`choosing.py` lists them. `action.py`, `target.py`, `spots.py`, `outsiders.py` and `shared_spaces.py` hold what
several of them have in common.
"""
