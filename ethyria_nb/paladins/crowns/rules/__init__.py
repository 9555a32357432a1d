"""The expansion's actions and rewards, and what it adds to the rounds and the score."""
