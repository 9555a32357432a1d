"""What the solo scenarios share. A scenario's rules.py builds on rules.py here, and so on."""
