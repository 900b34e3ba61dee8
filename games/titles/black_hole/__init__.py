"""Black hole."""
