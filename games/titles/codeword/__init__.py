"""Codeword."""
