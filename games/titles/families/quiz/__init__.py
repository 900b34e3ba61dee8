"""A quiz that is built from rounds: what its rows hold, and its pictures."""
