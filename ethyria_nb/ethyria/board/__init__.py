"""A kingdom on its own: its cards, which of them are adjacent, the Legends that they meet, and their score."""
