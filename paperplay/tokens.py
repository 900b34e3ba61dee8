"""The released migrations name this function here."""

from games.web.tokens import token

__all__ = ["token"]
