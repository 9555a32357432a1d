"""City of Crowns. Each part subclasses the base game's, which knows nothing of it."""
