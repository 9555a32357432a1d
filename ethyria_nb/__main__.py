"""`python -m ethyria_nb` is the `ethyria` command."""

from ethyria_nb.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
