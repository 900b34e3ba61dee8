"""Boards whose cells have six neighbours, and the games of joining edges on them."""
