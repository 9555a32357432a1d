"""The widget that teaches: `Lesson`."""
