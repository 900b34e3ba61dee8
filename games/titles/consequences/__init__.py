"""Consequences: a story or a monster is made in parts, each unseen by the next player."""
