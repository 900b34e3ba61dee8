"""Games in which any player may write either of two letters in an empty square."""
