"""The state of the front door, and a file for each of its pages."""
