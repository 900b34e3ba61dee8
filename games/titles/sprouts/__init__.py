"""Sprouts."""
