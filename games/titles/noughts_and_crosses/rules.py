"""Noughts and crosses: three in a row."""

from games.titles.families.lines.rules import InARow

RULES = InARow(3, usual_side=3, longest_side=4)
