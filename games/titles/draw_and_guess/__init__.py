"""Draw and guess: one draws a secret word, and the rest guess as it appears."""
