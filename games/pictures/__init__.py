"""Illustrators' pictures, and what games need of them. Nothing is read until it is asked for."""
