"""Quick crossword."""
