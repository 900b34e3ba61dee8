"""What turns a kind of puzzle into a title: its sheets, its lesson and its card."""
