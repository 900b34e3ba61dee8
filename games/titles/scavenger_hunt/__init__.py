"""Scavenger hunt: a pictured list of things to find."""
