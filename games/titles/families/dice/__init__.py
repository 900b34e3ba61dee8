"""Dice games. `cup` rolls from the match's secret seed, and `faces` draws a die."""
