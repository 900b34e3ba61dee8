"""Count them."""
