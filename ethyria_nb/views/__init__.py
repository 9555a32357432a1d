"""The widgets. Their front end is in widgets/."""
