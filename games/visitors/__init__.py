"""Who is visiting. There are no accounts: a visitor is known by their browsers' cookies."""
