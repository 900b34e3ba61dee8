"""Puzzles that are filled in with the letters of words."""
