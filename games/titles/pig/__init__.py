"""Pig: roll as often as you dare, since a 1 loses the turn's points."""
