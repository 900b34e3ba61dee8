"""Light up."""
