"""The presenters of Ask. Tables and lessons show them in a drawer, so they import neither."""
