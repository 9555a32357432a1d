"""A position that is being built by hand, and its picture. The widget that edits it is in views/."""
