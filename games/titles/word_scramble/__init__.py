"""Word scramble."""
