"""Puzzles on screen: starting one, its page, and the day's."""
