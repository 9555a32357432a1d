"""What all presenters share: actions, pages and screens, and the classes that presenters derive from."""
