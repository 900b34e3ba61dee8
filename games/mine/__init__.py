"""All that is a visitor's own: listing it, linking devices, deleting, and clearing out."""
