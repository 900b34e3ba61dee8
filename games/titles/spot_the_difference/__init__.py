"""Spot the difference."""
