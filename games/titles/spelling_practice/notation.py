"""A spelling as a move. Moves are kept in capitals, so this marks the letters that really were.

"Zoë" is WROTE ^ZOË. Whatever capitals would alter, such as ß, is written as in an address.
"""

import re
import unicodedata
from urllib.parse import unquote

from games.rules.notation import tidy

SPELL, WROTE = "SPELL", "WROTE"


def written(word: str) -> str:
    return f"{WROTE} {''.join(map(_kept, unicodedata.normalize('NFC', word)))}"


def _kept(char: str) -> str:
    if char in " -’" or (char.isalnum() and _small(tidy(char)) == char):
        return char.upper()
    if char.isupper() and tidy(char) == char and char.lower().upper() == char:
        return f"^{char}"
    return "".join(f"%{byte:02X}" for byte in char.encode(errors="replace"))


def _small(text: str) -> str:
    """Letter by letter, since Greek would change its last."""
    return "".join(char.lower() for char in text)


def read(move: str) -> str:
    small = _small(move.removeprefix(WROTE).strip())
    return unquote(re.sub(r"\^(.)", lambda found: found[1].upper(), small))
