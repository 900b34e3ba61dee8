"""Order and chaos."""
