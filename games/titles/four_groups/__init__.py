"""Four groups."""
