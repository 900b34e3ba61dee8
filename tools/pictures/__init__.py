"""Prepares the picture library from Fluent Emoji. docs/pictures.md says how to run it."""
