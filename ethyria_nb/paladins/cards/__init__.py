"""The card tables: our own, and an owner's copy, which is written out and read back. docs/cards.md has the format.

`reading.py` follows a copy on its way in. `sources.py` finds the tables, `entries.py` cleans their rows,
`provenance.py` works out whose each value is, and `inspection.py` checks the rows against the `Box`.
"""
