"""Word wheel."""
