"""Games in which one person works through a list, and what they miss comes round again."""
