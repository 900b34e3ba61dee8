"""The site as a browser runs it, with one visitor and no network."""

APPS = ("visitors", "catalogue", "material", "sheets", "play", "packs", "rooms", "friends")
"""Pages ask about a visitor's rooms and friends, so their tables are there, and empty."""
