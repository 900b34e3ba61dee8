"""Number pyramids."""
