"""What every game shares: the `Variant` protocol, chance, history, visibility and the variation tree."""
