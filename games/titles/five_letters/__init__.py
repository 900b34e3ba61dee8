"""Five letters: find a word in six guesses."""
