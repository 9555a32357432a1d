"""The expansion's part of the table."""
