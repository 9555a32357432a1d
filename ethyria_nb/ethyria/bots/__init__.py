"""The base game's bot, which is in rivals.py, and the odds and evaluations that the scenarios' bots use too."""
