"""`Home` as the static site shows it. It has no widget."""
