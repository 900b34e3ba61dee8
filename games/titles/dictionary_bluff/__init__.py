"""Dictionary bluff: invent a meaning for a rare word, and vote for the true one."""
