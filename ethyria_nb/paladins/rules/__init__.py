"""The rules of the base game: rounds, rewards, payments, the Inquisition, the actions and the score."""
