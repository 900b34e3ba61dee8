"""The front door: the home page, search, and the ways in to printing and to playing together."""
