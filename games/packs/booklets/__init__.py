"""Puzzle books, made for their own readers."""
