"""A class is a room that lasts, with a list of names, work that is set, and its results."""
