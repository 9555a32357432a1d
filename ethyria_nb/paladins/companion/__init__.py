"""The solo opponent beside a real table.

The rules in `opponent/` run here unchanged, on a state whose shared cards are all unknown. Just before a rule looks
at one, the player is asked what lies there, and a card with those values is laid into the state.
"""
