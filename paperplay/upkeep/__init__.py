"""What keeps a site well with no terminal: daily backups, restoring, and the overview's report."""
