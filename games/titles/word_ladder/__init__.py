"""Word ladder."""
