"""Play with no signal: the copy of the site that a device keeps, and the games it sends back."""
