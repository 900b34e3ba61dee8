"""A second board on a match's screen."""

from games.titles.blocks import Stack


class Inset(Stack):
    """It stays in sight with the main board, while the rest of the panel may need scrolling to."""
