"""Users' files: one reader, one safe writer, records, autosave and house rules."""
