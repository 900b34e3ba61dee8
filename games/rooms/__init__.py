"""Rooms: a class or a party joins once, and plays game after game."""
