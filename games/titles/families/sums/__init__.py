"""Sums on a topic, for every game that can be made from them."""
