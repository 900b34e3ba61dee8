"""Pictures that are one closed line, for joining dots and for shaping mazes."""
