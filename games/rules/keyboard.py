"""The order of letter keys on a screen."""

QWERTY = "QWERTYUIOPASDFGHJKLZXCVBNM"
"""The styles begin new rows at A and Z."""
