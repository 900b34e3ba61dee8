"""Letter hunt."""
