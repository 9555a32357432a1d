"""What the expansion adds to the components, the cards' abilities and the dealer."""
