"""How a move is carried out: a draft of the state, and one queue of effects and decisions."""
