"""What stays the same all through a game: the seats, the components, the cards' abilities and the dealer."""
