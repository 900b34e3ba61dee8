"""A pasted list or a file, read in a form, with a preview that does the asking."""
