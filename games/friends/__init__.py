"""People who play from a distance: their turns, their scores, reactions and challenges."""
