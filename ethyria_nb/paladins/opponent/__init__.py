"""The rulebook's solo opponent. It plays by the players' rules, with a substitute for each task that differs."""
