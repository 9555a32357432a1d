"""What all widgets share: the shell that joins a presenter to a notebook, and the lock."""
