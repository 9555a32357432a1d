"""What the widget of a course shows and does."""
