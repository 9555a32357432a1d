"""A game as DataFrames, charts, pictures, pages and Python code."""
