"""Dot to dot."""
