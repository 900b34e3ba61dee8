"""Building a quiz from rounds. A quiz is a visitor’s own list of questions."""
