"""Letters and digits in the strokes that children are taught."""
