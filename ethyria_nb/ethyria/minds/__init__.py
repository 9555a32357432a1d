"""The bots and advice for each Ethyria variant."""
