"""Racetrack."""
