"""A position that is being built by hand, and the forms that fill it in."""
