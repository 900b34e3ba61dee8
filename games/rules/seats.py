"""The places at a table."""

from collections.abc import Mapping

Seat = int
"""A place at the table, counted from 1."""

LEADER: Seat = 1
"""In a hosted game, the seat that reveals, marks and calls. It does not score."""

Names = Mapping[Seat, str]

CROWD = 40
"""The most players that any game has."""
