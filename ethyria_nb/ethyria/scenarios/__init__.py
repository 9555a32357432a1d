"""The four solo scenarios, a folder each. None imports another."""
