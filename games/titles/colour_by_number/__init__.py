"""Colour by number."""
