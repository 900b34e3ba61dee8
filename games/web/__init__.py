"""What the apps share: workers, waiting, live updates, limits, errors and addresses."""
