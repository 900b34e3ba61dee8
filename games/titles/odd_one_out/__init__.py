"""Odd one out."""
