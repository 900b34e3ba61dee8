"""Five dice: three rolls a turn, and twelve boxes to fill."""
