"""The data of a game: its words, rewards, workers and state. Nothing here knows a rule or a card."""
