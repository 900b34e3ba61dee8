"""A match as it stands: replaying its rows, and adding to them."""
