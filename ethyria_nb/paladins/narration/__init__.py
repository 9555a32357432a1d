"""A game in words and figures: the cards' names, the facts, the log's rows and the prompt."""
