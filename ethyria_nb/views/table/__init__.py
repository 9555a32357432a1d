"""The widgets that move through a game's tree: `Table`, `Timeline` and `LogView`."""
