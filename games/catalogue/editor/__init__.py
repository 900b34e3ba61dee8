"""The one table that a list is pasted into and edited in, at /make/ and in the admin."""
