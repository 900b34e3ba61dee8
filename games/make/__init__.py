"""Sheets and games from one list: a visitor's own, or a theme's."""
