import secrets

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def token(length: int = 20) -> str:
    """Unguessable, easy to copy by eye, and safe from chat apps that stop a link at a dash."""
    return "".join(secrets.choice(_LETTERS) for _ in range(length))
