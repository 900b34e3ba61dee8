"""Spelling practice."""
