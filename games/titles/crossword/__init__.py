"""Crossword."""
