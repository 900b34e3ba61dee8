"""What a game is made from: a board, and lists, which may be a visitor's own."""
