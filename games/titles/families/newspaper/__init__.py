"""Puzzles in a newspaper's grid, with black squares, and the bank of words that fills them."""
