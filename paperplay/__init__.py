"""The site: settings, routes, the `paperplay` command and the worker pool."""

__version__ = "3.0.0"
