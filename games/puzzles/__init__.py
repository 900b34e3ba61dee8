"""Puzzles for one: the deduction engine, and what a kind of puzzle tells it."""
