"""Code breaker."""
