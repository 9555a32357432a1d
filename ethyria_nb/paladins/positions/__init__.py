"""A state as the mapping that `setup=` takes and `position()` gives. docs/paladins.md lists the keys."""
