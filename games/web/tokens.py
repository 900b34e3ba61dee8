import secrets

from games.rules.chance import Chance

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def token(length: int = 20) -> str:
    """Unguessable, easy to copy by eye, and safe from chat apps that stop a link at a dash."""
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def token_from(chance: Chance, length: int = 20) -> str:
    """The same each time, and as unguessable as its seed."""
    return "".join(chance.pick(_LETTERS, at) for at in range(length))
