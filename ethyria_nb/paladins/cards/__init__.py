"""An owner's own card tables: writing them out, and reading them back. docs/cards.md describes the format."""
