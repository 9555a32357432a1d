"""The solo opponent's changes: COC-AI-1 to COC-AI-12."""
