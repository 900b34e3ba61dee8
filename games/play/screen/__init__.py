"""What one viewer sees of a match."""
