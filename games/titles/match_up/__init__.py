"""Match up."""
