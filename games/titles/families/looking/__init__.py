"""What the games of looking, comparing and counting pictures share."""
