"""Programs that prepare what Paperplay ships. None of them is installed with it."""
