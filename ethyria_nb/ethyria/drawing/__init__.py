"""The pictures of Ethyria and its scenarios."""
