"""Domineering."""
