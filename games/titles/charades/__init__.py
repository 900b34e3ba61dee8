"""Charades: act or describe as many cards as you can, or guess who you are."""
